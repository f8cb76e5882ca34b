"""Effects that move someone."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.events import Tone
from rules.engine.grids import Footprint, Point, crow_flies
from rules.engine.inputs import AnyInput, Flag, Option
from rules.engine.labels import Labelled
from rules.engine.prompts import Question, Steps
from rules.engine.state import Condition
from rules.games.world_saga import movement, status
from rules.games.world_saga.effects.base import Context, Effect, Who
from rules.games.world_saga.effects.saves import Save
from rules.games.world_saga.terms import Is
from rules.games.world_saga.types import Character, Play, Situation

Squares = Annotated[int, Meta(title="Squares", ge=0, le=30)]


class Move(Effect, frozen=True, tag="Move"):
    """Along the declared path, as far as the outcome allows."""

    squares: Squares = 0
    percent: Annotated[int, Meta(title="Plus this much of Speed, in %", ge=0, le=400)] = 0
    at_least: Annotated[int, Meta(title="At least", ge=0, le=30)] = 0

    def distance(self, mover: Character) -> int:
        return max(self.squares + status.speed(mover) * self.percent // 100, self.at_least)

    def apply(self, context: Context) -> Steps[None]:
        play, actor, distance = context.play, context.actor, self.distance(context.actor)
        limit = status.squares(play, distance)
        if path := context.act.path():
            yield from movement.go(play, context.act, movement.as_far_as(play, actor, path, limit))
        else:
            play.tell(f"{actor} covers up to {play.board.scale.show(limit)}.", tone=Tone.MINOR)


class Leap(Move, frozen=True, tag="Leap"):
    """The declared path is the gap. Whoever does not clear it falls."""

    feet: Annotated[int, Meta(title="Or feet straight up", ge=0, le=30)] = 0
    across: Annotated[tuple[Save, ...], Meta(title="If it clears a gap")] = ()

    def apply(self, context: Context) -> Steps[None]:
        play, actor, path = context.play, context.actor, context.act.path()
        short = play.board.length(actor.at, path) > status.squares(play, self.distance(actor))
        yield from super().apply(context)
        if short:
            status.mark(actor, Condition(key=Is.PRONE))
            play.tell(f"{actor} falls short, and is Prone.", tone=Tone.FAILURE)
        elif path and not context.act.foiled:
            yield from context.apply(self.across)
        elif self.feet and not path:
            play.tell(f"Straight up, {actor} reaches {self.feet} ft.", tone=Tone.MINOR)


class Ascend(Move, frozen=True, tag="Ascend"):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Flag(name="down", label="Climb down")] if actor.has(Is.CLIMBING) else []

    def apply(self, context: Context) -> Steps[None]:
        play, act, actor = context.play, context.act, context.actor
        direction = -1 if "down" in act and act.flag("down") else 1
        height = max(actor.level(Is.CLIMBING) + direction * self.distance(actor), 0)
        actor.unmark(Is.CLIMBING)
        status.lift(play, actor, Is.HANGING)
        if height:
            status.mark(actor, Condition(key=Is.CLIMBING, level=height, note="squares up"))
        play.tell(f"{actor} is now {play.board.scale.show(status.squares(play, height))} up.")
        yield from ()


class Disengage(Effect, frozen=True, tag="Disengage"):
    def happen(self, context: Context) -> None:
        play, actor = context.play, context.actor
        if play.active is actor:
            play.local.turn.clear_of += [foe.id for foe in status.engaged_with(play, actor)]


class Squeeze(Effect, frozen=True, tag="Squeeze"):
    """Through a foe's square, at a cost in movement."""

    squares: Squares

    def happen(self, context: Context) -> None:
        context.penalty += self.squares


class Balk(Effect, frozen=True, tag="Balk"):
    """Short of a foe's square, and perhaps with no movement left."""

    stops: Annotated[bool, Meta(title="The move ends")] = False

    def happen(self, context: Context) -> None:
        context.balked = True
        if self.stops:
            movement.halt(context.play, context.actor)


class Chooser(Labelled):
    NOBODY = "nobody", "Straight back"
    ACTOR = "actor", "The actor chooses"
    TARGET = "target", "The target chooses"


class Push(Effect, frozen=True, tag="Push"):
    squares: Squares
    where: Annotated[Chooser, Meta(title="Where")] = Chooser.NOBODY

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Flag(name="follow", label="Follow, and stay Engaged", advanced=True)]

    def apply(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        for target in context.whom(Who.TARGET):
            start = behind = target.at
            for _ in range(self.squares):
                if not (ways := _ways_back(play, actor, target)):
                    break
                way = yield from self._way(context, ways)
                behind, target.at = target.at, way
            if target.at == start:
                play.tell(f"{target} has nowhere to be pushed.")
                continue
            distance = play.board.scale.show(play.board.distance(start, target.at))
            play.tell(f"{target} is pushed back {distance}.")
            status.lift(play, target, Is.COVER, Is.GREATER_COVER)
            if context.act.flag("follow") and movement.has_room(play, actor, behind):
                actor.at = behind
        status.slip_holds(play)

    def _way(self, context: Context, ways: Sequence[Point]) -> Steps[Point]:
        if self.where is Chooser.NOBODY or len(ways) == 1:
            return ways[0]
        target = context.target
        chooser = context.actor if self.where is Chooser.ACTOR else target
        offered = tuple(Option(str(n), _compass(target.at, way)) for n, way in enumerate(ways))
        reply = yield from context.play.ask(
            Question(
                to=chooser.id, text=f"Which way does {target} go?", options=offered, default="0"
            )
        )
        return ways[int(reply.choice)]


def _ways_back(play: Play, pusher: Character, target: Character) -> list[Point]:
    """The free squares that are farther from the pusher, the straightest first."""
    grid, straight = play.board.grid, play.board.pushed(target, pusher, 1)
    ways = [
        way
        for way in play.board.around(target)
        if grid.steps_apart(pusher, Footprint(way, target.size)) > grid.steps_apart(pusher, target)
        and movement.has_room(play, target, way)
    ]
    return sorted(ways, key=lambda way: crow_flies(way, straight))


def _compass(start: Point, end: Point) -> str:
    vertical = "north" if end.y < start.y else "south" if end.y > start.y else ""
    across = "west" if end.x < start.x else "east" if end.x > start.x else ""
    return f"{vertical}{across}".title()
