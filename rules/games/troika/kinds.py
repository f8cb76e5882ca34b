"""The kinds of entry in a pack, and how one is rolled for. Backgrounds have their own module."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from rules.engine.content import AnyEntry, EntryKind, creature_kind
from rules.engine.effects.language import Script
from rules.games.troika.sheet import D66, Ability, Arc, Item, Sheet, Skill, Spell, StatLine
from rules.games.troika.types import Play

E = TypeVar("E", bound=AnyEntry)


class Oops(Struct, kw_only=True):
    number: D66 = 0
    arc: Arc = 0
    script: Annotated[Script, Meta(title="Effects")] = Script()


CREATURE = creature_kind(StatLine, twins={"stamina": "max_stamina"})
SKILL = EntryKind(
    "skill", "Advanced Skill", "Advanced Skills", Skill, goes_to="skills", icon="graduate-cap"
)
SPELL = EntryKind("spell", "Spell", "Spells", Spell, goes_to="spells", icon="magic-swirl")
ITEM = EntryKind("item", "Item", "Items", Item, goes_to="items", icon="knapsack")
ABILITY = EntryKind(
    "ability", "Ability", "Abilities", Ability, goes_to="abilities", icon="sparkles"
)
OOPS = EntryKind("oops", "Oops! result", "Oops! table", Oops, icon="explosion-rays")
KINDS = (SPELL, ITEM, SKILL, ABILITY, CREATURE, OOPS)


def numbered_entry(among: Sequence[E], number: int) -> E | None:
    """A later entry, such as the table's own, takes the number from an earlier one."""
    return next((each for each in reversed(among) if each.value.number == number), None)


def on_d66(play: Play, among: Sequence[E]) -> E:
    """A number that none of them has is made up for by any of them."""
    return numbered_entry(among, play.throw("d66")) or play.pick(among)


def random_spell(play: Play, sheet: Sheet | None = None) -> Spell | None:
    """One from the table of random spells, which is not on this sheet."""
    known = {each.name for each in sheet.spells} if sheet else set()
    table = [s for s in play.game.content.of(SPELL) if s.value.number and s.name not in known]
    return on_d66(play, table).copy() if table else None
