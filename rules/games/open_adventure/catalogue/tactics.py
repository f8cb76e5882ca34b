"""Actions that change somebody's scores."""

from rules.games.open_adventure.plans import Against
from rules.games.open_adventure.procedures import boosts, guile, lasting
from rules.games.open_adventure.procedures.base import Band
from rules.games.open_adventure.status import Status

ACTIONS = (
    lasting.Aid(
        id="aid",
        name="Aid",
        summary="Give everyone a Benefit to one action.",
        difficulty=3,
    ),
    boosts.Assist(
        id="assist",
        name="Assist",
        summary="Raise an ally's next Action Score by the Effect, up to your attribute.",
        reach=Band.ROOM,
    ),
    boosts.Complicate(
        id="complicate",
        name="Complicate",
        summary="Raise a foe's next difficulty by the Effect, up to your attribute.",
        reach=Band.ROOM,
    ),
    boosts.Defend(
        id="defend",
        name="Defend",
        summary="Raise a Defense for one Check by the Effect, up to your attribute.",
        reach=Band.ROOM,
    ),
    lasting.Harry(
        id="harry",
        name="Harry",
        summary="Distract a foe, so that attacks on them have a Benefit.",
        difficulty=3,
        reach=Band.ROOM,
    ),
    lasting.Impede(
        id="impede",
        name="Impede",
        summary="Make moving cost a Major Action, for one foe or in an area.",
        against=Against.BODY,
        reach=Band.ROOM,
        span=lasting.Duration.ONE_ROUND,
    ),
    lasting.Aid(
        id="obstruct",
        name="Obstruct",
        summary="Give everyone a Drawback to one action.",
        leaves=Status.OBSTRUCTING,
        gives="Drawback",
        difficulty=3,
    ),
    lasting.Clear(
        id="clear",
        name="Clear",
        summary="Get rid of what an Impede or an Obstruct has left.",
    ),
    lasting.RemoveDrawback(
        id="remove_drawback",
        name="Remove Drawback",
        summary="Cancel one Drawback to someone's action.",
        difficulty=3,
        reach=Band.ROOM,
    ),
    boosts.ReduceEscalation(
        id="reduce_escalation",
        name="Reduce Escalation",
        summary="Slow a growing Challenge by the Effect until your next turn.",
    ),
    guile.Improve(
        id="improve",
        name="Improve",
        summary="Add to a lasting Effect of yours, and lose it if you fail.",
        physical=False,
    ),
)
