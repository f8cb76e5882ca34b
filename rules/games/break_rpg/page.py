"""How a sheet is laid out for reading."""

from rules.engine.page import Does, Figure, Numbers, Page, Rows
from rules.games.break_rpg import values
from rules.games.break_rpg.types import Character, Situation

SECTIONS = (
    Numbers("Aptitudes", ["aptitudes"]),
    Rows(
        "weapons",
        shows=("carried", "bonus"),
        does=(
            Does("attack", "weapon"),
            Does("draw_weapon", "weapon", label="Draw"),
            Does("stow_weapon", "weapon", label="Stow"),
        ),
    ),
    Rows("abilities", does=[Does("ability", "ability", label="Use")]),
)


def page(table: Situation, character: Character) -> Page:
    defense = Figure("defense", "Defense Rating", values.defense(table, character))
    move = Figure("move", "Move", table.board.scale.show(values.pace(table, character).feet))
    return Page(
        headline=("species", "calling", "rank"),
        advancement=("advance",),
        numbers=("attack_bonus", defense, move, "armor"),
        sections=SECTIONS,
        omits=("max_hearts", "mana", "max_mana"),
    )
