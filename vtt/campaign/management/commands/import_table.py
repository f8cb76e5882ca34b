from pathlib import Path
from typing import Any
from uuid import uuid4

from django.core.management import CommandError, CommandParser, call_command

from vtt.accounts.models import User
from vtt.campaign import closing
from vtt.campaign.archive import loading
from vtt.campaign.archive.reading import Archive
from vtt.campaign.management.base import FileCommand


class Command(FileCommand):
    help = "Add the table in an archive to the owner's lobby."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. If it is an unpacked archive, zip it again.")
        table_id = uuid4()
        with file.expanduser().open("rb") as opened:
            archive = Archive(opened)
            call_command("migrate", verbosity=0)
            try:
                loading.load(archive, table_id, User.objects.owner())
                closing.reopen(table_id)
            except BaseException:
                closing.purge(table_id)
                raise
        self.stdout.write(f"Imported {archive.manifest.name} as {table_id}.")
        self.name_left_out(archive.manifest.left_out)
