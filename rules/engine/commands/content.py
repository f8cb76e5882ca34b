"""Putting an entry of the table's content on a sheet or on the board."""

from rules.engine import transfers
from rules.engine.commands.base import ByHand, Command, ForAllScenes, ForCharacter, command
from rules.engine.commands.customising import add_custom_action
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.rows import with_ids
from rules.engine.slots import Slot
from rules.engine.state import CustomAction


@command("take_entry", internal=True)
class TakeEntry(ForCharacter, ByHand, frozen=True, kw_only=True):
    """Whoever builds it has checked that its sender may know of the entry."""

    kind: str
    entry: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        character, kind = play.character(self.character), play.game.kind(self.kind)
        entry = play.game.content.get(kind, self.entry)
        if kind.apply:
            was_picked = character.icon not in ("", play.game.icon_for(character.sheet))
            kind.apply(play, character, entry)
            if character.sheet_known and not was_picked:
                character.icon = play.game.icon_for(character.sheet)
        elif kind.goes_to in play.game.item_lists:
            item = with_ids(entry.copy(), play.tape.new_id)
            item.count = item.count or 1
            transfers.add(play, item, kind.goes_to, character)
        elif kind.goes_to in character.sheet.__struct_fields__:
            rows = Slot.at(character.sheet, kind.goes_to)
            rows.set_rows(with_ids([*rows.value, entry.copy()], play.tape.new_id))
        else:
            raise Refused(f"The sheet of {character} has no place for {kind.plural.lower()}.")
        play.label = f"{character}: {entry.name} added"
        play.tell(f"{play.label}.", tone=Tone.MINOR, secret=not character.sheet_known)
        yield from play.game.after_edit(play, character)


@command("start_entry", internal=True)
class StartEntry(Command, frozen=True, kw_only=True):
    kind: str
    entry: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        kind = play.game.kind(self.kind)
        entry = play.game.content.get(kind, self.entry)
        if kind.start is None:
            raise Refused(f"{entry.name} goes on a sheet, and not on the board.")
        yield from kind.start(play, entry) or ()


@command("set_actions", internal=True)
class SetActions(ForAllScenes, frozen=True, kw_only=True):
    """Adds a pack's custom actions, or brings them up to date."""

    actions: tuple[CustomAction, ...]

    def perform(self, play: AnyPlay) -> Steps[None]:
        known = {each.id: each for each in play.state.custom_actions}
        for action in self.actions:
            if old := known.get(action.id):
                old.base, old.changes = action.base, action.changes
            else:
                add_custom_action(play, action)
        yield from ()
