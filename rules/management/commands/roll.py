from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules.dice import SystemChance, parse, roll
from rules.management.commands._dice import DiceCommand

MAX_TIMES = 100_000
MAX_DICE_IN_ALL = 1_000_000


class Command(DiceCommand):
    help = "Roll dice, and print a line for each roll."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--times", type=int, default=1, metavar="N", help="roll N times")

    def handle(self, *args: Any, notation: str, times: int, **options: Any) -> None:
        if not 1 <= times <= MAX_TIMES:
            raise CommandError(f"--times must be from 1 to {MAX_TIMES:,}.")
        if times * parse(notation).dice_count > MAX_DICE_IN_ALL:
            raise CommandError(
                f"That is too many dice: the limit is {MAX_DICE_IN_ALL:,} over all the rolls."
            )
        chance = SystemChance()
        for _ in range(times):
            self.stdout.write(str(roll(notation, chance)))
