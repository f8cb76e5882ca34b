"""A seat's journal as a zip of Markdown files, which Obsidian opens as a vault."""

import re
from collections.abc import Iterator
from itertools import count
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import yaml

from vtt.journal import pictures
from vtt.journal.access import Journal
from vtt.journal.models import Page, PagePicture
from vtt.responses import file_stem

_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d|__macosx)", re.I)


def write(journal: Journal, file: IO[bytes]) -> None:
    taken, shown = set[str](), set[str]()
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        for page in journal.pages.defer(None).defer("words", "open_words").iterator(20):
            folders = [_file_name(each) for each in journal.folder_of(page).split("/") if each]
            stem = "/".join([*folders, _file_name(page.name)])
            path = next(each for each in _numbered(stem) if each.casefold() not in taken)
            taken.add(path.casefold())
            text = journal.text_of(page)
            shown |= pictures.keys_in(text)
            text = pictures.ADDRESS.sub(rf"{'../' * len(folders)}pictures/\1.webp", text)
            zipped.writestr(path, f"{_front_matter(journal, page)}{text}\n")
        stored = PagePicture.objects.filter(table=journal.seat.table_id)
        for key in sorted(shown):
            if picture := stored.filter(key=key).first():
                zipped.writestr(f"pictures/{key}.webp", bytes(picture.data), ZIP_STORED)


def _file_name(name: str) -> str:
    """One that Windows, macOS and Linux all allow."""
    name = file_stem(name, "Untitled").encode()[:200].decode(errors="ignore")
    return f"{name}_" if _RESERVED.fullmatch(name) else name


def _numbered(stem: str) -> Iterator[str]:
    yield f"{stem}.md"
    yield from (f"{stem} ({number}).md" for number in count(2))


def _front_matter(journal: Journal, page: Page) -> str:
    aliases = {"aliases": page.aliases} if journal.is_gm and page.aliases else {}
    properties = yaml.safe_dump({"title": page.name} | aliases, allow_unicode=True, sort_keys=False)
    return f"---\n{properties}---\n\n"
