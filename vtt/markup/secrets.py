"""Which parts of a text are secret.

This is decided on the source, before any Markdown is parsed, so that nothing which is made for a
player ever starts from a secret. A mark that is mistyped or left open hides more, never less.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

BEGIN, END = "\x02", "\x03"
"""Stand round a secret within a line. Stored text holds no control characters."""

_WORD = r"(?:secrets?|gm|dm|hidden|private)(?![^\W_])"
_FENCE = re.compile(rf":::\s*[{{.]{{0,2}}{_WORD}}}?", re.I)
_OTHER_FENCE = re.compile(r"\s*:{3,}\s*\w")
_CALLOUT = re.compile(rf"(?<!\\)\[!\s*{_WORD}[^\]\n]{{0,20}}\][+-]?", re.I)
_INLINE = re.compile(r"%%(.*?)%%")
_MARKED = re.compile(rf"( ?){BEGIN}[^{END}]*{END}( ?)")


class Passage(NamedTuple):
    text: str
    """Without the marks of a secret passage, and with `BEGIN` and `END` for `%%`."""
    secret: bool


def passages(source: str) -> list[Passage]:
    return [
        Passage(text, secret)
        for secret, run in groupby(_lines(source), key=lambda line: line.secret)
        if (text := "\n".join(line.text for line in run).strip("\n")).strip()
    ]


def without_secrets(source: str) -> str:
    """The source as a player may have it, with no gap to show where a secret was."""
    kept = (
        "\n".join(
            shown
            for line in passage.text.split("\n")
            if (shown := without_marked(line)).strip(" -*+>") or BEGIN not in line
        )
        for passage in passages(source)
        if not passage.secret
    )
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(kept)).strip("\n")


def without_marked(text: str) -> str:
    """Leave out whatever stands between `BEGIN` and `END`."""
    return _MARKED.sub(lambda found: found[1] and found[2], text)


def has_secrets(source: str) -> bool:
    return any(line.secret or BEGIN in line.text for line in _lines(source))


def open_breaks(source: str) -> list[int]:
    """The numbers of the empty lines that lie in no secret, where a text can safely be parted."""
    lines = source.split("\n")
    return [each.number for each in _lines(source) if not (each.secret or lines[each.number])]


class _Line(NamedTuple):
    number: int
    text: str
    secret: bool


def _lines(source: str) -> Iterator[_Line]:
    depth, in_callout = 0, False
    for number, line, in_comment in _comments(source.split("\n")):
        in_callout = bool(_CALLOUT.search(line) or (in_callout and line.strip()))
        opens = bool(_FENCE.search(line) or (depth and _OTHER_FENCE.match(line)))
        depth += opens
        secret = in_comment or in_callout or depth > 0
        if in_callout:
            line = _CALLOUT.sub("", re.sub(r"^\s*> ?", "", line))
        if depth:
            line = _FENCE.sub("", line)
            if line.rstrip().endswith(":::"):
                depth, line = depth - 1, line.rstrip().rstrip(":")
        yield _Line(number, _INLINE.sub(rf"{BEGIN}\1{END}", line), secret)


def _comments(lines: list[str]) -> Iterator[_Line]:
    """What lies within a `%%` that closes on a later line is secret."""
    unpaired = [number for number, line in enumerate(lines) if line.count("%%") % 2]
    # While one is being typed it would pair with the next secret's mark, and lay that secret open.
    turning = set(unpaired[:1] if len(unpaired) % 2 else unpaired)
    inside = False
    for number, line in enumerate(lines):
        if number not in turning:
            yield _Line(number, line, inside)
            continue
        before, _, after = line.rpartition("%%") if inside else line.partition("%%")
        yield _Line(number, before, inside)
        inside = not inside
        yield _Line(number, after, inside)
