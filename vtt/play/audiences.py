"""Who is looking, and what they see of the table as a whole."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgspec

from vtt.play import seen
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.tables.models import Seat


@dataclass(frozen=True)
class Audience:
    """The GMs, one player's seat, or the spectators."""

    is_gm: bool = False
    player: UUID | None = None

    @classmethod
    def of(cls, seat: Seat) -> "Audience":
        return cls(seat.role == Seat.Role.GM, seat.id if seat.role == Seat.Role.PLAYER else None)

    @classmethod
    def seated_at(cls, table: LoadedTable) -> "list[Audience]":
        return [GM, *map(cls.of, table.players)]

    @property
    def key(self) -> str:
        return "gm" if self.is_gm else self.player.hex if self.player else "public"

    def gets(self, table: LoadedTable, scene: str) -> bool:
        """Whether a scene's map, tokens and prompts are for this audience."""
        if self.is_gm:
            return scene in table.index.scenes
        return scene in table.scenes_of(self.player) if self.player else scene == table.on_air


GM = Audience(is_gm=True)
PUBLIC = Audience()


def table_parts(table: LoadedTable, audience: Audience) -> dict[str, Any]:
    """The parts of `seen.TableSeen`."""
    index, mine = table.index, table.characters_of(audience.player)
    if audience.is_gm:
        names, busy = index.scenes, {*index.party_scenes, *index.fights, table.on_air}
        busy |= {waiting.scene for waiting in table.waiting}
    else:
        own = (key for key in table.scenes_of(audience.player) if key != OFF_SCENE)
        names = {key: index.public_name(key) for key in own}
        busy = set(names)
    whole = seen.TableSeen(
        people=_people(table, audience),
        mine=tuple(mine),
        scenes=names,
        activity={key: _activity(table, audience, key) for key in sorted(busy) if key in names},
        away={key: index.party[key].name for key in mine if index.party[key].scene == OFF_SCENE},
    )
    return msgspec.structs.asdict(whole)


def _activity(table: LoadedTable, audience: Audience, scene: str) -> seen.ActivitySeen:
    asked = [who for each in table.waiting if each.scene == scene for who in each.asked.values()]
    if audience.is_gm:
        for_you = any(table.player_of(who) is None for who in asked)
    else:
        for_you = any(who in table.characters_of(audience.player) for who in asked)
    return seen.ActivitySeen(
        party=tuple(member.name for member in table.index.party.values() if member.scene == scene),
        fighting=scene in table.index.fights,
        waiting="you" if for_you else "others" if asked and audience.is_gm else "",
        on_air=audience.is_gm and scene == table.on_air,
    )


def _people(table: LoadedTable, audience: Audience) -> seen.PeopleSeen:
    def those(status: str) -> tuple[seen.PersonSeen, ...]:
        return tuple(
            seen.PersonSeen(id=seat.id.hex, name=seat.name, role=str(seat.role))
            for seat in table.seats
            if seat.status == status and seat.role != Seat.Role.SPECTATOR
        )

    return seen.PeopleSeen(
        table=table.table.name,
        seated=those(Seat.Status.SEATED),
        knocking=those(Seat.Status.WAITING) if audience.is_gm else (),
    )
