"""What a background holds, and rolling up a character from one."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import replace

from rules.engine.content import Content, Entry, EntryKind
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.rows import Row
from rules.games.troika import kinds, status
from rules.games.troika.sheet import D66, Ability, Adventurer, Item, Name, Rank, Sheet, Skill, Spell
from rules.games.troika.types import Character, Play
from rules.games.troika.weapons import AMMUNITION

BASELINE = ("knife", "lantern-and-oil", "rucksack")

Dice = Annotated[str, Meta(description="Such as 2d6.", pattern=r"^(([1-9]|10)?d[36]|\d\d?)?$")]


class RandomSpell(Row, kw_only=True):
    rank: Rank = 1


class RolledItem(Row, kw_only=True):
    item: Annotated[Item, Meta(title="Item")] = field(default_factory=Item)
    count: Annotated[Dice, Meta(title="Dice for how many")] = ""
    price: Annotated[Dice, Meta(title="Dice for its price")] = ""


class Kit(Row, kw_only=True):
    name: Name = "Kit"
    skills: Annotated[list[Skill], Meta(title="Advanced Skills")] = []
    spells: Annotated[list[Spell], Meta(title="Spells")] = []
    random_spells: Annotated[list[RandomSpell], Meta(title="Random spells")] = []
    items: Annotated[list[Item], Meta(title="Possessions")] = []
    rolled_items: Annotated[list[RolledItem], Meta(title="Rolled possessions")] = []
    abilities: Annotated[list[Ability], Meta(title="Specials")] = []


class Background(Kit, kw_only=True):
    number: D66 = 0
    choices: Annotated[list[Kit], Meta(title="And one of these")] = []
    provisions: Annotated[Dice, Meta(title="More Provisions")] = ""
    destitute: Annotated[bool, Meta(title="Lacks the usual possessions and money")] = False


def grant(sheet: Adventurer, kit: Kit, play: Play | None = None) -> list[Row]:
    """Put a kit on the sheet, and return the new rows. Without a play, nothing is rolled."""
    kit = deepcopy(kit)
    sheet.spells += kit.spells
    if play:
        for wanted in kit.random_spells:
            if spell := kinds.random_spell(play, sheet):
                kit.spells.append(replace(spell, rank=wanted.rank))
                sheet.spells.append(kit.spells[-1])
        for each in kit.rolled_items:
            each.item.count = play.throw(each.count) if each.count else each.item.count
            each.item.price = play.throw(each.price) if each.price else each.item.price
            kit.items.append(each.item)
    sheet.skills += kit.skills
    kit.abilities = [replace(each, id=play.tape.new_id() if play else "") for each in kit.abilities]
    sheet.abilities += kit.abilities
    sheet.items = sorted(sheet.items + kit.items, key=lambda each: each.kind not in AMMUNITION)
    rows: list[Row] = [*kit.skills, *kit.spells, *kit.items]
    for row in rows:
        row.id = play.tape.new_id() if play else ""
    return [*rows, *kit.abilities]


def choose(play: Play, sheet: Adventurer, kit: Kit) -> None:
    """Take this choice in place of any earlier one."""
    lists: list[list[Any]] = [sheet.skills, sheet.spells, sheet.items, sheet.abilities]
    for rows in lists:
        rows[:] = [each for each in rows if each.id not in sheet.chosen]
    sheet.chosen = [row.id for row in grant(sheet, kit, play)]


def take_up(play: Play, sheet: Adventurer, entry: Entry[Background]) -> None:
    background, sheet.background, sheet.chosen = entry.value, entry.name, []
    grant(sheet, background, play)
    sheet.provisions = min(sheet.provisions + play.throw(background.provisions or "0"), 99)
    if background.choices:
        choose(play, sheet, kit := play.pick(background.choices))
        play.tell(f"Their choice starts as “{kit.name}”. Choose kit changes it before a fight.")


def baseline(content: Content) -> Kit:
    return Kit(items=[content.get(kinds.ITEM, each).value for each in BASELINE])


def roll_up(play: Play, entry: Entry[Background]) -> Adventurer:
    skill, stamina, luck = play.throw("d3+3"), play.throw("2d6+12"), play.throw("d6+6")
    sheet = Adventurer(skill=skill, stamina=stamina, max_stamina=stamina, luck=luck, max_luck=luck)
    sheet.pence, sheet.provisions = (0, 0) if entry.value.destitute else (play.throw("2d6"), 6)
    rolled = f"Skill {skill}, Stamina {stamina}, Luck {luck}"
    play.tell(f"The dice turn up a new {entry.name}: {rolled}. {entry.description}".strip())
    take_up(play, sheet, entry)
    grant(sheet, Kit() if entry.value.destitute else baseline(play.game.content))
    return sheet


def ready_made(
    game: AnyGame, background: str, stamina: int, luck: int, picks: Sequence[str] = ()
) -> Sheet:
    """A sample's hero. The picks stand in for the background's choice and its random spells."""
    entry = game.content.get(BACKGROUND, background)
    sheet = Adventurer(stamina=stamina, max_stamina=stamina, luck=luck, max_luck=luck, pence=7)
    sheet.background = entry.name
    chosen = [each for each in entry.value.choices if each.name in picks]
    for kit in (*chosen, entry.value, baseline(game.content)):
        grant(sheet, kit)
    for wanted, pick in zip(entry.value.random_spells, picks, strict=False):
        sheet.spells.append(replace(game.content.get(kinds.SPELL, pick).copy(), rank=wanted.rank))
    return sheet


def _add_to(play: Play, character: Character, entry: Entry[Background]) -> None:
    if not (sheet := status.adventurer(character)):
        raise Refused("A stat line has no background.")
    take_up(play, sheet, entry)


BACKGROUND = EntryKind("background", "Background", "Backgrounds", Background, apply=_add_to)
