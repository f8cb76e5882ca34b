"""The GM's buttons."""

from rules.engine import bosses, conditions, timers
from rules.engine.events import Tone
from rules.engine.inputs import Flag, Number, Option, Target, Values
from rules.engine.prompts import Steps
from rules.games.break_rpg import harm
from rules.games.break_rpg.conditions import Clock, Status
from rules.games.break_rpg.types import Control, Play, Situation
from rules.games.break_rpg.values import most_hearts

MENDABLE = (Status.ARMOR_CRASH, Status.WOUND, Status.BROKEN_ARM, Status.BROKEN_LEG)
ENDED_BY_REST = (
    *(Status.OUT_COLD, Status.PRONE, Status.BLINDED),
    *(Status.SNARED, Status.HAMPERED, Status.STALLED, Status.HELPED),
)


def _rest(play: Play, values: Values) -> Steps[None]:
    mended = MENDABLE if values.flag("mend") else ()
    for character in play.party:
        harm.succumb(play, character)
        if character.has(Status.DEAD, Status.DYING):
            continue
        conditions.end(play, character, *ENDED_BY_REST, *mended)
        sheet = character.sheet
        sheet.hearts, sheet.mana, sheet.injuries = most_hearts(character), sheet.max_mana, 0
    for clock in Clock:
        timers.tick(play, clock)
    also = " Injuries and armor are mended." if mended else ""
    play.tell(f"The party rests, regaining Hearts and Mana.{also}", tone=Tone.SUCCESS)
    yield from ()


def _wait(play: Play, values: Values) -> Steps[None]:
    play.tell("A moment passes.", tone=Tone.MINOR)
    timers.tick(play, Clock.MOMENT)
    yield from ()


def _fall(play: Play, values: Values) -> Steps[None]:
    return harm.fall(play, play.character(values.text("target")), values.number("feet"))


WAIT = Control(id="wait", label="A moment passes", hint="Timed effects run out.", resolve=_wait)
REST = Control(
    id="rest",
    label="Rest",
    hint="Refill the party's Hearts and Mana on this scene. The Dying need First Aid first.",
    inputs=(Flag(name="mend", label="Long enough to mend injuries and armor"),),
    resolve=_rest,
)


def offered(table: Situation) -> list[Control]:
    whole = bosses.without_parts(table.present)
    living = tuple(Option(each.id, str(each)) for each in whole if not each.has(Status.DEAD))
    fall = Control(
        id="fall",
        label="Fall",
        hint="Roll an injury by the height of the drop.",
        inputs=(
            Target(name="target", label="Who falls", options=living),
            Number(name="feet", label="Height (ft)", default=10, low=10),
        ),
        resolve=_fall,
    )
    return [*([] if table.in_fight else [WAIT, REST]), *([fall] if living else [])]
