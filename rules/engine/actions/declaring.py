"""Whether an action can be taken just now, and at what timing."""

from typing import TYPE_CHECKING

from rules.engine.actions.action import Act, Action, Timing
from rules.engine.effects import requirements
from rules.engine.errors import Refused, Unplayable
from rules.engine.inputs import Choice, Entries, Path, Target
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, Side, W
from rules.engine.statuses import Doing
from rules.engine.survey import Survey

if TYPE_CHECKING:
    from rules.engine.moments import Moment

NOT_THEIR_TURN, NOBODY_IN_REACH = "Not their turn", "Nobody in reach"


def hindrance(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    timing: Timing,
    *,
    overruled: bool = False,
) -> str | None:
    """Why the action cannot be taken whatever is filled in."""
    if actor.gone:
        return "Not on this scene"
    if timing is not Timing.FREE and actor.side is Side.NPC:
        return "An NPC takes no part in a fight"
    if actor.part_of and (action.attack or not action.prompted):
        return "A part only defends itself"
    if timing is Timing.TURN and not table.may_act(actor):
        return NOT_THEIR_TURN
    doings = [Doing.REACTING] if timing in (Timing.READIED, Timing.REACTION) else []
    try:
        return (
            action.barred(table, actor, *doings)
            or action.unaffordable(table, actor, timing)
            or requirements.unaffordable(table, action, actor, timing)
            or _cannot_be_filled_in(table, actor, action, overruled=overruled)
        )
    except Unplayable as error:
        return str(error).removesuffix(".")


def _cannot_be_filled_in(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    *,
    overruled: bool,
) -> str | None:
    for field in table.form_of(action, actor):
        moves = isinstance(field, Path) and not field.optional
        if moves and (reason := action.barred(table, actor, Doing.MOVING)):
            return reason
        if not isinstance(field, Choice) or field.available:
            continue
        if not isinstance(field, Target):
            return field.options[0].unavailable if field.options else f"No {field.label.lower()}"
        if not field.optional and not (overruled and field.options):
            return NOBODY_IN_REACH if field.options else "Nobody to use it on"
    return None


def declare(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    entries: Entries,
    timing: Timing,
    *,
    moment: "Moment[S] | None" = None,
    overruled: bool = False,
) -> Act[S, W, H, L]:
    """An act that is legal right now, or a refusal that says why not."""
    table = Survey.of(table)
    if reason := hindrance(table, actor, action, timing, overruled=overruled):
        raise Refused(f"{action.name}: {reason}.")
    act = Act(table, actor, action, entries, timing, moment=moment, overruled=overruled)
    if reason := action.objection(table, act):
        raise Refused(f"{action.name}: {reason}.")
    return act


def timing_for(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    *,
    overruled: bool = False,
) -> Timing:
    """The timing of an action that is taken from the tray."""
    if not table.in_fight or table.state.in_reserve(actor.id):
        return Timing.FREE
    if table.may_act(actor):
        return Timing.TURN
    if action.anytime:
        return Timing.REACTION
    return Timing.FREE if overruled else Timing.TURN


def unavailable(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    *,
    overruled: bool = False,
) -> str | None:
    """Why the action cannot be taken from the tray."""
    timing = timing_for(table, actor, action, overruled=overruled)
    return action.offered_when or hindrance(table, actor, action, timing, overruled=overruled)


def can_take_any(table: Situation[S, W, H, L], actor: Character[S]) -> bool:
    """Whether anything in their tray can be taken."""
    return any(
        action.listed(table, actor) and not unavailable(table, actor, action)
        for action in table.actions_of(actor)
    )
