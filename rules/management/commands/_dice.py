"""What the `roll` and `odds` commands share."""

import os
import re
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.dice import DiceError

# The only short options are Django's -h and -v.
STARTS_WITH_MINUS = re.compile(r"-[^-hv]")


class DiceCommand(BaseCommand):
    """Takes dice notation as one or more words, and reports every error on one line."""

    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        # Have a bad option raise CommandError instead of printing the whole usage.
        parser.called_from_command_line = False
        parser.add_argument("words", nargs="+", metavar="EXPR", help="dice, such as 2d6+3")

    def run_from_argv(self, argv: list[str]) -> None:
        # With a space in front, argparse does not take "-d4" for an option.
        words = [f" {word}" if STARTS_WITH_MINUS.match(word) else word for word in argv]
        try:
            super().run_from_argv(words)
        except CommandError as error:
            self.stderr.write(str(error))
            sys.exit(error.returncode)
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python's last flush needs somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, notation=" ".join(options["words"]), **options)
        except DiceError as error:
            raise CommandError(error) from error
