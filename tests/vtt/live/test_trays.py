"""Trays come down the socket, after each update that may have changed them."""

import asyncio

from asgiref.sync import sync_to_async

from rules.engine import commands
from tests.vtt.play.test_tray import turn_of
from vtt.play.commands.talk import Say


async def picking(live, seat, **pick):
    socket = await live.sit(seat)
    await socket.send_json_to({"type": "pick", "pick": pick})
    return socket, await socket.next_of("tray")


async def frames_until_a_remark(live, socket):
    """The second remark cannot overtake a tray that the first was to bring."""
    got = []
    for words in ("One", "Two"):
        await live.do(Say(text=words))
        while words not in "".join((frame := await socket.next()).get("lines", ())):
            got.append(frame)
        await asyncio.sleep(0.05)
    return [frame["type"] for frame in got if frame["type"] not in ("presence", "beat")]


async def test_a_player_who_has_picked_nobody_gets_their_own_character(live):
    _, tray = await picking(live, live.sitting.ada, number=7)
    assert (tray["number"], tray["character"]) == (7, live.hero.id)
    assert f'id="tray-{live.hero.id}"' in tray["html"]


async def test_a_player_who_picks_a_foe_gets_nothing_of_it(live):
    foe = await sync_to_async(lambda: live.sitting.foes[0])()
    _, tray = await picking(live, live.sitting.ada, character=foe.id)
    assert tray["character"] == live.hero.id
    assert foe.id not in tray["html"]


async def test_the_gms_tray_follows_the_turn_without_being_asked(live):
    gm, tray = await picking(live, live.sitting.gm)
    assert tray["character"] is None
    await sync_to_async(turn_of)(live.sitting, live.hero)
    tray = await gm.next_that(lambda frame: frame.get("character") == live.hero.id)
    assert "End turn" in tray["html"]


async def test_a_pick_stands_while_the_same_character_is_acting(live):
    await sync_to_async(turn_of)(live.sitting, live.hero)
    foe = await sync_to_async(lambda: live.sitting.foes[0])()
    gm, _ = await picking(live, live.sitting.gm, character=foe.id, acting=[live.hero.id])
    await live.do(commands.SetValue(character=foe.id, path="name", value="Gerald"))
    tray = await gm.next_of("tray")
    assert (tray["character"], "Gerald" in tray["html"]) == (foe.id, True)


async def test_a_secret_change_and_a_remark_bring_no_tray(live):
    foe = await sync_to_async(lambda: live.sitting.foes[0])()
    await live.do(commands.EndFight())
    await live.do(commands.Hide(characters=(foe.id,), hidden=True))
    ada, _ = await picking(live, live.sitting.ada)
    await live.do(commands.Place(character=foe.id, at=live.hero.at.shifted(1, 0)))
    assert await frames_until_a_remark(live, ada) == []
