"""An example of every URL and every command, and a table at which they all name something."""

from contextlib import contextmanager
from functools import lru_cache, partial
from uuid import UUID, uuid4

import msgspec
import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from msgspec import inspect

from rules.engine import commands
from rules.engine.grids import Point
from vtt.accounts.models import Invitation, SignInLink
from vtt.audience.commands import EndNight, ShareNight, StartNight
from vtt.audience.models import Night
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.jobs.tasks import Task, kind_of
from vtt.journal.commands.pages import AddPage, WritePage
from vtt.journal.commands.sharing import AirPage, ShowPage
from vtt.journal.models import PagePicture, PageVersion
from vtt.library.commands.bestiary import SaveBestiaryEntry
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.commands.entries import AddEntry
from vtt.library.models import BestiaryEntry, Encounter
from vtt.play.commands.base import TABLE_COMMANDS
from vtt.play.commands.rules import REQUESTS
from vtt.play.writing import changing
from vtt.tables.services import knock
from vtt.television.commands import SetTelevisionLink, ShowOnTelevision
from vtt.television.models import Television

EVERY_COMMAND = TABLE_COMMANDS | REQUESTS
WITH_POINTS = (commands.Place, commands.Drag, commands.MoveSeveral)
OWN_ACTION = "own_000000000001"

# The statuses for the GM, a player, someone waiting to be let in, and a visitor with no cookie.
GM_ONLY = (200, 403, 403, 403)
SEATED = (200, 200, 403, 403)
OWNER = (200, 302, 302, 302)
ANYONE = (200, 200, 200, 200)
GMS_NIGHT = (200, 404, 404, 404)
HISTORY = ["", "art/explored/{explored}/", "timeline/", "seek/?at=0", "following/?at=0"]
HISTORY += ["handout/?at=4000000000", "handout/{picture}.webp?at=4000000000"]
TELEVISION = ["", "art/explored/{explored}/", "handout/", "handout/{picture}.webp"]
RECAP = ["recap/", "recap.md"]

URLS = {
    "GET /": OWNER,
    "GET /health/": ANYONE,
    "GET /version/": ANYONE,
    "GET {static}css/table.joined.css": ANYONE,
    "GET {static}icons/hound.svg": ANYONE,
    "GET /sign-in/": ANYONE,
    "POST /sign-out/": (302, 302, 302, 302),
    "GET /enter/{sign_in}/": (302, 403, 403, 403),
    "GET /sign-up/{invitation}/": ANYONE,
    "GET /password/": OWNER,
    "GET /invitations/": OWNER,
    "POST /invitations/0/withdraw/": (302, 302, 302, 302),
    "POST /gms/0/link/": (404, 302, 302, 302),
    "POST /gms/0/remove/": (404, 302, 302, 302),
    "POST /samples/troika/none/": (404, 302, 302, 302),
    "POST /adventures/none/": (404, 302, 302, 302),
    "GET /adventures/star-in-arrears/cover.webp": ANYONE,
    "GET /join/{join}/": ANYONE,
    "GET /return/{personal}/": (302, 302, 302, 302),
    "GET /jobs/{export}/": OWNER,
    "POST /jobs/{export}/cancel/": (204, 302, 302, 302),
    "GET /exports/{export}/": OWNER,
    "GET /exports/{export}/download/": (404, 302, 302, 302),
    "GET /tables/{table}/delete/": OWNER,
    "POST /tables/{unknown}/restore/": (404, 302, 302, 302),
    "POST /tables/{unknown}/export/": (404, 302, 302, 302),
    "POST /imports/": (422, 302, 302, 302),
    "POST /imports/{unknown}/": (404, 302, 302, 302),
    "PUT /imports/{unknown}/0/": (404, 302, 302, 302),
    **{f"GET /watch/{{watch}}/{page}": ANYONE for page in [*HISTORY, "overlay/party/"]},
    "GET /watch/{watch}/overlay/party/art/explored/{explored}/": ANYONE,
    "GET /watch/{watch}/door/": (204, 204, 204, 204),
    **{f"GET /tv/{{tv}}/{page}": ANYONE for page in TELEVISION},
    "GET /tv/{tv}/door/": (204, 204, 204, 204),
    "GET {seat}television/": GM_ONLY,
    "GET {seat}introduction/nobody/": SEATED,
    "GET {seat}thumbnail/": SEATED,
    "GET {seat}scene/{scene}/thumbnail/": SEATED,
    "GET /replay/{replay}/door/": (204, 204, 204, 204),
    "GET {seat}nights/1/door/": (204, 404, 404, 404),
    **{f"GET /replay/{{replay}}/{page}": ANYONE for page in HISTORY + RECAP},
    **{f"GET {{seat}}nights/1/{page}": GMS_NIGHT for page in HISTORY + RECAP},
    "GET {seat}audience/1/": GM_ONLY,
    **{f"GET {{seat}}{page}": SEATED for page in ("previously/", "recaps/1/", "recaps/1.md")},
    "GET {seat}": (200, 200, 200, 403),
    "GET {seat}door/": (204, 204, 202, 403),
    "POST {seat}do/add_co_gm/": (204, 403, 403, 403),
    "GET {seat}log/{line}/": SEATED,
    "GET {seat}tray/": SEATED,
    "GET {seat}new-character/": SEATED,
    "GET {seat}invite/": SEATED,
    "GET {seat}character/{hero}/": SEATED,
    "GET {seat}character/{hero}/edit/": SEATED,
    "GET {seat}character/{hero}/known/": GM_ONLY,
    "GET {seat}character/{hero}/menu/": SEATED,
    "GET {seat}character/{hero}/actions/": SEATED,
    "GET {seat}character/{hero}/improvise/": SEATED,
    "GET {seat}character/{hero}/action/hit/": SEATED,
    "GET {seat}character/{hero}/action/hit/forecast/": SEATED,
    "GET {seat}character/{hero}/prompt/answered/forecast/": SEATED,
    "GET {seat}character/{hero}/items/": SEATED,
    "GET {seat}character/{hero}/carried/": GM_ONLY,
    "GET {seat}character/{hero}/hand-over/?item=none": (404, 404, 403, 403),
    "GET {seat}items/": SEATED,
    "GET {seat}items/stash/?item=none": (404, 403, 403, 403),
    "GET {seat}ask-roll/": GM_ONLY,
    "GET {seat}oppose/": GM_ONLY,
    "GET {seat}progress/": GM_ONLY,
    "GET {seat}add-foes/": GM_ONLY,
    "GET {seat}control/draw/": GM_ONLY,
    "GET {seat}settings/": GM_ONLY,
    "GET {seat}audience/": GM_ONLY,
    "GET {seat}jobs/{job}/": (200, 404, 404, 403),
    "POST {seat}jobs/{job}/cancel/": (204, 404, 404, 403),
    "GET {seat}imported/{job}/": (200, 404, 404, 403),
    "GET {seat}art/explored/{explored}/": SEATED,
    "GET {seat}scenes/": GM_ONLY,
    "GET {seat}scenes/as-players/": GM_ONLY,
    "GET {seat}scene/{scene}/map/": GM_ONLY,
    "GET {seat}scene/{scene}/thing/none/": (404, 403, 403, 403),
    "GET {seat}characters/": GM_ONLY,
    "POST {seat}uploads/?name=map.png&size=9&purpose=scene": (200, 403, 403, 403),
    "POST {seat}uploads/abc/": (404, 404, 403, 403),
    "PUT {seat}uploads/abc/0/": (404, 404, 403, 403),
    "GET {seat}dashboard/": GM_ONLY,
    "GET {seat}dashboard/automatic/": GM_ONLY,
    "GET {seat}dashboard/broadcast-status/": GM_ONLY,
    "GET {seat}dashboard/rewind/": GM_ONLY,
    "GET {seat}dashboard/rewind/{step}/": GM_ONLY,
    "GET {seat}compendium/": SEATED,
    "GET {seat}compendium/add/": GM_ONLY,
    "GET {seat}compendium/own/abc/": GM_ONLY,
    "GET {seat}compendium/picture/abc/": (404, 404, 403, 403),
    "GET {seat}packs/": GM_ONLY,
    "GET {seat}packs/download/?name=Ours&part=own-creature": GM_ONLY,
    "POST {seat}packs/uploads/?name=pack.zip&size=9&purpose=pack": (200, 403, 403, 403),
    "POST {seat}packs/uploads/abc/": (404, 404, 403, 403),
    "PUT {seat}packs/uploads/abc/0/": (404, 404, 403, 403),
    "GET {seat}sound/": GM_ONLY,
    "GET {seat}sound/tracks/abc/": (404, 404, 403, 403),
    "GET /watch/{watch}/sound/tracks/abc/": (404, 404, 404, 404),
    "POST {seat}sound/uploads/?name=rain.mp3&size=9&purpose=track": (200, 403, 403, 403),
    "POST {seat}sound/uploads/abc/": (404, 404, 403, 403),
    "PUT {seat}sound/uploads/abc/0/": (404, 404, 403, 403),
    "GET {seat}library/": GM_ONLY,
    "GET {seat}library/bestiary/": GM_ONLY,
    "GET {seat}library/bestiary/{entry}/": GM_ONLY,
    "GET {seat}library/rules/": (404, 403, 403, 403),
    "GET {seat}library/rules/sheet/": (404, 403, 403, 403),
    "GET {seat}library/actions/": GM_ONLY,
    "GET {seat}library/actions/{action}/": GM_ONLY,
    "GET {seat}journal/": SEATED,
    "GET {seat}journal/pages/abc/": SEATED,
    "GET {seat}journal/pages/abc/edit/": GM_ONLY,
    "GET {seat}journal/pages/abc/{picture}.webp": SEATED,
    "GET {seat}journal/pages/abc/versions/": SEATED,
    "GET {seat}journal/versions/": SEATED,
    "GET {seat}journal/versions/{version}/": (200, 404, 403, 403),
    "GET {seat}journal/link-targets/": SEATED,
    "GET {seat}journal/download/": SEATED,
    "GET {seat}journal/pins/{scene}/": SEATED,
    "GET {seat}journal/encounters/{encounter}/": GM_ONLY,
    "GET {seat}journal/folder/": GM_ONLY,
    "GET {seat}journal/import/": GM_ONLY,
    "POST {seat}journal/uploads/?name=notes.md&size=9&purpose=notes": (200, 403, 403, 403),
    "POST {seat}journal/uploads/abc/": (404, 404, 403, 403),
    "PUT {seat}journal/uploads/abc/0/": (404, 404, 403, 403),
    "POST {seat}library/characters/": (422, 422, 403, 403),
    "GET {seat}library/characters/{hero}/": SEATED,
    "POST {seat}library/try/": (204, 403, 403, 403),
    "POST {seat}library/try/{encounter}/": (204, 403, 403, 403),
}


def every_route(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from every_route(each.url_patterns, route)
        else:
            yield route


@pytest.fixture
def stocked(sitting, owner, monkeypatch, settings, tmp_path):
    """A table with one of everything, and `names` for the URLs. Its jobs are never run."""
    monkeypatch.setattr(pool, "_supervise", lambda job, loop: None)
    settings.MEDIA_ROOT = tmp_path
    with changing(sitting.table.id):
        sitting.waiting = knock(sitting.table, "Cy")
    for command in (
        StartNight(),
        SaveEncounter(name="Ambush"),
        AddEntry(key="abc", kind="creature", name="Toll troll"),
        SaveBestiaryEntry(character=sitting.foes[0].id),
        AddPage(key="abc", name="A letter"),
        WritePage(key="abc", text="A draft"),
        WritePage(key="abc", text="![](picture:def)"),
        AirPage(key="abc"),
        SetTelevisionLink(on=True),
        ShowOnTelevision(key="abc"),
        ShowPage(key="abc", seats=(sitting.ada.id,)),
        commands.CopyAction(key=OWN_ACTION, original="hit", name="Haymaker"),
        EndNight(number=1),
        ShareNight(number=1, on=True),
    ):
        sitting.do(command)
    export = {
        "kind": "vtt.campaign.tasks.Export",
        "fields": {"table": str(sitting.table.id), "key": str(uuid4())},
    }
    snapshot = sitting.snapshot(sitting.ada)
    sitting.names = {
        "static": settings.STATIC_URL,
        "table": sitting.table.id,
        "scene": sitting.scene,
        "hero": sitting.party[0].id,
        "explored": snapshot["data"]["scene"]["explored"],
        "line": snapshot["lines"][-1][13:45],
        "step": UUID(sitting.undo_buttons().undo.key),
        "action": OWN_ACTION,
        "entry": BestiaryEntry.objects.get().key,
        "encounter": Encounter.objects.get().key,
        "picture": PagePicture.objects.create(table=sitting.table, key="def", size=0).key,
        "version": PageVersion.objects.get().key,
        "join": sitting.table.join_key,
        "personal": sitting.ben.key,
        "watch": sitting.spectators.key,
        "tv": Television.objects.get().key,
        "replay": Night.objects.get().key,
        "sign_in": SignInLink.issue(user=owner),
        "invitation": Invitation.issue(),
        "job": Job.objects.create(seat=sitting.gm, status="done", kind=kind_of(Task), fields={}).id,
        "export": Job.objects.create(user=owner, **export).id,
        "unknown": uuid4(),
    }
    return sitting


@lru_cache(maxsize=8)
def client_of(sitting, seat):
    """Kept between requests, because signing in takes longer than most of them."""
    return sitting.client(seat)


@contextmanager
def rolled_back():
    """Leaves the table as it was for the next case, which is quicker than making another."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def post_command(sitting, seat, key, form, scene=""):
    headers = {"Idempotency-Key": uuid4().hex, "Interject-Scene": scene}
    return client_of(sitting, seat).post(
        f"{seat.get_absolute_url()}do/{key}/", form, headers=headers
    )


def request(sitting, seat, url, *, headers=None, **names):
    """Ask for one of `URLS`. Without a seat, a visitor tries the GM's addresses."""
    method, path = url.split()
    path = path.format(seat=(seat or sitting.gm).get_absolute_url(), **sitting.names | names)
    if seat is None:
        client = Client()
    else:  # The other pages may sign out or replace the cookie.
        client = client_of(sitting, seat) if "{seat}" in url else sitting.client(seat)
    headers = {"Idempotency-Key": uuid4().hex} | (headers or {})
    if method == "POST":
        path, _, form = path.partition("?")
        return client.post(path, form, "application/x-www-form-urlencoded", headers=headers)
    return client.generic(method, path, headers=headers)


def example(kind, about):
    """A command of this kind about one character. Its other values are merely well-formed."""
    fields = inspect.type_info(kind).fields
    wanted = (f for f in fields if f.required or f.name in ("character", "drags"))
    return kind(**{f.name: _value(f.name, f.type, about) for f in wanted})


def _value(name, shape, about):
    of = partial(_value, name, about=about)
    match shape:
        case inspect.Metadata() | inspect.UnionType():
            return of(getattr(shape, "type", None) or shape.types[0])
        case inspect.StrType() if name == "key":
            return OWN_ACTION if "own_" in (shape.pattern or "") else "abc"
        case inspect.StrType() if name == "page":
            return "abc"
        case inspect.StrType():
            return about if name.startswith("character") else "sheet"
        case inspect.VarTupleType() | inspect.ListType():
            return (of(shape.item_type),) * (shape.min_length or 1)
        case inspect.TupleType():
            return tuple(map(of, shape.item_types))
        case inspect.StructType():
            return Point(1, 1) if shape.cls is Point else example(shape.cls, about)
        case inspect.EnumType() | inspect.LiteralType():
            return next(iter(getattr(shape, "cls", None) or shape.values))
        case _:
            return {inspect.UUIDType: uuid4(), inspect.BoolType: True}.get(type(shape), 1)


def as_form(command):
    """Its fields as a form sends them, or None if it holds points and so needs the socket."""
    if type(command) in WITH_POINTS or {"start", "points"} & set(command.__struct_fields__):
        return None
    return {k: v for k, v in msgspec.to_builtins(command).items() if v not in (None, {})}
