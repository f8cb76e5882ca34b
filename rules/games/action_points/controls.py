"""The GM's buttons."""

from functools import partial

from rules.engine.commands import StartFight
from rules.engine.inputs import Choice, Option, Values
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.games.action_points import rests
from rules.games.action_points.types import Control, Play


def _ambush(play: Play, choices: Values) -> Steps[None]:
    """Foes who lie in wait take part even if hidden, as long as they are not under the fog."""
    side = play.local.ambushers = Side(choices.text("side"))
    lurking = (each.id for each in play.present if each.is_foe and play.state.in_view(each))
    yield from StartFight(foes=tuple(lurking) if side is Side.FOE else ()).perform(play)


SIDES = (Option(Side.FOE, "The foes"), Option(Side.PARTY, "The party"))
BETWEEN_FIGHTS = (
    Control(
        id="ambush",
        label="Ambush",
        hint="Start a fight with one side lying in wait.",
        inputs=(Choice(name="side", label="Ambushers", options=SIDES),),
        resolve=_ambush,
    ),
    Control(
        id="short_rest",
        label="Rest an hour",
        hint="The party regains stamina and wind.",
        passes_time=True,
        resolve=partial(rests.take, rests.Rest.HOUR),
    ),
    Control(
        id="night_rest",
        label="Rest a night",
        hint="The wounded also roll Hardiness to heal.",
        passes_time=True,
        resolve=partial(rests.take, rests.Rest.NIGHT),
    ),
)
