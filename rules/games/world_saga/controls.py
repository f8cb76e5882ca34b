"""The GM's buttons."""

from collections.abc import Iterator

from rules.engine.events import Tone
from rules.engine.inputs import Number, Values
from rules.engine.prompts import Steps
from rules.games.world_saga import clock, plans, rolls, status, tolerances
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.terms import Mode, Skill, Span, Tolerance
from rules.games.world_saga.types import Control, Play, Situation

USUAL_SPAN = {Mode.EXPLORATION: Span.ACTIVITY, Mode.JOURNEY: Span.PERIOD, Mode.SOJOURN: Span.DAY}
HINTS = {
    Span.ACTIVITY: "Ten minutes pass.",
    Span.PERIOD: "Six hours pass.",
    Span.DAY: "On to dawn. Declared travel fills the day's two Periods.",
}


def _pass_time(span: Span, *, primary: bool) -> Control:
    return Control(
        id=f"next_{span.name.lower()}",
        label=f"Next {span.label}",
        hint=HINTS[span],
        passes_time=True,
        resolve=lambda play, _: clock.advance(play, span),
        primary=primary,
    )


def _switch_to(mode: Mode) -> Control:
    def switch(play: Play, _: Values) -> Steps[None]:
        play.local.mode = mode
        play.tell(f"{mode.label} mode.", tone=Tone.ROUND)
        yield from ()

    return Control(id=mode.value, label=f"{mode.label} mode", resolve=switch)


def _clear(play: Play, _: Values) -> Steps[None]:
    play.local.declarations = []
    play.tell("The declarations are cleared.", tone=Tone.MINOR)
    yield from ()


def _frighten(play: Play, values: Values) -> Steps[None]:
    for who in [member for member in play.party if not status.down(member)]:
        if not (yield from rolls.basic(play, Trial(who, Skill.RESOLVE), "against fear")).passed:
            yield from tolerances.harm(play, who, Tolerance.COURAGE, values.number("courage"))


CLEAR = Control(id="clear", label="Clear declarations", resolve=_clear)
FEAR = Control(
    id="fear",
    label="Fear Test",
    hint="Each of the party passes Resolve or loses Courage.",
    inputs=(Number(name="courage", label="Courage lost", default=1, low=1, high=99),),
    resolve=_frighten,
)


def offered(table: Situation) -> Iterator[Control]:
    mode = table.local.mode
    if not table.in_fight:
        yield from (_pass_time(span, primary=span is USUAL_SPAN.get(mode)) for span in Span)
        yield from (_switch_to(other) for other in USUAL_SPAN if other is not mode)
        if plans.waiting(table):
            yield CLEAR
    yield FEAR
