"""Checks against the world: one roll, or progress on a Challenge."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, locks, movement
from rules.engine.events import Tone
from rules.engine.grids import SLACK, Point
from rules.engine.inputs import AnyInput, Flag, Number, Spot, Values
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing
from rules.games.open_adventure import challenges, injury, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures import moving
from rules.games.open_adventure.procedures.base import words, words_input
from rules.games.open_adventure.procedures.rolled import Ruled
from rules.games.open_adventure.sheet import MOST, Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Fall(Labelled):
    NEVER = "never", "Never"
    FAILURE = "on_a_failure", "On a failure"
    FUMBLE = "on_a_critical_failure", "On a critical failure"


def _farthest(table: Situation) -> int:
    """In a fight the feat takes the Major Action, which leaves the Minor one for a run-up."""
    return table.house.room if table.in_fight else table.house.run


class Task(Ruled, frozen=True, kw_only=True):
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
    passes_walls: bool = False
    """Whether it can take them over or through a wall, if the GM agrees."""
    breaks_doors: bool = False
    changes_height: bool = False

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        inputs: list[AnyInput] = [words_input("What"), *challenges.optional_choice(table)]
        if self.moves:
            reach = None if self.passes_walls else _farthest(table)
            inputs.append(Spot(name="to", label="To", optional=True, reach=reach))
        if self.changes_height:
            label, now = f"Ending at a height of ({table.board.scale.unit})", round(actor.height)
            inputs.append(
                Number(name="height", label=label, default=now, low=0, high=max(now, 999))
            )
        return inputs

    def _steps(self, table: Situation, act: Act) -> list[Point]:
        return table.board.course(act.actor, [act.spot("to")]) if "to" in act else []

    def _rise(self, act: Act) -> int:
        return act.number("height") - round(act.actor.height) if self.changes_height else 0

    def _walled_off(self, table: Situation, act: Act) -> bool:
        steps = self._steps(table, act)
        return self.passes_walls and table.board.up_to_a_wall(act.actor, steps) != steps

    def objection(self, table: Situation, act: Act) -> str | None:
        steps, board = self._steps(table, act), table.board
        if (steps or self._rise(act)) and (held := self.barred(table, act.actor, Doing.MOVING)):
            return f"{held}, so they cannot go anywhere"
        if board.length(act.actor.at, steps) > _farthest(table) + SLACK and not act.overruled:
            return f"It takes them at most {board.scale.show(_farthest(table))}"
        return super().objection(table, act)

    def claims(self, table: Situation, act: Act) -> bool:
        """A place under the fog goes to the GM too, or the forecast would trace the walls."""
        unseen = self.passes_walls and "to" in act and not table.state.in_view(act.spot("to"))
        return unseen or self._walled_off(table, act)

    def left_open(self, table: Situation, act: Act) -> bool:
        """A Challenge has its difficulty, but only the GM knows whether it is a lock or a trap."""
        return self.outright or challenges.chosen(table, act) is None

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        challenge = challenges.chosen(plan.table, act)
        return plan.at(challenges.approach(challenge, act).difficulty) if challenge else plan

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        inputs: list[AnyInput] = []
        if self._walled_off(table, act):
            inputs.append(Flag(name="past_walls", label="It gets them past the wall", default=True))
        if self.changes_height and act.number("height"):
            inputs.append(Flag(name="footing", label="There is room to walk up there"))
        if self.fall is not Fall.NEVER:
            when = "A failure" if self.fall is Fall.FAILURE else "A critical failure"
            inputs.append(Flag(name="falls", label=f"{when} means a fall", default=True))
            inputs.append(Number(name="fall", label="Body Points lost in the fall", low=0))
        return inputs

    def headline(self, table: Situation, act: Act, plan: CheckPlan) -> str:
        challenge = challenges.chosen(table, act)
        return super().headline(table, act, plan) + (f" ({challenge.name})" if challenge else "")

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor = act.actor
        if not (
            yield from challenges.succeeded(play, act, MOST if self.outright else attempt.effect)
        ):
            return
        play.tell(f"{actor} {self.done}")
        if self.unlocks:
            locks.unlock_nearest(play, actor)
            if self.breaks_doors:
                locks.break_nearest(play, actor)
        yield from self._get_there(play, act, attempt.ruling)
        if self.condition:
            named = play.game.condition_named(self.condition)
            conditions.add(
                play,
                actor,
                named.key,
                label=named.label,
                source=actor,
                note=words(act),
                until=upkeep.MAINTAINED,
            )

    def _get_there(self, play: Play, act: Act, ruling: Values) -> Steps[None]:
        actor, steps = act.actor, self._steps(play, act)
        while steps and not movement.has_room(play, actor, steps[-1]):
            steps.pop()
        yield from moving.go(play, act, steps, over_walls=ruling.ticked("past_walls"))
        if self._rise(act) and not act.foiled:
            actor.height = act.number("height")
            conditions.end(play, actor, Status.CLIMBING, Status.HIDING)
            if actor.height and not ruling.flag("footing"):
                conditions.add(play, actor, Status.CLIMBING)

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        yield from challenges.failed(play, act, attempt.result)
        slips = self.fall is Fall.FAILURE or (self.fall is Fall.FUMBLE and attempt.result.fumbled)
        if slips and attempt.ruling.flag("falls"):
            play.tell(f"{act.actor} falls.", tone=Tone.FAILURE)
            act.actor.height = 0
            conditions.add(play, act.actor, Status.PRONE)
            yield from injury.lose(play, act.actor, Kind.BODY, attempt.ruling.number("fall"))
        else:
            yield from super().fail(play, act, attempt)
