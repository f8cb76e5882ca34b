"""Move, Stand up and Delay."""

from collections.abc import Iterable, Sequence

from rules.engine import reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.troika import inventory
from rules.games.troika.conditions import Status
from rules.games.troika.procedures import base
from rules.games.troika.types import Act, Character, Play, Situation


class Move(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        free = table.in_fight and base.is_free_step(table, actor, table.board.scale.per_square)
        left = table.house.free_step - base.walked(table, actor)
        return f"Free under {table.board.scale.show(left)}" if free else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return Status.PRONE.label if actor.has(Status.PRONE) else None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if base.may_step_after(table, actor):
            return None
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        laden = inventory.load(actor.sheet) >= inventory.OVERBURDENED
        most: float = table.house.overburdened_move if laden else table.house.move
        if base.may_step_after(table, actor):
            most = table.house.free_step - table.board.scale.per_square / 10
        reach = max(most - base.walked(table, actor), 0)
        return [Path(label="To", reach=reach if table.in_fight else None)]

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        metres = table.board.length(act.actor.at, act.path())
        yield Fact("Distance", table.board.scale.show(metres))
        if act.timing is Timing.TURN:
            free = base.is_free_step(table, act.actor, metres)
            yield Fact("Costs", "nothing" if free else "the turn")

    def pay(self, play: Play, act: Act) -> None:
        if not base.may_step_after(play, act.actor):
            super().pay(play, act)

    def spoils_aim(self, table: Situation) -> bool:
        return super().spoils_aim(table) and not table.local.stack.step_after

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, start, stack = act.actor, act.actor.at, play.local.stack
        metres = play.board.length(start, (yield from reactions.walk(play, act, act.path())))
        free = base.is_free_step(play, actor, metres)
        if act.timing is Timing.TURN and stack.step_after:
            stack.walked = play.house.free_step  # One move takes all that was left.
        elif act.timing is Timing.TURN and free:
            stack.walked += metres
            base.keep_turn(play, act)
        verb = "steps" if free else "runs"
        play.tell(f"{actor} {verb} {play.board.scale.show(metres)}.", tone=Tone.MINOR)


class Stand(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.STEP_AFTER] if table.in_fight else []

    def appeal(self, table: Situation, actor: Character) -> int:
        return 15

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        act.actor.unmark(Status.PRONE)
        play.tell(f"{act.actor} gets up off the floor.")
        yield from ()


class Delay(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is not Timing.TURN:
            return "Needs a token from the Stack"
        if table.local.stack.begun:
            return "The turn has begun"
        return super().unaffordable(table, actor, timing)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        play.local.stack.put_back()
        play.fight.active = None  # No turn was taken, so none runs down a condition.
        play.tell(f"{act.actor} waits, and the token goes back into the Stack.")
        yield from ()
