import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from rules.engine.changes import Plain, plain
from rules.engine.content import CREATURE, AnyEntry
from rules.engine.entries.facts import in_words
from rules.engine.game import AnyGame
from rules.management.games import game_named


class Command(BaseCommand):
    help = "List a game's own content: its creatures, items, spells and the rest."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, game: str, as_json: bool, **options: Any) -> str:
        found = game_named(game)
        entries = [
            each for kind in found.entry_kinds.values() for each in found.content.every(kind)
        ]
        if as_json:
            return json.dumps([_record(each) for each in entries], indent=2)
        header = ["| Kind | Name | Numbers | Description |", "| --- | --- | --- | --- |"]
        return "\n".join([*header, *(_line(found, each) for each in entries)])


def _record(entry: AnyEntry) -> Plain:
    """A field that is itself called `kind` is listed under the entry's, as in `item_kind`."""
    record = {key: getattr(entry, key) for key in ("kind", "id", "name", "description")}
    fields = {f"{entry.kind}_kind" if k == "kind" else k: v for k, v in plain(entry.value).items()}
    size = {"squares": entry.squares} if entry.kind == CREATURE else {}
    return record | {key: value for key, value in fields.items() if key not in record} | size


def _line(game: AnyGame, entry: AnyEntry) -> str:
    facts = in_words(game, entry, to_gm=True).facts
    numbers = ", ".join(f"{title} {value}" for title, value in facts if len(value) <= 30)
    cells = (game.entry_kinds[entry.kind].label, entry.name, numbers, entry.description)
    return "| " + " | ".join(" ".join(each.split()) for each in cells) + " |"
