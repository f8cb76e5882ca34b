import threading

from tests.waiting import until


def ended(job):
    """The job, once it is over and cleaned up."""
    until(lambda: all(thread.name != f"job-{job.id}" for thread in threading.enumerate()))
    job.refresh_from_db()
    return job
