"""The base of every job that reads a file which a seat has uploaded."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from uuid import UUID

from vtt.jobs.models import Job
from vtt.jobs.tasks import Task
from vtt.maps import chunks, files
from vtt.maps.models import Upload


class UploadTask(Task, frozen=True, kw_only=True):
    table: UUID
    key: str

    @contextmanager
    def opened(self) -> Iterator[tuple[Upload, IO[bytes]]]:
        """The upload's row, and its chunks as one file."""
        upload = Upload.objects.get(key=self.key)
        with chunks.assembled(files.upload_folder(self.table, self.key), upload.size) as file:
            file.seek(0)
            yield upload, file

    def clean_up(self, job: Job) -> None:
        Upload.objects.filter(key=self.key).delete()
