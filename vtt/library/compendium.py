"""Looking up a table's content, as far as a seat may know it."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from rules.engine.content import AnyEntry, AnyKind
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from vtt.library import copying, portable
from vtt.library.models import BestiaryEntry
from vtt.play.loaded import LoadedTable
from vtt.tables.models import Seat

BESTIARY = "Your bestiary"
MOST_WORDS = 12


@dataclass(frozen=True)
class Found:
    entry: AnyEntry
    of_kind: AnyKind
    in_bestiary: bool = False

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def kind(self) -> str:
        return self.of_kind.label

    @property
    def description(self) -> str:
        return self.entry.description

    @property
    def icon(self) -> str:
        return self.entry.icon or self.of_kind.icon

    @property
    def address(self) -> str:
        return f"{self.entry.kind}.{self.entry.id}"

    @property
    def path(self) -> str:
        """The compendium's address with this entry open, relative to a seat's."""
        return "compendium/?" + urlencode({"words": self.name, "open": self.address})

    @property
    def goes_on_a_sheet(self) -> bool:
        return bool(self.of_kind.goes_to or self.of_kind.apply)


def known_to(table: LoadedTable, seat: Seat) -> AnyGame:
    return table.game if seat.role == Seat.Role.GM else table.game.for_players


def search(table: LoadedTable, seat: Seat, words: str) -> list[Found]:
    """Those that hold every word, by name. Any whose name holds them all come first."""
    wanted = _folded(words).split()[:MOST_WORDS]
    ranked = []
    for each in _everything(table, seat):
        name = _folded(each.name)
        rest = _folded(f"{each.kind} {each.description} {each.entry.source}") if wanted else ""
        if all(word in name or word in rest for word in wanted):
            by_name = all(word in name for word in wanted)
            ranked.append(((name.split() != wanted, not by_name, name), each))
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def _everything(table: LoadedTable, seat: Seat) -> Iterator[Found]:
    game = known_to(table, seat)
    yield from (Found(each, game.kind(each.kind)) for each in game.content)
    for row in BestiaryEntry.objects.kept_by(seat) if seat.role == Seat.Role.GM else ():
        with suppress(Refused):  # The bestiary's own page says what is wrong with it.
            entry = copying.entry_of(portable.read(game, row.data), row.key)
            entry = replace(entry, source=BESTIARY, picture="")
            yield Found(entry, game.kind(entry.kind), in_bestiary=True)


def _folded(text: str) -> str:
    """Without case, accents or the difference between apostrophes."""
    return re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
