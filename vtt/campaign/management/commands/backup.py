from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from vtt.campaign.backups import back_up
from vtt.campaign.management.base import FileCommand


class Command(FileCommand):
    help = "Copy the database, the secret key and the uploads, even during play."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("destination", type=Path, help="a new or empty folder")

    def handle(self, destination: Path, **options: Any) -> str:
        if lacking := back_up(destination.expanduser()):
            tables = ", ".join(f"{count} of “{name}”" for name, count in sorted(lacking.items()))
            raise CommandError(
                f"The backup in {destination} is incomplete. It has the database, but some pictures"
                f" or tracks have files missing from {settings.MEDIA_ROOT}: {tables}."
                " If that is the wrong data folder, name the right one with --data-dir."
            )
        return f"Backed up to {destination}. It holds every link and secret, so keep it private."
