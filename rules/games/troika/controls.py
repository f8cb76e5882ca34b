"""The GM's buttons."""

from rules.engine.board import Zone
from rules.engine.events import Tone
from rules.engine.inputs import Number, Option, Target, Values
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.engine.statuses import FightClock
from rules.games.troika import harm, recovery, status, turns
from rules.games.troika.conditions import Status
from rules.games.troika.types import Control, Play, Situation

METRES_A_DIE = 2


def _draw(play: Play, values: Values) -> Steps[None]:
    return turns.draw(play)


def _rest(play: Play, values: Values) -> Steps[None]:
    play.tell("The party beds down for the night.", tone=Tone.ROUND)
    recovery.pass_hours(play, [c for c in play.present if not c.in_party], recovery.NIGHT)
    recovery.age_zones(play, recovery.NIGHT)
    for character in play.party:
        yield from recovery.rest(play, character)


def _wait(play: Play, values: Values) -> Steps[None]:
    hours = values.number("hours")
    play.tell(f"{hours} hours pass." if hours > 1 else "An hour passes.")
    recovery.pass_hours(play, play.present, hours)
    recovery.age_zones(play, hours)
    yield from ()


def _minute(play: Play, values: Values) -> Steps[None]:
    play.tell("A minute passes.")
    return turns.pass_round(play)


def downtime(table: Situation) -> list[Control]:
    """The buttons for time outside a fight. A minute is on offer when it would matter."""
    marks: list[Zone | Condition] = [each for c in table.present for each in c.conditions]
    marks += table.board.zones
    running = any(m.each_turn or (m.until and m.until.clock == FightClock.ROUND) for m in marks)
    suffering = any(status.in_peril(each) for each in table.present if each.sheet.stamina > 0)
    return [REST, WAIT, *([MINUTE] if suffering or running else [])]


def _fall(play: Play, values: Values) -> Steps[None]:
    victim, metres = play.character(values.text("target")), values.number("metres")
    victim.height = max(victim.height - metres, 0)
    if victim.has(Status.LEVITATING):
        play.tell(f"{victim} floats down unhurt.")
    else:
        dice = f"{metres // METRES_A_DIE}d6"
        yield from harm.hurt_by_dice(play, victim, dice, f"a fall of {metres} m")


def falls(table: Situation) -> list[Control]:
    """The Fall button, while there is anyone to fall."""
    living = tuple(Option(each.id, str(each)) for each in table.present if not status.dead(each))
    inputs = (
        Target(name="target", label="Who falls", options=living),
        Number(name="metres", label="Height (m)", default=2, low=METRES_A_DIE, high=100),
    )
    hint = f"1d6 Stamina for every full {METRES_A_DIE} m."
    fall = Control(id="fall", label="Fall", resolve=_fall, inputs=inputs, hint=hint)
    return [fall] if living else []


DRAW = Control(
    id="draw",
    label="Draw",
    resolve=_draw,
    hint="End any turn in progress and take the next token from the Stack.",
    primary=True,
)
REST = Control(
    id="rest",
    label="Rest the party",
    resolve=_rest,
    hint="Eight hours: the party on this scene regains 2d6 Stamina and 2d6 Luck.",
)
MINUTE = Control(
    id="minute",
    label="A minute passes",
    resolve=_minute,
    hint="One round: fire, poison, bleeding and drowning take effect, and spells run down.",
)
WAIT = Control(
    id="wait",
    label="Let time pass",
    resolve=_wait,
    inputs=(Number(name="hours", label="Hours", default=1, low=1, high=999),),
    hint="Spells and mishaps wear off on this scene.",
)
