"""Rolling on a page's tables, and making a page of one that was pasted."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.events import Event
from rules.engine.inputs import one_line
from vtt.journal import limits, readers
from vtt.journal.access import Journal, PageTable
from vtt.journal.commands.base import ForAnySeat
from vtt.journal.commands.pages import Folder, add_page
from vtt.journal.rolling import Rolling
from vtt.library.commands.base import Key, Title, find
from vtt.play import draft as drafts
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat


@table_command("roll_table")
class RollTable(ForAnySeat, frozen=True, kw_only=True):
    key: Key
    table: Annotated[str, Meta(max_length=32)]
    """A `RandomTable.key`."""
    modifier: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = 0
    secret: bool = False

    def prepare(self, seat: Seat) -> Callable[[Draft], None]:
        """A roll parses each page that it draws on."""
        journal = Journal.of(seat)
        page = find(journal.pages, self.key)
        table = next((each for each in journal.tables_in(page) if each.key == self.table), None)
        if table is None:
            raise Refused("That table has just been changed. Look at it again, then roll.")
        rolling = Rolling(journal, drafts.chance)
        result = rolling.result(PageTable(page, table), self.modifier)
        event = Event(
            text=f"{seat.name} rolls on {table.name}{': ' if result else '.'}{result}",
            rolls=tuple(rolling.rolls),
            aside=" ".join(rolling.secrets),
            about=("random-table",),
            secret=self.secret,
        )
        told = [seat.id] if self.secret and not journal.is_gm else []
        return lambda draft: draft.say(event, readers=told)


@table_command("paste_table")
class PasteTable(TableCommand, frozen=True, kw_only=True):
    key: Key
    text: Annotated[str, Meta(max_length=limits.MAX_TEXT)]
    name: Title = ""
    folder: Folder = ""

    def apply(self, draft: Draft, seat: Seat) -> None:
        name = one_line(self.name)
        note = readers.read_pasted(self.text, name or "A table")
        add_page(draft, seat, self.key, name or note.title, self.folder, note.text)
