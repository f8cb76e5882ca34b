"""What follows a Grab, and the Shove."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, movement, reactions
from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Number, Path, Spot
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import injury, status, training, upkeep
from rules.games.open_adventure.attempts import Attempt
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures import moving
from rules.games.open_adventure.procedures.casting import casts_with
from rules.games.open_adventure.procedures.grabs import holders, holds_on, lets_go
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


def release(play: Play, victim: Character, holder: Character) -> None:
    conditions.end(play, victim, *status.HOLDS, source=holder)


def _distinct(characters: list[Character]) -> list[Character]:
    return list({each.id: each for each in characters}.values())


def _flight(table: Situation) -> int:
    """How many squares a Shove or a Throw sends someone."""
    return max(int(table.house.room / table.board.scale.per_square) - 1, 1)


def _destination(table: Situation, label: str) -> Spot:
    hint = "Straight back, unless you pick a place."
    return Spot(name="to", label=label, hint=hint, optional=True, reach=table.house.room)


def _landing(table: Situation, act: Act) -> Point:
    if "to" in act:
        return act.spot("to")
    return table.board.pushed(act.target, act.actor, _flight(table))


class FollowUp(Rolled, frozen=True, kw_only=True):
    """Done to someone whom the actor holds, and keeps hold of meanwhile."""

    def victims(self, table: Situation, actor: Character) -> list[Character]:
        return _distinct([victim for victim, _ in status.holds_of(table, actor)])

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self.victims(table, actor) else "Needs a Grab first"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self.victims(table, actor))]

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return holds_on(act.target, act.actor)

    def plan(self, table: Situation, act: Act) -> CheckPlan:
        """A hold that a spell keeps is worked by Spellcasting Checks."""
        plan = super().plan(table, act)
        if not any(map(upkeep.is_spell, holds_on(act.target, act.actor))):
            return plan
        plan = plan.like(table.actions[training.CASTING])
        return replace(plan, attribute=casts_with(act.actor), stunt=True)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 20


class FromRestraint(FollowUp, frozen=True, kw_only=True):
    """Easier on someone who is Restrained, at the risk of the hold."""

    physical: bool = False

    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        pinned = holds_on(act.target, act.actor, Status.RESTRAINED)
        return plan.plus(Modifier("Restrained", int(bool(pinned))))

    def fail(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        pins = holds_on(act.target, act.actor, Status.RESTRAINED)
        if not pins:
            yield from super().fail(play, act, attempt)
        elif attempt.result.fumbled:
            release(play, act.target, act.actor)
            play.tell(f"{act.target} slips free altogether.")
        else:
            pins[0].key = Status.GRABBED
            play.tell(f"{act.target} is no longer Restrained, but is still Grabbed.")


class Harm(FromRestraint, frozen=True, kw_only=True):
    harms: Annotated[Kind, Meta(title="Harms")] = Kind.BODY

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        yield from injury.hurt(
            play, act.target, attempt.effect, self.harms, armored=False, lethal=False
        )


class Takedown(FromRestraint, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        follow = Flag(name="follow", label="Go down too, and keep the hold", default=True)
        return [*super().asks_for(table, actor), follow]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, victim = act.actor, act.target
        conditions.add(play, victim, Status.PRONE)
        if act.flag("follow"):
            conditions.add(play, actor, Status.PRONE)
            play.tell(f"{actor} takes {victim} to the ground and holds on.")
        else:
            release(play, victim, actor)
            play.tell(f"{actor} slams {victim} to the ground and lets go.")
        yield from injury.hurt(play, victim, attempt.effect)


class Restrain(FollowUp, frozen=True, kw_only=True):
    def adjust(self, plan: CheckPlan, act: Act) -> CheckPlan:
        return plan.plus(Modifier("Prone target", int(act.target.has(Status.PRONE))))

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        victim = act.target
        for hold in holds_on(victim, act.actor):
            hold.key = Status.RESTRAINED
        play.tell(f"{victim} is Restrained, and can only try to Escape.")
        injury.settle(play, victim)
        yield from ()


class Throw(FollowUp, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [*super().asks_for(table, actor), _destination(table, "Throw to")]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        victim = act.target
        release(play, victim, act.actor)
        landing = play.board.room_near(_landing(play, act), victim.size, play.standing_near(victim))
        for step in play.board.route(victim, [landing]):  # Over the heads of any in the way.
            if play.step(victim, step, aloft=step != landing):
                break
        movement.make_room(play, victim)
        victim.height = 0
        conditions.add(play, victim, Status.PRONE)
        play.tell(f"{victim} flies across the room and lands prone.")
        yield from injury.hurt(play, victim, attempt.effect)


class Drag(FollowUp, frozen=True, kw_only=True):
    """Either end of a hold may drag the other."""

    despite: tuple[str, ...] = (Status.GRABBED,)

    def victims(self, table: Situation, actor: Character) -> list[Character]:
        return _distinct([*super().victims(table, actor), *holders(table, actor)])

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            *super().asks_for(table, actor),
            Path(name="to", label="To", reach=table.house.room),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        if any(hold.source != act.target.id for hold in act.actor.marked(Status.GRABBED)):
            return "Something else has hold of them, so Escape that first"
        return super().objection(table, act)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, other, steps = act.actor, act.target, act.path("to")
        holding = bool(holds_on(other, actor))
        if not holding and (yield from lets_go(play, other, f"{actor} is dragging you along.")):
            play.tell(f"{other} lets go as {actor} pulls away.")
            release(play, actor, other)
            yield from reactions.walk_aside(play, actor, steps)
            movement.make_room(play, actor)
            return
        play.tell(f"{actor} drags {other} along.")
        yield from moving.go(play, act, steps, other)
        can_swap = other.size == actor.size and play.board.adjacent(actor, other)
        if holding and can_swap and not act.foiled:
            # The place that was chosen is for the one who is held, who has come along behind.
            chosen = actor.at
            play.step(actor, other.at)
            play.step(other, chosen)


class Shove(Rolled, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = status.movable_opponents(table, actor)
        return [
            table.target(actor, foes, reach=self.reach.yards(table)),
            _destination(table, "Shove to"),
            Flag(name="wall", label="Into something solid on the way"),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        victim = act.target
        course = table.board.course(victim, [_landing(table, act)])
        if not all(table.board.vacant(Footprint(at, victim.size), [act.actor]) for at in course):
            return f"{victim} cannot be shoved through the one who shoves"
        return super().objection(table, act)

    def claims(self, table: Situation, act: Act) -> bool:
        return act.flag("wall")

    def also_rules(self, table: Situation, act: Act) -> Sequence[AnyInput]:
        return [
            Flag(name="wall", label="They hit something solid", default=act.flag("wall")),
            Number(name="deadly", label="Effect bonus for a deadly surface", low=0, high=99),
        ]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        victim, board = act.target, play.board
        course = board.course(victim, [_landing(play, act)])
        at_the_edge = "to" not in act and len(course) < _flight(play)
        conditions.end(play, victim, Status.SHIELDING)
        if taken := movement.force(play, victim, course):
            victim.height = 0
        is_blocked = len(taken) < len(course) and not play.trips.waiting
        if is_blocked or at_the_edge or attempt.ruling.flag("wall"):
            play.tell(f"{victim} is shoved into something solid.")
            yield from injury.hurt(play, victim, attempt.effect + attempt.ruling.number("deadly"))
        else:
            play.tell(f"{victim} is shoved across the room.")
