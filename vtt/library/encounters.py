"""Saved encounters, as the rules see them."""

from typing import Any

from rules.dice import SeededChance
from rules.engine.commands import EndFight, Remove
from rules.engine.commands.arriving import Bring
from rules.engine.game import AnyGame
from rules.engine.sandbox import Sandbox
from rules.engine.situation import AnySituation
from rules.engine.state import AnyState
from vtt.library import portable
from vtt.library.models import Encounter
from vtt.library.portable import AnyPlaced


def foes_of(game: AnyGame, encounter: Encounter) -> list[AnyPlaced]:
    return [portable.read_placed(game, foe) for foe in encounter.foes]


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
    arrivals = tuple(foe.arrival() for foe in foes_of(scene.game, encounter))
    box.do(Bring(arrivals=arrivals), attended=False)
    return box.state
