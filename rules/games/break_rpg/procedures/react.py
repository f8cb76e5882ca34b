"""React: spend the Action now, to take it in the middle of someone else's turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine import readying
from rules.engine.actions import Timing
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.engine.state import When
from rules.games.break_rpg import arms
from rules.games.break_rpg.procedures.base import TurnAction
from rules.games.break_rpg.types import Act, Character, Play, Situation
from rules.games.break_rpg.values import feet_left


def _likely_trigger(table: Situation, actor: Character) -> When:
    """The trigger on which an Attack, the first response offered, is likeliest to be made."""
    if any(table.board.adjacent(actor, foe) for foe in table.foes(actor)):
        return When.ACTS
    shoots = any(weapon.missile for weapon in arms.usable(actor).values())
    return When.MOVES if shoots else When.ADJACENT


class React(TurnAction, frozen=True, kw_only=True):
    # A window would tell the other side that something is being declared.
    provokes: bool = False
    readiable: bool = False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        responses = [
            action
            for action in table.actions_of(actor)
            if (not isinstance(action, TurnAction) or action.readiable)
            and not action.offered_when
            and action.listed(table, actor)
        ]
        likely = _likely_trigger(table, actor)
        return [
            *(
                replace(field, default=likely) if field.name == "when" else field
                for field in readying.trigger_inputs(table, actor, responses)
            ),
            Flag(name="end_turn", label="End my turn", default=True, advanced=True),
        ]

    def appeal(self, table: Situation, actor: Character) -> int:
        """Bots close in first, and only then wait."""
        engaged = _likely_trigger(table, actor) is not When.ADJACENT
        return 2 if engaged or not feet_left(table, actor) else 0

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        if act.timing is Timing.TURN:
            play.local.turn.yielded = act.flag("end_turn")
        yield from ()
