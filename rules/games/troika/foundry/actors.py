"""Puts an export on a sheet. What has no place there goes into the notes, or is named."""

import re

import msgspec
from msgspec.structs import replace

from rules.engine.content import AnyEntry, Content
from rules.engine.errors import Refused
from rules.engine.fields import MAX_TEXT
from rules.engine.game import Imported
from rules.engine.inputs import plain_text
from rules.games.troika.backgrounds import BACKGROUND
from rules.games.troika.foundry import exports, gear
from rules.games.troika.foundry.exports import MAX_NAME, Actor, OwnedItem, shortened, text_of
from rules.games.troika.kinds import CREATURE, ITEM, SPELL
from rules.games.troika.sheet import Adventurer, Sheet, Skill, Spell, StatLine
from rules.games.troika.skills import counts_as
from rules.games.troika.weapons import Melee

MAX_BACKGROUND = 80
STOCK_PICTURES = "icons/svg/"
# Foundry itself writes "silve pence".
PENCE = re.compile(
    r"(\d{1,6}) *(?:s?p|(?:silver? )?(?:pence|penny|pennies)|silver)?(?:\.? *(?:\n|$)|[,;] +)",
    re.IGNORECASE,
)


def read_actor(data: bytes, content: Content) -> Imported[Sheet]:
    actor = exports.decode(data)
    if not (name := shortened(actor.name, MAX_NAME)):
        raise Refused("That actor has no name.")
    remarks: list[str] = []
    sheet = _adventurer(actor, remarks) if actor.type == "pc" else _stat_line(actor, remarks)
    sheet.spells = [_spell(each, content) for each in actor.owned("spell")]
    _add_rules(sheet, name, content)
    private = _without_a_field(actor)
    if private:
        remarks.append("Descriptions, long names and worded costs are in the private notes.")
    if len(sheet.notes) > MAX_TEXT:
        remarks.append("Its notes are too long for the sheet, and are in the private notes.")
        private, sheet.notes = [sheet.notes, *private], ""
    try:
        checked = msgspec.convert(msgspec.to_builtins(sheet), type(sheet))
    except msgspec.ValidationError as error:
        raise Refused(f"{name} does not fit on a sheet: {error}.") from None
    return Imported(name, checked, notes="\n\n".join(private), remarks=(*remarks, *_lost(actor)))


def _adventurer(actor: Actor, remarks: list[str]) -> Adventurer:
    data, monies = actor.system, _monies(actor)
    if data.luck is None:
        raise Refused("That player character has no Luck.")
    pence = PENCE.match(monies)
    if monies and not pence:
        remarks.append(f"“{shortened(monies, MAX_NAME)}” is no sum of pence, and is in Notes.")
    sheet = Adventurer(
        skill=data.skill.value,
        stamina=data.stamina.value,
        max_stamina=max(data.stamina.max, data.stamina.value, 1),
        initiative=data.initiative_tokens,
        luck=data.luck.value,
        max_luck=max(data.luck.max, data.luck.value, 1),
        background=shortened(data.background or "", MAX_BACKGROUND),
        skills=[
            Skill(
                name=each.label,
                rank=each.rank,
                ticked=each.system.improvement,
                key=counts_as(each.label),
            )
            for each in actor.owned("skill")
        ],
        provisions=sum(data.provisions.values()),
        pence=int(pence[1]) if pence else 0,
        notes=_notes(actor, Monies=monies[pence.end() :].strip() if pence else monies),
    )
    remarks += gear.pack(sheet, actor)
    return sheet


def _stat_line(actor: Actor, remarks: list[str]) -> StatLine:
    data = actor.system
    moods = (plain_text(mood.description or "") for mood in data.mien_options.values())
    has = ", ".join(map(_in_words, actor.owned("gear", "skill")))
    line = StatLine(
        skill=data.skill.value,
        stamina=data.stamina.value,
        max_stamina=max(data.stamina.max, data.stamina.value, 1),
        initiative=data.initiative_tokens,
        armour=data.armour,
        melee=Melee.UNARMED,
        mien=", ".join(mood.replace(",", ";") for mood in moods if mood),
        notes=_notes(actor, Has=has, Monies=_monies(actor), Mien=plain_text(data.mien or "")),
    )
    if skills := [f"{each.label} {each.rank}" for each in actor.owned("skill") if each.rank]:
        remarks.append(f"A stat line rolls its Skill alone. Only in Notes: {', '.join(skills)}.")
    remarks += gear.arm(line, actor)
    return line


def _in_words(owned: OwnedItem) -> str:
    data = owned.system
    rank = f" {owned.rank}" if owned.type == "skill" else ""
    count = f" × {data.quantity}" if data.quantity != 1 else ""
    return owned.label + rank + count + (f" ({owned.damage_row})" if data.can_attack else "")


def _monies(actor: Actor) -> str:
    return plain_text(str(actor.system.monies or ""))


def _notes(actor: Actor, **more: str) -> str:
    titled = (f"{title}: {text}" for title, text in more.items() if text)
    data = actor.system
    return "\n".join(filter(None, (text_of(data.notes), text_of(data.special), *titled)))


def _add_rules(sheet: Sheet, name: str, content: Content) -> None:
    """The specials of the background or creature, and the rules of the items, of the same names."""
    known: AnyEntry | None = content.find(CREATURE, name)
    if isinstance(sheet, Adventurer):
        known = content.find(BACKGROUND, sheet.background)
    sheet.abilities = known.copy().abilities if known else []
    for item in sheet.items:
        if listed := content.find(ITEM, item.name):
            for field in ("description", "price", "abilities", "helps", "bonus", "trait"):
                setattr(item, field, getattr(listed.copy(), field))
            item.skill = item.skill or listed.value.skill


def _spell(owned: OwnedItem, content: Content) -> Spell:
    """One that is on the spell list keeps its description, effects, range and kind of roll."""
    data = owned.system
    spells = (each.value for each in content.of(SPELL))
    listed = next((s for s in spells if _letters(s.name) == _letters(owned.name)), None)
    spell = replace(listed or Spell(), name=owned.label, rank=owned.rank, ticked=data.improvement)
    if cost := re.match(r"\s*(\d{1,9})", str(data.casting_cost)):
        spell.cost = int(cost[1])
    if data.can_attack:
        spell.damage = owned.damage_row
    return spell


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold()).removesuffix("s")


def _without_a_field(actor: Actor) -> list[str]:
    """A paragraph for each text that the sheet cuts short or has no place for."""
    heading = ((actor.name, MAX_NAME), (actor.system.background or "", MAX_BACKGROUND))
    paragraphs = [plain_text(text) for text, most in heading if len(plain_text(text)) > most]
    for owned in actor.items:
        name, cost = plain_text(owned.name), plain_text(str(owned.system.casting_cost))
        worded_cost = f"Cost: {cost}" if cost and not cost.isdecimal() else ""
        details = [each for each in (worded_cost, text_of(owned.system.description)) if each]
        if details or name != owned.label:
            paragraphs.append("\n".join((name, *details)))
    return paragraphs


def _lost(actor: Actor) -> list[str]:
    lost = []
    if actor.img and not actor.img.startswith(STOCK_PICTURES):
        lost.append("Its picture is not in the file. Choose a portrait on the sheet.")
    if effects := [*actor.effects, *(each for owned in actor.items for each in owned.effects)]:
        names = dict.fromkeys(shortened(each.name, MAX_NAME) or "one unnamed" for each in effects)
        lost.append(f"Effects left behind: {shortened(', '.join(names), 500)}.")
    for title, gauge in (("Stamina", actor.system.stamina), ("Luck", actor.system.luck)):
        if gauge and gauge.value > gauge.max > 0:
            lost.append(f"Full {title} is raised from {gauge.max} to its present {gauge.value}.")
    return lost
