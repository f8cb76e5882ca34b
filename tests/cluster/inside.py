"""Sets tables up and reads what was stored. It runs beside a server, through `Host.inside`."""

from collections import Counter
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.urls import reverse

from rules.engine import commands as rules
from rules.engine.changes import plain
from rules.engine.commands.arriving import Arrival
from rules.engine.commands.base import Nature
from rules.engine.events import Event
from rules.engine.grids import Point
from rules.games import GAMES
from tests.cluster.tickets import Ticket, Tickets
from vtt.accounts.models import User
from vtt.campaign.tasks import Export
from vtt.jobs.models import Job
from vtt.jobs.tasks import kind_of
from vtt.play import cache, commands, frames, loading
from vtt.play.commands.scenes import AddScene, Send
from vtt.play.models import Character, Commit, LogEntry, Scene, TableState, UndoStep
from vtt.play.setup import open_sample
from vtt.play.undo.steps import Part
from vtt.play.writing import changing
from vtt.tables import links, services
from vtt.tables.access import SEAT_COOKIE
from vtt.tables.models import Table


@transaction.atomic
def open_table(players=5, *, game="troika", fight=True, tokens=0, alike=True, split=False):
    """A game's sample, with a character for each player, and foes added up to so many tokens.

    A split table has the second hero and two foes on another scene, in a fight of their own.
    """
    owner = User.objects.owner()
    table = open_sample(owner, game, GAMES[game].samples[0].id)
    scenes = [loading.current(table.id).party_scene]
    with changing(table.id) as draft:
        for number in range(len(draft.situation().party), players):
            draft.run(rules.CreateCharacter(name=f"Hero {number + 1}"), attended=False)
        if not fight:
            draft.run(rules.EndFight(), attended=False)
        if tokens:
            _crowd(draft, tokens, "Extra {}" if alike else "No. {} extra")
        draft.forget_step()
        cast = draft.situation().present
    party = [each.id for each in cast if each.in_party]
    foes = [each.id for each in cast if each.is_foe]
    if split:
        scenes.append(_split_off(table, (party[1], *foes[-2:]), fight))
    browser = Client()
    browser.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    session = browser.cookies[settings.SESSION_COOKIE_NAME]
    gm_path, gm_cookie = table.gm_seat.get_absolute_url(), f"{session.key}={session.value}"
    return Tickets(
        table=table.id,
        scenes=scenes,
        gm=Ticket(gm_path, gm_cookie, party[0], scenes[0]),
        players=_seat_players(table, party[:players]),
        spectator=Ticket(links.watch_url("", table)),
        party=party,
        foes=foes,
    )


def submit(table, command, scene=None):
    commands.submit(table.gm_seat, uuid4(), command, scene)


def _seat_players(table, characters):
    tickets = []
    with changing(table.id):
        for number, character in enumerate(characters, 1):
            seat = services.knock(table, f"Player {number}")
            services.admit(seat)
            Character.objects.filter(table=table, key=character).update(seat=seat)
            tickets.append(Ticket(seat.get_absolute_url(), f"{SEAT_COOKIE}={seat.key}", character))
    return tickets


def _split_off(table, characters, fight):
    adding = AddScene(name="The ticket office")
    submit(table, adding)
    submit(table, Send(characters=characters, to=adding.key))
    if fight:
        submit(table, rules.StartFight(), adding.key)
    return adding.key


def _crowd(draft, tokens, name):
    """Copies of the last foe, in rows on a larger board."""
    for side in ("columns", "rows"):
        draft.run(rules.SetScene(path=side, value="40"))
    cast = draft.situation().present
    *_, sheet = (plain(each.sheet) for each in cast if each.is_foe)
    extras = (
        Arrival(name=name.format(n), sheet=sheet, at=Point(n % 40, 15 + n // 40))
        for n in range(tokens - len(cast))
    )
    draft.run(rules.Bring(arrivals=tuple(extras)), attended=False, silent=True)


@transaction.atomic
def lengthen_log(table, entries):
    """A long past that the whole party saw: an undo step and a commit to every four lines."""
    state, actions = TableState.objects.get(table=table), entries // 4
    scene = Scene.objects.get(table=table, key=state.on_air)
    steps = UndoStep.objects.bulk_create(
        UndoStep(
            table_id=table,
            scene=scene,
            label="Long ago",
            nature=Nature.PLAY,
            parts=[plain(Part(tick, []))],
            began_at=tick,
            ended_at=tick,
        )
        for tick in range(state.undo_clock + 1, state.undo_clock + 1 + actions)
    )
    Commit.objects.bulk_create(
        Commit(table_id=table, revision=state.revision + 1 + n) for n in range(actions)
    )
    event = plain(Event(text="Something happened long ago."))
    readers = {"for_gm": True, "for_all_players": False, "for_spectators": True}
    lines = LogEntry.objects.bulk_create(
        LogEntry(table_id=table, scene_key=scene.key, step=step, event=event, **readers)
        for step in steps
        for _ in range(4)
    )
    witnessing = LogEntry.witnesses.through
    for member in loading.current(table).index.party.values():
        witnessing.objects.bulk_create(
            witnessing(logentry_id=line.id, character_id=member.row_id) for line in lines
        )
    state.revision += actions
    state.undo_clock += actions
    state.save()
    Scene.objects.filter(id=scene.id).update(version=uuid4())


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
    """The ids of the commands that were committed, and how often each line is in the log."""
    ids = Commit.objects.filter(table=table).values_list("command_id", flat=True)
    events = LogEntry.objects.filter(table=table).values_list("event", flat=True)
    return {each.hex for each in ids}, Counter(event["text"] for event in events)


def uncached_snapshot(table, scene):
    """The GM's snapshot of a scene, from the rows alone."""
    cache.clear()
    _, frame = frames.snapshot(Table.objects.get(id=table).gm_seat, scene)
    return frame
