from typing import Any

from django.core.management.base import CommandParser

from rules.dice import chance_at_least, parse
from rules.management.commands._dice import DiceCommand


class Command(DiceCommand):
    help = "Print the exact chance that a roll reaches a number."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--at-least", type=int, required=True, metavar="N", help="the total to reach"
        )

    def handle(self, *args: Any, notation: str, at_least: int, **options: Any) -> None:
        percent = 100 * chance_at_least(notation, at_least)
        rounded = round(percent, 3)
        # "about" keeps a long shot apart from an impossible one: both round to 0.000%.
        about = "" if rounded == percent else "about "
        self.stdout.write(f"{parse(notation)} at least {at_least}: {about}{float(rounded):.3f}%")
