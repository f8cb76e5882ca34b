"""`functools.cached_property` without the lock that it has on Python 3.11.

There all instances share one lock for each property, so two threads deadlock if they work out two
properties that need each other, such as a game's content and its vocabulary's words.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        """Two threads may both work the value out. The last to finish is kept."""

        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self.work_out, self.__doc__ = work_out, work_out.__doc__

        def __set_name__(self, owner: type, name: str) -> None:
            self.name = name

        def __get__(self, instance: object, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = vars(instance)[self.name] = self.work_out(instance)
            return value
