"""The GM runs the fight."""

import copy
from typing import Annotated

from msgspec import Meta

from rules.engine import timers
from rules.engine.commands.base import ByHand, Command, command
from rules.engine.errors import Conflict, Refused
from rules.engine.events import Tone
from rules.engine.initiative import rolled_order
from rules.engine.inputs import Entries, Values, plain_number
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, Fight, Side


@command("open_sample", internal=True)
class OpenSample(Command, frozen=True, kw_only=True):
    sample: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        sample = next((each for each in play.game.samples if each.id == self.sample), None)
        if sample is None:
            raise Refused(f"{play.game.name} has no such sample.")
        if sample.pack:
            play.adopt(play.game.taught(sample.pack.definition))
            play.state.custom_actions += copy.deepcopy(sample.pack.actions)
        board = play.board
        board.name, board.columns, board.rows = sample.title, sample.columns, sample.rows
        board.lay_out(sample.plan)
        if sample.region:
            sample.region.lay_out(play)
        if sample.world is not None:
            play.state.world = copy.deepcopy(sample.world)
        if sample.local is not None:
            play.state.local = copy.deepcopy(sample.local)
        for role in sample.cast:
            creature = role.creature
            yield from play.spawn(
                creature.name,
                creature.sheet,
                role.side,
                role.at,
                size=creature.size,
                icon=creature.icon,
                hidden=role.hidden,
            )
        play.tell(sample.opening)
        if sample.fight:
            yield from StartFight().perform(play)


@command("start_fight")
class StartFight(Command, frozen=True, kw_only=True):
    foes: tuple[str, ...] = ()
    """Those who fight the party, seen or not. Without any, it is every foe in sight."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if play.in_fight:
            raise Refused("A fight is already on.")
        members = [each.id for each in play.present if self._takes_part(play, each)]
        reserves = [c.id for c in play.present if c.id not in members and play.stays_in_reserve(c)]
        play.state.fight = Fight(members=members, reserves=reserves)
        timers.start_fight_clocks(play)
        play.tell("The fight begins.", tone=Tone.ROUND)
        yield from play.game.start_fight(play)

    def _takes_part(self, play: AnyPlay, character: AnyCharacter) -> bool:
        """The party does even when down, because turns and rounds are what time their dying."""
        if not character.is_foe:
            return character.in_party
        if self.foes:
            return character.id in self.foes and not play.game.is_down(character)
        return not play.stays_in_reserve(character)


@command("end_fight")
class EndFight(Command, frozen=True, kw_only=True):
    def perform(self, play: AnyPlay) -> Steps[None]:
        rounds = play.fight.round
        play.tell(f"The fight ends in round {rounds}.", tone=Tone.ROUND)
        yield from play.game.end_fight(play)
        timers.stop_fight_clocks(play)
        play.state.fight = None
        for character in play.present:
            character.spotted_at = None


@command("join_fight")
class JoinFight(Command, frozen=True, kw_only=True):
    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.id in play.fight.members:
            raise Refused(f"{character} is in the fight already.")
        if character.part_of:
            raise Refused(f"{character} is a part of another, and takes no turns.")
        if character.side is Side.NPC:
            raise Refused(f"{character} is an NPC. Put them on a side first.")
        yield from play.join_fight(character)


@command("leave_fight")
class LeaveFight(Command, frozen=True, kw_only=True):
    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.id not in play.fight.members:
            raise Refused(f"{character} is not in the fight.")
        play.tell(f"{character} leaves the fight.")
        yield from remove_from_fight(play, character)


@command("set_initiative")
class SetInitiative(ByHand, frozen=True, kw_only=True):
    character: str
    value: Annotated[int, Meta(ge=-9999, le=9999)]
    seen: str | None = None
    """The score that its author saw there."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if not (order := rolled_order(play.game)) or character.id not in play.fight.members:
            raise Refused(f"{character} has no initiative to set.")
        before = str(play.fight.order.scores.get(character.id, ""))
        if self.seen is not None and before not in (plain_number(self.seen), str(self.value)):
            raise Conflict("that initiative", before)
        play.fight.order.scores[character.id] = self.value
        order.sort(play)
        play.tell(f"{character}: initiative {self.value}.", tone=Tone.MINOR, sheet_of=character)
        yield from ()


@command("operate")
class Operate(Command, frozen=True, kw_only=True):
    """Press one of the game's own controls."""

    control: str
    entries: Entries = {}
    turn: str | None = None
    """`Situation.turn` as the sender saw it, so that two clicks move play on once."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.check_turn(self.turn)
        control = next((c for c in play.game.controls(play) if c.id == self.control), None)
        if control is None:
            raise Refused("That cannot be done just now.")
        play.label, play.passes_time = control.label, control.passes_time
        if control.primary:
            timers.move_on(play)
        yield from control.resolve(play, Values(play.read(control.inputs, self.entries, None)))


def remove_from_fight(play: AnyPlay, character: AnyCharacter) -> Steps[None]:
    """Take a character out of the fight or its reserves, if they are in either."""
    if play.state.in_reserve(character.id):
        play.fight.reserves.remove(character.id)
    if not play.state.is_fighting(character.id):
        return
    yield from play.game.leave_fight(play, character)
    timers.stop_clocks_of(play, character)
    fight = play.fight
    fight.order.forget(character.id)
    fight.members = [member for member in fight.members if member != character.id]
    if fight.active == character.id:
        fight.active = None
