"""The pages that are pinned to a sample's map."""

from dataclasses import replace
from secrets import token_hex

import msgspec

from rules.engine.layers import Pin
from rules.engine.regions import Region, place_of
from vtt.journal.importing import add_pages, columns_of
from vtt.journal.readers.notes import Note
from vtt.play.models import TableState
from vtt.play.writing import changing
from vtt.tables.models import Table


def pin_notes(table: Table, region: Region) -> None:
    """On the scene that is on air. It is preparation, and so no undo step."""
    key = TableState.objects.get(table=table).on_air
    with changing(table.id) as draft:
        notes = [columns_of(Note(title=each.title, text=each.text)) for each in region.notes]
        places = (place_of(each.at) for each in region.notes)
        pins = {
            token_hex(6): Pin(page=page, x=round(at.x + 0.5, 2), y=at.y + 0.3, shown=True)
            for page, at in zip(add_pages(draft, notes), places, strict=True)
        }
        scene = draft.open(key)
        layers = msgspec.structs.replace(scene.board.layers, pins=pins)
        board = msgspec.structs.replace(scene.board, layers=layers)
        draft.now = draft.now.with_scene(key, replace(scene, board=board))
        draft.forget_step()
