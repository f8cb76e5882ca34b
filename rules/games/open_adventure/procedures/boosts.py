"""Assist, Complicate, Defend and Reduce Escalation: an Effect that shifts another number."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import sum_of
from rules.engine.inputs import AnyInput
from rules.engine.prompts import Steps
from rules.games.open_adventure import challenges, scores, status, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.procedures.base import kind_input, words_input
from rules.games.open_adventure.procedures.lasting import action_input
from rules.games.open_adventure.procedures.rolled import Rolled, Ruled
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


def _shift(play: Play, act: Act, key: Status, by: int, subject: str, detail: str) -> None:
    """It is left on the target or, with none, on the actor."""
    source, until = act.actor, upkeep.to_next_turn(play, act.actor)
    bearer = next(iter(act.targets), source)
    if by:
        conditions.add(
            play, bearer, key, source=source, level=by, subject=subject, note=detail, until=until
        )


def _affected(table: Situation, act: Act) -> Rolled:
    action = table.actions[act.text("action")]
    assert isinstance(action, Rolled)
    return action


class Capped(Ruled, frozen=True, kw_only=True):
    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        yield from super().forecast(table, act)
        yield Fact("Most Effect", str(self.plan(table, act).cap), (act.actor,))


class Assist(Capped, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        allies = status.friendly(table, actor)
        target = table.target(actor, allies, reach=self.reach.yards(table), label="Ally")
        return [target, action_input(table, actor), words_input()]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, ally, action = plan.table, act.target, _affected(plan.table, act)
        helped = scores.benefits_for(table, ally, action)
        return plan.at(action.usual_score(table, ally) + sum_of(helped), ally)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        action, by = _affected(play, act), attempt.capped
        _shift(play, act, Status.ASSISTED, by, action.id, f"AS of the next {action.name}")
        play.tell(f"{act.target}'s Action Score for the next {action.name} rises by {by}.")
        yield from ()


class Complicate(Capped, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [actor, *status.friendly(table, actor)]
        return [
            table.target(actor, status.opponents(table, actor), reach=self.reach.yards(table)),
            action_input(table, actor),
            table.target(actor, side, name="victim", label="If it is aimed at someone, at"),
            *challenges.optional_choice(table),
            words_input(),
        ]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        table, foe, victim = plan.table, act.target, act.character("victim")
        action, challenge = _affected(table, act), challenges.chosen(table, act)
        theirs = replace(
            plan,
            actor=foe,
            action=action,
            against=Against.NUMBER if challenge else action.against,
            number=(challenges.approach(challenge, act) if challenge else action).difficulty,
            rivals=[victim],
            resist=action.resist,
            drawbacks=scores.drawbacks_for(table, foe, action),
        )
        return plan.at(theirs.base + sum_of(theirs.added), *theirs.sources)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        action, by = _affected(play, act), attempt.capped
        _shift(play, act, Status.COMPLICATED, by, action.id, f"DS of the next {action.name}")
        play.tell(f"The difficulty of {act.target}'s next {action.name} rises by {by}.")
        yield from ()


class Defend(Capped, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        side = [actor, *status.friendly(table, actor)]
        target = table.target(actor, side, reach=self.reach.yards(table), label="Defend")
        return [target, kind_input("Defense"), words_input()]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.at(scores.defense(plan.table, act.target, Kind(act.text("kind"))), act.target)

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        kind, by = Kind(act.text("kind")), attempt.capped
        _shift(play, act, Status.DEFENDED, by, kind, f"{kind.label} Defense, for one Check")
        play.tell(f"{act.target}'s {kind.label} Defense rises by {by}.")
        yield from ()


class ReduceEscalation(Ruled, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if challenges.offered(table, escalating=True) else "No Challenge is escalating"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [challenges.choice(challenges.offered(table, escalating=True)), words_input()]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        challenge = challenges.chosen(plan.table, act)
        return plan.at(challenges.escalation(plan.table, challenge)) if challenge else plan

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        if challenge := challenges.chosen(play, act):
            _shift(play, act, Status.STEMMING, attempt.effect, challenge.id, challenge.name)
            growth = challenges.escalation(play, challenge)
            play.tell(
                f"{challenge.name} will escalate by {growth} while {act.actor} holds it back."
            )
        yield from ()
