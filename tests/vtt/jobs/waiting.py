import threading

from tests.waiting import PATIENCE


def ended(job):
    """The job, once it is over and cleaned up."""
    for thread in threading.enumerate():
        if thread.name == f"job-{job.id}":
            thread.join(PATIENCE)
            assert not thread.is_alive(), "Gave up waiting for the job"
    job.refresh_from_db()
    return job
