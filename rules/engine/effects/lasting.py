"""The effects that conditions and zones go on having. Whoever made one is their actor."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.engine import conditions, traps, zones
from rules.engine.actions import Act, Action, Timing
from rules.engine.effects import running
from rules.engine.effects.language import Effect, Script
from rules.engine.errors import Unplayable
from rules.engine.events import Tone
from rules.engine.grids import Footprint, Point
from rules.engine.moments import Moment, Tripped
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter
from rules.engine.things import Readiness

UNTOLD_NAME = "Something unseen"
ENTERING: Action[Any, Any, Any] = Action(id="", name="move", summary="")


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


def waylay(play: AnyPlay, mover: AnyCharacter, *, aloft: bool = False) -> Steps[bool]:
    """After a step: the GM's traps, and then any of the game's. Says if the move ends there."""
    stopped = bool(play.trips.waiting)
    yield from spring(play)
    return (not aloft and (yield from play.game.waylay(play, mover))) or stopped


def spring(play: AnyPlay) -> Steps[None]:
    """Play the traps that have been entered. One that fires once catches only the first."""
    while play.trips.waiting:
        key, victim, came_from = play.trips.waiting.pop(0)
        if (laid := traps.find(play.board, key)) and laid.catches(victim) and not victim.gone:
            with play.concerning([victim]):
                yield from _go_off(play, laid, victim, came_from)


def _go_off(play: AnyPlay, laid: traps.Laid, victim: AnyCharacter, came_from: Point) -> Steps[None]:
    zone, trap, _ = laid
    is_told = not zone.secret or (trap.reveals and not play.state.conceals(victim))
    after = trap if trap.repeats else replace(trap, readiness=Readiness.SPRUNG)
    zones.update(play, replace(zone, trap=after, secret=not is_told))
    moment = Tripped(Act(play, victim, ENTERING, {}, Timing.FREE), trap.name, came_from)
    play.tell(f"{moment.describe()}!", tone=Tone.INTERRUPT, secret=not is_told)
    if not is_told:
        play.tell(f"{victim} stops short.", tone=Tone.MINOR)
    name = trap.name if is_told else UNTOLD_NAME
    yield from _befall(play, victim, name, None, trap.effects, moment)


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
