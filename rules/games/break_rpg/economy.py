"""What a turn allows, besides moving: one Action and one Free Ability."""

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.engine.labels import Labelled
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.types import Act, Character, Play, Situation


class Effort(Labelled):
    ACTION = "action", "Action"
    FREE = "free", "Free Ability"
    """A second one in a turn takes the Action."""
    SOLE = "sole", "Only Action"
    """The Action, in a turn with no Free Ability."""


def lacking(table: Situation, actor: Character, effort: str, timing: Timing) -> str | None:
    turn, own_turn = table.local.turn, table.active is actor
    if timing is Timing.READIED and own_turn:
        return "A React waits until their own turn is over"
    if not effort or timing in (Timing.READIED, Timing.FREE) or _is_free(table, actor, effort):
        return None
    if timing is Timing.REACTION:
        return "Their next Action is already lost" if actor.has(Status.STALLED) else None
    if turn.acted:
        return "No Action left this turn"
    alone = effort != Effort.SOLE or not turn.used_free_ability
    return None if alone else "It must be the turn's only action"


def spend(play: Play, act: Act, effort: str) -> None:
    """A reaction that was not readied is paid for with the next Action."""
    actor, turn = act.actor, play.local.turn
    if not effort or act.timing in (Timing.READIED, Timing.FREE):
        return
    if _is_free(play, actor, effort):
        turn.used_free_ability |= play.active is actor
    elif has_action(play, actor):
        turn.acted = True
        turn.used_free_ability |= effort == Effort.SOLE
    elif act.timing is Timing.REACTION:
        conditions.add(play, actor, Status.STALLED)
        play.tell(f"That takes {actor}'s next Action.", tone=Tone.MINOR)


def has_action(table: Situation, character: Character) -> bool:
    return table.active is character and not table.local.turn.acted


def _is_free(table: Situation, actor: Character, effort: str) -> bool:
    used = table.active is actor and table.local.turn.used_free_ability
    return effort == Effort.FREE and not used
