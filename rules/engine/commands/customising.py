"""Making, changing and deleting a table's own actions.

None of these interleaves: a paused action is replayed, and must find its declaration unchanged.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rules.engine.commands.base import Command
from rules.engine.commands.cast import StandDown
from rules.engine.commands.editing import AddRow, Edit, MoveRow, RemoveRow, SetValue
from rules.engine.custom import changes_from
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.fields import Slot
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import CustomAction

MAX_CUSTOM_ACTIONS = 100
ID_PREFIX = "own_"
EDITS: dict[str, type[Edit]] = {
    kind.__name__: kind for kind in (SetValue, AddRow, RemoveRow, MoveRow)
}

Verb = Literal["SetValue", "AddRow", "RemoveRow", "MoveRow"]
RowNumber = Annotated[int, Meta(ge=0)]


def edit_in(form: Struct, verb: Verb) -> Edit:
    """The sheet edit that a form names, for something that is not a sheet at the table."""
    return msgspec.convert(msgspec.structs.asdict(form), EDITS[verb])


class CopyAction(Command, frozen=True, kw_only=True):
    key: Annotated[str, Meta(pattern=f"^{ID_PREFIX}[0-9a-f]{{12}}$", max_length=16)]
    """The id of the copy. The form chooses it, so that it can go on to edit it."""
    original: str
    name: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        customs, original = play.state.custom_actions, play.actions.get(self.original)
        if original is None:
            raise Refused("There is no such action to copy.")
        if self.key in play.actions:
            raise Refused("That copy has already been made.")
        if len(customs) >= MAX_CUSTOM_ACTIONS:
            raise Refused(f"A table holds at most {MAX_CUSTOM_ACTIONS} custom actions.")
        source = next((each for each in customs if each.id == original.id), None)
        name = Slot.at(original, "name").parse(self.name)
        _check_unused(play, name, self.key)
        customs.append(
            CustomAction(
                id=self.key,
                base=source.base if source else original.id,
                changes=(source.changes if source else {}) | {"name": name},
            )
        )
        play.tell(f"A new action: {name}, after {original.name}.", tone=Tone.MINOR)
        yield from ()


class EditAction(Command, frozen=True, kw_only=True):
    key: str
    verb: Verb
    path: str
    value: str = ""
    stock: str = ""
    row: RowNumber = 0
    to: RowNumber = 0

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom, before = _custom(play, self.key), play.actions[self.key]
        slot = Slot.at(before, self.path)
        change = edit_in(self, self.verb).change(play, slot)
        after = slot.root.value
        if after == before:
            return
        _check_unused(play, after.name, custom.id)
        custom.changes = changes_from(play.actions[custom.base], after)
        play.tell(f"{after.name}: {change or f'{slot.label} changed'}.", tone=Tone.MINOR)
        yield from ()


class DeleteAction(Command, frozen=True, kw_only=True):
    key: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom = _custom(play, self.key)
        play.tell(f"{play.actions[custom.id].name} is no longer an action.", tone=Tone.MINOR)
        for character in play.state.characters.values():
            if character.readied and character.readied.response == custom.id:
                yield from StandDown(character=character.id).perform(play)
        play.state.custom_actions.remove(custom)


def _custom(play: AnyPlay, key: str) -> CustomAction:
    custom = next((each for each in play.state.custom_actions if each.id == key), None)
    if custom is None:
        raise Refused("That action has been deleted.")
    return custom


def _check_unused(play: AnyPlay, name: str, key: str) -> None:
    if any(a.name.casefold() == name.casefold() for a in play.actions.values() if a.id != key):
        raise Refused(f"There is already an action called {name}.")
