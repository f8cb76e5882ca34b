"""The turn order that a definition asks for, and what comes back as time passes."""

from rules.engine import timers, turn_orders
from rules.engine.effects.context import most
from rules.engine.errors import Unplayable
from rules.engine.events import Tone
from rules.engine.inputs import Values
from rules.engine.prompts import Steps
from rules.engine.state import Side
from rules.games.any_game import definition as d
from rules.games.any_game import rolls
from rules.games.any_game.actions import distance_left
from rules.games.any_game.state import House, Local, Sheet, World
from rules.games.any_game.types import Character, Control, Play, Situation, TurnOrder
from rules.games.any_game.vocabulary import left_of

MAX_TOKENS = 20


class ByInitiative(TurnOrder):
    def __init__(self, rule: d.Rolled) -> None:
        self.rule = rule

    def roll(self, play: Play, character: Character) -> Steps[int]:
        try:
            roll = yield from rolls.throw(play, self.rule.dice, "Initiative", character)
        except Unplayable as error:
            play.tell(f"{character} has an initiative of 0. {error}", secret=True)
            return 0
        told = f"{character} rolls {roll.total} for initiative."
        play.tell(told, roll, tone=Tone.MINOR, sheet_of=character, plural="roll initiative")
        return roll.total

    def rerolls(self, table: Situation, character: Character) -> bool:
        return self.rule.each_round


class FromABag(turn_orders.FromABag[Sheet, World, House, Local]):
    def __init__(self, rule: d.TokensFromABag) -> None:
        super().__init__(ends_early=rule.ends_early)
        self.rule = rule

    def tokens(self, table: Situation, character: Character) -> int:
        try:
            return min(most(table, self.rule.tokens, character), MAX_TOKENS)
        except Unplayable:
            return 1


def order_for(rule: d.Order) -> TurnOrder:
    match rule:
        case d.Rolled():
            return ByInitiative(rule)
        case d.BySides():
            first = None if rule.first is d.First.DICE else Side(rule.first)
            return turn_orders.BySides(first, choosing=rule.choosing)
        case d.ChosenByTheLastToAct():
            return turn_orders.ByChoice()
        case d.TokensFromABag():
            return FromABag(rule)


def note(table: Situation, who: Character) -> str:
    left = ((each.name, left_of(table, who, each)) for each in table.game.definition.allowances)
    parts = [f"{name} × {count}" if count > 1 else name for name, count in left if count]
    if not table.game.definition.movement.takes and (distance := distance_left(table, who)):
        parts.append(f"{table.board.scale.show(distance)} to move")
    return ", ".join(parts) or "Nothing left"


def reset_pools(play: Play, clock: str, among: list[Character]) -> None:
    """Only a rest brings health back to those who are down."""
    pools: tuple[d.PoolRule, ...] = play.game.definition.pools
    for pool in (each for each in pools if each.refills == clock):
        for who in among:
            if clock == d.Clock.REST or pool is not pools[0] or not play.game.is_down(who):
                who.sheet.pools.pop(pool.id, None)


def _rest(play: Play, values: Values) -> Steps[None]:
    play.tell("The party rests.", tone=Tone.ROUND)
    timers.tick(play, d.Clock.REST)
    yield from ()


REST = Control(
    id="rest",
    label="Rest",
    resolve=_rest,
    hint="On this scene, resets the party's pools and whatever else lasts until a rest.",
)
