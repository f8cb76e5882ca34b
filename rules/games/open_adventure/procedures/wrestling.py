"""What follows a Grab, and the Shove."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

from msgspec import Meta

from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Number, Spot
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.open_adventure import injury, status, upkeep
from rules.games.open_adventure.plans import CheckPlan
from rules.games.open_adventure.procedures.grabs import holders, holds_on, lets_go, release
from rules.games.open_adventure.procedures.rolled import Attempt, Rolled
from rules.games.open_adventure.sheet import Kind
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Act, Character, Play, Situation


def put(play: Play, character: Character, near: Point) -> None:
    others = play.standing_near(character)
    character.at = play.board.room_near(near, character.size, others)


def _tear_away(play: Play, victim: Character) -> None:
    """Being sent across the room ends every hold and any Sacrifice."""
    for other in play.others(victim):
        release(victim, other)
        release(other, victim)
    victim.unmark(Status.SHIELDING)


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
        return list({victim.id: victim for victim, _ in status.holds_of(table, actor)}.values())

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return None if self.victims(table, actor) else "Needs a Grab first"

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [table.target(actor, self.victims(table, actor))]

    def keeps(self, table: Situation, act: Act) -> Sequence[Condition]:
        return holds_on(act.target, act.actor)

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
            release(act.target, act.actor)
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
        victim.mark(Status.PRONE)
        if act.flag("follow"):
            actor.mark(Status.PRONE)
            play.tell(f"{actor} takes {victim} to the ground and holds on.")
        else:
            release(victim, actor)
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
        victim.readied = None
        upkeep.lapse(play, victim)
        yield from ()


class Throw(FollowUp, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [*super().asks_for(table, actor), _destination(table, "Throw to")]

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        victim = act.target
        put(play, victim, _landing(play, act))
        _tear_away(play, victim)
        victim.mark(Status.PRONE)
        play.tell(f"{victim} flies across the room and lands prone.")
        yield from injury.hurt(play, victim, attempt.effect)


class Drag(FollowUp, frozen=True, kw_only=True):
    """Either end of a hold may drag the other."""

    def victims(self, table: Situation, actor: Character) -> list[Character]:
        both = [*super().victims(table, actor), *holders(table, actor)]
        return list({other.id: other for other in both}.values())

    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            *super().asks_for(table, actor),
            Spot(name="to", label="To", reach=table.house.room),
        ]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0

    def succeed(self, play: Play, act: Act, attempt: Attempt) -> Steps[None]:
        actor, other, to = act.actor, act.target, act.spot("to")
        leader, follower = (other, actor) if holds_on(other, actor) else (actor, other)
        stays = leader is actor and (
            yield from lets_go(play, other, f"{actor} is dragging you along.")
        )
        put(play, leader, to)
        if stays:
            release(actor, other)
            play.tell(f"{other} lets go as {actor} pulls away.")
            return
        for at in play.board.approach(follower, leader, play.standing_near(follower))[-1:]:
            follower.at = at
        play.tell(f"{actor} drags {other} along.")


class Shove(Rolled, frozen=True, kw_only=True):
    def asks_for(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            table.target(actor, status.opponents(table, actor), reach=self.reach.yards(table)),
            _destination(table, "Shove to"),
            Flag(name="wall", label="Into something solid on the way"),
        ]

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
        route = board.up_to_a_wall(victim, course)
        others = [other for other in play.standing_near(victim) if other is not act.actor]
        clear = list(takewhile(lambda at: board.vacant(Footprint(at, victim.size), others), route))
        at_the_edge = "to" not in act and len(route) < _flight(play)
        if clear:
            put(play, victim, clear[-1])
        _tear_away(play, victim)
        if len(clear) < len(course) or at_the_edge or attempt.ruling.flag("wall"):
            play.tell(f"{victim} is shoved into something solid.")
            yield from injury.hurt(play, victim, attempt.effect + attempt.ruling.number("deadly"))
        else:
            play.tell(f"{victim} is shoved across the room.")
