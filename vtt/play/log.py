"""Reading and writing the lines of a table's log."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

import msgspec
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from rules.engine.events import Event, ToldRoll
from vtt import statements
from vtt.play import seen
from vtt.play.audiences import Audience
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character, LogEntry

PAGE = 80


@dataclass(frozen=True)
class Addressed:
    """An entry with those who may read it, known before it is saved."""

    entry: LogEntry
    readers: Collection[UUID] = ()
    witnesses: Collection[str] = ()
    """The keys of characters."""

    def reaches(self, audience: Audience, table: LoadedTable) -> bool:
        if audience.player is None:
            return self.entry.for_gm if audience.is_gm else self.entry.for_spectators
        if self.entry.for_all_players or audience.player in self.readers:
            return True
        return any(key in self.witnesses for key in table.characters_of(audience.player))


def write(lines: Sequence[Addressed], *tables: LoadedTable) -> None:
    """Each witness must be in the party of one of these tables."""
    rows = {key: member.row_id for table in tables for key, member in table.index.party.items()}
    for line in lines:
        statements.insert(line.entry)
    readers = [(line.entry.id, seat) for line in lines for seat in line.readers]
    witnesses = [(line.entry.id, rows[key]) for line in lines for key in line.witnesses]
    statements.insert_many(LogEntry.readers.through, ("logentry", "seat"), readers)
    statements.insert_many(LogEntry.witnesses.through, ("logentry", "character"), witnesses)


def addressed(entries: QuerySet[LogEntry]) -> list[Addressed]:
    witnesses = Prefetch("witnesses", Character.objects.only("key", "seat"))
    return [
        Addressed(
            entry,
            [seat.id for seat in entry.readers.all()]
            + [character.seat_id for character in entry.witnesses.all() if character.seat_id],
        )
        for entry in entries.prefetch_related("readers", witnesses)
    ]


def readable(table: LoadedTable, audience: Audience) -> QuerySet[LogEntry]:
    entries = LogEntry.objects.filter(table=table.table)
    if audience.player is None:
        return entries.filter(Q(for_gm=True) if audience.is_gm else Q(for_spectators=True))
    # Not only the party's: a player keeps what they read through a character who has since died.
    own = Character.objects.filter(seat=audience.player)
    told = LogEntry.readers.through.objects.filter(logentry=OuterRef("id"), seat=audience.player)
    saw = LogEntry.witnesses.through.objects.filter(logentry=OuterRef("id"), character__in=own)
    return entries.filter(Q(for_all_players=True) | Q(Exists(saw)) | Q(Exists(told)))


def page(table: LoadedTable, audience: Audience, before: UUID | None = None) -> list[LogEntry]:
    """The latest entries, or those before the one with this key, oldest first."""
    entries = readable(table, audience)
    if before:
        entries = entries.filter(id__lt=entries.filter(key=before).values("id")[:1])
    return list(entries.reverse()[:PAGE])[::-1]


def line(entry: LogEntry, is_gm: bool) -> seen.LineSeen:
    """A line of the log, for someone who may read it."""
    event = msgspec.convert(entry.event, Event)
    return seen.LineSeen(
        key=entry.key.hex,
        scene=entry.scene_key,
        text=event.text,
        tone=event.tone,
        speaker=entry.speaker,
        addressee=entry.addressee,
        rolls=tuple(_roll(told, itemised=is_gm or told.itemised) for told in event.rolls),
        aside=event.aside if is_gm else "",
        about=event.about,
        depth=event.depth,
        secret=event.secret,
        undone=entry.undone,
        at=entry.created_at.timestamp(),
        speech=msgspec.convert(entry.speech, seen.Speech | None),
        surroundings=msgspec.convert(entry.surroundings, seen.Surroundings | None),
        finds=event.finds,
    )


def _roll(told: ToldRoll, *, itemised: bool) -> seen.RollSeen:
    roll = told.roll
    return seen.RollSeen(
        name=told.name,
        by=roll.by if told.name else None,
        label=roll.label,
        notation=roll.notation,
        dice=roll.dice,
        total=roll.total,
        modifiers=roll.modifiers if itemised else (),
        target=roll.bonus if roll.under and itemised else None,
    )
