"""The GM's buttons."""

from collections.abc import Sequence

from rules.engine.commands import StartFight
from rules.engine.inputs import Choice, Option, Values
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.games.action_points.procedures import healing
from rules.games.action_points.types import Button, Play, Table


def _ambush(play: Play, choices: Values) -> Steps[None]:
    play.world.ambushers = Side(choices.text("side"))
    yield from StartFight().perform(play)


SIDES = (Option(Side.FOE, "The foes"), Option(Side.PARTY, "The party"))
BETWEEN_FIGHTS = (
    Button(
        id="ambush",
        label="Ambush",
        hint="Start a fight with one side lying in wait.",
        inputs=(Choice(name="side", label="Ambushers", options=SIDES),),
        resolve=_ambush,
    ),
    Button(
        id="short_rest",
        label="Rest an hour",
        hint="The party regains stamina and wind.",
        resolve=healing.short_rest,
    ),
    Button(
        id="night_rest",
        label="Rest a night",
        hint="The wounded also roll Hardiness to heal.",
        resolve=healing.night_rest,
    ),
)


def offered(table: Table) -> Sequence[Button]:
    return () if table.in_fight else BETWEEN_FIGHTS
