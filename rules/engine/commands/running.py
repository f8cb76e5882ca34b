"""The GM runs the fight."""

import copy

from rules.engine import timers
from rules.engine.commands.base import Command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Entries, Values
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, Fight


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


class StartFight(Command, frozen=True, kw_only=True):
    foes: tuple[str, ...] = ()
    """Those who fight the party, if not everyone on the scene."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if play.in_fight:
            raise Refused("A fight is already on.")
        members = [c.id for c in play.present if c.in_party or not self.foes or c.id in self.foes]
        play.state.fight = Fight(members=members)
        play.tell("The fight begins.", tone=Tone.ROUND)
        yield from play.game.start_fight(play)


class EndFight(Command, frozen=True, kw_only=True):
    def perform(self, play: AnyPlay) -> Steps[None]:
        rounds = play.fight.round
        play.tell(f"The fight ends in round {rounds}.", tone=Tone.ROUND)
        yield from play.game.end_fight(play)
        timers.stop_fight_clocks(play)
        play.state.fight = None
        for character in play.present:
            character.spotted_at = None


class JoinFight(Command, frozen=True, kw_only=True):
    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.id in play.fight.members or character.scene != play.state.scene:
            raise Refused(f"{character} is in the fight already, or on another scene.")
        play.tell(f"{character} joins the fight.")
        yield from play.enlist(character)


class LeaveFight(Command, frozen=True, kw_only=True):
    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.id not in play.fight.members:
            raise Refused(f"{character} is not in the fight.")
        play.tell(f"{character} leaves the fight.")
        yield from discharge(play, character)


class Operate(Command, frozen=True, kw_only=True):
    """Press one of the game's own controls."""

    control: str
    entries: Entries = {}

    def perform(self, play: AnyPlay) -> Steps[None]:
        control = next((c for c in play.game.controls(play) if c.id == self.control), None)
        if control is None:
            raise Refused("That cannot be done just now.")
        yield from control.resolve(play, Values(play.read(control.inputs, self.entries, None)))


def discharge(play: AnyPlay, character: AnyCharacter) -> Steps[None]:
    yield from play.game.leave_fight(play, character)
    timers.stop_fight_clocks(play, character)
    fight = play.fight
    fight.members = [member for member in fight.members if member != character.id]
    if fight.active == character.id:
        fight.active = None


def sweep(play: AnyPlay) -> Steps[None]:
    """Forget those who were removed, now that no procedure is holding them."""
    for character in [each for each in play.state.characters.values() if each.gone]:
        if play.in_fight and character.id in play.fight.members:
            yield from discharge(play, character)
        del play.state.characters[character.id]
        for other in play.state.characters.values():
            other.conditions = [each for each in other.conditions if each.other != character.id]
