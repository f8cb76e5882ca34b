"""What is done to characters by hand, other than editing their sheets."""

from collections.abc import Sequence
from typing import ClassVar

from rules.engine.commands.base import ByHand, ForCharacter, ForCharacterOrGM, ForSeveral, command
from rules.engine.commands.fights import remove_from_fight
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, Side

CHANGES_SIDE = {
    Side.PARTY: "joins the party",
    Side.FOE: "turns hostile",
    Side.NPC: "is on nobody’s side now",
}


@command("remove")
class Remove(ForSeveral, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        leaving = self.chosen(play)
        play.label = f"Remove {counted(leaving)}"
        for character in leaving:
            play.tell(f"{character} leaves the table.", tone=Tone.MINOR)
            yield from remove_from_fight(play, character)
            play.game.leave_scene(play, character)
            character.gone = True


@command("hide")
class Hide(ForSeveral, frozen=True, kw_only=True):
    """Hides or reveals characters, passing over any of the party."""

    interleaves: ClassVar[bool] = True

    hidden: bool

    def perform(self, play: AnyPlay) -> Steps[None]:
        others = [character for character in self.chosen(play) if not character.in_party]
        if not others:
            raise Refused("Only a foe or an NPC can be hidden from the players.")
        play.label = f"{'Hide' if self.hidden else 'Reveal'} {counted(others)}"
        for character in others:
            if not self.hidden:
                play.reveal(character)
            elif not character.hidden:
                character.hidden = True
                unseen = "hidden from the players"
                play.tell(f"{character} is {unseen}.", tone=Tone.MINOR, plural=f"are {unseen}")
        yield from ()


@command("set_side")
class SetSide(ForSeveral, frozen=True, kw_only=True):
    """In a fight they leave it, and unless they are now NPCs, join it again on their new side."""

    side: Side

    def perform(self, play: AnyPlay) -> Steps[None]:
        changing = [character for character in self.chosen(play) if character.side != self.side]
        for character in changing:
            play.label = f"Change the side of {counted(changing)}"
            yield from remove_from_fight(play, character)
            character.side = self.side
            if character.in_party:
                play.reveal(character)
            play.tell(f"{character} {CHANGES_SIDE[self.side]}.")
            yield from play.enlist(character)


@command("set_portrait", internal=True)
class SetPortrait(ForCharacter, ByHand, frozen=True, kw_only=True):
    picture: str
    """The key of a picture that the server has stored, or empty for none."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        character.portrait = self.picture
        play.label = f"{character}: portrait"
        yield from ()


def counted(characters: Sequence[AnyCharacter]) -> str:
    return str(characters[0]) if len(characters) == 1 else f"{len(characters)} characters"


@command("listen")
class Listen(ForCharacter, frozen=True, kw_only=True):
    """Take back "Pass until I say"."""

    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        if readied := play.character(self.character).readied:
            readied.muted = False
        play.label = "Listen again"
        yield from ()


@command("stand_down")
class StandDown(ForCharacter, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        owner = play.character(self.character)
        if owner.readied:
            play.tell_of_readied(owner, f"{owner} stands down.", tone=Tone.MINOR)
            owner.readied = None
        elif play.in_fight and play.game.held(play, owner):
            play.game.let_go(play, owner)
            play.tell(f"{owner} stands down.", tone=Tone.MINOR)
        yield from ()


@command("ask_again")
class AskAgain(ForCharacterOrGM, frozen=True, kw_only=True):
    """Withdraw a standing answer: a character's, or without one the GM's."""

    interleaves: ClassVar[bool] = True

    topic: str
    """The topic's key."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        holder = play.character(self.character) if self.character else play.state
        answer = holder.standing.pop(self.topic, None)
        play.label = f"Ask again about {answer.topic_label}" if answer else "Ask again"
        yield from ()
