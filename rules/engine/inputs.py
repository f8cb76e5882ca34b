"""The blanks in an action or a prompt. Forms are drawn from these, and read back by them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.labels import Labelled

Entries = dict[str, list[str]]
"""What a person filled in, by input name, as a form sends it."""
Value = str | int | bool | Point | tuple[str, ...] | tuple[Point, ...] | None

MAX_TEXT = 500
MAX_WAYPOINTS = 200
T = TypeVar("T")


def plain_text(text: str) -> str:
    """The text without control characters, which could pass for a mention."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", "", text).strip()


def one_line(text: str) -> str:
    """A name or a title as typed, with single spaces and no control characters."""
    return " ".join(plain_text(text).split())


def plain_number(text: str) -> str:
    """A number as people type or paste it, in the form that Python reads."""
    text = unicodedata.normalize("NFKC", text).strip()[:40]
    typed = re.fullmatch(r"(?:([-−–])|\+)?\s*(?=\.?\d)0*(\d*)(\.\d+)?", text)
    return f"{'-' if typed[1] else ''}{typed[2] or 0}{typed[3] or ''}" if typed else text


class Option(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""
    unavailable: str = ""
    """Why it cannot be chosen."""
    declines: bool = False
    """Whether this answer to a prompt needs none of the prompt's inputs."""
    goes_back: bool = False
    """Whether this answer returns to an earlier question. Only a person gives it, never a habit."""


class Input(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    hint: str = ""
    advanced: bool = False
    """Seldom changed, so folded away. It needs a default."""

    @property
    def kind(self) -> str:
        """The tag, by which a form picks its widget."""
        return str(self.__struct_config__.tag)

    @property
    def prefilled(self) -> list[str]:
        """The default, as entries."""
        raise NotImplementedError

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        raise NotImplementedError

    def refusal(self, reason: str) -> Refused:
        return Refused(f"{self.label}: {reason}")


class Choice(Input, frozen=True, kw_only=True, tag="choice"):
    options: tuple[Option, ...]
    default: str | None = None
    """The first available option, unless another is named."""
    explained: bool = False
    """All the options are laid out, and below them the hint of the one that is chosen."""

    @property
    def available(self) -> list[str]:
        return [option.value for option in self.options if not option.unavailable]

    @property
    def prefilled(self) -> list[str]:
        return [self.default] if self.default in self.available else self.available[:1]

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        return self.chosen(entries[-1] if entries else "", overruled=False)

    def chosen(self, value: str, *, overruled: bool) -> str:
        option = next((option for option in self.options if option.value == value), None)
        if option is None:
            raise self.refusal("choose one of those offered.")
        if option.unavailable and not overruled:
            raise self.refusal(f"{option.label} cannot be chosen. {option.unavailable}.")
        return value


class Target(Choice, frozen=True, kw_only=True, tag="target"):
    """A character, picked on the board. Only distance rules one out, so the GM may overrule."""

    optional: bool = False

    @property
    def ruled_out(self) -> list[Option]:
        return [option for option in self.options if option.unavailable]

    @property
    def prefilled(self) -> list[str]:
        return [] if self.optional and self.default is None else super().prefilled

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        value = entries[-1] if entries else ""
        return None if self.optional and not value else self.chosen(value, overruled=overruled)


class Targets(Target, frozen=True, kw_only=True, tag="targets"):
    most: int | None = None

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        values = tuple(dict.fromkeys(filter(None, entries)))
        if not values and not self.optional:
            raise self.refusal("pick at least one.")
        if self.most is not None and len(values) > self.most:
            raise self.refusal(f"pick at most {self.most}.")
        return tuple(self.chosen(value, overruled=overruled) for value in values)


class Number(Input, frozen=True, kw_only=True, tag="number"):
    default: int = 0
    low: int = -999
    high: int = 999
    optional: bool = False
    """It starts empty, and may be left so."""

    @property
    def prefilled(self) -> list[str]:
        return ["" if self.optional else str(min(max(self.default, self.low), self.high))]

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        text = plain_number(entries[-1]) if entries else ""
        if self.optional and not text:
            return None
        if not re.fullmatch(r"-?\d{1,9}", text) or not self.low <= int(text) <= self.high:
            raise self.refusal(f"give a whole number from {self.low} to {self.high}.")
        return int(text)


class Flag(Input, frozen=True, kw_only=True, tag="flag"):
    default: bool = False

    @property
    def prefilled(self) -> list[str]:
        return ["on"] if self.default else []

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        return "on" in entries


class Text(Input, frozen=True, kw_only=True, tag="text"):
    default: str = ""
    optional: bool = False

    @property
    def prefilled(self) -> list[str]:
        return [self.default]

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        text = plain_text(entries[-1]) if entries else ""
        if len(text) > MAX_TEXT:
            raise self.refusal(f"keep it to {MAX_TEXT} characters.")
        if not text and not self.optional:
            raise self.refusal("write a few words.")
        return text


class Spot(Input, frozen=True, kw_only=True, tag="spot"):
    """One square, picked on the board, written `x,y`."""

    default: Point | None = None
    optional: bool = False
    reach: float | None = None
    """How far from the character it may be, in the game's unit."""
    radius: float = 0
    """The area around it to outline while picking."""
    radius_if: tuple[str, float] | None = None
    """The name of a flag in the same form, and the radius while that is ticked."""

    @property
    def prefilled(self) -> list[str]:
        return [write_points([self.default])] if self.default else []

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        points = self.points(entries)
        return points[-1] if points else None

    def points(self, entries: Sequence[str]) -> tuple[Point, ...]:
        text = entries[-1] if entries else ""
        pair = r"(-?\d{1,4}(?:\.\d{1,20})?)\s*,\s*(-?\d{1,4}(?:\.\d{1,20})?)(?![\d.])"
        points = tuple(Point(float(x), float(y)) for x, y in re.findall(pair, text))
        if re.sub(pair, "", text).strip("; ") or not (points or self.optional):
            raise self.refusal("pick a place on the board.")
        if len(points) > MAX_WAYPOINTS:
            raise self.refusal(f"use at most {MAX_WAYPOINTS} waypoints.")
        return points


class Path(Spot, frozen=True, kw_only=True, tag="path"):
    """Waypoints, written `x,y x,y`. The rules get single steps, no longer in all than `reach`."""

    name: str = "path"
    aloft: bool = False
    """It is leapt or flown, so the ground below does not count."""

    def read(self, entries: Sequence[str], *, overruled: bool) -> Value:
        return self.points(entries)


AnyInput = Choice | Target | Targets | Number | Flag | Text | Spot | Path


def write_points(points: Iterable[Point]) -> str:
    return " ".join(f"{point.x:g},{point.y:g}" for point in points)


def options(*labels: str) -> tuple[Option, ...]:
    """Options whose labels are their values."""
    return tuple(Option(label, label) for label in labels)


def options_of(terms: Iterable[Labelled]) -> tuple[Option, ...]:
    """An option for each of some keys, with its label."""
    return tuple(Option(term, term.label) for term in terms)


class Values:
    """Filled-in inputs, by name."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values = dict(values)

    def __contains__(self, name: str) -> bool:
        """Whether there is such an input and it was not left blank."""
        return self.values.get(name) not in (None, "", ())

    def text(self, name: str) -> str:
        """A Text, or the value of a Choice or Target."""
        return self._get(name, str)

    def number(self, name: str) -> int:
        return self._get(name, int)

    def flag(self, name: str) -> bool:
        return self._get(name, bool)

    def ticked(self, name: str) -> bool:
        """Whether the form had this Flag, and it was ticked."""
        return name in self and self.flag(name)

    def spot(self, name: str) -> Point:
        return self._get(name, Point)

    def path(self, name: str = "path") -> list[Point]:
        return list(self._get(name, tuple))

    def ids(self, name: str) -> list[str]:
        """Whom a Target or Targets picked, which may be nobody."""
        value = self.values[name]
        return [value] if isinstance(value, str) else list(self._get(name, tuple) if value else ())

    def _get(self, name: str, kind: type[T]) -> T:
        value = self.values[name]
        if not isinstance(value, kind):
            raise TypeError(f"{name} holds {value!r}, not a {kind.__name__}")
        return value
