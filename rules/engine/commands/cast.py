"""Who is at the table, where they stand, and what marks them."""

from collections.abc import Collection
from itertools import count, islice
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.engine import timers
from rules.engine.commands.base import Command, ForCharacter
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.inputs import Entries, Values, plain_text
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import Condition, Side, Until

Name = Annotated[str, Meta(max_length=60)]


class CreateCharacter(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    name: Name
    entries: Entries = {}

    def open_to(self, characters: Collection[str]) -> bool:
        return len(characters) < 8

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not (name := plain_text(self.name)):
            raise Refused("Give the character a name.")
        choices = Values(play.read(play.game.creation_inputs(play), self.entries, None))
        near = play.party[0].at if play.party else Point(2, play.board.rows // 2)
        character = yield from play.spawn(name, play.game.create(play, choices), Side.PARTY, near)
        play.tell(f"{character} joins the party.")


class AddCreatures(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    creature: str
    count: Annotated[int, Meta(ge=1, le=30)] = 1
    name: Name = ""
    hidden: bool = False
    side: Side = Side.FOE
    scene: str | None = None

    def perform(self, play: AnyPlay) -> Steps[None]:
        creature = next((c for c in play.game.bestiary if c.name == self.creature), None)
        if creature is None:
            raise Refused("There is no such creature.")
        hidden = self.hidden and self.side is Side.FOE
        board = play.scene(self.scene)
        near = Point(board.columns * 3 // 4, board.rows // 2)
        for name in self._names(play, plain_text(self.name) or creature.name, hidden):
            added = yield from play.spawn(
                name,
                creature.sheet,
                self.side,
                near,
                size=creature.size,
                hidden=hidden,
                scene=board.id,
            )
            play.tell(f"{added} arrives.")

    def _names(self, play: AnyPlay, name: str, hidden: bool) -> list[str]:
        # A gap in the numbers would tell the players that a hidden one has the missing number.
        rivals = [c for c in play.standing_on(play.scene(self.scene)) if hidden or not c.hidden]
        taken = {character.name for character in rivals}
        numbered = (f"{name[:55]} {n}" if n > 1 else name for n in count(1))
        return list(islice((each for each in numbered if each not in taken), self.count))


class Remove(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    character: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        play.tell(f"{character} leaves the table.", tone=Tone.MINOR)
        character.gone = True
        yield from ()


class Place(Command, frozen=True, kw_only=True):
    """Put a token somewhere, with no rules involved."""

    interleaves: ClassVar[bool] = True

    character: str
    at: Point

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        character.at = play.state.scenes[character.scene].clamp(self.at, character.size)
        yield from ()


class Hide(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    character: str
    hidden: bool

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if character.in_party:
            raise Refused("Only a foe can be hidden from the players.")
        if self.hidden:
            character.hidden = True
            play.tell(f"{character} is hidden from the players.", tone=Tone.MINOR)
        else:
            play.reveal(character)
        yield from ()


class Mark(Command, frozen=True, kw_only=True):
    """Add a condition by hand."""

    interleaves: ClassVar[bool] = True

    characters: tuple[str, ...]
    name: Annotated[str, Meta(max_length=40)]
    level: Annotated[int, Meta(ge=0, le=99)] = 0
    rounds: Annotated[int, Meta(ge=0, le=999)] = 0

    def open_to(self, characters: Collection[str]) -> bool:
        return all(each in characters for each in self.characters)

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not (typed := " ".join(plain_text(self.name).split())):
            raise Refused("Name the condition.")
        name = next((n for n in play.game.conditions if n.casefold() == typed.casefold()), typed)
        for character in map(play.character, dict.fromkeys(self.characters)):
            if len(character.conditions) >= 50:
                raise Refused("A character holds at most 50 conditions.")
            until = Until(timers.ROUND, count=self.rounds) if self.rounds else None
            condition = Condition(name=name, level=self.level, until=until)
            character.conditions.append(condition)
            play.tell(f"{character} is marked {timers.title(condition)}.", tone=Tone.MINOR)
            yield from play.game.after_edit(play, character)


class Unmark(ForCharacter, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    name: str
    secret: bool = False

    def open_to(self, characters: Collection[str]) -> bool:
        return super().open_to(characters) and not self.secret

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        for condition in character.marked(self.name):
            if condition.secret == self.secret:
                timers.lift(play, character, condition)
        yield from play.game.after_edit(play, character)


class Listen(ForCharacter, frozen=True, kw_only=True):
    """Take back "Pass until I say"."""

    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        if readied := play.character(self.character).readied:
            readied.muted = False
        yield from ()


class StandDown(ForCharacter, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    def perform(self, play: AnyPlay) -> Steps[None]:
        owner = play.character(self.character)
        if owner.readied:
            owner.readied = None
            play.tell(f"{owner} stands down.", tone=Tone.MINOR, secret=not owner.in_party)
        elif play.in_fight and play.game.held(play, owner):
            play.game.let_go(play, owner)
            play.tell(f"{owner} stands down.", tone=Tone.MINOR)
        yield from ()


class AskAgain(Command, frozen=True, kw_only=True):
    """Withdraw a standing answer: a character's, or without one the GM's."""

    interleaves: ClassVar[bool] = True

    character: str | None = None
    topic: str

    def open_to(self, characters: Collection[str]) -> bool:
        return self.character in characters

    def perform(self, play: AnyPlay) -> Steps[None]:
        holder = play.character(self.character) if self.character else play.state
        holder.standing.pop(self.topic, None)
        yield from ()
