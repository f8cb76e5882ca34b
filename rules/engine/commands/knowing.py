"""Telling the table part of a sheet that is closed to it."""

from rules.engine.commands.base import AboutCharacter, ByHand, command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.reading import Reading


@command("make_known")
class MakeKnown(AboutCharacter, ByHand, frozen=True, kw_only=True):
    key: str
    """The key of a `reading.Line`."""
    known: bool = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        blocks = Reading(play, character, to_gm=True).knowable
        line = next(
            (each for block in blocks for each in block.lines if each.key == self.key), None
        )
        if line is None:
            raise Refused("That is no longer on the sheet.")
        play.label = f"{character}: {line.label} {'made known' if self.known else 'kept secret'}"
        if not self.known:
            character.known = [key for key in character.known if key != self.key]
        elif self.key not in character.known:
            character.known.append(self.key)
            play.tell(f"More is known of {character}: {line.label}.", tone=Tone.MINOR)
        yield from ()
