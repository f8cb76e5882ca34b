"""Waiting for a condition. Only a failure waits long, so a busy machine is given plenty."""

from time import monotonic, sleep

PATIENCE = 60
PATIENCE_MS = PATIENCE * 1000


def until(attempt, what="it"):
    """The first true result."""
    deadline = monotonic() + PATIENCE
    while not (result := attempt()):
        assert monotonic() < deadline, f"Gave up waiting for {what}"
        sleep(0.05)
    return result
