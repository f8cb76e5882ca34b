"""The window between a hit and its damage."""

from rules.engine import cues
from rules.engine.actions import Act
from rules.engine.effects.language import Trigger
from rules.engine.events import Tone
from rules.engine.moments import Struck
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.reactions.performing import window
from rules.engine.state import Character, H, S, W


def strike(
    play: Play[S, W, H], act: Act[S, W, H], target: Character[S], *, by: Character[S] | None = None
) -> Steps[Character[S] | None]:
    """A blow has hit, and its damage comes next. Returns who takes it, if anyone still does."""
    return land(play, Struck(act, target, by=by))


def land(play: Play[S, W, H], blow: Struck[S]) -> Steps[Character[S] | None]:
    """The same as `strike`, for a game that has its own kind of `Struck`."""
    yield from window(play, blow)
    if blow.now_misses and not blow.stopped:
        blow.cancel("the hit has become a miss")
    if blow.stopped:
        play.tell(f"The blow does not land: {blow.stopped}.", tone=Tone.FAILURE)
    lands = not (blow.stopped or blow.act.foiled or blow.target.gone)
    if blow.actor is blow.act.actor:
        blow.act.report(blow.result if lands else False, blow.target, die=blow.die)
    if blow.stopped:
        cues.miss(play, blow.actor, blow.target)
    if lands:
        cues.show(play, cues.Kind.HIT, blow.target, blow.actor)
        play.happen(Trigger.I_HIT, blow.actor, blow.target)
    return blow.target if lands else None
