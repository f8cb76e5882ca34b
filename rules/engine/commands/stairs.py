"""Each scene's part in building stairs and in taking them."""

from typing import ClassVar

from rules.engine import reaching
from rules.engine.board import Scene
from rules.engine.commands.base import ForCharacter, ForSeveral, command
from rules.engine.commands.moving import check_can_move
from rules.engine.commands.scenes import SceneEdit
from rules.engine.commands.things import moved, put
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState
from rules.engine.things import Stairs


def at_hand(scene: Scene, who: AnyCharacter, *, for_gm: bool) -> dict[str, Stairs]:
    """Those that they stand on. On a picture scene, all of its own are at hand."""
    return {
        key: stairs
        for key, stairs in scene.layers.stairs.items()
        if stairs.usable and (for_gm or not stairs.secret)
        if stairs.is_on_picture == scene.is_picture
        if scene.is_picture or not scene.vacant(scene.clamp(stairs.square), [who])
    }


def may_lead_party(state: AnyState, stairs: Stairs, *, for_gm: bool) -> bool:
    return for_gm or (stairs.for_party and state.fight is None)


@command("put_stairs", internal=True)
class PutStairs(SceneEdit, frozen=True, kw_only=True):
    key: str
    stairs: Stairs

    def change(self, play: AnyPlay, scene: Scene) -> str:
        put(scene, self.key, moved(scene, self.stairs, self.stairs.x, self.stairs.y))
        return "Place stairs"


@command("set_out", internal=True)
class SetOut(ForCharacter, frozen=True, kw_only=True):
    """Check that they may take stairs now, and tell of it."""

    stairs: Stairs
    overrule: bool

    def perform(self, play: AnyPlay) -> Steps[None]:
        who = play.character(self.character)
        if not self.overrule:
            reaching.check_able(play, who)
            check_can_move(play, who)
        play.label = f"{who}: {self.stairs.name}"
        play.tell(f"{who} uses “{self.stairs.name}”.", tone=Tone.MINOR, secret=self.stairs.secret)
        yield from ()


@command("step_off", internal=True)
class StepOff(ForSeveral, frozen=True, kw_only=True):
    """They have come by stairs, and so set off any trap where they now stand."""

    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        for each in self.chosen(play):
            play.trips.note(play.board, each, None)
        yield from ()
