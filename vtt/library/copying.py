"""The one way off a table and the one way onto it, for encounters, the bestiary and files."""

import copy
from collections.abc import Sequence

from rules.engine.changes import Plain
from rules.engine.commands.arriving import Bring
from rules.engine.content import CREATURE, AnyEntry, Entry
from rules.engine.state import AnyCharacter, Side
from vtt.library.portable import AnyPlaced, AnyPortable, Portable
from vtt.maps import portraits
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character


def copy_of(table: LoadedTable, character: AnyCharacter) -> AnyPortable:
    rows = Character.objects.filter(table=table.table, key=character.id)
    given = [each for each in table.shared.custom_actions if each.id in character.own_actions]
    shown, aside = rows.values_list("notes", "notes_set_aside").get()
    return Portable(
        name=character.name,
        given_number=character.given_number,
        size=character.size,
        colour=character.colour,
        icon=character.icon,
        sheet_open=character.sheet_open,
        sells=character.sells,
        description=character.description,
        sheet=copy.deepcopy(character.sheet),
        gm_notes=aside if character.in_party else shown,
        player_notes=shown if character.in_party else aside,
        own_actions=given,
        portrait=portraits.read(table.table.id, character.portrait),
    )


def portable_of(table: LoadedTable, creature: AnyEntry) -> AnyPortable:
    return Portable(
        name=creature.name,
        size=creature.squares,
        colour=creature.colour,
        icon=creature.icon,
        sheet=creature.copy(),
        description=creature.description,
        gm_notes=creature.gm_notes,
        own_actions=list(creature.own_actions),
        portrait=portraits.read(table.table.id, creature.picture),
    )


def entry_of(creature: AnyPortable, entry_id: str) -> AnyEntry:
    """Its picture is the key that its portrait would have at a table."""
    return Entry(
        kind=CREATURE,
        id=entry_id,
        name=creature.name,
        description=creature.description,
        value=creature.sheet,
        picture=portraits.key_of(creature.portrait),
        icon=creature.icon,
        squares=creature.size,
        colour=creature.colour,
        gm_notes=creature.gm_notes,
        own_actions=tuple(creature.own_actions),
    )


def bring(draft: Draft, scene: str, copies: Sequence[AnyPlaced], title: str = "") -> None:
    command = Bring(arrivals=tuple(each.arrival() for each in copies), title=title)
    draft.add_characters(command, scene, [_note_columns(each) for each in copies])
    for portrait in {each.portrait for each in copies}:
        portraits.store(draft.now.table.id, portrait)


def _note_columns(character: AnyPlaced) -> Plain:
    if character.side is Side.PARTY:
        return {"notes": character.player_notes, "notes_set_aside": character.gm_notes}
    return {"notes": character.gm_notes, "notes_set_aside": character.player_notes}
