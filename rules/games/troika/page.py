"""How a sheet is laid out for reading."""

from rules.engine.page import Does, Figure, Page, Rows
from rules.games.troika import harm, inventory
from rules.games.troika.sheet import Adventurer, Item, Trait
from rules.games.troika.types import Character, Situation

# While nothing can be cast, each spell keeps its button, which says why.
CAST = Does("cast", "spell", when=lambda spell: True)
SPELLS = Rows("spells", shows=("rank", "cost"), does=[CAST])
USES = (
    Does("shoot", "weapon"),
    Does("hit", "weapon"),
    Does("use", "item"),
    Does("retrieve", "item"),
    Does("stow", "item"),
)


def page(table: Situation, character: Character) -> Page:
    sheet = character.sheet
    if not isinstance(sheet, Adventurer):
        return Page(
            numbers=("skill", "initiative", "armour", "melee"),
            sections=(Rows("abilities"), SPELLS),
            omits=("max_stamina", "random_spells"),
        )

    def place(item: Item) -> str:
        """Where it is packed, which is what Retrieve must roll."""
        if item.trait is Trait.INNATE:
            return ""
        if not inventory.packed(item):
            return "worn" if inventory.worn(item) or item.trait is Trait.WORN else "in hand"
        return f"slot {inventory.position(sheet, item)}"

    versus = Figure("versus", "Roll Versus", f"{sheet.skill:+}")
    armour = Figure("armour", "Armour", harm.armour(table, character))
    return Page(
        headline=("background",),
        numbers=("skill", versus, armour, "provisions", "pence"),
        sections=(
            Rows("skills", check="skill:{id}", shows=("rank", "ticked")),
            SPELLS,
            Rows("abilities"),
            Rows("items", shows=(place,), does=USES),
        ),
        advancement=("choose", "improve", "train"),
        omits=("max_stamina", "max_luck"),
    )
