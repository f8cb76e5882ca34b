"""How a procedure waits for people: it yields questions, and is sent their replies."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput, Entries, Option, Value, Values
from rules.engine.labels import label_of
from rules.engine.state import AnyState

T = TypeVar("T")

GO_ON = (Option("ok", "Go on"),)


class Question(Struct, frozen=True, kw_only=True):
    to: str | None
    """The id of the character whose player answers. Without one it is a ruling by the GM."""
    text: str
    """What happened and what is asked, in two lines on a phone: about 85 characters."""
    note: str = ""
    """Small print that the answer depends on, such as someone's own words."""
    details: tuple[str, ...] = ()
    """The workings, which are folded away."""
    options: tuple[Option, ...] = GO_ON
    """The buttons, the most eager first."""
    inputs: tuple[AnyInput, ...] = ()
    default: str | None = None
    """What happens when nobody answers: the last available option, unless another is named."""
    topic: str = ""
    """The key that a standing answer is kept under. Only a question with one takes such answers."""
    topic_label: str = ""
    """A short title, such as "Defence". Unless it is given, it comes from the topic."""
    about_readied: bool = False
    """Whether it is about the asked character's readied action, and so as secret and as lasting."""
    area: Area | None = None
    """Ground to outline on the board while it waits, such as a blast."""
    again: bool = False
    """Someone has come back to it, so their standing answer does not settle it."""

    def __post_init__(self) -> None:
        force_setattr(self, "topic_label", self.topic_label or label_of(self.topic))

    def offers(self, choice: str | None) -> Option | None:
        return next((o for o in self.options if o.value == choice and not o.unavailable), None)

    def has_lapsed(self, state: AnyState) -> bool:
        """Whether the one who is asked has left, or no longer has what it is about."""
        if self.to is None:
            return False
        asked = state.characters.get(self.to)
        return asked is None or asked.gone or (self.about_readied and asked.readied is None)

    @property
    def fallback(self) -> Option:
        return self.offers(self.default) or self._onward[-1]

    @property
    def way_out(self) -> Option | None:
        """The last option that needs nothing filled in."""
        return next((option for option in reversed(self._onward) if option.declines), None)

    @property
    def _onward(self) -> list[Option]:
        return [option for option in self.options if not (option.unavailable or option.goes_back)]


class Reply(Values):
    def __init__(self, choice: str, values: dict[str, Value], entries: Entries) -> None:
        super().__init__(values)
        self.choice = choice
        self.entries = entries


class CheckedQuestion(Question, frozen=True, kw_only=True):
    """A question whose inputs must make sense together. A bad answer leaves its prompt open."""

    forecast: Callable[[Reply], Iterable[Fact]]
    """What an answer would come to, or `Refused`. It changes nothing and rolls no dice."""


class Prompt(Struct, frozen=True):
    """A question that is waiting. An answer names its id, so a late click cannot hit the next."""

    id: str
    question: Question
    has_forecast: bool = False
    secret: bool = False
    """Only the GM may know who is asked."""

    @classmethod
    def of(cls, prompt_id: str, question: Question, *, secret: bool) -> "Prompt":
        """The prompt to store for a question. Its forecast is code, so a replay brings it back."""
        data = {name: getattr(question, name) for name in Question.__struct_fields__}
        return cls(prompt_id, Question(**data), isinstance(question, CheckedQuestion), secret)


Steps = Generator[Sequence[Question], Sequence[Reply], T]
"""A procedure. Call one with `yield from`; one that never waits ends in `yield from ()`."""
