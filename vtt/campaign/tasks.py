"""Export and import as jobs, and the clearing away of what they leave."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from django.core.files.storage import default_storage
from django.utils import timezone

from vtt.accounts.models import User
from vtt.campaign import closing
from vtt.campaign.archive import loading, writing
from vtt.campaign.archive.reading import Archive
from vtt.campaign.models import ArchiveUpload, ClosedTable
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress, Task, kind_of
from vtt.maps import chunks, files
from vtt.responses import file_stem
from vtt.tables.models import Table

OFFERED_FOR = timedelta(days=1)


class Export(Task, frozen=True, kw_only=True):
    outcome_template = "campaign/exported.html"

    table: UUID
    key: UUID

    @property
    def path(self) -> Path:
        return Path(default_storage.path(f"tables/{self.table.hex}/exports/{self.key.hex}.zip"))

    def work(self, progress: Progress) -> dict[str, object]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("wb") as file:
            manifest = writing.write(self.table, file, whispers=False, progress=progress)
        stem = file_stem(manifest.name, "table")
        return {
            "file": f"{stem} {manifest.exported_at:%Y-%m-%d}.zip",
            "size": self.path.stat().st_size,
            "left_out": manifest.left_out,
        }

    def clean_up(self, job: Job) -> None:
        if job.status != Job.Status.DONE:
            _delete_unless_open(self.path)


class Import(Task, frozen=True, kw_only=True):
    outcome_template = "campaign/imported.html"

    upload: UUID

    def work(self, progress: Progress) -> list[str]:
        upload = ArchiveUpload.objects.get(id=self.upload)
        with chunks.assembled(upload.folder, upload.size) as file:
            archive = Archive(file)
            loading.load(archive, self.upload, upload.user, progress)
        return archive.manifest.left_out

    def finish(self, job: Job) -> str:
        closing.reopen(self.upload)
        table = Table.objects.get(id=self.upload)
        url = table.gm_seat.get_absolute_url()
        job.result = {"name": table.name, "url": url, "left_out": job.result}
        return ""

    def clean_up(self, job: Job) -> None:
        for upload in ArchiveUpload.objects.filter(id=self.upload):
            discard(upload)
        if ClosedTable.objects.filter(
            table=self.upload, reason=ClosedTable.Reason.ARRIVING
        ).exists():
            closing.purge(self.upload)


def _delete_unless_open(export: Path) -> None:
    """Windows refuses while it is being written or downloaded, and then `sweep` tries later."""
    with suppress(PermissionError):
        export.unlink(missing_ok=True)


def discard(upload: ArchiveUpload) -> None:
    files.remove(upload.folder)
    upload.delete()


def exports_of(user: User) -> dict[UUID, Job]:
    """Each table's export that is ready or under way."""
    jobs = Job.objects.filter(
        user=user, kind=kind_of(Export), status__in=[Job.Status.DONE, *Job.UNFINISHED]
    )
    return {UUID(job.fields["table"]): job for job in jobs}


def withdraw_exports(**lookup: object) -> None:
    """Deleting the job of one that is still being written cancels it."""
    for job in Job.objects.filter(kind=kind_of(Export), **lookup):
        job.status = Job.Status.CANCELLED
        job.task.clean_up(job)
        job.delete()


def sweep() -> None:
    """Run whenever a lobby is opened, so that no host needs a timer."""
    long_ago = timezone.now() - OFFERED_FOR
    withdraw_exports(created_at__lt=long_ago)
    for export in Path(default_storage.path("tables")).glob("*/exports/*.zip"):
        with suppress(FileNotFoundError):
            if export.stat().st_mtime < long_ago.timestamp():
                _delete_unless_open(export)
    for upload in ArchiveUpload.objects.filter(created_at__lt=long_ago):
        discard(upload)
    closing.purge_expired()
