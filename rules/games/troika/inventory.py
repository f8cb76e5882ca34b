"""What is carried, where it is packed, and what is in hand to fight with."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.engine.fields import shown
from rules.games.troika.sheet import Item, Sheet, StatLine, Trait, has_trait
from rules.games.troika.skills import SkillKey
from rules.games.troika.weapons import (
    AMMUNITION,
    ARMOUR,
    DAMAGE_ROWS,
    DamageRow,
    Kind,
    Melee,
    Ranged,
    read_row,
)

SLOTS = 12
OVERBURDENED = 18
HANDS = 2
INNATE = "innate"
YOKE_SLOTS = 4
SWORDS = (Kind.SWORD, Kind.LONGSWORD, Kind.GREATSWORD)


@dataclass(frozen=True)
class Weapon:
    name: str
    row: DamageRow
    skill: str = "Fighting"
    """One that the rules call for, or the name that was typed on the item."""
    item: Item | None = None
    trait: Trait = Trait.NONE

    @property
    def id(self) -> str:
        """Nobody has more than one weapon of a sort, melee or ranged, that is not an item."""
        return self.item.id if self.item else INNATE

    @property
    def packed(self) -> bool:
        return self.item is not None and packed(self.item)


FISTS = Weapon("Bare hands", DAMAGE_ROWS[Melee.UNARMED], SkillKey.FIST_FIGHTING)


def carried(sheet: Sheet) -> list[Item]:
    """What a stat line has is only loot."""
    return [] if isinstance(sheet, StatLine) else [each for each in sheet.items if each.count]


def load(sheet: Sheet) -> int:
    return sum(each.slots for each in carried(sheet))


def capacity(sheet: Sheet) -> int:
    return SLOTS + YOKE_SLOTS * any(each.trait is Trait.YOKE for each in in_hand(sheet))


def excess(sheet: Sheet) -> int:
    return max(load(sheet) - capacity(sheet), 0)


def position(sheet: Sheet, wanted: Item) -> int:
    """The first slot that it fills."""
    slot = 1
    for each in carried(sheet):
        if each is wanted:
            break
        slot += each.slots
    return slot


def worn(each: Item) -> bool:
    return each.kind in ARMOUR and each.ready


def packed(each: Item) -> bool:
    return not (each.ready or each.unpacked)


def put_away(held: Item) -> None:
    held.ready = held.unpacked = False


def hands_for(held: Item) -> int:
    if held.kind in AMMUNITION or worn(held) or held.trait in (Trait.INNATE, Trait.WORN):
        return 0
    if held.two_handed or held.kind in ARMOUR or held.trait is Trait.YOKE:
        return HANDS
    return DAMAGE_ROWS[held.kind].hands if held.kind in DAMAGE_ROWS else 1


def in_hand(sheet: Sheet) -> list[Item]:
    return [each for each in carried(sheet) if not packed(each) and hands_for(each)]


def free_hands(sheet: Sheet) -> int:
    return HANDS - sum(map(hands_for, in_hand(sheet)))


def take_in_hand(sheet: Sheet, wanted: Item) -> list[Item]:
    """Ready it, and return what was put away to make room: gear, then weapons, then a shield."""
    stowed = []
    for held in sorted(
        in_hand(sheet), key=lambda i: (i.kind in DAMAGE_ROWS, i.kind is Kind.SHIELD)
    ):
        if hands_for(wanted) and free_hands(sheet) < hands_for(wanted):
            put_away(held)
            stowed.append(held)
    if wanted.kind in ARMOUR:
        wanted.unpacked = True
    else:
        wanted.ready = True
    return stowed


def discard(sheet: Sheet, gone: Item) -> None:
    sheet.items[:] = [each for each in sheet.items if each is not gone]


def disarm(sheet: Sheet) -> None:
    """A stat line loses whatever it fights with that is not part of it."""
    if isinstance(sheet, StatLine) and not DAMAGE_ROWS[sheet.melee].natural:
        sheet.melee, sheet.damage, sheet.pierces = Melee.UNARMED, "", 0


def use_up(sheet: Sheet, used: Item) -> None:
    """One of a bundle goes, and the rest are still packed."""
    used.count, used.ready = max(used.count - 1, 0), False
    if not used.count:
        discard(sheet, used)


def armour(sheet: Sheet) -> int:
    if isinstance(sheet, StatLine):
        return sheet.armour
    swords = sum(each.count for each in carried(sheet) if each.kind in SWORDS)
    blessed = swords // 2 * has_trait(sheet, Trait.SWORD_ARMOUR)
    return max([blessed, *(_protection(each) for each in carried(sheet) if worn(each))])


def _protection(suit: Item) -> int:
    return ARMOUR[suit.kind] + (suit.extra_armour if suit.kind is Kind.HEAVY_ARMOUR else 0)


def has_shield(sheet: Sheet) -> bool:
    return any(each.kind is Kind.SHIELD for each in in_hand(sheet))


def melee_weapons(sheet: Sheet) -> list[Weapon]:
    """All that they have, in hand or packed."""
    if isinstance(sheet, StatLine):
        return [Weapon(shown(sheet.melee), _row(sheet.melee, sheet.damage, sheet.pierces))]
    weapons = []
    for each in carried(sheet):
        if each.kind is Kind.FUSIL:
            weapons.append(Weapon(each.name, DAMAGE_ROWS[Melee.CLUB], SkillKey.CLUB_FIGHTING, each))
        elif each.kind in DAMAGE_ROWS and not DAMAGE_ROWS[each.kind].ammunition:
            weapons.append(_weapon(each))
    return [*weapons, FISTS]


def ranged_weapons(sheet: Sheet) -> list[Weapon]:
    """All that they have, in hand or packed."""
    if isinstance(sheet, StatLine):
        if sheet.ranged is Ranged.NOTHING:
            return []
        return [Weapon(shown(sheet.ranged), _row(sheet.ranged, sheet.ranged_damage, 0))]
    return [
        _weapon(i)
        for i in carried(sheet)
        if i.kind in DAMAGE_ROWS and DAMAGE_ROWS[i.kind].ammunition
    ]


def needs_loading(weapon: Weapon) -> bool:
    """A stat line keeps no count of its shots."""
    shots = weapon.row.shots
    return weapon.item is not None and (shots == 1 or weapon.item.fired >= shots)


def ammunition(sheet: Sheet, weapon: Weapon) -> Item | None:
    """What is already in hand, or else what is packed highest."""
    fitting = [each for each in carried(sheet) if each.kind is weapon.row.ammunition]
    return max(fitting, key=lambda each: each.ready, default=None)


def _weapon(held: Item) -> Weapon:
    skill = held.skill or SkillKey(f"{held.kind}_fighting")
    return Weapon(held.name, _row(held.kind, held.damage, held.pierces), skill, held, held.trait)


def _row(kind: str, own: str, pierces: int) -> DamageRow:
    row = DAMAGE_ROWS[kind]
    return replace(row, damage=read_row(own) or row.damage, pierces=max(row.pierces, pierces))
