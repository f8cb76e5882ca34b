"""Runs tasks in a few subprocesses, where they cannot hold the interpreter lock against play."""

import asyncio
import logging
import subprocess
import sys
import threading
import time
from collections import deque
from datetime import timedelta
from uuid import UUID

import msgspec
from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from rules.engine.errors import Refused
from vtt.accounts.models import User
from vtt.jobs.models import Job
from vtt.jobs.tasks import Task, kind_of
from vtt.jobs.worker import JobSpec, Report
from vtt.tables.models import Seat

logger = logging.getLogger(__name__)

WORKERS = 2
"""How many jobs each server process runs at once."""
MOST_AT_A_TABLE = 12
BEAT_SECONDS = 0.5
LONGEST_SECONDS = 30 * 60
HEARTBEAT_TIMEOUT = timedelta(seconds=45)
BROKEN = "The server could not do that. Nothing was changed."

_workers = threading.BoundedSemaphore(WORKERS)


def start(requester: Seat | User, label: str, task: Task) -> Job:
    """Queue a task. It begins once the transaction in progress, if any, is committed."""
    sweep()
    job = Job(label=label[:200], kind=kind_of(type(task)), fields=msgspec.to_builtins(task))
    if isinstance(requester, Seat):
        job.seat, whose, others = (
            requester,
            "table",
            _unfinished().filter(seat__table=requester.table_id),
        )
    else:
        job.user, whose, others = requester, "account", _unfinished().filter(user=requester)
    if others.count() >= MOST_AT_A_TABLE:
        raise Refused(f"This {whose} has {MOST_AT_A_TABLE} jobs under way. Wait for one to finish.")
    job.save(force_insert=True)
    loop = async_to_sync(_running_loop)()
    thread = threading.Thread(
        target=_supervise, args=(job, loop), name=f"job-{job.id}", daemon=True
    )
    transaction.on_commit(thread.start)
    return job


def cancel(job: Job) -> None:
    """The process that holds the job notices at its next beat, kills the worker and cleans up."""
    _unfinished().filter(id=job.id).update(status=Job.Status.CANCELLED)


def sweep() -> None:
    """Fail, and clean up after, the jobs of server processes that have died."""
    for job in Job.objects.filter(heard_at__lt=timezone.now() - HEARTBEAT_TIMEOUT):
        _fail(job.id, "The server stopped before this was done. Try again.")
        _clean_up(job)


def _unfinished() -> QuerySet[Job]:
    return Job.objects.filter(status__in=Job.UNFINISHED)


async def _running_loop() -> asyncio.AbstractEventLoop:
    return asyncio.get_running_loop()


def _supervise(job: Job, loop: asyncio.AbstractEventLoop) -> None:
    try:
        report = _work_when_free(job)
        if report and loop.is_running():
            # A commit publishes on the loop that its thread came from, which must be the server's.
            finishing = database_sync_to_async(_finish, thread_sensitive=False)(job, report)
            asyncio.run_coroutine_threadsafe(finishing, loop).result()
        elif report:
            _finish(job, report)
    except Refused as refusal:
        _fail(job.id, str(refusal))
    except Exception:
        logger.exception("The job %s failed.", job.kind)
        _fail(job.id, BROKEN)
    finally:
        _clean_up(job)
        connection.close()


def _beat(job: Job, **changes: object) -> bool:
    """Record that the job is alive, with these changes. Returns False once it is cancelled."""
    return bool(_unfinished().filter(id=job.id).update(heard_at=timezone.now(), **changes))


def _work_when_free(job: Job) -> Report | None:
    while not _workers.acquire(timeout=4 * BEAT_SECONDS):
        if not _beat(job):
            return None
    try:
        return _work(job)
    finally:
        _workers.release()


def _work(job: Job) -> Report | None:
    spec = JobSpec(job.kind, job.fields, str(connection.settings_dict["NAME"]))
    command = [sys.executable, "-m", "vtt.jobs.worker"]
    deadline = time.monotonic() + LONGEST_SECONDS
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        assert worker.stdin
        assert worker.stdout
        latest = deque([b"{}"], maxlen=1)
        reader = threading.Thread(target=latest.extend, args=(worker.stdout,), daemon=True)
        reader.start()
        try:
            worker.stdin.write(msgspec.json.encode(spec) + b"\n")
            worker.stdin.flush()
            while reader.is_alive():
                progress = msgspec.json.decode(latest[0], type=Report).progress
                if not _beat(job, status=Job.Status.RUNNING, progress=progress):
                    return None
                if time.monotonic() > deadline:
                    raise Refused(f"That was stopped after {LONGEST_SECONDS // 60} minutes.")
                reader.join(BEAT_SECONDS)
        finally:
            worker.kill()
            reader.join()
    report = msgspec.json.decode(latest[0], type=Report)
    if not report.done:
        raise Refused(report.refusal or BROKEN)
    return report


@transaction.atomic
def _finish(job: Job, report: Report) -> None:
    if _beat(job, status=Job.Status.DONE, progress=1):
        job.result = report.result
        job.message = job.task.finish(job)
        job.save(update_fields=["result", "message"])


def _fail(job_id: UUID, message: str) -> None:
    _unfinished().filter(id=job_id).update(status=Job.Status.FAILED, message=message)


def _clean_up(job: Job) -> None:
    stored = Job.objects.filter(id=job.id).values_list("status", flat=True).first()
    job.status = stored or Job.Status.CANCELLED
    job.task.clean_up(job)
    Job.objects.filter(id=job.id).update(heard_at=None)
