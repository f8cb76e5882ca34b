"""The effects that conditions and zones go on having. Whoever made one is their actor."""

from collections.abc import Sequence
from typing import Any

from rules.engine import conditions, zones
from rules.engine.actions import Act, Action, Timing
from rules.engine.effects import running
from rules.engine.effects.language import Effect, Script
from rules.engine.errors import Unplayable
from rules.engine.grids import Footprint, Point
from rules.engine.moments import Moment
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter


def each_turn(play: AnyPlay, who: AnyCharacter) -> Steps[None]:
    for condition in [each for each in who.conditions if each.each_turn]:
        if condition in who.conditions:  # An earlier one may have ended it.
            name = conditions.label(play, condition)
            with play.secretly(play.find(condition.source) or who, when=condition.secret):
                yield from _befall(play, who, name, condition.source, condition.each_turn)
    for zone in [each for each in play.board.zones if each.each_turn]:
        if zones.covers(play, zone, who):
            yield from _befall(play, who, zones.label(play, zone), zone.source, zone.each_turn)


def at_the_edge(play: AnyPlay, moment: Moment[Any], step: Point) -> Steps[None]:
    """Before a step is taken, so that cancelling the act stops it."""
    mover = moment.actor
    there = Footprint(step, mover.size, mover.height)
    for zone in [each for each in play.board.zones if each.crossing]:
        crosses = zones.covers(play, zone, mover) != zones.covers(play, zone, there)
        if crosses and not moment.act.foiled:
            name = zones.label(play, zone)
            yield from _befall(play, mover, name, zone.source, zone.crossing, moment)


def _befall(
    play: AnyPlay,
    who: AnyCharacter,
    name: str,
    source: str | None,
    effects: Sequence[Effect],
    moment: Moment[Any] | None = None,
) -> Steps[None]:
    action: Action[Any, Any, Any] = Action(id="", name=name, summary="")
    act = Act(play, play.find(source) or who, action, {}, Timing.FREE, moment=moment)
    try:
        yield from running.run(
            running.context_for(play, act, Script(effects=tuple(effects)), [who])
        )
    except Unplayable as error:
        play.tell(f"{name} does no more to {who}. {error}", secret=True)
