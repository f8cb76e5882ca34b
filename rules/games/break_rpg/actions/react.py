"""React: spend the Action now, to take it in the middle of someone else's turn."""

from collections.abc import Sequence

from rules.engine import readying
from rules.engine.actions import Timing
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.games.break_rpg.actions.base import TurnAction
from rules.games.break_rpg.aliases import Act, Character, Play, Table
from rules.games.break_rpg.values import feet_left


class React(TurnAction, frozen=True, kw_only=True):
    # A window would tell the other side that something is being declared.
    provokes: bool = False
    readiable: bool = False

    def inputs(self, table: Table, actor: Character) -> Sequence[AnyInput]:
        responses = [
            action
            for action in table.actions.values()
            if isinstance(action, TurnAction) and action.readiable and action.listed(table, actor)
        ]
        return [
            *readying.trigger_inputs(table, actor, responses),
            Flag(name="end_turn", label="End my turn", default=True, advanced=True),
        ]

    def appeal(self, table: Table, actor: Character) -> int:
        """Bots wait for a foe who has yet to close in, once they have gone as far as they can."""
        if any(table.board.adjacent(actor, foe) for foe in table.foes(actor)):
            return 0
        return 0 if feet_left(table, actor) else 2

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        if act.timing is Timing.TURN:
            play.world.turn.yielded = act.flag("end_turn")
        yield from ()
