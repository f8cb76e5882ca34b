from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from vtt.campaign.backups import back_up
from vtt.campaign.management.base import FileCommand


class Command(FileCommand):
    help = "Copy the database, the secret key and the uploads, even during play."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("destination", type=Path, help="a new or empty folder")

    def handle(self, destination: Path, **options: Any) -> str:
        back_up(destination.expanduser())
        return f"Backed up to {destination}. It holds every link and secret, so keep it private."
