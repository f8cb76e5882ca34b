"""Making, changing, giving out and deleting a table's own actions."""

from typing import ClassVar, Literal

import msgspec
from msgspec import Struct

from rules.engine.changes import plain
from rules.engine.commands.base import COMMANDS, AboutCharacter, ForAllScenes, Nature, command
from rules.engine.commands.editing import Edit
from rules.engine.custom import ActionKey, changes_from
from rules.engine.effects.checking import check_around
from rules.engine.effects.language import Cost, Script, Trigger
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.game import BLANK
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.slots import Slot
from rules.engine.state import AnyState, CustomAction

MAX_CUSTOM_ACTIONS = 100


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


class _AboutActions(ForAllScenes, frozen=True, kw_only=True):
    """An action that is paused goes on by the declaration that it began with."""


@command("copy_action")
class CopyAction(_AboutActions, frozen=True, kw_only=True):
    key: ActionKey
    """The id of the copy. The form chooses it, so that it can go on to edit it."""
    original: str
    name: str
    for_everyone: bool = True
    reacts: bool = False
    """Whether a blank one starts as a reaction."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        customs = play.state.custom_actions
        original = play.actions.get(self.original) or play.game.originals.get(self.original)
        if original is None:
            raise Refused("There is no such action to copy.")
        if self.key in play.actions:
            raise Refused("That copy has already been made.")
        source = next((each for each in customs if each.id == original.id), None)
        name = Slot.at(original, "name").parse(self.name)
        _check_unused(play, name, self.key)
        custom = CustomAction(
            id=self.key,
            base=source.base if source else original.id,
            changes=(source.changes if source else {}) | {"name": name},
            for_everyone=self.for_everyone,
        )
        if self.reacts:
            cost = Cost(takes=play.game.vocabulary.reaction_effort)
            custom.changes["script"] = plain(Script(trigger=Trigger.ATTACKED, cost=cost))
        add_custom_action(play, custom)
        openly = source.for_everyone if source else original.id != BLANK
        after = f", after {original.name}" if openly else ""
        _tell(play, custom, f"A new action: {name}{after}.")
        yield from ()


@command("edit_action")
class EditAction(ForeignEdit, _AboutActions, frozen=True, kw_only=True):
    key: str

    def nature(self, state: AnyState) -> Nature:
        return Nature.EDIT

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom, before = _custom(play, self.key), play.actions[self.key]
        slot = Slot.at(before, self.path)
        change = self.edit.change(play, slot)
        check_around(play.game, slot)
        after = slot.root.value
        if after == before:
            return
        if after.name != before.name:
            _check_unused(play, after.name, custom.id)
        custom.changes = changes_from(play.game.originals[custom.base], after)
        play.label = f"{after.name}: {change or f'{slot.label} changed'}"
        if change:
            _tell(play, custom, f"{play.label}.")
        yield from ()


@command("share_action")
class ShareAction(_AboutActions, frozen=True, kw_only=True):
    """Let everyone have it, or only those to whom it is given."""

    key: str
    for_everyone: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom = _custom(play, self.key)
        if custom.for_everyone != self.for_everyone:
            custom.for_everyone = self.for_everyone
            whom = "everyone" if self.for_everyone else "those who are given it"
            _tell(play, custom, f"{play.actions[custom.id].name} is now an action for {whom}.")
        yield from ()


@command("give_action")
class GiveAction(AboutCharacter, frozen=True, kw_only=True):
    """Give it to one character, or take it from them."""

    interleaves: ClassVar[bool] = True

    key: str
    given: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        holder, name = play.character(self.character), play.actions[_custom(play, self.key).id].name
        if (self.key in holder.own_actions) != self.given:
            others = [key for key in holder.own_actions if key != self.key]
            holder.own_actions = [*others, self.key] if self.given else others
            line = f"{holder} {'gains' if self.given else 'loses'} the action {name}."
            play.tell(line, tone=Tone.MINOR, secret=True, confidant=holder)
        yield from ()


@command("delete_action", internal=True)
class DeleteAction(_AboutActions, frozen=True, kw_only=True):
    """Whoever has it readied, on any scene, must have stood down."""

    key: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        custom = _custom(play, self.key)
        _tell(play, custom, f"{play.actions[custom.id].name} is no longer an action.")
        play.state.custom_actions.remove(custom)
        yield from ()


def add_custom_action(play: AnyPlay, custom: CustomAction) -> None:
    if len(play.state.custom_actions) >= MAX_CUSTOM_ACTIONS:
        raise Refused(f"A table holds at most {MAX_CUSTOM_ACTIONS} custom actions.")
    play.state.custom_actions.append(custom)


def _tell(play: AnyPlay, custom: CustomAction, text: str) -> None:
    play.tell(text, tone=Tone.MINOR, secret=not custom.for_everyone)


def _custom(play: AnyPlay, key: str) -> CustomAction:
    custom = next((each for each in play.state.custom_actions if each.id == key), None)
    if custom is None:
        raise Refused("That action has been deleted.")
    return custom


def _check_unused(play: AnyPlay, name: str, key: str) -> None:
    if any(a.name.casefold() == name.casefold() for a in play.actions.values() if a.id != key):
        raise Refused(f"There is already an action called {name}.")
