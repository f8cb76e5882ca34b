import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from rules.engine.errors import Refused
from vtt.cli import add_settings_options


class FileCommand(BaseCommand):
    """Reports a refusal, or trouble with a file, in one line."""

    def add_arguments(self, parser: CommandParser) -> None:
        add_settings_options(parser)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (Refused, OSError, sqlite3.Error) as error:
            raise CommandError(error) from error

    def name_left_out(self, left_out: list[str]) -> None:
        self.stdout.write("\n- ".join(["Left out:", *left_out]))
