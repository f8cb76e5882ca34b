"""The feats that have a rule of their own."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.games.open_adventure import challenges, injury, status
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.base import words_input
from rules.games.open_adventure.procedures.tasks import Task
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


class Overcome(Task, frozen=True, kw_only=True):
    """Work on a Challenge in a way that no other feat covers."""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if challenges.offered(table) else "No Challenge to work on"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [challenges.choice(challenges.approaches(table)), words_input()]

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
        return None if actor.sheet.swims else "Cannot swim"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        inputs = [*super().asks_for(table, actor), Flag(name="calm", label="The water is calm")]
        if sinking := [other for other in table.others(actor) if other.has(Status.DROWNING)]:
            inputs.append(
                table.target(actor, sinking, reach=table.house.room, label="Rescue", optional=True)
            )
        return inputs

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        armor = Modifier("Armor", min(act.actor.sheet.armor_for(Kind.BODY), 1))
        return super().adjust(plan, act).minus(armor)

    def unopposed(self, table: Situation, act: Act) -> bool:
        in_trouble = act.targets or act.actor.has(Status.DROWNING) or challenges.chosen(table, act)
        return act.flag("calm") and not (in_trouble or self.plan(table, act).added)

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        return [Flag(name="drowns", label="A failure means drowning", default=True)]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        yield from super().succeed(play, act, attempt)
        for rescued in (act.actor, *act.targets):
            conditions.end(play, rescued, Status.DROWNING)

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        swimmer = act.actor
        yield from challenges.failed(play, act, attempt.result)
        if attempt.ruling.flag("drowns"):
            yield from injury.lose(play, swimmer, Kind.BODY, attempt.result.shortfall)
            if status.incapacitated(swimmer) and not swimmer.sheet.stats.left(Kind.BODY):
                conditions.add(play, swimmer, Status.DROWNING)
                play.tell(f"{swimmer} is drowning!", tone=Tone.HARM)
