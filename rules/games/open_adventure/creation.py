"""Making a hero: an MO, a lineage, two exceptional abilities, a culture and a background."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from rules.engine.content import Content, Entry, EntryKind, id_for
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Number, Option, Text, Values, options_of
from rules.games.open_adventure import training
from rules.games.open_adventure.kinds import (
    BACKGROUND,
    CULTURE,
    EXCEPTIONAL,
    LINEAGE,
    PROFESSION,
    SPELL,
    Exceptional,
    Lineage,
    Origin,
    Profession,
    Specialization,
)
from rules.games.open_adventure.sheet import Attribute, Attributes, Hero, Kind, Sheet, Trio
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Situation

POINTS = 20
USUAL = "usual"
RANKS = ("primary", "secondary")
STEPS: dict[str, tuple[EntryKind[Any], int]] = {
    "mo": (PROFESSION, 5),
    "lineage": (LINEAGE, 0),
    "culture": (CULTURE, 2),
    "background": (BACKGROUND, 2),
}
"""Each choice, with how many Specializations it gives."""


def _gives(entry: Entry[Origin], count: int) -> str:
    origin, lines = entry.value, {}
    if isinstance(origin, Profession):
        favored = filter(None, (origin.favored_defense, origin.second_defense))
        lines["Favored Defense"] = [Kind(each).label for each in favored]
        lines["Casts with"] = [origin.casts_with.label] * origin.spellcaster
    if isinstance(origin, Lineage):
        spans = {
            each: (getattr(origin.least, each), getattr(origin.most, each)) for each in Attribute
        }
        odd = [f"{each.label} {a} to {b}" for each, (a, b) in spans.items() if (a, b) != (1, 3)]
        lines["Attributes"] = [*odd, "the rest 1 to 3"]
    names = [each.name for each in origin.specializations]
    lines |= {
        "Abilities": [each.name for each in origin.abilities],
        "Specializations": names[:count],
        "Or": names[count:],
        "Starts with": [each.name for each in (*origin.weapons, *origin.gear)],
    }
    told = (f"{label}: {' · '.join(words)}" for label, words in lines.items() if words)
    return "\n".join([entry.description, *told])


def ability_options(content: Content, rank: str) -> list[Option]:
    entries = content.of(EXCEPTIONAL)
    return [Option(each.id, each.name, getattr(each.value, rank).description) for each in entries]


def kind_choice(name: str, label: str) -> Choice:
    options = (Option(USUAL, "Their Favored Recovery"), *options_of(Kind))
    return Choice(name=name, label=label, options=options, advanced=True)


def inputs(content: Content) -> Iterable[AnyInput]:
    for step, (name, (kind, count)) in enumerate(STEPS.items(), 1):
        options = tuple(
            Option(each.id, each.name, _gives(each, count)) for each in content.of(kind)
        )
        yield Choice(name=name, label=f"{step}. {kind.label}", options=options, explained=True)
        if count:
            label = f"Other {kind.label.lower()} Specializations"
            hint = f"Up to {count}, with commas. The usual ones fill the rest."
            yield Text(name=f"{name}_picks", label=label, hint=hint, optional=True, advanced=True)
    for step, rank in enumerate(RANKS, len(STEPS) + 1):
        usual = Option(USUAL, "Suggest one", "One that suits the profession.")
        options = (usual, *ability_options(content, rank))
        label = f"{rank.capitalize()} exceptional ability"
        yield Choice(name=rank, label=f"{step}. {label}", options=options, explained=True)
        yield kind_choice(f"{rank}_kind", f"The {rank} ability is for")
    hint = f"{POINTS} points in all. Leave all at 0 for the profession's usual spread."
    for n, each in enumerate(Attribute):
        yield Number(name=each, label=each.label, low=0, high=9, advanced=True, hint=hint * (not n))


def specialize(
    table: Situation, sheet: Sheet, typed: str, suggested: Sequence[Specialization], count: int
) -> None:
    """Add those that were typed, and then suggestions that they lack, up to the count."""
    known = {id_for(each.name): each for each in suggested}
    names = list(filter(None, (each.strip()[:60] for each in typed.split(","))))
    if len(names) > count:
        raise Refused(f"“{typed}” names more than {count} Specializations.")
    had = {id_for(each.name) for each in sheet.training if each.bonus}
    for each in (*(known.get(id_for(name)) or Specialization(name) for name in names), *suggested):
        if count and id_for(each.name) not in had:
            key = training.key_for(table, each.action or each.name)
            sheet.training.append(training.row(key, each.name, mo=False, bonus=1, only=each.only))
            had.add(id_for(each.name))
            count -= 1


def grant(content: Content, sheet: Sheet, entry: Entry[Exceptional], rank: str, kind: Kind) -> None:
    """Give an exceptional ability. A Spellcaster may cast any spell, so has every one listed."""
    talent = replace(getattr(entry.copy(), rank), name=entry.name)
    if entry.value.of_a_kind:
        perks = tuple(replace(each, kind=kind.value) for each in talent.perks)
        talent = replace(talent, perks=perks, description=f"{kind.label}. {talent.description}")
    sheet.abilities.append(talent)
    if sheet.perk(Edge.SPELLCASTER) and not sheet.spells:
        sheet.spells = [each.copy() for each in content.of(SPELL)[:100]]


def limit(sheet: Sheet, lineage: Lineage, attribute: Attribute) -> int:
    """The highest that a new hero's score may be."""
    return int(getattr(lineage.most, attribute)) + sheet.perk(Edge.MAXIMUM, attribute.kind)


def _attributes(sheet: Sheet, mo: Profession, lineage: Lineage, choices: Values) -> Attributes:
    spans = {a: range(getattr(lineage.least, a), limit(sheet, lineage, a) + 1) for a in Attribute}
    scores = {each: choices.number(each) for each in Attribute}
    if not any(scores.values()):
        scores = {each: span.start for each, span in spans.items()}
        usual = asdict(mo.attributes)
        for _ in range(POINTS - sum(scores.values())):
            room = [each for each in Attribute if scores[each] + 1 in spans[each]] or [*Attribute]
            scores[max(room, key=lambda each: (usual[each] - scores[each], usual[each]))] += 1
        return Attributes(*scores.values())
    if sum(scores.values()) != POINTS:
        raise Refused(f"The attributes come to {sum(scores.values())}, and must come to {POINTS}.")
    for each, span in spans.items():
        if scores[each] not in span:
            raise Refused(f"{each.label} must be {span.start} to {span.stop - 1} for this hero.")
    return Attributes(*scores.values())


def _exceptional(content: Content, mo: Profession, needs: str, choices: Values) -> list[str]:
    picked = [choices.text(rank) for rank in RANKS]
    if picked[0] == picked[1] != USUAL:
        raise Refused("The two exceptional abilities must differ.")
    for place, pick in enumerate(picked):
        if pick == USUAL:
            usual = (needs * place, mo.primary, mo.secondary, needs)
            picked[place] = next((each for each in usual if each and each not in picked), "")
    if needs and needs not in picked:
        raise Refused(f"That background needs the {content.get(EXCEPTIONAL, needs).name} ability.")
    return picked


def from_choices(table: Situation, choices: Values) -> Sheet:
    content = table.game.content
    entries = {name: content.get(kind, choices.text(name)) for name, (kind, _) in STEPS.items()}
    mo, lineage, background = (entries[name].value for name in ("mo", "lineage", "background"))
    stats = Hero(
        favored_defense=mo.favored_defense,
        second_defense=mo.second_defense,
        favored_recovery=mo.favored_recovery,
        casts_with=mo.casts_with,
        armor_training=mo.armor_training,
        shield_training=mo.shield_training,
        reaction_bonus=lineage.reaction_bonus,
    )
    sheet = Sheet(stats=stats)
    for name, entry in entries.items():
        origin, count = entry.copy(), STEPS[name][1]
        setattr(stats, name, entry.name)
        for rows in ("training", "abilities", "weapons", "gear"):
            getattr(sheet, rows).extend(replace(row, id="") for row in getattr(origin, rows))
        sheet.coins += origin.coins
        typed = choices.text(f"{name}_picks") if count else ""
        specialize(table, sheet, typed, origin.specializations, count)
    for rank, pick in zip(RANKS, _exceptional(content, mo, background.needs, choices), strict=True):
        kind = Kind(choices.text(f"{rank}_kind").replace(USUAL, mo.favored_recovery))
        if ability := content.find(EXCEPTIONAL, pick):
            grant(content, sheet, ability, rank, kind)
    first = content.find(SPELL, background.first_spell)
    sheet.spells = [
        replace(s, mastered=True) if first and s == first.value else s for s in sheet.spells
    ]
    stats.attributes = _attributes(sheet, mo, lineage, choices)
    sheet.settle()
    stats.points = Trio(*map(stats.full, Kind))
    return sheet
