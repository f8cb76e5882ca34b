"""Short ways to write the parts of a script. Each returns plain data in the engine's language."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.engine.effects.language import (
    Aim,
    AskTheGM,
    CallForATest,
    Cost,
    Effect,
    EndCondition,
    GameTest,
    GiveCondition,
    GiveModifier,
    Harm,
    Heal,
    Need,
    NoRoll,
    Outcome,
    Script,
    Tell,
    Who,
)
from rules.engine.statuses import FightClock, Span
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Effort, Skill, Tolerance

Part = Need | Aim | Effect | GameTest | Outcome


def script(*parts: Part, takes: Effort | None = Effort.ACTION, once_a_turn: bool = False) -> Script:
    """Each part goes to its place by its type. `takes=None` leaves that to the procedure."""
    limit = {"uses": 1, "per": FightClock.TURN_START} if once_a_turn else {}
    return Script(
        needs=tuple(each for each in parts if isinstance(each, Need)),
        aim=next((each for each in parts if isinstance(each, Aim)), Aim()),
        cost=replace(Cost(takes or ""), **limit),
        effects=tuple(each for each in parts if isinstance(each, Effect)),
        roll=next((each for each in parts if isinstance(each, GameTest)), NoRoll()),
        outcomes=tuple(each for each in parts if isinstance(each, Outcome)),
    )


def skill_test(skill: Skill, against: Skill | None = None) -> GameTest:
    return GameTest(skill, against or "")


@dataclass(frozen=True)
class _OutcomeOf:
    degree: Degree

    def __call__(self, *parts: str | Effect) -> Outcome:
        says = " ".join(part for part in parts if isinstance(part, str))
        return Outcome(self.degree, tuple(p for p in parts if not isinstance(p, str)), says)


fumble, failure, complication, weak, success, strong, great = map(_OutcomeOf, Degree)


def harm(tolerance: Tolerance, amount: int | str, who: Who = Who.TARGET) -> Harm:
    return Harm(str(amount), tolerance, who)


def recover(tolerance: Tolerance, amount: int | str, who: Who = Who.ACTOR) -> Heal:
    return Heal(str(amount), tolerance, who)


def give(
    condition: Is,
    level: int = 0,
    who: Who = Who.TARGET,
    lasts: str = Span.USUAL,
    *,
    secret: bool = False,
) -> GiveCondition:
    return GiveCondition(condition, level=str(level or ""), who=who, lasts=lasts, secret=secret)


def lift(condition: Is, who: Who = Who.TARGET) -> EndCondition:
    return EndCondition(condition, who=who)


def exposed(level: int, who: Who = Who.TARGET) -> GiveCondition:
    return give(Is.EXPOSED, level, who, Span.TO_TURN if who is Who.ACTOR else Span.USUAL)


def distracted(level: int, who: Who = Who.TARGET) -> GiveCondition:
    return give(Is.DISTRACTED, level, who)


def boon(condition: Is, value: int, on: Use, who: Who = Who.ACTOR, **how: Any) -> GiveModifier:
    """Unless it is given a span, it waits for one roll."""
    how = how if "lasts" in how else {"lasts": Span.OPEN, "once": True, **how}
    return GiveModifier(str(value), on, condition, who=who, **how)


def save(skill: Skill, purpose: str, who: Who = Who.TARGET, **branches: Any) -> CallForATest:
    return CallForATest(who, skill_test(skill), purpose, **branches)


def reflexes_or_prone(who: Who, *otherwise: Effect) -> CallForATest:
    fall = give(Is.PRONE, who=who)
    return save(Skill.REFLEXES, "to stay upright", who, passed=otherwise, failed=(fall,))


def ask(question: str) -> AskTheGM:
    return AskTheGM(question)


def cue(words: str) -> Tell:
    return Tell(f"For the GM: {words}", for_gm=True)


UNHIDE = lift(Is.HIDDEN, Who.ACTOR)
"""For whatever shows the actor, such as a shout. An attack does so by itself."""
