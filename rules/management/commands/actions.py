import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from rules.management.games import game_named


class Command(BaseCommand):
    help = "List a game's actions."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, game: str, as_json: bool, **options: Any) -> str:
        actions = game_named(game).actions
        if as_json:
            keys = ("id", "name", "automation", "group", "summary")
            return json.dumps([{key: getattr(a, key) for key in keys} for a in actions], indent=2)
        return "\n".join(
            [
                "| Action | Group | Played | What it does |",
                "| --- | --- | --- | --- |",
                *(f"| {a.name} | {a.group} | {a.automation} | {a.summary} |" for a in actions),
            ]
        )
