"""What every reader makes of a file, and the limits on it."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import PurePosixPath

from rules.engine.errors import Refused
from rules.engine.inputs import one_line, plain_text
from vtt.journal import limits
from vtt.markup.secrets import open_breaks


@dataclass(kw_only=True)
class Note:
    title: str
    text: str
    """Markdown."""
    folder: str = ""
    aliases: list[str] = field(default_factory=list)
    position: int = 0


@dataclass
class Notes:
    pages: list[Note] = field(default_factory=list)
    pictures: int = 0
    remarks: list[str] = field(default_factory=list)
    """What was left out or may be wrong, for the person who brought the file."""


def decoded(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Refused("It is not UTF-8 text. Save it again as UTF-8, or as “CSV UTF-8”.")
    return re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)


def title_of(name: str) -> str:
    return PurePosixPath(name).stem


def tidied(note: Note) -> list[Note]:
    """A note within the limits of a page. One that is too long becomes several."""
    title = one_line(note.title)[: limits.MAX_TITLE] or "Untitled"
    aliases = (one_line(each)[: limits.MAX_TITLE] for each in note.aliases)
    others = [each for each in dict.fromkeys(aliases) if each and each != title]
    return [
        Note(
            title=f"{title[: limits.MAX_TITLE - 6]} ({number})" if number > 1 else title,
            text=text,
            folder=limits.folder_path(note.folder),
            aliases=others[: limits.MAX_ALIASES] if number == 1 else [],
            position=note.position,
        )
        for number, text in enumerate(_parts(plain_text(note.text)), 1)
    ]


def _parts(text: str) -> list[str]:
    """Parted at a heading, or else at an empty line, and never within a secret."""
    if len(text) <= limits.MAX_TEXT:
        return [text]
    lines, parts, start = text.split("\n"), [], 0
    offsets = [0, *accumulate(len(line) + 1 for line in lines)]
    breaks = [(offsets[n], lines[n + 1].startswith("#")) for n in open_breaks(text)]
    while len(text) - start > limits.MAX_TEXT:
        first, last = (bisect(breaks, (start + n, True)) for n in (0, limits.MAX_TEXT))
        if first == last:
            raise Refused(f"It has a table or a passage of over {limits.MAX_TEXT:,} characters.")
        late = start + limits.MAX_TEXT // 2
        _, end = max((is_heading and at > late, at) for at, is_heading in breaks[first:last])
        parts.append(text[start:end].strip())
        start = end
    return [*parts, text[start:].strip()]
