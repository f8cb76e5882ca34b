from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command

from vtt.accounts.names import folded
from vtt.campaign.archive import writing
from vtt.campaign.management.base import FileCommand
from vtt.tables.models import Table


class Command(FileCommand):
    help = "Write a table to a zip archive, whispers included."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("table", help="its name or its id")
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")

    def handle(self, table: str, file: Path, force: bool, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        found, file = _find(table), file.expanduser()
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file in it.")
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        if file.exists() and not force:
            raise CommandError(f"{file} exists. Add --force to replace it.")
        # Beside its place, so that a failure leaves no half of an archive there.
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, file.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as opened:
                manifest = writing.write(found.id, opened, whispers=True)
            draft.replace(file)
        self.stdout.write(f"Exported {found} to {file}, with the players' whispers.")
        self.name_left_out(manifest.left_out)


def _find(typed: str) -> Table:
    tables, wanted = list(Table.objects.filter(closedtable=None)), folded(typed)
    if not tables:
        raise CommandError(f"There are no tables in {settings.DATA_DIR}.")
    found = [each for each in tables if wanted in (str(each.id), each.id.hex, folded(each.name))]
    if len(found) == 1:
        return found[0]
    problem = f"{len(found)} tables are" if found else "No table is"
    listed = (f"{each.id}  {each.name}" for each in found or tables)
    raise CommandError("\n".join([f"{problem} called “{typed}”. Give one of these:", *listed]))
