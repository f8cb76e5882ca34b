"""The ground of a fight, and the Cover that it gives."""

from msgspec.structs import replace

from rules.engine import cover
from rules.engine.inputs import Choice, Option
from rules.engine.terrain import DIFFICULT, WATER, Terrain
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.types import Act, Character, Situation

TERRAINS = (
    replace(DIFFICULT, label="Difficult Terrain"),
    Terrain(
        key="very_difficult",
        label="Very Difficult Terrain",
        colour="#e0683f",
        icon="dead-wood",
        hint="Each step counts as three.",
        cost=3,
    ),
    replace(WATER, hint="In a fight it takes a Swim.", cost=1, swum=True, shunned=True),
)

COVER = Choice(
    name="cover",
    label="Cover",
    options=(
        Option("map", "As it stands", "From a low wall, a window or the condition"),
        Option("some", "Cover"),
        Option("none", "No Cover"),
    ),
    advanced=True,
)


def covered(table: Situation, target: Character, against: Character) -> bool:
    return target.has(Is.COVER) or cover.sheltered(table.board, target, against)


def covered_from_shot(table: Situation, act: Act, target: Character) -> bool:
    declared = act.text(COVER.name) if COVER.name in act else "map"
    return covered(table, target, act.actor) if declared == "map" else declared == "some"


def can_shelter(table: Situation, character: Character) -> bool:
    return character.has(Is.COVER) or cover.is_at_hand(table.board, character)
