"""Moving, moving further, and getting up."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.engine.reactions import walk
from rules.engine.statuses import Doing
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.procedures.base import TurnAction, end_of_turn_of
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import feet_left, pace


class Walk(TurnAction, frozen=True, kw_only=True):
    provokes: bool = False
    counts_as: tuple[str, ...] = (Doing.MOVING,)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        start = act.actor.at
        steps = yield from walk(play, act, act.path())
        # Measured whole, since a diagonal may cost more for following another.
        feet = play.board.length(start, steps)
        if act.timing is Timing.TURN:
            play.local.turn.moved += play.footing(act.actor, unseen_too=True).cost(steps, start)
        if not act.foiled:
            verb = "dashes" if self.takes_action else "moves"
            play.tell(f"{act.actor} {verb} {play.board.scale.show(feet)}.", tone=Tone.MINOR)


class Move(Walk, frozen=True, kw_only=True):
    takes_action: bool = False
    readiable: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        return f"{table.board.scale.show(feet_left(table, actor))} left"

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and not feet_left(table, actor):
            return "No movement left" if pace(table, actor).feet else "Slow: it takes an Extra Move"
        return None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [Path(label="To", reach=feet_left(table, actor))]


class ExtraMove(Walk, frozen=True, kw_only=True):
    feet: Annotated[int, Meta(title="Extra distance (ft)", ge=1, le=1000)] = 15

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        unspent = feet_left(table, actor) if table.active is actor else 0
        return [Path(label="To", reach=self.feet + unspent)]

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        if act.timing is Timing.TURN:
            play.local.turn.extra_feet += self.feet


class StandUp(TurnAction, frozen=True, kw_only=True):
    """Paid for in movement, or with the Action when too little is left."""

    fight_only: bool = False

    def price(self, table: Situation, actor: Character) -> str:
        if table.in_fight and self._has_feet(table, actor):
            return f"{table.house.standing_feet} ft"
        return super().price(table, actor)

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return None if self._has_feet(table, actor) else super().unaffordable(table, actor, timing)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 1000

    def pay(self, play: Play, act: Act) -> None:
        if act.timing is Timing.TURN and self._has_feet(play, act.actor):
            play.local.turn.moved += play.house.standing_feet
        else:
            super().pay(play, act)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, turn = act.actor, play.local.turn
        knocked_down = any(mark.source for mark in actor.marked(Status.PRONE))
        play.tell(f"{actor} stands up.", tone=Tone.MINOR)
        conditions.end(play, actor, Status.PRONE)
        if play.active is actor:
            if knocked_down and not turn.began_prone:
                conditions.add(play, actor, Status.TRIPPED, until=end_of_turn_of(play, actor))
            turn.began_prone = False
        yield from ()

    def _has_feet(self, table: Situation, actor: Character) -> bool:
        return feet_left(table, actor) >= table.house.standing_feet
