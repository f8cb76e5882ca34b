from collections.abc import Collection
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyState


class Command(Struct, frozen=True, kw_only=True, tag=True, tag_field="command"):
    """Something that a person asks of the rules."""

    interleaves: ClassVar[bool] = False
    """It may be given while a prompt is open. It then joins the tape, and never waits itself."""
    kinds: ClassVar[dict[str, type["Command"]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        Command.kinds[cls.__name__] = cls

    @staticmethod
    def from_json(text: str) -> "Command":
        data = msgspec.json.decode(text)
        return msgspec.convert(data, Command.kinds[data["command"]])

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def joins_a_pause(self, state: AnyState) -> bool:
        return self.interleaves

    def open_to(self, characters: Collection[str]) -> bool:
        """Whether the player of these characters may give it. The GM may give any."""
        return False

    def perform(self, play: AnyPlay) -> Steps[None]:
        raise NotImplementedError


class ForCharacter(Command, frozen=True, kw_only=True):
    """A command that a character's own player may give."""

    character: str

    def open_to(self, characters: Collection[str]) -> bool:
        return self.character in characters
