"""What passes between scenes: characters, and time. Each command here is one scene's half."""

from typing import Any, ClassVar

import msgspec

from rules.engine import bosses, journeys, naming, timers
from rules.engine.commands.base import Command, ForSeveral, command
from rules.engine.commands.fights import EndFight, remove_from_fight
from rules.engine.decoding import strictly
from rules.engine.entrances import entrance
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState, Condition


@command("depart", internal=True)
class Depart(ForSeveral, frozen=True, kw_only=True):
    """Sends characters off as `Outcome.departed`. A fight ends when the whole party has left."""

    def joins_a_pause(self, state: AnyState) -> bool:
        return not self._ends_fight(state)

    def _ends_fight(self, state: AnyState) -> bool:
        party = {c.id for c in state.party if state.is_fighting(c.id)}
        return bool(party) and party <= set(self.characters)

    def perform(self, play: AnyPlay) -> Steps[None]:
        chosen = self.chosen(play)
        if part := next((each for each in chosen if each.body_id not in self.characters), None):
            raise Refused(f"{part} is a part of another, and cannot leave by itself.")
        leaving = bosses.without_parts(chosen)
        if self._ends_fight(play.state):
            yield from EndFight().perform(play)
        for character in leaving:
            yield from remove_from_fight(play, character)
        leaving = [character for character in leaving if not character.gone]
        tell_of(play, leaving, "leaves", "leave")
        for character in leaving:
            play.game.leave_scene(play, character)
        for character in leaving:
            character.conditions = [c for c in character.conditions if self._travels(play, c)]
            character.spotted_at = character.readied = None
            play.departed.append(msgspec.structs.replace(character))
            character.gone = True

    def _travels(self, play: AnyPlay, condition: Condition) -> bool:
        """Whether it needs neither this scene's fight nor anyone who stays behind."""
        if play.in_fight and condition.until and condition.until.clock == timers.FIGHT:
            return False
        return condition.needs <= set(self.characters)


@command("arrive", internal=True)
class Arrive(Command, frozen=True, kw_only=True):
    """Characters gather round a square: those who have departed another scene, and any here."""

    interleaves: ClassVar[bool] = True

    newcomers: tuple[dict[str, Any], ...] = ()
    already_here: tuple[str, ...] = ()
    at: Point | None = None
    """Without a place, each comes in where their side does.

    With a place and nobody to put there, it is where the party's first members will come in.
    """

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.check_room_for(len(self.newcomers))
        newcomers = [strictly(each, play.game.character_type) for each in self.newcomers]
        regrouping = [play.character(each) for each in self.already_here] if self.at else []
        coming = [*regrouping, *newcomers]
        for_the_party = not coming or any(each.in_party for each in coming)
        if self.at and for_the_party and not play.board.is_picture:
            play.board.entrance = play.board.clamp(self.at)
            if all(each.id in self.already_here for each in play.party):
                journeys.come_to(play, play.board.entrance)
        placed = [c for c in play.present if all(c is not each for each in regrouping)]
        for character in coming:
            in_view = [other for other in placed if character.hidden or not other.hidden]
            near = self.at or entrance(play, character.side)
            character.at = play.board.room_near(near, character.size, in_view)
            play.state.characters[character.id] = character
            placed.append(character)
        where = f" to {play.board.name}" if play.board.name_told else " to somewhere new"
        tell_of(play, newcomers, f"comes{where}", f"come{where}")
        for character in newcomers:
            yield from play.enlist(character)


def tell_of(play: AnyPlay, characters: list[AnyCharacter], does: str, do: str) -> None:
    """One line for the party, and one for each of the others, who may be concealed."""
    if party := [str(each) for each in characters if each.in_party]:
        play.tell(f"{naming.listed(party)} {do if len(party) > 1 else does}.", tone=Tone.ROUND)
    for other in (each for each in characters if not each.in_party):
        play.tell(f"{other} {does}.", tone=Tone.MINOR, plural=do)


@command("catch_up", internal=True)
class CatchUp(Command, frozen=True, kw_only=True):
    """Time that passed for the party on another scene passes on this one."""

    interleaves: ClassVar[bool] = True

    span: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        yield from play.game.time_passed(play, self.span)
