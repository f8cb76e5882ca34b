"""Rolling an Action Check that has been planned."""

from dataclasses import dataclass

from rules.engine import conditions
from rules.engine.events import Tone, sum_of
from rules.engine.inputs import Values
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.open_adventure import checks, scores, status, training
from rules.games.open_adventure.checks import Result
from rules.games.open_adventure.plans import Against, CheckPlan
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Play

NO_RULING = Values({})


class Outcome(Labelled):
    SUCCESS = "success", "Success, or a hit"
    FAILURE = "failure", "Failure, or a miss"
    FUMBLE = "fumble", "Critical failure"


@dataclass(frozen=True)
class Attempt:
    plan: CheckPlan
    ruling: Values
    result: Result
    base: int = 0
    """The difficulty before Drawbacks, which in an opposed Check is the best opposing roll."""

    @property
    def effect(self) -> int:
        tie_break = self.plan.tie_break if self.result.difficulty else 0
        return max(self.result.total - self.result.difficulty + tie_break, 0)

    @property
    def capped(self) -> int:
        return min(self.effect, self.plan.cap)

    @property
    def margin(self) -> int:
        """The Effect of a success, or how far short a failure fell."""
        return self.effect if self.result.success else self.result.shortfall

    @property
    def outcome(self) -> Outcome:
        if self.result.fumbled:
            return Outcome.FUMBLE
        return Outcome.SUCCESS if self.result.success else Outcome.FAILURE


def make(
    play: Play, plan: CheckPlan, text: str, verdict: str = "roll", ruling: Values = NO_RULING
) -> Steps[Attempt]:
    if verdict == "works":
        play.tell(f"{text}: it works, with no roll.", tone=Tone.SUCCESS)
        return Attempt(plan, ruling, Result(0, 0))
    actor, aside, in_the_open = plan.actor, f"{plan.summary}.", plan.opposed and verdict == "roll"
    base = (yield from _opposition(play, plan)) if in_the_open else plan.base
    difficulty = max(base + sum_of(plan.added), 0) + plan.tie_break
    result = Result(plan.score, difficulty)
    if verdict == "roll":
        result = yield from checks.throw(
            play, actor, plan.action.name or plan.attribute.label, plan.score, difficulty
        )
    use_up(play, plan)
    guarded = [] if in_the_open else [each for each in plan.sources if not each.in_party]
    if not plan.private and len(guarded) < 2:
        needing = f", needing {difficulty}"
        text += guarded[0].private(needing) if guarded else needing
    known = not plan.private and all(play.can_read(actor, each) for each in guarded)
    result = yield from checks.announce(
        play, actor, result, text, known=known, aside=aside, rivals=plan.rivals
    )
    return Attempt(plan, ruling, result, base)


def _opposition(play: Play, plan: CheckPlan) -> Steps[int]:
    best = 0
    for rival in (each for each in plan.rivals if not status.down(each)):
        result = yield from checks.throw(
            play, rival, plan.against.label, plan.rival_score(rival), 0
        )
        play.tell(f"{rival} opposes with {result.total}.", *result.rolls, tone=Tone.MINOR)
        best = max(best, result.total)
    return best


def use_up(play: Play, plan: CheckPlan) -> None:
    """An Assist, a Complicate and a Defend each last for one Check."""
    actor = plan.actor
    conditions.use_up(
        play, actor, *scores.kinds(plan.action), against=next(iter(plan.rivals), None)
    )
    used = [(actor, Status.COMPLICATED, training.check_of(plan.action))]
    for action in (plan.action, *plan.counts_as):
        used.append((actor, Status.ASSISTED, training.check_of(action)))
    for rival in plan.rivals:
        if kind := plan.against.kind:
            used.append((rival, Status.DEFENDED, kind))
            conditions.use_up(play, rival, Rolls.DEFENCE, against=actor)
        elif plan.against in (Against.OPPOSED, Against.OPPOSED_ATTACK):
            used.append((rival, Status.ASSISTED, plan.counter.id))
            conditions.use_up(play, rival, *scores.kinds(plan.counter), against=actor)
    for bearer, key, subject in used:
        for condition in scores.concerning(bearer, key, subject):
            bearer.discard(condition)
