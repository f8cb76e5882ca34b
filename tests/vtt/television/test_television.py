"""The screen in the room."""

import json

import pytest
from asgiref.sync import sync_to_async
from django.test import Client

from rules.engine import commands
from vtt.audience.commands import SetAudience
from vtt.campaign import closing
from vtt.journal.commands.pages import AddPage, WritePage
from vtt.journal.commands.sharing import ShowPage, TakeBackPage
from vtt.live.sockets import NO_SEAT
from vtt.play.commands.seating import SwitchOffLink
from vtt.play.commands.talk import Say
from vtt.television.commands import ClearTelevision, SetTelevisionLink
from vtt.television.models import Television

MARK = "Zzyzx"


@pytest.fixture
def base(sitting):
    sitting.do(SetTelevisionLink(on=True))
    sitting.do(AddPage(key="abc", name="A letter"))
    sitting.do(WritePage(key="abc", text=f"Come alone.\n\n:::secret\n{MARK}\n:::"))
    return f"/tv/{Television.objects.get().key}/"


async def test_it_is_live_whatever_the_spectators_get_and_keeps_the_same_secrets(live, base):
    await live.do(SetAudience(delay=300, back_soon=True))
    await live.do(SwitchOffLink(seat=live.sitting.spectators.id))
    screen = await live.connect(f"{base}live/")
    assert live.hero.id in screen.first["tokens"]
    await live.do(commands.AddCreatures(creature="owl", name=MARK, hidden=True))
    await live.do(Say(text=f"/w Ada {MARK}"))
    await live.step(1)
    frame = await screen.next()
    assert frame["tokens"][live.hero.id]["y"] == live.hero.at.y + 1
    assert frame["sequence"] == screen.first["sequence"] + 1
    assert MARK not in json.dumps([screen.first, frame])


async def test_it_gets_only_the_pings_on_its_scene(live, base):
    cellar = await sync_to_async(live.sitting.add_scene)()
    screen = await live.connect(f"{base}live/")
    gm = await live.sit(live.sitting.gm, f"?scene={cellar}")
    await gm.send_json_to({"type": "ping", "x": 1, "y": 1})
    await gm.next_of("ping")
    await (await live.sit(live.sitting.ada)).send_json_to({"type": "ping", "x": 2, "y": 2})
    assert (await screen.next_of("ping"))["x"] == 2


async def test_a_handout_wakes_it_and_a_new_link_shuts_it_out(live, base):
    screen = await live.connect(f"{base}live/")
    await live.do(ShowPage(key="abc", everyone=True))
    assert (await screen.next())["type"] == "snapshot"
    await live.do(SetTelevisionLink(on=True))
    assert await screen.next() == NO_SEAT
    assert (await live.connect(f"{base}live/")).first == NO_SEAT


def test_it_shows_only_what_all_were_shown_until_that_is_put_away(sitting, base):
    def shown_after(command):
        sitting.do(command)
        return Client().get(f"{base}handout/").text

    assert not shown_after(ShowPage(key="abc", seats=(sitting.ada.id,)))
    for ending in (ClearTelevision(), TakeBackPage(key="abc", seats=(sitting.ben.id,))):
        shown = shown_after(ShowPage(key="abc", everyone=True))
        assert ("Come alone." in shown, MARK in shown) == (True, False)
        assert not shown_after(ending)


def test_its_link_has_no_history_and_closes_with_the_table(sitting, base):
    assert Client().get(f"{base}seek/?at=0").status_code == 404
    closing.delete(sitting.table.id)
    assert Client().get(base).status_code == 404
    closing.reopen(sitting.table.id)
    assert Client().get(base).status_code == 200
