"""Saving the foes on a scene, and setting them out again."""

import msgspec

from rules.engine.commands import Remove, StartFight
from rules.engine.errors import Refused
from vtt.library.encounters import as_placed, bringing
from vtt.library.models import Encounter
from vtt.library.orders.base import Key, Title, check_room, find, titled
from vtt.play.orders.base import NeedsConsent, Order
from vtt.play.writing import Draft
from vtt.tables.models import Seat


class SaveEncounter(Order, frozen=True, kw_only=True):
    name: Title
    clear: bool = False
    """Take the foes off the scene once they are saved."""
    force: bool = False
    scene: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        name, saved = titled(self.name), Encounter.objects.filter(table=seat.table_id)
        table = draft.now.situation
        foes = [each for each in table.standing_on(table.scene(self.scene)) if not each.in_party]
        if not foes:
            raise Refused("Put some foes on the scene first.")
        namesakes = (
            each for each in saved.defer("foes") if each.name.casefold() == name.casefold()
        )
        encounter = next(namesakes, None)
        if encounter is None:
            check_room(saved, "encounters")
            encounter = Encounter(table_id=seat.table_id, name=name)
        elif not self.force:
            raise NeedsConsent(f"Replace the saved “{encounter.name}” with these foes?")
        encounter.foes = msgspec.to_builtins([as_placed(foe) for foe in foes])
        encounter.save()
        if self.clear:
            for foe in foes:
                draft.run(Remove(character=foe.id))


class DropEncounter(Order, frozen=True, kw_only=True):
    key: Key
    fight: bool = False
    scene: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        if self.fight and self.scene not in (None, draft.now.state.scene):
            raise Refused("The players are on another scene. Bring them here before a fight.")
        encounter = find(Encounter.objects.filter(table=seat.table_id), self.key)
        draft.run(bringing(encounter, self.scene))
        if self.fight and not draft.now.state.fight:
            draft.run(StartFight())


class DeleteEncounter(Order, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        find(Encounter.objects.filter(table=seat.table_id), self.key).delete()
