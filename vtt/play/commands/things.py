"""Stairs, which have an end on each of two scenes: building, removing and taking them."""

from secrets import token_hex

from msgspec.structs import replace

from rules.engine.commands import PutStairs, SetOut, StepOff, TakeAway
from rules.engine.commands.stairs import may_lead_party
from rules.engine.errors import Refused
from rules.engine.grids import Coordinate
from rules.engine.things import Stairs
from vtt.play.commands.base import OnScene, TableCommand, table_command
from vtt.play.commands.rules import refuse_players_on_hold
from vtt.play.commands.scenes import Send, name_of
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.things import stairs_offered
from vtt.tables.models import Seat


def _other_end(draft: Draft, stairs: Stairs) -> Stairs | None:
    if stairs.to_scene not in draft.now.index.scenes:
        return None
    return draft.open(stairs.to_scene).board.layers.stairs.get(stairs.to_stairs)


@table_command("link_stairs")
class LinkStairs(TableCommand, frozen=True, kw_only=True):
    scene: str
    x: Coordinate
    y: Coordinate
    to_scene: str
    to_x: Coordinate
    to_y: Coordinate
    both_ways: bool = True
    secret: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        name_of(draft, self.scene)
        draft.name_step(f"Place stairs to {name_of(draft, self.to_scene)}")
        near, far = token_hex(6), token_hex(6)
        start = Stairs(
            x=self.x, y=self.y, secret=self.secret, to_scene=self.to_scene, to_stairs=far
        )
        end = replace(start, x=self.to_x, y=self.to_y, to_scene=self.scene, to_stairs=near)
        draft.run(PutStairs(key=near, stairs=start), self.scene)
        draft.run(PutStairs(key=far, stairs=replace(end, usable=self.both_ways)), self.to_scene)


@table_command("remove_thing")
class RemoveThing(OnScene, frozen=True, kw_only=True):
    """Stairs go with their other end, unless that has another of its own."""

    key: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        stairs = draft.open(draft.scene).board.layers.stairs.get(self.key)
        draft.run(TakeAway(key=self.key))
        if stairs and (other := _other_end(draft, stairs)) and other.to_stairs == self.key:
            draft.run(TakeAway(key=stairs.to_stairs), stairs.to_scene)


@table_command("take_stairs")
class TakeStairs(TableCommand, frozen=True, kw_only=True):
    character: str
    stairs: str
    party: bool = False
    """All of the party who are on their scene go too."""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return self.character in table.characters_of(player.id)

    def apply(self, draft: Draft, seat: Seat) -> None:
        refuse_players_on_hold(draft)
        who, by_gm = draft.character(self.character), draft.player is None
        state = draft.situation(draft.scene_of(who.id)).state
        stairs = stairs_offered(draft.now, state.scene, who, is_gm=by_gm).get(self.stairs)
        if stairs is None:
            raise Refused(f"{who.name} must stand on the stairs.")
        if (end := _other_end(draft, stairs)) is None:
            raise Refused("That way leads nowhere.")
        if self.party and not may_lead_party(state, stairs, for_gm=by_gm):
            raise Refused("Each must go by themselves here, unless the GM sends them.")
        others = (each.id for each in state.party if self.party and each is not who)
        going, board = (who.id, *others), draft.open(stairs.to_scene).board
        draft.run(SetOut(character=who.id, stairs=stairs, overrule=by_gm))
        at = board.clamp(end.square) if end.is_on_picture == board.is_picture else None
        Send(characters=going, to=stairs.to_scene, at=at).apply(draft, seat)
        if arrived := tuple(key for key in going if key in draft.open(stairs.to_scene).characters):
            draft.run(StepOff(characters=arrived))
