"""Commands about characters that reach beyond one scene's rules."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from rules.engine import commands as rules
from rules.engine.commands.arriving import Name
from rules.engine.inputs import Entries
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.commands.rules import refuse_players_on_hold
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE, Character
from vtt.tables.models import Seat

MOST_FOR_A_PLAYER = 8


class NewCharacter(TableCommand, frozen=True, kw_only=True):
    """A player who makes a character plays it. With nobody on a scene, it joins the party."""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return len(table.characters_of(player.id)) < MOST_FOR_A_PLAYER

    def apply(self, draft: Draft, seat: Seat) -> None:
        refuse_players_on_hold(draft)
        self.make(draft, draft.now.party_scene if draft.scene == OFF_SCENE else draft.scene)
        draft.stale = True

    def make(self, draft: Draft, scene: str) -> None:
        raise NotImplementedError


@table_command("create_character")
class CreateCharacter(NewCharacter, frozen=True, kw_only=True):
    name: Name
    entries: Entries = {}

    def make(self, draft: Draft, scene: str) -> None:
        command = rules.CreateCharacter(name=self.name, entries=self.entries)
        draft.add_characters(command, scene, columns=[{}])


@table_command("delete_action")
class DeleteAction(TableCommand, frozen=True, kw_only=True):
    """Whoever has a custom action readied, on any scene, stands down as it goes."""

    key: Annotated[str, Meta(pattern=r"\A\w{1,32}\Z")]

    def apply(self, draft: Draft, seat: Seat) -> None:
        present = Character.objects.filter(removed=False, token__scene__removed=False)
        ready = present.filter(table=seat.table_id, data__readied__response=self.key)
        draft.name_step(f"Delete {getattr(draft.situation().actions.get(self.key), 'name', '')}")
        for key in ready.values_list("key", flat=True):
            draft.run(rules.StandDown(character=key))
        draft.run(rules.DeleteAction(key=self.key))


def by_scene(draft: Draft, characters: Iterable[str]) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for character in dict.fromkeys(characters):
        key = draft.scene_of(character)
        draft.open(key)
        found[key] = (*found.get(key, ()), character)
    return found
