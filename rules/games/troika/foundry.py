"""Reads an actor that was exported from Foundry VTT's Troika! system."""

import re
from html.parser import HTMLParser
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import astuple, replace

from rules.engine.errors import Refused
from rules.engine.fields import MAX_ROWS, MAX_TEXT
from rules.engine.game import Creature
from rules.engine.inputs import plain_text
from rules.games.troika import inventory, stock
from rules.games.troika.sheet import Adventurer, Item, Sheet, Spell, StatLine
from rules.games.troika.spells import SPELLS
from rules.games.troika.weapons import ARMOUR, DAMAGE_ROWS, Kind, Melee, Ranged

MAX_BYTES = 5_000_000
MAX_NAME = 60
KINDS_BY_WORD = {
    "arrow": Kind.ARROWS,
    "bolt": Kind.BOLTS,
    "plasmic core": Kind.PLASMIC_CORE,
    "shield": Kind.SHIELD,
    "pocket god": Kind.LUCKY_CHARM,
}


class _Exported(Struct, rename="camel"):
    """Foundry's own field names. Whatever is not named here is ignored."""


class _Attack(_Exported):
    dr1: int | str = 2
    dr2: int | str = 2
    dr3: int | str = 2
    dr4: int | str = 2
    dr5: int | str = 4
    dr6: int | str = 8
    dr7: int | str = 10


class _ItemData(_Exported):
    can_attack: bool = False
    attack: _Attack = field(default_factory=_Attack)
    inventory_slots: int = 1
    quantity: int = 1
    equipped: bool = False
    armour_provided: int = 0
    armour_ignored: Annotated[int, Meta(ge=0, le=100)] | None = None
    requires_two_hands: bool = False
    rank: int = 1
    modifier: int = 0
    improvement: bool = False
    casting_cost: int | str = ""


class _Item(_Exported):
    name: str
    type: Literal["gear", "skill", "spell"]
    system: _ItemData
    sort: int = 0

    @property
    def label(self) -> str:
        return plain_text(self.name)[:MAX_NAME]


class _Gauge(_Exported):
    value: int
    max: int = 0


class _Mood(_Exported):
    description: str | None = None


class _ActorData(_Exported):
    skill: _Gauge
    stamina: _Gauge
    luck: _Gauge | None = None
    armour: int = 0
    initiative_tokens: int = 2
    monies: int | str | None = None
    provisions: dict[str, bool] = {}
    background: str | None = None
    notes: str | None = None
    special: str | None = None
    mien_options: dict[str, _Mood] = {}


class _Heading(_Exported):
    type: str


class _Actor(_Heading):
    name: str
    system: _ActorData
    items: Annotated[list[_Item], Meta(max_length=MAX_ROWS)] = []

    def owned(self, kind: str) -> list[_Item]:
        return sorted((each for each in self.items if each.type == kind), key=lambda i: i.sort)


def read_actor(data: bytes) -> Creature[Sheet]:
    actor = _decode(data)
    if not (name := plain_text(actor.name)[:MAX_NAME]):
        raise Refused("That actor has no name.")
    sheet = _adventurer(actor) if actor.type == "pc" else _stat_line(actor)
    try:
        return Creature(name, msgspec.convert(msgspec.to_builtins(sheet), type(sheet)))
    except msgspec.ValidationError as error:
        raise Refused(f"{name} does not fit on a sheet: {error}.") from None


def _decode(data: bytes) -> _Actor:
    if len(data) > MAX_BYTES:
        raise Refused(f"That file is over {MAX_BYTES // 10**6} MB, which is too big for an actor.")
    try:
        text = data.decode("utf-8-sig")
        kind = msgspec.json.decode(text, type=_Heading).type
        if kind not in ("pc", "npc", "npc-complex", "henchmen"):
            raise Refused(
                f"That export is of type “{plain_text(kind)[:30]}”. "
                "Export a Troika! player character, NPC or henchman."
            )
        return msgspec.json.decode(text, type=_Actor, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(f"That is not a Troika! actor from Foundry VTT: {error}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"That file cannot be read as JSON: {error}.") from None


def _adventurer(actor: _Actor) -> Adventurer:
    data = actor.system
    if data.luck is None:
        raise Refused("That player character has no Luck.")
    monies = plain_text(str(data.monies or ""))
    pence = re.fullmatch(r"(\d{1,6})\s*(?:p|sp|(?:silver )?pence)?", monies, re.IGNORECASE)
    sheet = Adventurer(
        skill=data.skill.value,
        stamina=data.stamina.value,
        max_stamina=max(data.stamina.max, data.stamina.value, 1),
        initiative=data.initiative_tokens,
        luck=data.luck.value,
        max_luck=max(data.luck.max, data.luck.value, 1),
        background=plain_text(data.background or "")[:80],
        skills=[
            replace(stock.skill(each.label, _rank(each)), ticked=each.system.improvement)
            for each in actor.owned("skill")
        ],
        spells=[_spell(each) for each in actor.owned("spell")],
        provisions=sum(data.provisions.values()),
        pence=int(pence[1]) if pence else 0,
        notes=_notes(data, f"Monies: {monies}" if monies and not pence else ""),
    )
    _pack(sheet, actor)
    return sheet


def _pack(sheet: Adventurer, actor: _Actor) -> None:
    """Foundry lets everything be equipped at once, so one weapon and a shield are taken in hand."""
    equipped = []
    for gear in actor.owned("gear"):
        item = _item(gear)
        item.ready = gear.system.equipped and item.kind in ARMOUR
        sheet.items.append(item)
        if item.kind in DAMAGE_ROWS:
            item.skill = _fighting_skill(sheet, item)
            equipped += [item] if gear.system.equipped else []
    shields = [item for item in equipped if item.kind is Kind.SHIELD]
    weapons = [item for item in equipped if item.kind is not Kind.SHIELD]
    weapons.sort(key=lambda item: -sum(DAMAGE_ROWS[item.kind].damage))
    for item in weapons[:1] + shields[:1]:
        item.ready = inventory.hands_for(item) <= inventory.free_hands(sheet)
    if (innate := actor.system.armour - bool(shields)) > inventory.armour(sheet):
        sheet.items.append(Item(name="Armour", kind=_armour(innate), ready=True, slots=0))


def _fighting_skill(sheet: Adventurer, weapon: Item) -> str:
    """The skill that is named for it, such as Claw Fighting for claws."""
    for skill in sheet.skills:
        subject, fighting, _ = skill.name.casefold().partition(" fighting")
        if fighting and re.search(rf"\b{re.escape(subject)}", f"{weapon.name} {weapon.kind}", re.I):
            return skill.name
    return ""


def _item(gear: _Item) -> Item:
    data, name = gear.system, gear.name.casefold()
    item = Item(name=gear.label, slots=data.inventory_slots, count=data.quantity)
    if data.can_attack:
        row, item.damage = _nearest_row(gear, [kind for kind in Kind if kind in DAMAGE_ROWS])
        item.kind = Kind(row)
        item.pierces, item.two_handed = data.armour_ignored or 0, data.requires_two_hands
    elif word := next((w for w in KINDS_BY_WORD if re.search(rf"\b{w}s?\b", name)), None):
        item.kind = KINDS_BY_WORD[word]
    elif data.armour_provided > 0:
        item.kind = _armour(data.armour_provided)
    return item


def _armour(points: int) -> Kind:
    return min(ARMOUR, key=lambda kind: abs(ARMOUR[kind] - points))


def _stat_line(actor: _Actor) -> StatLine:
    data = actor.system
    moods = (plain_text(mood.description or "") for mood in data.mien_options.values())
    line = StatLine(
        skill=data.skill.value,
        stamina=data.stamina.value,
        max_stamina=max(data.stamina.max, data.stamina.value, 1),
        initiative=data.initiative_tokens,
        armour=data.armour,
        melee=Melee.UNARMED,
        mien=", ".join(mood.replace(",", ";") for mood in moods if mood),
        spells=[_spell(each) for each in actor.owned("spell")],
    )
    attacks = [each for each in actor.owned("gear") if each.system.can_attack]
    for gear in reversed(attacks):  # So that the first of each sort is the one that stays.
        row, own = _nearest_row(gear, list(DAMAGE_ROWS))
        if DAMAGE_ROWS[row].ammunition:
            line.ranged = Ranged(row)
        else:
            line.melee, line.damage = Melee(row), own
            line.pierces = gear.system.armour_ignored or 0
    rest = ", ".join(each.label for each in actor.items if each.type != "spell")
    line.notes = _notes(data, rest and f"Has: {rest}")
    return line


def _spell(exported: _Item) -> Spell:
    """One that is on the spell list keeps its range and kind of roll."""
    data = exported.system
    listed = next((s for s in SPELLS.values() if _letters(s.name) == _letters(exported.name)), None)
    spell = replace(listed or Spell(), name=exported.label)
    spell.rank, spell.ticked = _rank(exported), data.improvement
    if cost := re.match(r"\s*(\d{1,9})", str(data.casting_cost)):
        spell.cost = int(cost[1])
    if data.can_attack:
        spell.damage = " ".join(map(str, _damage(exported)))
    return spell


def _rank(exported: _Item) -> int:
    return exported.system.rank + exported.system.modifier


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()).removesuffix("s")


def _damage(exported: _Item) -> tuple[int, ...]:
    cells = [str(cell).strip() for cell in astuple(exported.system.attack)]
    if not all(re.fullmatch(r"\d{1,3}", cell) for cell in cells):
        raise Refused(f"The damage row of {exported.label} is not seven whole numbers.")
    return tuple(map(int, cells))


def _nearest_row(gear: _Item, among: list[str]) -> tuple[str, str]:
    """The row that it counts as, by its numbers or else its name, and any numbers of its own."""
    damage = _damage(gear)
    if "shield" not in gear.name.casefold():  # That row would also make it protect like one.
        among = [row for row in among if row != Melee.SHIELD]
    if same := next((row for row in among if DAMAGE_ROWS[row].damage == damage), None):
        return same, ""
    named = (row for row in among if row.replace("_", " ") in gear.name.casefold())
    return max(named, key=len, default=Melee.SWORD), " ".join(map(str, damage))


def _notes(data: _ActorData, more: str) -> str:
    reader = _TextReader()
    reader.feed(f"{data.notes or ''}<p>{data.special or ''}")
    reader.close()
    lines = (" ".join(line.split()) for line in ["".join(part) for part in reader.lines] + [more])
    notes = plain_text("\n".join(filter(None, lines)))
    if len(notes) > MAX_TEXT:
        raise Refused(f"The notes run to {len(notes)} characters, and a sheet holds {MAX_TEXT}.")
    return notes


class _TextReader(HTMLParser):
    BREAKS = frozenset({"p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"})

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.BREAKS:
            self.lines.append([])
        elif tag in ("td", "th"):
            self.lines[-1].append(" ")

    def handle_data(self, data: str) -> None:
        self.lines[-1].append(data)
