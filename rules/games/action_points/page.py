"""How a sheet is laid out for reading."""

from msgspec.structs import asdict

from rules.engine.page import Checks, Does, Figure, Page, Rows
from rules.games.action_points import hands, motion
from rules.games.action_points.rolls import SKILLS, burden
from rules.games.action_points.types import Character, Situation

DRAW = Does("draw", "weapon", label="Draw")
MELEE = Does("melee", "weapon", label="Attack")
SHOTS = (
    Does("bow", "weapon", label="Shoot"),
    Does("crossbow", "weapon", label="Shoot"),
    Does("throw", "weapon"),
)


def page(table: Situation, character: Character) -> Page:
    speed, skills = motion.top_speed(table, character), asdict(character.sheet.skills)
    return Page(
        headline=("species", "calling"),
        numbers=(
            "armor.rating",
            Figure("speed", "Top speed", f"{speed:.1f} m/s"),
            Figure("dodge_distance", "A 2 AP dodge", table.board.scale.show(speed / 2)),
            Figure("burden", "Encumbrance", f"{burden(table, character).value:+}"),
            Figure("hands", "In hand", hands.describe(character)),
        ),
        sections=(
            Checks("Skills", [name for name in SKILLS if skills[name]]),
            Checks("Other skills", list(SKILLS), folded=True),
            Rows("weapons", shows=("damage", "attack", "parry"), does=(MELEE, DRAW)),
            Rows("missiles", shows=("damage", "attack", "shots"), does=(*SHOTS, DRAW)),
        ),
        omits=("max_health", "max_stamina", "max_wind", "skills"),
    )
