"""Recovery, catching one's breath, Treat Wounds and stabilizing the Dying."""

from collections.abc import Sequence
from dataclasses import replace

from rules.engine import conditions
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Option, options_of
from rules.engine.prompts import Steps
from rules.engine.statuses import Span
from rules.games.open_adventure import injury, scores, status
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import INT, PRE, Attribute, Hero, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge
from rules.games.open_adventure.types import Act, Character, Play, Situation


def _is_secret(table: Situation, actor: Character, patient: Character) -> bool:
    """Whether their state is a secret from the actor, and so must not decide who is offered."""
    return not table.can_read(actor, patient)


def _share_left(character: Character, kind: Kind) -> float:
    return character.sheet.stats.left(kind) / character.sheet.stats.full(kind)


def _lowest(character: Character) -> Kind:
    return min(Kind, key=lambda kind: _share_left(character, kind))


def _worst_wound(character: Character) -> Kind:
    return max(Kind, key=lambda kind: injury.wounds(character, kind))


def _favors(character: Character, kind: Kind) -> bool:
    return isinstance(stats := character.sheet.stats, Hero) and stats.favored_recovery is kind


def _vitality(patient: Character, kind: Kind) -> Modifier:
    return Modifier("Vitality", patient.sheet.perk(Edge.RECOVERY, kind))


def _kind_input(label: str) -> Choice:
    options = (Option("worst", "Whichever is worst"), *options_of(Kind))
    return Choice(name="kind", label=label, options=options)


def _kind(act: Act, worst: Kind) -> Kind:
    return worst if act.text("kind") == "worst" else Kind(act.text("kind"))


class Care(Rolled, frozen=True, kw_only=True):
    """Tending one kind of harm, which is harder to do for oneself."""

    def kind(self, act: Act) -> Kind:
        raise NotImplementedError

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or ((INT,) if self.kind(act) is Kind.BODY else (INT, PRE))

    def usual_score(self, table: Situation, character: Character) -> int:
        return scores.own_score(table, character, self, self.attributes or (INT,))

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.minus(Modifier("Self-care", int(act.target is act.actor)))


class Recovery(Care, frozen=True, kw_only=True):
    def _hurt(self, table: Situation, actor: Character) -> list[Character]:
        side = [actor, *status.friendly(table, actor)]
        shares = {c.id: _share_left(c, _lowest(c)) for c in side if not _is_secret(table, actor, c)}
        hurt = sorted((c for c in side if shares.get(c.id, 1) < 1), key=lambda c: shares[c.id])
        return [*hurt, *(each for each in side if _is_secret(table, actor, each))]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._hurt(table, actor) else "Nobody has lost any points"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        patients = table.target(actor, self._hurt(table, actor), reach=self.reach.yards(table))
        return [patients, _kind_input("Points")]

    def kind(self, act: Act) -> Kind:
        return _kind(act, _lowest(act.target))

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        plan = plan.plus(_vitality(act.actor, self.kind(act)))
        return super().adjust(plan.at(injury.wounds(act.target, self.kind(act)), act.target), act)

    def appeal(self, table: Situation, actor: Character) -> int:
        fallen = (a for a in table.allies(actor) if status.incapacitated(a) and not status.out(a))
        return 30 * any(table.board.adjacent(actor, ally) for ally in fallen)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        injury.restore(play, act.target, self.kind(act), attempt.effect)
        yield from ()


class CatchBreath(Rolled, frozen=True, kw_only=True):
    while_incapacitated: bool = True
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return isinstance(actor.sheet.stats, Hero)

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if _share_left(actor, _lowest(actor)) < 1 else "No points lost"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [_kind_input("Points")]

    def kind(self, act: Act) -> Kind:
        return _kind(act, _lowest(act.actor))

    def suggested(self, table: Situation, act: Act) -> Sequence[Attribute]:
        return self.attributes or (self.kind(act).sturdiness,)

    def usual_score(self, table: Situation, character: Character) -> int:
        stats, kind = character.sheet.stats, _lowest(character)
        return stats.score(kind.sturdiness) + scores.mo_score(character) * _favors(character, kind)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        kind = self.kind(act)
        favored = _favors(act.actor, kind)
        plan = plan.at(injury.wounds(act.actor, kind), act.actor)
        # It takes no Benefits, and an Assist is not one.
        return replace(
            plan,
            trained=favored,
            benefits=[scores.assists(act.actor, self), _vitality(act.actor, kind)],
        )

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        return f"{act.actor} stops to catch their breath"

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        injury.restore(play, act.actor, self.kind(act), attempt.effect)
        yield from ()


class TreatWounds(Care, frozen=True, kw_only=True):
    def _wounded(self, table: Situation, actor: Character) -> list[Character]:
        side = (*status.friendly(table, actor), actor)
        wounded = [
            each for each in side if injury.wounds(each) and not _is_secret(table, actor, each)
        ]
        return [*wounded, *(each for each in side if _is_secret(table, actor, each))]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if table.in_fight:
            return "It takes an hour"
        return None if self._wounded(table, actor) else "Nobody has a Wound"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self._wounded(table, actor)), _kind_input("Wound")]

    def kind(self, act: Act) -> Kind:
        return _kind(act, _worst_wound(act.target))

    def objection(self, table: Situation, act: Act) -> str | None:
        if act.target.has(Status.DYING):
            return f"{act.target} is Dying, and has not got an hour, so Stabilize them first"
        if not (
            injury.wounds(act.target, self.kind(act)) or _is_secret(table, act.actor, act.target)
        ):
            return f"{act.target} has no {self.kind(act).label} Wound"
        return super().objection(table, act)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return super().adjust(plan.at(self.difficulty + injury.wounds(act.target), act.target), act)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        injury.mend(play, act.target, self.kind(act))
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if attempt.result.fumbled:
            yield from injury.wound(play, act.target, self.kind(act))


class Stabilize(Rolled, frozen=True, kw_only=True):
    def _dying(self, table: Situation, actor: Character) -> list[Character]:
        return [other for other in table.others(actor) if other.has(Status.DYING)]

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self._dying(table, actor) else "Nobody is Dying"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self._dying(table, actor), reach=self.reach.yards(table))]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.at(injury.wounds(act.target), act.target)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 15 * actor.in_party

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        patient = act.target
        play.tell(f"{act.actor} stabilizes {patient}.", tone=Tone.SUCCESS)
        conditions.end(play, patient, Status.DYING)
        if play.state.is_fighting(patient.id):
            conditions.add(play, patient, Status.UNCONSCIOUS, span=Span.FIGHT)
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if attempt.result.fumbled:
            yield from injury.wound(play, act.target, _worst_wound(act.target))
