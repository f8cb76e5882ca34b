"""Going on to the next Chapter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Option, Text
from rules.engine.prompts import Steps
from rules.games.open_adventure import creation, injury, rulings, training
from rules.games.open_adventure.kinds import EXCEPTIONAL, LINEAGE, PROFESSION, Lineage
from rules.games.open_adventure.procedures.base import Procedure
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Attribute, Hero, Kind
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Chapter(NamedTuple):
    after_adventures: int
    specializations: int
    stunts: int
    ability: bool = False
    trades: int = 0
    """Without any, one attribute rises."""


CHAPTERS = {
    2: Chapter(2, 2, 1),
    3: Chapter(6, 2, 1),
    4: Chapter(11, 1, 2, ability=True),
    5: Chapter(14, 0, 2, trades=2),
}


def is_due(stats: Hero) -> bool:
    following = CHAPTERS.get(stats.chapter + 1)
    return following is not None and stats.adventures >= following.after_adventures


def _changes(act: Act) -> Iterator[tuple[Attribute, int]]:
    for name, value in act.values.items():
        if value in list(Attribute) and name.startswith(("raise", "lower")):
            yield Attribute(str(value)), 1 if name.startswith("raise") else -1


class Advance(Procedure, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return isinstance(stats := actor.sheet.stats, Hero) and is_due(stats)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if table.in_fight:
            return "Not during an Encounter"
        return None if self.listed(table, actor) else "No new Chapter is due"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        sheet, content = actor.sheet, table.game.content
        if not isinstance(stats := sheet.stats, Hero) or not is_due(stats):
            return ()
        chapter, found = CHAPTERS[stats.chapter + 1], content.find(LINEAGE, stats.lineage)
        lineage, scores = found.value if found else Lineage(), rulings.attribute_options(actor)
        rising = tuple(
            option
            for option, each in zip(scores, Attribute, strict=True)
            if stats.score(each) <= min(creation.limit(sheet, lineage, each), 19)
        )
        falling = tuple(o for o, a in zip(scores, Attribute, strict=True) if stats.score(a) > 1)
        none = Option("none", "None")
        inputs: list[AnyInput] = []
        if not chapter.trades:
            inputs.append(Choice(name="raise", label="Raise", options=(*rising, none)))
        for n in range(chapter.trades):
            inputs.append(Choice(name=f"lower_{n}", label="Lower", options=(none, *falling)))
            inputs.append(Choice(name=f"raise_{n}", label="And raise", options=(none, *rising)))
        if count := chapter.specializations:
            hint = f"Up to {count}, with commas. The MO's suggestions fill the rest."
            inputs.append(Text(name="picks", label="Specializations", hint=hint, optional=True))
        rolled = (a for a in table.actions.values() if isinstance(a, Rolled) and not a.spell)
        feats = tuple(Option(each.id, each.name) for each in rolled)
        for n in range(chapter.stunts):
            inputs.append(Choice(name=f"stunt_{n}", label="Signature Stunt", options=feats))
        if chapter.ability:
            had = {each.name for each in sheet.abilities}
            new = [o for o in creation.ability_options(content, "secondary") if o.label not in had]
            label = "Secondary exceptional ability"
            inputs.append(Choice(name="ability", label=label, options=(*new, none), explained=True))
            inputs.append(creation.kind_choice("kind", "That ability is for"))
        return inputs

    def objection(self, table: Situation, act: Act) -> str | None:
        changes = list(_changes(act))
        if len(dict(changes)) < len(changes):
            return "No attribute may change twice"
        steps = [step for _, step in changes]
        uneven = "raise" not in act and sum(steps) != 0
        return "A trade lowers one attribute and raises another" if uneven else None

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        sheet, content = act.actor.sheet, play.game.content
        if not isinstance(stats := sheet.stats, Hero):
            return
        stats.chapter += 1
        stats.mo_score = min(stats.mo_score + 1, 20)
        chapter, mo = CHAPTERS[stats.chapter], content.find(PROFESSION, stats.mo)
        full = {kind: stats.full(kind) for kind in Kind}
        for attribute, step in _changes(act):
            setattr(stats.attributes, attribute, stats.score(attribute) + step)
        typed = act.text("picks") if "picks" in act else ""
        suggested = mo.value.specializations if mo else []
        creation.specialize(play, sheet, typed, suggested, chapter.specializations)
        for action in (play.actions[act.text(f"stunt_{n}")] for n in range(chapter.stunts)):
            name = f"Stunt: {action.name}"[:60]
            sheet.training.append(training.row(action.id, name, mo=False, bonus=1, only="stunt"))
        if chapter.ability and (ability := content.find(EXCEPTIONAL, act.text("ability"))):
            kind = Kind(act.text("kind").replace(creation.USUAL, stats.favored_recovery))
            creation.grant(content, sheet, ability, "secondary", kind)
        injury.fit_pools(act.actor)
        for kind in Kind:
            stats.set_left(kind, stats.left(kind) + max(stats.full(kind) - full[kind], 0))
        play.tell(f"{act.actor} begins Chapter {stats.chapter}.", tone=Tone.SUCCESS)
        yield from ()
