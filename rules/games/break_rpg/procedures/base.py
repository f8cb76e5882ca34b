"""What every action shares: a turn has one Action to spend."""

from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Timing
from rules.engine.inputs import Flag, Values
from rules.games.break_rpg.effects import Result
from rules.games.break_rpg.repeats import Ploy
from rules.games.break_rpg.sheet import Effect
from rules.games.break_rpg.types import Act, Action, Character, Play, Situation
from rules.games.break_rpg.values import why_down

SPENT = "No Action left this turn"


class TurnAction(Action, frozen=True, kw_only=True):
    takes_action: Annotated[bool, Meta(title="Takes the turn's Action")] = True
    fight_only: bool = True
    readiable: bool = True
    """Whether the action can be the response of a React."""
    exclusive: bool = False
    """Whether it allows no other action in the turn, not even one that takes no Action."""
    movement: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        return "Action" if self.takes_action and table.in_fight else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.fight_only and not table.in_fight:
            return "Only in a fight"
        return why_down(actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.READIED and table.active is actor:
            return "A React waits until their own turn is over"
        if timing is not Timing.TURN:
            return None
        turn = table.local.turn
        if turn.devoted and not self.movement:
            return "No other action this turn"
        if self.takes_action and turn.acted:
            return SPENT
        return "It must be the turn's only action" if self.exclusive and turn.busy else None

    def pay(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN:
            turn = play.local.turn
            turn.acted |= self.takes_action
            turn.busy |= not self.movement
            turn.devoted |= self.exclusive
        # A hidden foe cannot leave its mark on a visible one and stay hidden.
        touched = [*act.targets, *act.picked.get("ally", ())]
        if not all(map(play.state.conceals, touched)):
            play.expose(act.actor)


def unaware_input(table: Situation, actor: Character) -> Flag:
    unseen = actor.hidden or table.state.conceals(actor)
    return Flag(name="unaware", label="Target is unaware", default=unseen, advanced=True)


def foils_inputs(act: Act, result: Result) -> list[Flag]:
    """What the GM is asked about a Stunt or Trick that cuts into another action."""
    if not (moment := act.moment):
        return []
    # The other effects stop whatever they make impossible, with no need of a ruling.
    foils = result.effect is Effect.WORDS and act.target is moment.actor
    label = f"Success also stops the {moment.act.action.name}"
    return [Flag(name="foils", label=label, default=foils)]


def foil_if_ruled(act: Act, ruling: Values, ploy: Ploy) -> None:
    if act.moment and ruling.flag("foils"):
        act.moment.act.foiled = f"foiled by {act.actor}'s {ploy.label}"


def readied_words(action: Action, actor: Character) -> str:
    """What the player said they would do, if this is the response of their React."""
    readied = actor.readied
    return readied.words if readied and readied.response == action.id else ""


def quoted(words: str) -> str:
    return f" “{words}”" if words else ""
