"""Move, Stand up and Delay."""

from collections.abc import Iterable, Sequence

from rules.engine import reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.troika import inventory, status
from rules.games.troika.actions import base
from rules.games.troika.types import Act, Character, Play, Table


class Move(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def price(self, table: Table, actor: Character) -> str:
        free = table.in_fight and base.is_free_step(table, actor, table.board.scale.per_square)
        left = table.house.free_step - base.walked(table, actor)
        return f"Free under {table.board.scale.show(left)}" if free else ""

    def lacks(self, table: Table, actor: Character) -> str | None:
        return status.PRONE if actor.has(status.PRONE) else None

    def inputs(self, table: Table, actor: Character) -> Sequence[AnyInput]:
        laden = inventory.load(actor.sheet) >= inventory.OVERBURDENED
        most = table.house.overburdened_move if laden else table.house.move
        reach = max(most - base.walked(table, actor), 0)
        return [Path(label="To", reach=reach if table.in_fight else None)]

    def forecast(self, table: Table, act: Act) -> Iterable[Fact]:
        metres = table.board.length(act.actor.at, act.path())
        yield Fact("Distance", table.board.scale.show(metres))
        if act.timing is Timing.TURN:
            free = base.is_free_step(table, act.actor, metres)
            yield Fact("Costs", "nothing" if free else "the turn")

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, start = act.actor, act.actor.at
        metres = play.board.length(start, (yield from reactions.walk(play, act, act.path())))
        free = base.is_free_step(play, actor, metres)
        if free and act.timing is Timing.TURN:
            play.world.stack.walked += metres
            base.keep_turn(play, act)
        verb = "steps" if free else "runs"
        play.tell(f"{actor} {verb} {play.board.scale.show(metres)}.", tone=Tone.MINOR)


class Stand(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def listed(self, table: Table, actor: Character) -> bool:
        return actor.has(status.PRONE)

    def appeal(self, table: Table, actor: Character) -> int:
        return 15

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        act.actor.unmark(status.PRONE)
        play.tell(f"{act.actor} gets up off the floor.")
        yield from ()


class Delay(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def unaffordable(self, table: Table, actor: Character, timing: Timing) -> str | None:
        if timing is not Timing.TURN:
            return "Needs a token from the Stack"
        if base.walked(table, actor):
            return "Already on the move"
        return super().unaffordable(table, actor, timing)

    def appeal(self, table: Table, actor: Character) -> int:
        return 1

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        play.world.stack.put_back()
        play.tell(f"{act.actor} waits, and the token goes back into the Stack.")
        yield from ()
