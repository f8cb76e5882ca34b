"""Effects that move someone."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput
from rules.engine.labels import Labelled
from rules.engine.movement import as_far_as
from rules.engine.prompts import Steps
from rules.games.world_saga import feats, movement, status
from rules.games.world_saga.effects.base import Context, Effect, Who
from rules.games.world_saga.effects.saves import Save
from rules.games.world_saga.types import Character, Situation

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
            yield from movement.go(play, context.act, as_far_as(play, actor, path, limit))
        else:
            play.tell(f"{actor} covers up to {play.board.scale.show(limit)}.", tone=Tone.MINOR)


class Leap(Move, frozen=True, tag="Leap"):
    """The declared path is the gap. Whoever does not clear it falls."""

    feet: Annotated[int, Meta(title="Or feet straight up", ge=0, le=30)] = 0
    across: Annotated[tuple[Save, ...], Meta(title="If it clears a gap")] = ()

    def apply(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        if (yield from feats.leap(play, context.act, self.distance(actor))):
            yield from context.apply(self.across)
        elif self.feet and "path" not in context.act:
            play.tell(f"Straight up, {actor} reaches {self.feet} ft.", tone=Tone.MINOR)


class Ascend(Move, frozen=True, tag="Ascend"):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return feats.climb_inputs(table, actor)

    def apply(self, context: Context) -> Steps[None]:
        return feats.climb(context.play, context.act, self.distance(context.actor))


class Disengage(Effect, frozen=True, tag="Disengage"):
    def happen(self, context: Context) -> None:
        movement.disengage(context.play, context.actor)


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
        return [feats.FOLLOW]

    def apply(self, context: Context) -> Steps[None]:
        for target in context.whom(Who.TARGET):
            chooser = {Chooser.ACTOR: context.actor, Chooser.TARGET: target}.get(self.where)
            yield from feats.shove(context.play, context.act, target, self.squares, chooser)
