from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.engine.errors import Refused


class InspectCommand(BaseCommand):
    """Reads a file as an upload would, and says what is in it."""

    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", dest="as_json")

    @contextmanager
    def opened(self, file: Path) -> Iterator[IO[bytes]]:
        """Whatever goes wrong in reading it is reported in one line, after the file's name."""
        try:
            with file.open("rb") as opened:
                yield opened
        except OSError as error:
            raise CommandError(f"{file.name}: {error.strerror}.") from None
        except Refused as refusal:
            raise CommandError(f"{file.name}: {refusal}") from None
