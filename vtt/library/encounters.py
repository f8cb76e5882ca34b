"""Saved encounters, as the rules see them."""

from typing import Any

import msgspec
from msgspec.structs import replace

from rules.dice import SeededChance
from rules.engine.commands import EndFight, Remove
from rules.engine.commands.bringing import Arrival, Bring
from rules.engine.sandbox import Sandbox
from rules.engine.state import AnyCharacter, AnyState
from vtt.library import portable
from vtt.library.models import Encounter
from vtt.play.tabletop import Tabletop


def as_placed(foe: AnyCharacter) -> Arrival:
    return replace(portable.of(foe).arriving(foe.side, hidden=foe.hidden), at=foe.at)


def bringing(encounter: Encounter, scene: str | None = None) -> Bring:
    return Bring(
        arrivals=msgspec.convert(encounter.foes, tuple[Arrival, ...]),
        title=encounter.name,
        scene=scene,
    )


def at_rest(tabletop: Tabletop) -> Sandbox[Any, Any, Any]:
    """A copy of the table in memory, with no fight and nothing waiting."""
    box = Sandbox(tabletop.game, SeededChance(0), tabletop.state)
    if box.state.fight:
        box.do(EndFight(), attended=False)
    return box


def staged(encounter: Encounter, tabletop: Tabletop) -> AnyState:
    """The table as it stands, with this encounter for the scene's foes and no fight begun.

    Nothing is saved, and the same table and encounter always give the same state.
    """
    box = at_rest(tabletop)
    for foe in [each for each in box.table.present if not each.in_party]:
        box.do(Remove(character=foe.id), attended=False)
    box.do(bringing(encounter), attended=False)
    return box.state
