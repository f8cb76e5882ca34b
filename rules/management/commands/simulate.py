from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser

from rules.engine import simulation
from rules.management.games import game_named

MAX_FIGHTS = 10_000


class Command(BaseCommand):
    help = "Play a game's sample fight many times with bots."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--fights", type=int, default=200)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, game: str, fights: int, seed: int, as_json: bool, **options: Any) -> str:
        if not 1 <= fights <= MAX_FIGHTS:
            raise CommandError(f"--fights takes 1 to {MAX_FIGHTS}.")
        summary = simulation.summarise(list(simulation.fights(game_named(game), fights, seed)))
        if as_json:
            return msgspec.json.format(msgspec.json.encode(summary).decode())
        return (
            f"{summary.finished} of {summary.fights} fights finished, in {summary.mean_rounds} "
            f"rounds on average, with {summary.reactions} reactions. "
            f"The party won {summary.party_wins / summary.fights:.0%}."
        )
