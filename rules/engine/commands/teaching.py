"""Changing the rules of a game that is defined at the table."""

from typing import ClassVar

from msgspec.structs import replace

from rules.engine.changes import Plain
from rules.engine.commands.base import Command, Nature, command
from rules.engine.commands.customising import ForeignEdit
from rules.engine.effects.checking import check_around
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.fields import Slot
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyState


class _AboutRules(Command, frozen=True, kw_only=True):
    """An action that is paused goes on by the rules that it began under."""

    interleaves: ClassVar[bool] = True

    @property
    def concerns_table(self) -> bool:
        return True

    def nature(self, state: AnyState) -> Nature:
        return Nature.EDIT


@command("edit_rules")
class EditRules(ForeignEdit, _AboutRules, frozen=True, kw_only=True):
    """With `add_row`, any `value` is the name of the new row."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if play.game.definition is None:
            raise Refused(f"The rules of {play.game.name} are changed under Settings.")
        slot = Slot.at(play.game.definition, self.path)
        change = self.edit.change(play, slot)
        check_around(play.game, slot)
        if self.verb == "add_row" and self.value:
            change = f"{_name_last_row(slot, self.value)} added to {slot.label}"
        play.adopt(play.game.taught(slot.root.value))
        play.label = f"Rules: {change or f'{slot.label} changed'}"
        if change:
            play.tell(f"{play.label}.", tone=Tone.MINOR)
        yield from ()


@command("set_rules", internal=True)
class SetRules(_AboutRules, frozen=True, kw_only=True):
    """Play by a pack's definition. Whoever builds it has checked that."""

    pack: str
    definition: Plain

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.adopt(play.game.taught(play.game.read_definition(self.definition)))
        play.label = f"Rules: {self.pack}"
        play.tell(f"The table now plays by the rules of {self.pack}.")
        yield from ()


def _name_last_row(rows: Slot, typed: str) -> str:
    """It is left with no id, so that the game can give it one that follows from its name."""
    row = rows.children[-1]
    field = next((each for each in row.children if each.key == "name"), None)
    if field is None:
        raise Refused(f"A row of {rows.label} has no name.")
    name = field.parse(typed)
    row.set(replace(row.value, name=name, id=""))
    return str(name)
