"""How a sheet is laid out for reading."""

from rules.engine.page import Checks, Does, Figure, Numbers, Page, Rows
from rules.games.world_saga import rolls, status
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.sheet import Weapon
from rules.games.world_saga.statuses import Use
from rules.games.world_saga.terms import DEFENCES, MELEE, RANGED, Skill
from rules.games.world_saga.types import Character, Situation


def _wear(item: Weapon) -> str:
    return "" if item.wear.works else item.wear.label


WEAPONS = Rows(
    "weapons",
    shows=("damage", "held", _wear),
    does=(
        Does("fire", "weapon", when=lambda weapon: weapon.held and weapon.group in RANGED),
        Does("strike", "weapon", when=lambda weapon: weapon.held and weapon.group in MELEE),
        Does("draw", "item", when=lambda weapon: not weapon.held),
    ),
)


def _defence(table: Situation, character: Character, skill: Skill) -> Figure:
    trial = Trial(character, skill, uses=[Use.DEFENCE] * (skill in DEFENCES))
    target = rolls.target_number(table, trial)
    return Figure(f"{skill}_target", skill.label, f"{target} or under")


def page(table: Situation, character: Character) -> Page:
    speed = table.board.scale.show(status.squares(table, status.speed(character)))
    defences = [_defence(table, character, skill) for skill in (*DEFENCES, Skill.HARDINESS)]
    trained = [skill for skill in Skill if character.sheet.trained(skill)]
    return Page(
        headline=("species", "calling", "kind"),
        numbers=(Figure("speed", "Speed", speed), *defences),
        sections=(
            Checks("Trained", trained),
            Checks("Untrained", [*Skill, Use.BLAST], folded=True),
            WEAPONS,
            Rows("abilities"),
            Rows("injuries", shows=("left",)),
            Rows("traumas", shows=("left",)),
            Numbers("Attributes", ["attributes"]),
        ),
        omits=("speed", "tolerances", "training"),
    )
