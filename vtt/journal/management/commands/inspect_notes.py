from pathlib import Path
from typing import Any

import msgspec

from vtt.journal import pictures, readers
from vtt.maps.management.inspecting import InspectCommand
from vtt.markup.parsing import unmarked
from vtt.markup.tables import tables_of


class Command(InspectCommand):
    help = "Read a file of notes or tables as the journal would, and say what is in it."

    def handle(self, file: Path, as_json: bool, **options: Any) -> str:
        with self.opened(file) as opened:
            notes = readers.read(opened, file.name, _address)
        tables = [(page, each) for page in notes.pages for each in tables_of(page.text, page.title)]
        if not as_json:
            lines = [
                f"Page: {page.folder}{page.folder and '/'}{page.title}" for page in notes.pages
            ]
            lines += [f"Table: {t.name} ({t.dice}, {len(t.rows)} rows)" for _, t in tables]
            return "\n".join(lines + notes.remarks)
        facts = {
            "pages": [{"title": p.title, "folder": p.folder, "text": p.text} for p in notes.pages],
            "tables": [
                {
                    "name": table.name,
                    "page": page.title,
                    "dice": table.dice,
                    "rows": [row._asdict() | {"text": unmarked(row.text)} for row in table.rows],
                }
                for page, table in tables
            ],
            "pictures": notes.pictures,
            "remarks": notes.remarks,
        }
        return msgspec.json.format(msgspec.json.encode(facts).decode())


def _address(data: bytes) -> str:
    return pictures.address_of(pictures.as_webp(data))
