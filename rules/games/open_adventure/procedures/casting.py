"""The Spellcasting Check, and keeping a spell going."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from rules.engine import conditions, reactions, zones
from rules.engine.board import Zone
from rules.engine.effects import requirements, running
from rules.engine.effects.context import evaluate
from rules.engine.events import Modifier
from rules.engine.inputs import AnyInput, Choice, Option, Target, Targets
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import challenges, scores, status, training, upkeep, weapons
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.mishaps import CATASTROPHES
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.playing import Playing
from rules.games.open_adventure.procedures.attacks import Blow, as_attack, protectors
from rules.games.open_adventure.procedures.base import Procedure, words_input
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import INT, PRE, Attribute, Hero, Kind, Tool
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge, Spell
from rules.games.open_adventure.types import Act, Character, Play, Situation


def casts_with(caster: Character) -> Attribute:
    stats = caster.sheet.stats
    return stats.casts_with if isinstance(stats, Hero) else scores.best_of(caster, (INT, PRE))


def _has_talisman(table: Situation, caster: Character) -> bool:
    return (
        caster.sheet.perk(Edge.NO_TALISMAN) > 0
        or weapons.has_tool(table, caster, Tool.TALISMAN, in_hand=True)
        or any(Tool.TALISMAN in each.keys for each in weapons.usable(caster))
    )


def _backlash(table: Situation, caster: Character) -> bool:
    """It comes with the secondary ability, and with an MO that is not trained to cast."""
    sheet = caster.sheet
    trained = scores.trained(table, caster, table.actions[training.CASTING])
    return sheet.perk(Edge.BACKLASH) > 0 or (isinstance(sheet.stats, Hero) and not trained)


class Cast(Rolled, frozen=True, kw_only=True):
    """With no spell of a sheet's, it is one that the player makes up."""

    spell: bool = True
    physical: bool = False
    known: Spell | None = None

    def listed(self, table: Situation, actor: Character) -> bool:
        return self.known is not None or actor.sheet.perk(Edge.SPELLCASTER) > 0

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if self.known and self.known.ritual and table.in_fight:
            return "It takes an hour"
        return None if self.listed(table, actor) else "Not a Spellcaster"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        if self.known is None:
            return [words_input("What it does"), *challenges.optional_choice(table)]
        aimed = [f for f in requirements.inputs(table, self.script, actor) if type(f) is Target]
        more = (
            Targets(
                name="targets",
                label="More targets",
                options=f.options,
                optional=True,
                advanced=True,
            )
            for f in aimed
        )
        return [*aimed, *more]

    def objection(self, table: Situation, act: Act) -> str | None:
        twice = len({each.id for each in act.targets}) < len(act.targets)
        return "Pick each target once" if twice else super().objection(table, act)

    def rivals(self, table: Situation, act: Act) -> Sequence[Character]:
        return protectors(table, act) if self.attack else act.targets

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or (casts_with(act.actor),)

    def usual_score(self, table: Situation, character: Character) -> int:
        return scores.own_score(table, character, self, self.attributes or (casts_with(character),))

    def using(self, table: Situation, act: Act) -> Collection[str]:
        return self.counts_as

    def unopposed(self, table: Situation, act: Act) -> bool:
        return self.known is not None and self.known.mastered

    def left_open(self, table: Situation, act: Act) -> bool:
        return super().left_open(table, act) and not challenges.chosen(table, act)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, caster, count = plan.table, act.actor, len(act.targets)
        plan = replace(plan, stunt=not self.unopposed(table, act))
        plan = plan.minus(Modifier("No talisman", int(not _has_talisman(table, caster))))
        if challenge := challenges.chosen(table, act):
            return plan.at(challenges.approach(challenge, act).difficulty)
        if (spell := self.known) is None:
            return plan
        targets: Sequence[Character | None] = act.targets
        base = max(
            evaluate(table, spell.difficulty, caster, each).bounds[1] for each in targets or [None]
        )
        plan = plan.minus(Modifier("Targets", count * (count > 1 or spell.per_target)))
        reads = scores.readers(table, spell.difficulty, caster, act.targets)
        if plan.against.kind and plan.rivals:
            plan = replace(plan.minus(Modifier("Range", base)), reads=reads)
        else:
            plan = plan.at(base, *reads)
        return as_attack(plan, None) if self.attack else plan

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        at = " and ".join(str(each) for each in plan.rivals if each is not act.actor)
        return f"{act.actor} casts {self.name if self.known else 'a spell'}{at and f' on {at}'}"

    def die(self, attempt: Attempt) -> int:
        capped = self.known and self.known.capped and attempt.result.success
        return attempt.capped if capped else attempt.margin

    def strain(self, act: Act, attempt: Attempt) -> int:
        doubled = not attempt.result.success and _backlash(attempt.plan.table, act.actor)
        return super().strain(act, attempt) * (2 if doubled else 1)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        kind = attempt.plan.against.kind or Kind.BODY
        for victim in attempt.plan.rivals if self.attack else ():
            yield from reactions.land(play, Blow(act, victim, kind, die=self.die(attempt)))
        yield from challenges.succeeded(play, act, attempt.effect)

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        result = attempt.result
        yield from challenges.failed(play, act, result)
        for table in play.game.content.every(CATASTROPHES)[-1:] if result.fumbled else ():
            notes = {"shortfall": result.shortfall}
            script = table.value.script
            yield from running.run(
                Playing(play, act, [act.actor], script, result.difficulty, notes=notes)
            )

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        yield from super().take_effect(play, act, script)
        _maintain(play, act)


def _maintain(play: Play, act: Act) -> None:
    """Tie whatever the spell has left to one Maintaining of the caster's."""
    caster = act.actor
    left = [
        each
        for each in upkeep.everything(play)
        if upkeep.is_spell(each) and each.source == caster.id and not each.subject
    ]
    if not left:
        return
    subject = play.tape.new_id()
    for each in left:
        if isinstance(each, Zone):
            zones.update(play, structs.replace(each, subject=subject, label=act.action.name))
        else:
            each.subject = subject
    conditions.add(play, caster, Status.MAINTAINING, subject=subject, note=act.action.name)


def sustains(table: Situation, bearer: Character, condition: Condition) -> bool:
    """A spell's conditions last while it is maintained, and it while any of them does."""
    if condition.key == Status.MAINTAINING:
        left = filter(upkeep.is_spell, upkeep.everything(table))
        return any(each.subject == condition.subject for each in left)
    if not upkeep.is_spell(condition):
        return condition.key != Status.ASLEEP or status.spent(bearer)
    caster = table.find(condition.source)
    if caster is None or (condition.key == Status.AFRAID and not status.spent(bearer)):
        return False
    return not condition.subject or any(
        scores.concerning(caster, Status.MAINTAINING, condition.subject)
    )


class EndSpell(Procedure, frozen=True, kw_only=True):
    physical: bool = False
    provokes: bool = False
    anytime: bool = True

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.MAINTAINING)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        kept = tuple(Option(each.subject, each.note) for each in actor.marked(Status.MAINTAINING))
        return [Choice(name="spell", label="Spell", options=kept)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for each in scores.concerning(act.actor, Status.MAINTAINING, act.text("spell")):
            conditions.lift(play, act.actor, each)
        yield from ()
