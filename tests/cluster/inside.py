"""Sets tables up and reads what was stored. It runs beside a server, through `Host.inside`."""

from collections import Counter
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import reverse

from rules.engine import commands
from rules.engine.changes import plain
from rules.engine.events import Event
from tests.cluster.tickets import Ticket, Tickets
from vtt.accounts.models import User
from vtt.campaign.tasks import Export
from vtt.jobs.models import Job
from vtt.jobs.tasks import kind_of
from vtt.play import tabletop
from vtt.play.models import Character, Commit, Entry, Episode, Ledger
from vtt.play.writing import changing
from vtt.tables import links, services
from vtt.tables.access import SEAT_COOKIE
from vtt.tables.opening import open_sample


@transaction.atomic
def open_table(players=5, *, fight=True, tokens=0):
    """Troika!'s sample, with a character for each player, and foes added up to so many tokens."""
    owner = User.objects.owner()
    table = open_sample(owner, "troika", "last-tram")
    for number in range(len(tabletop.current(table.id).situation.party), players):
        _run(table, commands.CreateCharacter(name=f"Hero {number + 1}"))
    if not fight:
        _run(table, commands.EndFight())
    if tokens:
        _crowd(table, tokens)
    cast = tabletop.current(table.id).situation.present
    party = [each.id for each in cast if each.in_party]
    seats = []
    for number, character in enumerate(party[:players]):
        seat = services.knock(table, f"Player {number + 1}")
        services.admit(seat)
        Character.objects.filter(table=table, key=character).update(seat=seat)
        seats.append(Ticket(seat.get_absolute_url(), f"{SEAT_COOKIE}={seat.key}", character))
    browser = Client()
    browser.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    session = browser.cookies[settings.SESSION_COOKIE_NAME]
    return Tickets(
        table=table.id,
        gm=Ticket(table.gm_seat.get_absolute_url(), f"{session.key}={session.value}", party[0]),
        players=seats,
        spectator=Ticket(links.watch_url("", table)),
        party=party,
        foes=[each.id for each in cast if not each.in_party],
    )


def _run(table, command):
    with changing(table.id) as draft:
        draft.run(command, undoable=False, attended=False)


def _crowd(table, tokens):
    """Copies of the last foe, in rows on a larger board."""
    with changing(table.id) as draft:
        data = plain(draft.now.state)
        data["scenes"][data["scene"]] |= {"columns": 40, "rows": 40}
        *_, foe = (each for each in data["characters"].values() if each["side"] == "foe")
        for n in range(tokens - len(data["characters"])):
            copy = {"id": f"extra{n}", "name": f"Extra {n}", "at": [n % 40, 15 + n // 40]}
            data["characters"][copy["id"]] = foe | copy
        draft.put(data, None)


@transaction.atomic
def lengthen_log(table, entries):
    """A long past: an action and a commit to every four lines."""
    ledger = Ledger.objects.get(table=table)
    revisions = range(ledger.revision + 1, ledger.revision + 1 + entries // 4)
    episodes = Episode.objects.bulk_create(
        Episode(table_id=table, label="Long ago", revision=revision) for revision in revisions
    )
    Commit.objects.bulk_create(
        Commit(table_id=table, revision=each.revision, episode=each, changes=[], order_id=uuid4())
        for each in episodes
    )
    event = plain(Event(text="Something happened long ago."))
    Entry.objects.bulk_create(
        Entry(table_id=table, episode=episode, event=event, is_public=True, for_gm=True)
        for episode in episodes
        for _ in range(4)
    )
    Ledger.objects.filter(table=table).update(revision=revisions[-1])


def exported(size):
    """The address of a finished export of so many bytes."""
    task = Export(table=uuid4(), key=uuid4())
    task.path.parent.mkdir(parents=True)
    with task.path.open("wb") as file:
        file.truncate(size)
    job = Job.objects.create(
        user=User.objects.owner(),
        kind=kind_of(Export),
        fields=plain(task),
        status=Job.Status.DONE,
        result={"file": "large.zip", "size": size},
        heard_at=None,
    )
    return reverse("campaign:download", args=[job.id])


def stored(table):
    """The ids of the orders that were committed, and how often each line is in the log."""
    orders = Commit.objects.filter(table=table).values_list("order_id", flat=True)
    events = Entry.objects.filter(table=table).values_list("event", flat=True)
    return {order.hex for order in orders}, Counter(event["text"] for event in events)
