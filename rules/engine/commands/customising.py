"""Making, changing and deleting a table's own actions."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from rules.engine.commands.base import COMMANDS, Command, command
from rules.engine.commands.editing import Edit
from rules.engine.custom import changes_from
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.fields import Slot
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import CustomAction

MAX_CUSTOM_ACTIONS = 100
ID_PREFIX = "own_"


class ForeignEdit(Struct, frozen=True, kw_only=True):
    """The fields of a sheet edit, for something that is not a sheet at the table."""

    verb: Literal["set_value", "add_row", "remove_row", "move_row"]
    path: str
    value: str = ""
    seen: str | None = None
    stock: str = ""
    row: str = ""
    to: str = ""

    @property
    def edit(self) -> Edit:
        edit = msgspec.convert(msgspec.structs.asdict(self), COMMANDS[self.verb])
        assert isinstance(edit, Edit)
        return edit


class _AboutActions(Command, frozen=True, kw_only=True):
    """An action that is paused goes on by the declaration that it began with."""

    interleaves: ClassVar[bool] = True

    @property
    def concerns_table(self) -> bool:
        return True


@command("copy_action")
class CopyAction(_AboutActions, frozen=True, kw_only=True):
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


@command("edit_action")
class EditAction(ForeignEdit, _AboutActions, frozen=True, kw_only=True):
    key: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom, before = _custom(play, self.key), play.actions[self.key]
        slot = Slot.at(before, self.path)
        change = self.edit.change(play, slot)
        after = slot.root.value
        if after == before:
            return
        _check_unused(play, after.name, custom.id)
        custom.changes = changes_from(play.actions[custom.base], after)
        play.tell(f"{after.name}: {change or f'{slot.label} changed'}.", tone=Tone.MINOR)
        yield from ()


@command("delete_action", internal=True)
class DeleteAction(_AboutActions, frozen=True, kw_only=True):
    """Whoever has it readied, on any scene, must have stood down."""

    key: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom = _custom(play, self.key)
        play.tell(f"{play.actions[custom.id].name} is no longer an action.", tone=Tone.MINOR)
        play.state.custom_actions.remove(custom)
        yield from ()


def _custom(play: AnyPlay, key: str) -> CustomAction:
    custom = next((each for each in play.state.custom_actions if each.id == key), None)
    if custom is None:
        raise Refused("That action has been deleted.")
    return custom


def _check_unused(play: AnyPlay, name: str, key: str) -> None:
    if any(a.name.casefold() == name.casefold() for a in play.actions.values() if a.id != key):
        raise Refused(f"There is already an action called {name}.")
