"""The one way off a table and the one way onto it, for encounters, the bestiary and files."""

import copy
from collections.abc import Sequence

from rules.engine.commands.arriving import Bring
from rules.engine.state import AnyCharacter
from vtt.library.portable import AnyPlaced, AnyPortable, Portable
from vtt.maps import portraits
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character


def copy_of(table: LoadedTable, character: AnyCharacter) -> AnyPortable:
    rows = Character.objects.filter(table=table.table, key=character.id)
    given = [each for each in table.shared.custom_actions if each.id in character.own_actions]
    return Portable(
        name=character.name,
        size=character.size,
        colour=character.colour,
        sheet_open=character.sheet_open,
        sheet=copy.deepcopy(character.sheet),
        notes=rows.values_list("notes", flat=True).get(),
        own_actions=given,
        portrait=portraits.read(table.table.id, character.portrait),
    )


def bring(
    draft: Draft, scene: str, copies: Sequence[AnyPlaced], title: str = "", *, for_gm: bool = False
) -> None:
    """With `for_gm`, the notes of one who joins the party are kept from its player."""
    command = Bring(arrivals=tuple(each.arrival() for each in copies), title=title)
    draft.add_characters(command, scene, [each.notes for each in copies], for_gm=for_gm)
    for portrait in {each.portrait for each in copies}:
        portraits.store(draft.now.table.id, portrait)
