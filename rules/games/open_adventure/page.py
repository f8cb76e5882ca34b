"""How a sheet is laid out for reading."""

from rules.engine.page import Checks, Does, Figure, Numbers, Page, Rows
from rules.games.open_adventure import scores
from rules.games.open_adventure.sheet import Attribute, Kind
from rules.games.open_adventure.types import Character, Situation

WEAPONS = Rows(
    "weapons",
    shows=("effect", "range", "held"),
    does=(
        Does("attack", "weapon", label="Attack"),
        Does("attack_area", "weapon", label="Area attack"),
        Does("equip", "item", "weapon:{id}"),
    ),
)
GEAR = Rows("gear", shows=("held",), does=[Does("equip", "item", "gear:{id}")])


def page(table: Situation, character: Character) -> Page:
    sheet = character.sheet
    defenses = [
        Figure(f"{kind}_defense", f"{kind.label} Defense", scores.defense(table, character, kind))
        for kind in Kind
    ]
    reaction = Figure("reaction", "Reaction", sheet.stats.reaction)
    armor = [
        Figure(f"{kind}_armor", kind.label, scores.armor(table, character, kind)) for kind in Kind
    ]
    return Page(
        headline=("stats.lineage", "stats.mo", "stats.mo_score", "stats.chapter"),
        numbers=(*defenses, reaction, "stats.story_points"),
        sections=(
            Numbers("Attributes", ["stats.attributes"]),
            Checks("With the MO", [f"{each}_mo" for each in Attribute], folded=True),
            Numbers("Wounds", [f"stats.wounds.{kind}" for kind in Kind], unless_zero=True),
            Numbers("Armor", armor, unless_zero=True),
            WEAPONS,
            Rows("spells"),
            Rows("abilities"),
            GEAR,
            Rows("training", shows=("mo", "bonus", "only")),
        ),
        advancement=("advance",),
        omits=("stats.maximum", "stats.reaction", "armor"),
    )
