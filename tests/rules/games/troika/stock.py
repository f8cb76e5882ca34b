"""Short ways to write the rows of a sheet."""

from msgspec.structs import replace

from rules.engine.fields import shown
from rules.games.troika import GAME
from rules.games.troika.kinds import ITEM, SPELL
from rules.games.troika.sheet import Item, Skill
from rules.games.troika.skills import counts_as
from rules.games.troika.weapons import ARMOUR, Kind


def item(kind, name="", *, ready=False, count=1):
    """Of the size that the rules give it. Armour comes already worn."""
    listed = GAME.content.find(ITEM, shown(kind))
    ready, slots = ready or kind in ARMOUR, listed.value.slots if listed else 1
    return Item(name=name or shown(kind), kind=kind, ready=ready, slots=slots, count=count)


def gear(name, **fields):
    return replace(GAME.content.get(ITEM, name).copy(), **fields)


def tool(name, skill=""):
    return Item(name=name, kind=Kind.GEAR, skill=skill)


def skills(ranks):
    return [Skill(name=name, rank=rank, key=counts_as(name)) for name, rank in ranks.items()]


def spells(ranks):
    return [replace(GAME.content.get(SPELL, name).copy(), rank=n) for name, n in ranks.items()]
