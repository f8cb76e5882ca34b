"""Saving the foes on a scene, and setting them out again."""

from rules.engine.commands import Remove, StartFight
from rules.engine.errors import Refused
from vtt.library import copying
from vtt.library.commands.base import Key, Title, check_limit, find, titled
from vtt.library.encounters import foes_of
from vtt.library.models import Encounter, new_key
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
        foes = [each for each in draft.situation().present if not (each.in_party or each.part_of)]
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
        # A new key, so that a trial of the foes that it replaces is no longer shown beside it.
        encounter.key = new_key()
        encounter.foes = [
            copying.copy_of(draft.now, foe).placed(foe.side, hidden=foe.hidden, at=foe.at).stored()
            for foe in foes
        ]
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
        copying.bring(draft, draft.scene, foes_of(draft.now.game, encounter), encounter.name)
        if self.fight and not draft.situation().in_fight:
            draft.run(StartFight())


@table_command("delete_encounter")
class DeleteEncounter(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        find(Encounter.objects.filter(table=seat.table_id), self.key).delete()
        draft.mark_changed("encounters")
