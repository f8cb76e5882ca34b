"""The jobs that turn an upload into pages, or into a picture for one."""

from collections.abc import Sequence
from functools import partial

import msgspec

from rules.engine.changes import Plain
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.journal import limits, pictures, readers
from vtt.journal.commands.base import LIST, check_room
from vtt.journal.models import Page, Parsed
from vtt.journal.readers.notes import Note
from vtt.library.models import new_key
from vtt.play.draft import Draft
from vtt.play.writing import changing
from vtt.scenes.upload_tasks import UploadTask

MOST_REMARKS = 20


class AddPicture(UploadTask, frozen=True, kw_only=True):
    def work(self, progress: Progress) -> Plain:
        with self.opened() as (_, file):
            return {"markdown": f"![]({pictures.keep(self.table, file.read())})"}


class Imported(msgspec.Struct):
    pages: list[Plain]
    tables: int
    pictures: int
    remarks: list[str]


class ImportNotes(UploadTask, frozen=True, kw_only=True):
    outcome_template = "journal/imported.html"

    def work(self, progress: Progress) -> Imported:
        with self.opened() as (upload, file):
            notes = readers.read(file, upload.name, partial(pictures.keep, self.table), progress)
        pages = [columns_of(note) for note in notes.pages]
        tables = sum(len(page["table_names"]) for page in pages)
        return Imported(pages, tables, notes.pictures, notes.remarks)

    def finish(self, job: Job) -> str:
        imported = msgspec.convert(job.result, Imported)
        with changing(self.table) as draft:
            keys = add_pages(draft, imported.pages)
        remarks = imported.remarks[:MOST_REMARKS]
        job.result = {
            "pages": len(keys),
            "tables": imported.tables,
            "pictures": imported.pictures,
            "first": keys[0],
            "remarks": [each[: limits.MAX_FOLDER] for each in remarks],
            "more_remarks": len(imported.remarks) - len(remarks),
        }
        return ""


def columns_of(note: Note) -> Plain:
    """Worked out beforehand, since no other table can write while pages are saved."""
    own = {
        "name": note.title,
        "folder": note.folder,
        "aliases": note.aliases,
        "position": note.position,
    }
    return own | Parsed.of(note.text).columns(note.title, note.aliases)


def add_pages(draft: Draft, pages: Sequence[Plain]) -> list[str]:
    """Returns their keys. A page that the journal already has, word for word, is not doubled."""
    table_id = draft.now.table.id
    stored = Page.objects.filter(table=table_id, author=None)
    namesakes: dict[tuple[str, str], list[str]] = {}
    for folder, name, key in stored.values_list("folder", "name", "key"):
        namesakes.setdefault((folder, name), []).append(key)
    keys, new = [], []
    for columns in pages:
        alike = stored.filter(key__in=namesakes.get((columns["folder"], columns["name"]), []))
        same = alike.filter(text=columns["text"]).values_list("key", flat=True).first()
        keys.append(same or new_key())
        if not same:
            new.append(Page(table_id=table_id, key=keys[-1], **columns))
    check_room(table_id, len(new))
    Page.objects.bulk_create(new, 50)
    draft.mark_changed(LIST)
    return keys
