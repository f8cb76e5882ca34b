from collections.abc import Callable
from typing import Any, ClassVar

import msgspec
from django.utils.module_loading import import_string
from msgspec import Struct

from vtt.jobs.models import Job

Progress = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""


class Task(Struct, frozen=True, kw_only=True):
    """Slow work. Its fields are stored as JSON. Any step may raise `Refused`, with a message."""

    outcome_template: ClassVar[str] = "jobs/outcome.html"
    """Draws the job once it is done."""

    def work(self, progress: Progress) -> Any:
        """Runs in a subprocess, which may be killed at any point. Returns what JSON can hold."""
        raise NotImplementedError

    def finish(self, job: Job) -> str:
        """Runs in the server, in the transaction that marks the job done. Returns its message."""
        return ""

    def clean_up(self, job: Job) -> None:
        """Runs however the job ended, as `job.status` says. After a crash it may run twice."""


def kind_of(task: type[Task]) -> str:
    return f"{task.__module__}.{task.__qualname__}"


def restore(kind: str, fields: Any) -> Task:
    task: Task = msgspec.convert(fields, import_string(kind))
    return task
