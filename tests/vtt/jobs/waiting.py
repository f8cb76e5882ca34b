import threading
import time


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def ended(job):
    """The job, once it is over and cleaned up."""
    until(lambda: all(thread.name != f"job-{job.id}" for thread in threading.enumerate()))
    job.refresh_from_db()
    return job
