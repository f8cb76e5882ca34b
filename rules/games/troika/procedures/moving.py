"""Move, Stand up and Delay."""

from collections.abc import Iterable, Sequence

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.troika import status, turns
from rules.games.troika.conditions import Status
from rules.games.troika.procedures import base
from rules.games.troika.types import Act, Character, Play, Situation


class Move(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False
    free: bool = True

    def price(self, table: Situation, actor: Character) -> str:
        free = table.in_fight and base.is_free_step(table, actor, table.board.scale.per_square)
        left = table.house.free_step - base.walked(table, actor)
        distance = table.board.scale.show(left).replace(" ", "\N{NO-BREAK SPACE}")
        return f"Free <{distance}" if free else ""

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return None if base.may_step_after(table, actor) else turns.cannot_pay(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        house = table.house
        most: float = house.overburdened_move if status.overburdened(actor) else house.move
        if base.may_step_after(table, actor):
            most = house.free_step - table.board.scale.per_square / 10
        reach = max(most - base.walked(table, actor), 0)
        return [Path(label="To", reach=reach if table.in_fight else None)]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        board, footing = table.board, table.footing(act.actor)
        yield Fact("Distance", board.scale.show(board.length(act.actor.at, act.path())))
        yield from footing.facts(act.path())
        if act.timing is Timing.TURN:
            free = base.is_free_step(table, act.actor, footing.cost(act.path()))
            yield Fact("Costs", "nothing" if free else "the turn")

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        """It takes the turn only if it gets beyond the free step."""
        start = act.actor.at
        taken = yield from base.walk(play, act, act.path())
        metres = play.board.length(start, taken)
        far = not base.within_free_step(play, act.actor, 0 if act.timing is Timing.TURN else metres)
        play.tell(
            f"{act.actor} {'runs' if far else 'steps'} {play.board.scale.show(metres)}.",
            tone=Tone.MINOR,
        )
        if act.timing is Timing.TURN:
            play.local.stack.step_after = False  # One move takes all that was left.
            if far and metres:
                turns.pay(play, act)


class Stand(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 15

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.tell(f"{act.actor} gets up.")
        conditions.end(play, act.actor, Status.PRONE)
        yield from ()


class Delay(base.TokenAction, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        return "The turn has begun" if table.local.stack.begun else None

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(actor.in_party)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.local.stack.put_back()
        play.fight.active = None  # No turn was taken, so none runs down a condition.
        play.tell(f"{act.actor} waits, and the token goes back into the Stack.")
        yield from ()
