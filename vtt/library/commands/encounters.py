"""Saving the foes on a scene, and setting them out again."""

import msgspec

from rules.engine.commands import Remove, StartFight
from rules.engine.errors import Refused
from vtt.library.commands.base import Key, Title, check_limit, find, titled
from vtt.library.encounters import as_placed, bringing
from vtt.library.models import Encounter
from vtt.play.commands.base import (
    NeedsConsent,
    OnScene,
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat


@table_command("save_encounter")
class SaveEncounter(OnScene, frozen=True, kw_only=True):
    name: Title
    clear: bool = False
    """Take the foes off the scene once they are saved."""
    force: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        name, saved = titled(self.name), Encounter.objects.filter(table=seat.table_id)
        foes = [each for each in draft.situation().present if not each.in_party]
        if not foes:
            raise Refused("Put some foes on the scene first.")
        namesakes = (
            each for each in saved.defer("foes") if each.name.casefold() == name.casefold()
        )
        encounter = next(namesakes, None)
        if encounter is None:
            check_limit(saved, "encounters")
            encounter = Encounter(table_id=seat.table_id, name=name)
        elif not self.force:
            raise NeedsConsent(f"Replace the saved “{encounter.name}” with these foes?")
        encounter.foes = msgspec.to_builtins([as_placed(foe) for foe in foes])
        encounter.save()
        draft.mark_changed("encounters")
        if self.clear:
            draft.run(Remove(characters=tuple(foe.id for foe in foes)))


@table_command("drop_encounter")
class DropEncounter(OnScene, frozen=True, kw_only=True):
    key: Key
    fight: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        encounter = find(Encounter.objects.filter(table=seat.table_id), self.key)
        draft.run(bringing(encounter))
        if self.fight and not draft.situation().in_fight:
            draft.run(StartFight())


@table_command("delete_encounter")
class DeleteEncounter(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        find(Encounter.objects.filter(table=seat.table_id), self.key).delete()
        draft.mark_changed("encounters")
