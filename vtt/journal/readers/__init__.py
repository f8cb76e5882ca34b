"""Reads the files in which GMs keep their notes. It needs no Django, and fetches nothing."""

import posixpath
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import IO

from rules.engine.errors import Refused
from rules.engine.inputs import plain_text
from vtt.journal import limits
from vtt.journal.readers import attachments, foundry, html, markdown, pasted, spreadsheet
from vtt.journal.readers.attachments import Attachments, Keep
from vtt.journal.readers.notes import Note, Notes, decoded, tidied, title_of
from vtt.journal.readers.zipped import Zipped
from vtt.markup import ranges, tables
from vtt.markup.escaping import escaped

READERS: dict[str, Callable[[str, str], list[Note]]] = {
    ".md": lambda text, name: [markdown.read(text, name)],
    ".markdown": lambda text, name: [markdown.read(text, name)],
    ".txt": lambda text, name: [_read_text(text, title_of(name))],
    ".csv": lambda text, name: [spreadsheet.read(text, title_of(name))],
    ".tsv": lambda text, name: [spreadsheet.read(text, title_of(name))],
    ".json": lambda text, name: foundry.read(text),
    ".db": lambda text, name: foundry.read(text, by_line=True),
    ".html": lambda text, name: [Note(title=title_of(name), text=html.as_markdown(text))],
}
SUFFIXES = (*READERS, ".zip")


def suffix_of(name: str) -> str:
    return posixpath.splitext(name)[1].lower()


def check(name: str, size: int) -> None:
    """Refuse a file by its name and its size alone."""
    if suffix_of(name) not in SUFFIXES:
        raise Refused(
            "Notes come as Markdown, text, HTML, CSV, Foundry’s JSON, or a zip of those. "
            "Save a spreadsheet as CSV."
        )
    most = limits.MAX_ZIP_BYTES if suffix_of(name) == ".zip" else limits.MAX_NOTE_BYTES
    if size > most:
        raise Refused(f"It is over {most // limits.MEGABYTE:,} MB.")
    if not size:
        raise Refused("It is empty.")


def read(
    file: IO[bytes], name: str, keep: Keep, progress: Callable[[float], None] = lambda share: None
) -> Notes:
    check(name, file.seek(0, 2))
    file.seek(0)
    notes = Notes()
    if suffix_of(name) == ".zip":
        pictures = _read_folder(Zipped(file), notes, keep, progress)
    else:
        pictures = Attachments({}, keep, notes)
        _add(notes, READERS[suffix_of(name)](decoded(file.read()), name), pictures)
    if len(notes.pages) > limits.MAX_PAGES:
        raise Refused(f"It has {len(notes.pages):,} pages. A journal holds {limits.MAX_PAGES:,}.")
    if pictures.missing:
        notes.remarks.append(f"Pictures that it does not hold: {_some(sorted(pictures.missing))}.")
    notes.remarks += [remark for page in notes.pages for remark in gaps_in(page)]
    return notes


def read_pasted(text: str, title: str) -> Note:
    """A table from a book, a spreadsheet or a page of Markdown."""
    text = decoded(plain_text(text).encode())
    if re.search(r"^[ |:]*-{3,}[ :]*\|", text, re.M) and tables.tables_of(text, title):
        return Note(title=title, text=text)
    if spreadsheet.is_copied(text):
        return spreadsheet.read(text, title)
    if note := pasted.read_tables(text, title):
        return note
    raise Refused("No table was found. Each row must begin with its number, or a range like 3-5.")


def _read_text(text: str, title: str) -> Note:
    """Text that holds no table is kept as it is."""
    note = pasted.read_tables(text, title)
    if note and spreadsheet.is_copied(text):
        with suppress(Refused):
            return spreadsheet.read(text, title)
    return note or Note(title=title, text=escaped(text.strip()))


def _add(notes: Notes, found: Iterable[Note], pictures: Attachments, folder: str = "") -> None:
    for note in found:
        note.text = pictures.attach(note.text, folder)
        notes.pages += tidied(note)


def _read_folder(
    zipped: Zipped, notes: Notes, keep: Keep, progress: Callable[[float], None]
) -> Attachments:
    """A file that cannot be read is left out, with a remark."""
    paths = sorted(path for path in zipped.members if suffix_of(path) in READERS)
    shown = [path for path in zipped.members if suffix_of(path) in attachments.SUFFIXES]
    if len(paths) > limits.MAX_PAGES:
        raise Refused(f"It has {len(paths):,} notes. A journal holds {limits.MAX_PAGES:,}.")
    if sum(zipped.members[path].file_size for path in paths) > limits.MAX_IMPORTED_BYTES:
        raise Refused(
            f"Its notes unpack to over {limits.MAX_IMPORTED_BYTES // limits.MEGABYTE} MB."
        )
    files = {path: partial(zipped.read, path, limits.MAX_PICTURE_FILE_BYTES) for path in shown}
    pictures = Attachments(files, keep, notes)
    for done, path in enumerate(paths):
        progress(done / len(paths))
        folder = posixpath.dirname(path)
        try:
            found = _read_member(decoded(zipped.read(path, limits.MAX_NOTE_BYTES)), path)
            for note in found:
                note.folder = f"{folder}/{note.folder}"
            _add(notes, found, pictures, folder)
        except Refused as refusal:
            notes.remarks.append(f"{path}: {refusal}")
    if not notes.pages:
        raise Refused(" ".join(["It holds no notes that can be read.", *notes.remarks[:3]]))
    if others := sorted(zipped.members.keys() - {*paths, *shown}):
        notes.remarks.append(f"Not notes or pictures, and so left out: {_some(others)}.")
    return pictures


def _read_member(text: str, path: str) -> list[Note]:
    if suffix_of(path) in (".md", ".markdown"):
        return [markdown.read(text, path, in_folder=True)]
    return READERS[suffix_of(path)](text, path)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - 5:,} more" if len(names) > 5 else ""
    return ", ".join(name[:80] for name in names[:5]) + more


def gaps_in(page: Note) -> list[str]:
    return [
        f"The table “{table.name}” has no row for {', '.join(map(str, missing))}."
        for table in tables.tables_of(page.text, page.title)
        if (missing := ranges.gaps(table.rows, table.dice))
    ]
