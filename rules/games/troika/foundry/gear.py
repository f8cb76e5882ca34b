"""Foundry gives an item a name and numbers, but no kind. This works out what each counts as."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.games.troika import inventory
from rules.games.troika.foundry.exports import Actor, OwnedItem
from rules.games.troika.sheet import Adventurer, Item, Skill, StatLine
from rules.games.troika.weapons import ARMOUR, DAMAGE_ROWS, Kind, Melee, Ranged

KINDS_BY_NOUN = {
    "arrow": Kind.ARROWS,
    "bolt": Kind.BOLTS,
    "plasmic core": Kind.PLASMIC_CORE,
    "shield": Kind.SHIELD,
    "pocket god": Kind.LUCKY_CHARM,
}
COMPOUNDS = "(?:long|short|great|war|battle|broad|hand|pick|sledge|quarter)?"
"""What may be joined to a weapon's word. An elbow is no bow."""


def pack(sheet: Adventurer, actor: Actor) -> list[str]:
    """Fill the inventory, and return remarks on what is not as it was."""
    remarks: list[str] = []
    equipped = []
    for owned in (*actor.owned("gear"), *_attacks(actor, "skill")):
        item = _item(owned, sheet.skills, remarks)
        sheet.items.append(item)
        if item.kind in DAMAGE_ROWS and (owned.system.equipped or owned.type == "skill"):
            equipped.append(item)
    _take_in_hand(sheet, equipped)
    if packed := [item.name for item in equipped if not item.ready]:
        remarks.append(f"One weapon and a shield start in hand. Packed: {', '.join(packed)}.")
    has_shield = any(item.kind is Kind.SHIELD for item in equipped)
    if (innate := actor.system.armour - has_shield) > inventory.armour(sheet):
        item = Item(name=f"Armour {innate}", ready=True, slots=0)
        _make_armour(item, innate)
        sheet.items.append(item)
    elif (worn := inventory.armour(sheet)) > actor.system.armour:
        remarks.append(f"Its Armour is the {worn} that it wears, not {actor.system.armour}.")
    return remarks


def arm(line: StatLine, actor: Actor) -> list[str]:
    """Give it its first melee and first ranged attack, and return remarks on the rest."""
    remarks: list[str] = []
    line.items = [replace(_item(each, [], []), ready=False) for each in actor.owned("gear")]
    sorts = set()
    for attack in _attacks(actor, "gear", "skill"):
        row, own = _row(attack, DAMAGE_ROWS, remarks)
        shoots, pierces = bool(DAMAGE_ROWS[row].ammunition), attack.system.armour_ignored or 0
        if shoots in sorts:
            sort = "ranged" if shoots else "melee"
            remarks.append(f"A stat line has one {sort} attack: {attack.label} is only in Notes.")
        elif shoots:
            line.ranged, line.ranged_damage = Ranged(row), own
            if pierces > DAMAGE_ROWS[row].pierces:
                remarks.append(f"{attack.label} no longer ignores {pierces} Armour.")
        else:
            line.melee, line.damage, line.pierces = Melee(row), own, pierces
        sorts.add(shoots)
    return remarks


def _attacks(actor: Actor, *kinds: str) -> list[OwnedItem]:
    return [each for each in actor.owned(*kinds) if each.system.can_attack]


def _take_in_hand(sheet: Adventurer, equipped: Sequence[Item]) -> None:
    shields = [item for item in equipped if item.kind is Kind.SHIELD]
    weapons = [item for item in equipped if item.kind is not Kind.SHIELD]
    weapons.sort(key=lambda item: -sum(DAMAGE_ROWS[item.kind].damage))
    for item in weapons[:1] + shields[:1]:
        item.ready = inventory.hands_for(item) <= inventory.free_hands(sheet)


def _item(owned: OwnedItem, skills: Sequence[Skill], remarks: list[str]) -> Item:
    data, is_skill = owned.system, owned.type == "skill"
    item = Item(
        name=owned.label, slots=0 if is_skill else data.inventory_slots, count=data.quantity
    )
    if data.can_attack:
        row, item.damage = _row(owned, [kind for kind in Kind if kind in DAMAGE_ROWS], remarks)
        item.kind = Kind(row)
        item.pierces, item.two_handed = data.armour_ignored or 0, data.requires_two_hands
    elif data.armour_provided > 0 and _names(owned.name, Kind.SHIELD):
        item.kind = Kind.SHIELD
    elif data.armour_provided > 0:
        _make_armour(item, data.armour_provided)
        item.ready = data.equipped
    elif " OR " in owned.name:
        remarks.append(f"“{owned.label}” is a choice still to be made, and is plain gear.")
    else:
        item.kind = _kind_by_noun(owned.name)
    if item.kind in DAMAGE_ROWS:
        item.skill = owned.label if is_skill else _fighting_skill(skills, owned.name, item.kind)
        if data.armour_provided > (item.kind is Kind.SHIELD):
            remarks.append(f"{owned.label} no longer gives Armour {data.armour_provided}.")
    return item


def _make_armour(item: Item, points: int) -> None:
    item.kind = min(ARMOUR, key=lambda kind: abs(ARMOUR[kind] - points))
    item.extra_armour = points - ARMOUR[item.kind]


def _kind_by_noun(name: str) -> Kind:
    """By the noun that the name ends in, so that bolt cutters are no bolts."""
    for noun, kind in KINDS_BY_NOUN.items():
        if re.search(rf"\b{noun}(s?\s*([(,]|x?\s*\d|$)|s of\b)", name, re.IGNORECASE):
            return kind
    return Kind.GEAR


def _names(name: str, thing: str, prefixes: str = COMPOUNDS) -> bool:
    """Whether the name holds those words, joined or apart, singular or plural."""
    words = r"[\s-]*".join(map(re.escape, thing.replace("_", " ").split()))
    words = re.sub("f$", "(?:f|ve)", words)
    return bool(words and re.search(rf"\b{prefixes}{words}(?:e?s)?\b", name, re.IGNORECASE))


def _fighting_skill(skills: Sequence[Skill], name: str, kind: Kind) -> str:
    """The skill that is named for it, such as Claw Fighting for claws, or else for its kind."""
    subjects = {
        found[1]: skill.name
        for skill in skills
        if (found := re.match(r"(.+?) fighting", skill.name, re.IGNORECASE))
    }
    fitting = [each for each in subjects if _names(name, each, prefixes="")]
    fitting = fitting or [each for each in subjects if each.casefold() == kind]
    return subjects[max(fitting, key=len)] if fitting else ""


def _row(attack: OwnedItem, among: Iterable[str], remarks: list[str]) -> tuple[str, str]:
    """The row that it counts as, and any numbers of its own."""
    # The shield's row would also make it protect like one.
    rows = [row for row in among if row != Melee.SHIELD or _names(attack.name, row)]
    named = sorted((row for row in rows if _names(attack.name, row)), key=len, reverse=True)
    shooting = [row for row in named if DAMAGE_ROWS[row].ammunition]
    same = [row for row in rows if DAMAGE_ROWS[row].damage == attack.damage]
    candidates = [*(row for row in named if row in same), *shooting, *same, *named]
    if not candidates:
        remarks.append(f"{attack.label} keeps its damage row, and otherwise counts as a sword.")
    row = next(iter(candidates), Melee.SWORD)
    return row, "" if row in same else attack.damage_row
