"""Checks against the world: one roll, or progress on a Challenge."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import timers
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Flag, Number, Spot
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import challenges, injury, status, upkeep
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import note, words, words_input
from rules.games.open_adventure.procedures.basics import break_cover
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.procedures.wrestling import put
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Fall(Labelled):
    NEVER = "never", "Never"
    FAILURE = "on_a_failure", "On a failure"
    FUMBLE = "on_a_critical_failure", "On a critical failure"


class Task(Rolled, frozen=True, kw_only=True):
    done: Annotated[
        str, Meta(title="On a success", description="It follows their name.", max_length=200)
    ]
    moves: Annotated[bool, Meta(title="Moves them")] = False
    unlocks: Annotated[bool, Meta(title="Defeats the lock of a door beside them")] = False
    fall: Annotated[Fall, Meta(title="They fall")] = Fall.NEVER
    outright: Annotated[bool, Meta(title="One success overcomes a Challenge")] = False
    condition: Annotated[
        str, Meta(title="A maintained condition", description="Left on them.", max_length=40)
    ] = ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return "Grabbed" if self.moves and status.held(actor) else None

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        inputs: list[AnyInput] = [words_input("What"), *challenges.optional_choice(table)]
        if self.moves:
            inputs.append(Spot(name="to", label="To", optional=True, reach=table.house.run))
        return inputs

    def left_open(self, table: Situation, act: Act) -> bool:
        """A Challenge has its difficulty, but only the GM knows whether it is a lock or a trap."""
        return self.outright or challenges.chosen(table, act) is None

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        challenge = challenges.chosen(plan.table, act)
        return plan.at(challenge.difficulty) if challenge else plan

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        if self.fall is Fall.NEVER:
            return []
        when = "A failure" if self.fall is Fall.FAILURE else "A critical failure"
        return [
            Flag(name="falls", label=f"{when} means a fall", default=True),
            Number(name="fall", label="Body Points lost in the fall", low=0),
        ]

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        challenge = challenges.chosen(table, act)
        return super().headline(table, act, plan) + (f" ({challenge.name})" if challenge else "")

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, challenge = act.actor, challenges.chosen(play, act)
        if challenge:
            challenges.reduce(
                play, challenge, challenge.points if self.outright else attempt.effect
            )
            if challenge.points:
                return
        play.tell(f"{actor} {self.done}")
        if self.unlocks:
            play.defeat_lock(actor)
        if "to" in act:
            put(play, actor, act.spot("to"))
            break_cover(play, actor)
        if self.condition:
            condition = play.game.condition_named(self.condition)
            condition.source, condition.note = actor.id, note(words(act), upkeep.NOTE)
            condition.until = upkeep.until_dropped(play, actor)
            upkeep.place(actor, condition)
        yield from ()

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        slips = self.fall is Fall.FAILURE or (self.fall is Fall.FUMBLE and attempt.result.fumbled)
        if slips and attempt.ruling.flag("falls"):
            play.tell(f"{act.actor} falls.", tone=Tone.FAILURE)
            act.actor.mark(Status.PRONE)
            yield from injury.lose(play, act.actor, Kind.BODY, attempt.ruling.number("fall"))
        else:
            yield from super().fail(play, act, attempt)


class Overcome(Task, frozen=True, kw_only=True):
    """Work on a Challenge in a way that no other feat covers."""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if challenges.offered(table) else "No Challenge to work on"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [challenges.choice(challenges.offered(table)), words_input()]

    def left_open(self, table: Situation, act: Act) -> bool:
        return True


class Climb(Task, frozen=True, kw_only=True):
    rope: Annotated[int, Meta(title="Difficulty of a rope", ge=0, le=99)] = 3

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [*super().asks_for(table, actor), Flag(name="rope", label="On a rope")]

    def left_open(self, table: Situation, act: Act) -> bool:
        return act.flag("rope") or super().left_open(table, act)

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.at(self.rope) if act.flag("rope") else super().adjust(plan, act)


class Swing(Task, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        daring = Flag(name="daring", label="To attack, or to gain an advantage")
        return [*super().asks_for(table, actor), daring]

    def unopposed(self, table: Situation, act: Act) -> bool:
        return not (act.flag("daring") or challenges.chosen(table, act))


class Jump(Task, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        run_up = Flag(name="run_up", label="With a running start", default=True)
        return [*super().asks_for(table, actor), run_up]

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        standing = plan.table.house.missing_tool * (not act.flag("run_up"))
        return super().adjust(plan, act).minus(Modifier("No running start", standing))


class Swim(Task, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        return super().lacks(table, actor) if actor.sheet.swims else "Cannot swim"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        inputs = [*super().asks_for(table, actor), Flag(name="calm", label="The water is calm")]
        if sinking := [other for other in table.others(actor) if other.has(Status.DROWNING)]:
            inputs.append(
                table.target(actor, sinking, reach=table.house.room, label="Rescue", optional=True)
            )
        return inputs

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return (
            super().adjust(plan, act).minus(Modifier("Armor", min(act.actor.sheet.armor.body, 1)))
        )

    def unopposed(self, table: Situation, act: Act) -> bool:
        in_trouble = act.targets or act.actor.has(Status.DROWNING) or challenges.chosen(table, act)
        return act.flag("calm") and not (in_trouble or self.plan(table, act).added)

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        return [Flag(name="drowns", label="A failure means drowning", default=True)]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        yield from super().succeed(play, act, attempt)
        for rescued, drowning in status.marks([act.actor, *act.targets], Status.DROWNING):
            timers.lift(play, rescued, drowning)

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        swimmer = act.actor
        if attempt.ruling.flag("drowns"):
            yield from injury.lose(play, swimmer, Kind.BODY, attempt.result.shortfall)
            if status.incapacitated(swimmer) and not swimmer.sheet.stats.left(Kind.BODY):
                upkeep.place(swimmer, Condition(key=Status.DROWNING, note="a Wound each Round"))
                play.tell(f"{swimmer} is drowning!", tone=Tone.HARM)
