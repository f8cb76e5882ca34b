"""A character works a door, which others may be watching."""

from typing import Any

from msgspec.structs import replace

from rules.engine import reaching, reactions
from rules.engine.actions import Act, Action, Timing
from rules.engine.commands.base import ForCharacter, command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.moments import Opened
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps

OPENING = Action[Any, Any, Any](id="door", name="Open a door", summary="It costs nothing.")


@command("use_door")
class UseDoor(ForCharacter, frozen=True, kw_only=True):
    door: str
    open: bool

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor, board = play.character(self.character), play.board
        door = play.doors_known_to(actor).get(self.door)
        if door is None or not board.at_hand(door, actor):
            raise Refused(f"{actor} must stand next to the door.")
        reaching.check_able(play, actor)
        if door.open == self.open:
            return
        if door.locked:
            raise Refused(f"The {door.noun} is locked.")
        if play.state.is_fighting(actor.id):
            play.game.pay_for_door(play, actor)
        board.doors[self.door] = replace(door, open=self.open, secret=False)
        play.tell(f"{actor} {'opens' if self.open else 'shuts'} a {door.noun}.", tone=Tone.MINOR)
        if self.open:
            act = Act(play, actor, OPENING, {}, Timing.FREE)
            play.acts.append(act)
            yield from reactions.window(play, Opened(act, self.door))
            play.acts.pop()
