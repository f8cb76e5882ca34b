from collections.abc import Hashable
from threading import Event, Lock


class Line:
    """A lock that is handed on in the order in which it was asked for."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._turns: dict[Hashable, Event] = {}

    def wait(self, who: Hashable, seconds: float) -> bool:
        """Whether their turn came in time. Either way, they must `leave`."""
        with self._guard:
            turn = self._turns[who] = Event()
            self._call_first()
        return turn.wait(seconds)

    def leave(self, who: Hashable) -> None:
        with self._guard:
            if self._turns.pop(who, None):
                self._call_first()

    def _call_first(self) -> None:
        if first := next(iter(self._turns.values()), None):
            first.set()
