"""How a procedure waits for people: it yields questions, and is sent their replies."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from msgspec import Struct

from rules.engine.inputs import AnyInput, Entries, Option, Value, Values

T = TypeVar("T")

GO_ON = (Option("ok", "Go on"),)


class Question(Struct, frozen=True, kw_only=True):
    to: str | None
    """The id of the character whose player answers. Without one it is a ruling by the GM."""
    text: str
    options: tuple[Option, ...] = GO_ON
    """The buttons, the most eager first."""
    inputs: tuple[AnyInput, ...] = ()
    default: str | None = None
    """What happens when nobody answers: the last available option, unless another is named."""
    topic: str = ""
    """A short title, such as "Defence". Only a question with one takes a standing answer."""

    def offers(self, choice: str | None) -> Option | None:
        return next((o for o in self.options if o.value == choice and not o.unavailable), None)

    @property
    def fallback(self) -> Option:
        available = [option for option in self.options if not option.unavailable]
        return self.offers(self.default) or available[-1]


class Reply(Values):
    def __init__(self, choice: str, values: dict[str, Value], entries: Entries) -> None:
        super().__init__(values)
        self.choice = choice
        self.entries = entries


class Prompt(Struct, frozen=True):
    """A question that is waiting. An answer names its id, so a late click cannot hit the next."""

    id: str
    question: Question


Steps = Generator[Sequence[Question], Sequence[Reply], T]
"""A procedure. Call one with `yield from`; one that never waits ends in `yield from ()`."""
