import os
import signal
import time
from pathlib import Path

import pytest
from django.utils import timezone

from rules.engine.errors import Refused
from tests.vtt.jobs.waiting import ended
from tests.waiting import until
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.jobs.tasks import Task, kind_of

pytestmark = pytest.mark.slow


class Errand(Task, frozen=True, kw_only=True):
    note: str
    how: str = "well"

    def work(self, progress):
        progress(0.5)
        if self.how == "refused":
            raise Refused("Not today.")
        if self.how == "killed":
            os._exit(9)
        if self.how == "interrupted":
            signal.raise_signal(signal.SIGINT)
        if self.how == "slowly":
            time.sleep(60)
        return {"pid": os.getpid(), "jobs": Job.objects.count()}

    def finish(self, job):
        return f"Finished in {os.getpid()}"

    def clean_up(self, job):
        Path(self.note).write_text(job.status)


@pytest.fixture
def note(tmp_path):
    return tmp_path / "note"


def test_work_is_done_in_a_subprocess_that_ignores_ctrl_c_and_finished_in_the_server(sitting, note):
    job = ended(pool.start(sitting.gm, "Errand", Errand(note=str(note), how="interrupted")))
    assert job.status == "done"
    assert job.result["pid"] != os.getpid()
    assert job.result["jobs"] == 1
    assert job.message == f"Finished in {os.getpid()}"
    assert note.read_text() == "done"


@pytest.mark.parametrize(("how", "message"), [("refused", "Not today."), ("killed", pool.BROKEN)])
def test_a_failure_is_told_and_cleaned_up(sitting, note, how, message):
    job = ended(pool.start(sitting.gm, "Errand", Errand(note=str(note), how=how)))
    assert (job.status, job.message, note.read_text()) == ("failed", message, "failed")


def test_only_its_own_seat_follows_and_cancels_a_job(sitting, note):
    job = pool.start(sitting.gm, "Errand", Errand(note=str(note), how="slowly"))
    until(lambda: 'value="0.500"' in sitting.get(sitting.gm, f"jobs/{job.id}/").text)
    assert sitting.get(sitting.ada, f"jobs/{job.id}/").status_code == 404
    sitting.client(sitting.gm).post(f"{job.get_absolute_url()}cancel/")
    assert ended(job).status == note.read_text() == "cancelled"


def test_the_job_of_a_dead_server_fails_and_that_of_a_live_one_is_left(sitting, note):
    task = {"seat": sitting.gm, "kind": kind_of(Errand), "fields": {"note": str(note)}}
    Job.objects.create(**task, heard_at=timezone.now() - 2 * pool.HEARTBEAT_TIMEOUT)
    Job.objects.create(**task)
    pool.sweep()
    assert [job.status for job in Job.objects.all()] == ["failed", "waiting"]
    assert note.read_text() == "failed"
