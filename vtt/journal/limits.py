"""How much a journal holds, and how its names are tidied."""

import re

from rules.engine.inputs import one_line

MEGABYTE = 1024 * 1024

MAX_PAGES = 5000
MAX_PLAYERS_PAGES = 300
"""Counted apart from the GM's, whose number is no business of the players."""
MAX_TEXT = 100_000
MAX_TITLE = 80
MAX_ALIASES = 20
MAX_FOLDER = 400
MAX_FOLDER_DEPTH = 10
MAX_VERSIONS_OF_A_PAGE = 30
MAX_VERSIONS = 10_000
MAX_PLAYERS_VERSIONS = 600
"""Counted apart, so that no player can push out the GM's."""

MAX_PICTURE_FILE_BYTES = 32 * MEGABYTE
MAX_PICTURE_PIXELS = 64_000_000
LONGEST_SIDE = 1600
MAX_PICTURES_BYTES = 512 * MEGABYTE
"""All of a journal's, as stored."""

MAX_ZIP_BYTES = 256 * MEGABYTE
MAX_ZIP_MEMBERS = 50_000
MAX_NOTE_BYTES = 16 * MEGABYTE
MAX_IMPORTED_BYTES = 32 * MEGABYTE
"""All the notes in one zip, unpacked."""
MAX_IMPORTED_PICTURES = 2000


def folder_path(typed: str) -> str:
    """Folders within folders, as `Hotel/Third floor`."""
    names = (one_line(name)[:MAX_TITLE] for name in re.split(r"[/\\]", typed))
    kept = [name for name in names if name.strip(".")][:MAX_FOLDER_DEPTH]
    return "/".join(kept)[:MAX_FOLDER].rstrip("/ ")
