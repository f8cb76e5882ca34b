"""How a procedure waits for people: it yields questions, and is sent their replies."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from rules.engine.inputs import AnyInput, Entries, Option, Value, Values
from rules.engine.labels import label_of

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
    """The key that a standing answer is kept under. Only a question with one takes such answers."""
    topic_label: str = ""
    """A short title, such as "Defence". Unless it is given, it comes from the topic."""

    def __post_init__(self) -> None:
        force_setattr(self, "topic_label", self.topic_label or label_of(self.topic))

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
