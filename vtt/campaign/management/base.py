import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from rules.engine.errors import Refused
from vtt.cli import add_settings_options


class FileCommand(BaseCommand):
    """Reports a refusal, trouble with a file, or Ctrl-C in one line."""

    def add_arguments(self, parser: CommandParser) -> None:
        add_settings_options(parser)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (Refused, OSError, sqlite3.Error, DatabaseError) as error:
            raise CommandError(error) from error
        except KeyboardInterrupt:
            raise CommandError("Stopped. Nothing half done was kept.", returncode=130) from None

    def name_left_out(self, left_out: list[str]) -> None:
        self.stdout.write("\n- ".join(["Left out:", *left_out]))
