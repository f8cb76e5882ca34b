"""The GM runs the fight."""

import copy

from rules.engine import timers
from rules.engine.commands.base import Command, command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Entries, Values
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
        board = play.board
        board.name, board.columns, board.rows = sample.title, sample.columns, sample.rows
        board.lay_out(sample.plan)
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
                hidden=role.hidden,
            )
        play.tell(sample.opening)
        if sample.fight:
            yield from StartFight().perform(play)


@command("start_fight")
class StartFight(Command, frozen=True, kw_only=True):
    foes: tuple[str, ...] = ()
    """Those who fight the party, if not everyone on the scene."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if play.in_fight:
            raise Refused("A fight is already on.")
        chosen = (c for c in play.present if c.in_party or not self.foes or c.id in self.foes)
        members = [character.id for character in chosen if character.side is not Side.NPC]
        play.state.fight = Fight(members=members)
        play.tell("The fight begins.", tone=Tone.ROUND)
        yield from play.game.start_fight(play)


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
        if character.side is Side.NPC:
            raise Refused(f"{character} is an NPC. Put them on a side first.")
        play.tell(f"{character} joins the fight.")
        yield from play.enlist(character)


@command("leave_fight")
class LeaveFight(Command, frozen=True, kw_only=True):
    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.id not in play.fight.members:
            raise Refused(f"{character} is not in the fight.")
        play.tell(f"{character} leaves the fight.")
        yield from discharge(play, character)


@command("operate")
class Operate(Command, frozen=True, kw_only=True):
    """Press one of the game's own controls."""

    control: str
    entries: Entries = {}

    def perform(self, play: AnyPlay) -> Steps[None]:
        control = next((c for c in play.game.controls(play) if c.id == self.control), None)
        if control is None:
            raise Refused("That cannot be done just now.")
        play.label = control.label
        yield from control.resolve(play, Values(play.read(control.inputs, self.entries, None)))


def discharge(play: AnyPlay, character: AnyCharacter) -> Steps[None]:
    """Take a character out of the fight, if they are in one."""
    if not play.state.is_fighting(character.id):
        return
    yield from play.game.leave_fight(play, character)
    timers.stop_clocks_of(play, character)
    fight = play.fight
    fight.members = [member for member in fight.members if member != character.id]
    if fight.active == character.id:
        fight.active = None
