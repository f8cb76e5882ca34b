"""Showing pages to players and spectators, as handouts."""

from collections.abc import Collection
from uuid import UUID

from django.dispatch import Signal

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from vtt.journal.commands.base import LIST, ForAnySeat, editable, mark_changed, readers_of
from vtt.journal.models import AiredHandout, Page
from vtt.library.commands.base import Key
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat

ON_AIR = "handout"
"""What a line is about when the spectators' handout has changed."""
handed_out = Signal()
"""Sent with a `page` and `to_all`: all players are shown it, or else it is taken back from some."""


@table_command("show_page")
class ShowPage(TableCommand, frozen=True, kw_only=True):
    """Put a page in front of these players. Who else has it is not for this command to say."""

    key: Key
    seats: tuple[UUID, ...] = ()
    everyone: bool = False
    """All the players, and any who join later."""

    def apply(self, draft: Draft, seat: Seat) -> None:
        page, players = editable(draft, seat, self.key), draft.now.players
        chosen = [player for player in players if player.id in self.seats]
        if len(chosen) < len(set(self.seats)):
            raise Refused("One of them is no longer at the table. Choose again.")
        if self.everyone:
            chosen, page.for_all_players = players, True
            page.save(update_fields=["for_all_players"])
            handed_out.send(Page, page=page, to_all=True)
        elif chosen:
            page.readers.add(*chosen)
        else:
            raise Refused("Choose who should see it.")
        mark_changed(draft, page, [player.id for player in chosen], LIST)
        # Screens open the page that a line is about.
        _tell(draft, f"A handout: {page.name}.", chosen, self.everyone, about=f"page-{page.key}")


@table_command("take_back_page")
class TakeBackPage(TableCommand, frozen=True, kw_only=True):
    key: Key
    seats: tuple[UUID, ...] = ()
    everyone: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        page, players = editable(draft, seat, self.key), draft.now.players
        had, from_all = readers_of(draft, page), page.for_all_players and self.everyone
        if page.for_all_players:
            page.readers.add(*players)
            page.for_all_players = False
            page.save(update_fields=["for_all_players"])
        page.readers.remove(*(page.readers.all() if self.everyone else self.seats))
        handed_out.send(Page, page=page, to_all=False)
        lost = had - readers_of(draft, page)
        mark_changed(draft, page, lost, LIST)
        told = [each for each in players if each.id in lost]
        _tell(draft, "The GM takes a handout back.", told, from_all)


@table_command("share_page")
class SharePage(ForAnySeat, frozen=True, kw_only=True):
    """A player opens their page to the other players, or keeps it between them and the GM."""

    key: Key
    shared: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key, own=True)
        had, page.for_all_players = readers_of(draft, page), self.shared
        page.save(update_fields=["for_all_players"])
        page.readers.clear()
        mark_changed(draft, page, had | readers_of(draft, page), LIST)


def _tell(
    draft: Draft, text: str, players: Collection[Seat], to_all: bool, about: str = ""
) -> None:
    """Unless it is for all, each has a line of their own, and never learns who else has one."""
    event = Event(text=text, tone=Tone.MINOR, about=(about,) if about else (), secret=True)
    if to_all and players:
        draft.say(event, readers=[player.id for player in players], addressee="all players")
        return
    for player in players:
        draft.say(event, readers=[player.id], addressee=player.name)


def page_on_air(table_id: UUID) -> str:
    return AiredHandout.objects.filter(table=table_id).values_list("page", flat=True).last() or ""


@table_command("air_page")
class AirPage(TableCommand, frozen=True, kw_only=True):
    """Spectators get it as it reads now, without its secrets, in place of any other."""

    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key)
        _air(draft, f"A handout for the spectators: {page.name}.", page)


@table_command("take_page_off_air")
class TakePageOffAir(TableCommand, frozen=True, kw_only=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        if page_on_air(seat.table_id):
            take_off_air(draft)


def take_off_air(draft: Draft) -> None:
    _air(draft, "The spectators’ handout is put away.", None)


def _air(draft: Draft, text: str, page: Page | None) -> None:
    copy = {"page": page.key, "name": page.name, "text": page.open_text} if page else {}
    AiredHandout.objects.create(table=draft.now.table, revision=draft.revision, **copy)
    draft.say(Event(text=text, tone=Tone.MINOR, about=(ON_AIR,)), for_players=False)
    draft.mark_changed(LIST)
