"""Plain text as Markdown that reads the same."""

import re

_ANYWHERE = re.compile(
    r"[\\`*\[\]<|^]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|([%~=:])(?=\1)|(?<=([%~=:]))\2"
)
_AT_THE_START = re.compile(r"^(?:[#>+=-]|(\d{1,9})([.)])(?=\s|$))")


def escaped_line(line: str) -> str:
    line = _ANYWHERE.sub(lambda found: f"\\{found[0]}", line)
    return _AT_THE_START.sub(lambda found: f"{found[1] or ''}\\{found[2] or found[0]}", line)


def escaped(text: str) -> str:
    """It keeps each line break, indent and empty line."""
    lines = [escaped_line(line.rstrip()) for line in text.split("\n")]
    for number, line in enumerate(lines):
        if line[:1].isspace():
            lines[number] = f"&#{ord(line[0])};{line[1:]}"
        elif not line and number and lines[number - 1] in ("", "&#32;"):
            lines[number] = "&#32;"
    return "\n".join(lines)
