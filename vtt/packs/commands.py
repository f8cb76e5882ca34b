"""Putting a pack on a table, and taking it off. Only a change of rules is a step for Undo."""

from collections.abc import Collection, Mapping, Sequence
from uuid import uuid4

from rules.engine.changes import Plain, plain
from rules.engine.commands import SetActions, SetRules
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.state import CustomAction
from vtt.library.commands.base import Key, find
from vtt.library.models import new_key
from vtt.play import content
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.commands.characters import DeleteAction
from vtt.play.draft import Draft
from vtt.play.models import LoadedPack
from vtt.tables.models import Seat

MAX_PACKS = 50


def install(
    draft: Draft,
    name: str,
    description: str,
    entries: Sequence[tuple[str, Plain]],
    actions: Sequence[CustomAction],
) -> bool:
    """Whether it replaced a pack of the same name. An action that the table had already stands."""
    table = draft.now.table
    loaded = list(LoadedPack.objects.filter(table=table).defer("entries"))
    earlier = next((each for each in loaded if each.name.casefold() == name.casefold()), None)
    if earlier is None and len(loaded) >= MAX_PACKS:
        raise Refused(f"A table has room for {MAX_PACKS} packs. Remove one first.")
    pack = earlier or LoadedPack(table=table, key=new_key())
    others = {each.id for each in draft.now.shared.custom_actions} - set(pack.actions)
    brought = {each.id: each for each in actions if each.id not in others}
    _delete_actions(draft, set(pack.actions) - brought.keys())
    draft.run(SetActions(actions=tuple(brought.values())))
    draft.forget_step()
    pack.name, pack.description, pack.actions = name, description, list(brought)
    pack.entries, pack.size, pack.version = entries, content.size_of(entries), uuid4()
    pack.save()
    content.check_room(table.id)
    draft.reload_content()
    return earlier is not None


@table_command("load_sample_pack")
class LoadSamplePack(TableCommand, frozen=True, kw_only=True):
    """The pack that one of the game's samples is played by."""

    sample: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        game = draft.now.game
        pack = next((each.pack for each in game.samples if each.id == self.sample), None)
        if pack is None:
            raise Refused(f"{game.name} has no such pack.")
        install(
            draft, pack.name, pack.description, content.listed(game, pack.entries), pack.actions
        )
        draft.run(SetRules(pack=pack.name, definition=plain(pack.definition)))


@table_command("remove_pack")
class RemovePack(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        pack = find(LoadedPack.objects.filter(table=seat.table_id), self.key)
        _delete_actions(draft, pack.actions)
        draft.forget_step()
        pack.delete()
        draft.reload_content()


def _delete_actions(draft: Draft, keys: Collection[str]) -> None:
    for action in list(draft.now.shared.custom_actions):
        if action.id in keys:
            DeleteAction(key=action.id).apply(draft, draft.now.table.gm_seat)


def tally(game: AnyGame, counts: Mapping[str, int], actions: int = 0) -> str:
    """What a pack holds, in words: "2 creatures, 1 spell"."""
    kinds = [
        (counts.get(key, 0), each.label, each.plural) for key, each in game.entry_kinds.items()
    ]
    kinds = [*sorted(kinds, key=lambda each: each[1]), (actions, "action", "actions")]
    said = (f"{n:,} {one if n == 1 else several}".lower() for n, one, several in kinds if n)
    return ", ".join(said) or "no entries"
