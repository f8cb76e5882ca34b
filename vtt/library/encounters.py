"""Saved encounters, as the rules see them."""

from typing import Any

import msgspec
from msgspec.structs import replace

from rules.dice import SeededChance
from rules.engine.commands import EndFight, Remove
from rules.engine.commands.arriving import Arrival, Bring
from rules.engine.sandbox import Sandbox
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, AnyState
from vtt.library import portable
from vtt.library.models import Encounter


def as_placed(foe: AnyCharacter) -> Arrival:
    return replace(portable.of(foe).arriving(foe.side, hidden=foe.hidden), at=foe.at)


def bringing(encounter: Encounter) -> Bring:
    return Bring(
        arrivals=msgspec.convert(encounter.foes, tuple[Arrival, ...]),
        title=encounter.name,
    )


def without_fight(scene: AnySituation) -> Sandbox[Any, Any, Any]:
    """A copy of the scene in memory, with no fight and nothing waiting."""
    box = Sandbox(scene.game, SeededChance(0), scene.state)
    if box.state.fight:
        box.do(EndFight(), attended=False)
    return box


def staged(encounter: Encounter, scene: AnySituation) -> AnyState:
    """The scene as it stands, with this encounter for its foes and no fight begun.

    Nothing is saved, and the same table and encounter always give the same state.
    """
    box = without_fight(scene)
    if others := tuple(each.id for each in box.situation.present if not each.in_party):
        box.do(Remove(characters=others), attended=False)
    box.do(bringing(encounter), attended=False)
    return box.state
