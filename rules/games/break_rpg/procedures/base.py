"""What every action shares: a turn has one Action to spend."""

from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Timing
from rules.games.break_rpg.types import Act, Action, Character, Play, Situation
from rules.games.break_rpg.values import why_down

SPENT = "No Action left this turn"


class TurnAction(Action, frozen=True, kw_only=True):
    takes_action: Annotated[bool, Meta(title="Takes the turn's Action")] = True
    fight_only: bool = True
    readiable: bool = True
    """Whether the action can be the response of a React."""

    def price(self, table: Situation, actor: Character) -> str:
        return "Action" if self.takes_action and table.in_fight else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.fight_only and not table.in_fight:
            return "Only in a fight"
        return why_down(actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.READIED and table.active is actor:
            return "A React waits until their own turn is over"
        if timing is Timing.TURN and self.takes_action and table.local.turn.acted:
            return SPENT
        return None

    def pay(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN and self.takes_action:
            play.local.turn.acted = True
        # A hidden foe cannot leave its mark on a visible one and stay hidden.
        touched = [*act.targets, *act.picked.get("ally", ())]
        if not all(map(play.state.conceals, touched)):
            play.expose(act.actor)


def readied_words(action: Action, actor: Character) -> str:
    """What the player said they would do, if this is the response of their React."""
    readied = actor.readied
    return readied.words if readied and readied.response == action.id else ""


def quoted(words: str) -> str:
    return f" “{words}”" if words else ""
