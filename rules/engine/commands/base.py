from collections.abc import Callable, Collection
from enum import StrEnum
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Struct

from rules.engine.errors import Refused
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState


class Nature(StrEnum):
    """What a command does, which decides who may undo it and whether Undo asks first."""

    PLAY = "play"
    MOVE = "move"
    """A token or an item goes somewhere, with no rules involved."""
    EDIT = "edit"
    """A sheet or a drawing is changed by hand."""
    EDIT_AND_PLAY = "mixed"
    """An edit that set off a roll or a question."""
    CREATION = "creation"


class Command(Struct, frozen=True, kw_only=True):
    """Something that a person asks of the rules, on one scene."""

    interleaves: ClassVar[bool] = False
    """Whether it may be given while an action holds up the scene. Its questions take defaults."""
    holds_play: ClassVar[bool] = True
    """Otherwise play goes on while it waits for an answer, and it never waits for play."""

    @staticmethod
    def from_json(text: str) -> "Command":
        key, fields = msgspec.json.decode(text, type=tuple[str, dict[str, Any]])
        return msgspec.convert(fields, COMMANDS[key])

    def to_json(self) -> str:
        return msgspec.json.encode((_KEYS[type(self)], self)).decode()

    @property
    def subject(self) -> str | None:
        """The character on whose scene it runs. Without one it runs on the sender's."""
        return None

    @property
    def concerns_table(self) -> bool:
        """Whether it changes what all scenes share, so that its lines are for every seat."""
        return False

    @property
    def movers(self) -> Collection[str]:
        """The characters whom it moves, if outside a fight it does nothing else."""
        return ()

    def may_spring_a_trap(self, state: AnyState) -> bool:
        """Whether its `movers` pass near one, whose effects could be about anybody."""
        return False

    def nature(self, state: AnyState) -> Nature:
        return Nature.PLAY

    def joins_a_pause(self, state: AnyState) -> bool:
        return self.interleaves

    def open_to(self, characters: Collection[str]) -> bool:
        """Whether the player of these characters may give it. The GM may give any."""
        return False

    def perform(self, play: AnyPlay) -> Steps[None]:
        raise NotImplementedError


class ByHand(Command, frozen=True, kw_only=True):
    """An edit, which can be made while an action holds up the scene."""

    interleaves: ClassVar[bool] = True

    def nature(self, state: AnyState) -> Nature:
        return Nature.EDIT


class ForAllScenes(Command, frozen=True, kw_only=True):
    """A change to what all scenes share, which waits for no scene's action."""

    interleaves: ClassVar[bool] = True

    @property
    def concerns_table(self) -> bool:
        return True


class AboutCharacter(Command, frozen=True, kw_only=True):
    """A command of the GM's that runs on one character's scene."""

    character: str

    @property
    def subject(self) -> str:
        return self.character


class ForCharacter(AboutCharacter, frozen=True, kw_only=True):
    """A command that a character's own player may give."""

    def open_to(self, characters: Collection[str]) -> bool:
        return self.character in characters


class ForCharacterOrGM(Command, frozen=True, kw_only=True):
    """A command for a character's player, or without a character for the GM alone."""

    character: str | None = None

    @property
    def subject(self) -> str | None:
        return self.character

    def open_to(self, characters: Collection[str]) -> bool:
        return self.character in characters


class ForSeveral(Command, frozen=True, kw_only=True):
    """A command about any number of characters who are on one scene."""

    characters: tuple[str, ...]

    @property
    def subject(self) -> str | None:
        return next(iter(self.characters), None)

    def chosen(self, play: AnyPlay) -> list[AnyCharacter]:
        if not self.characters:
            raise Refused("Choose someone first.")
        return [play.character(each) for each in dict.fromkeys(self.characters)]


C = TypeVar("C", bound=type[Command])

COMMANDS: dict[str, type[Command]] = {}
"""Every command, by the key that names it on the wire and in a stored pause."""
INTERNAL: set[str] = set()
"""The keys that no seat may send, because the server vouches for those commands' fields."""
_KEYS: dict[type[Command], str] = {}


def command(key: str, *, internal: bool = False) -> Callable[[C], C]:
    def register(kind: C) -> C:
        COMMANDS[key], _KEYS[kind] = kind, key
        if internal:
            INTERNAL.add(key)
        return kind

    return register
