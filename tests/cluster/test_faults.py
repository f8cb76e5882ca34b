"""Leaving `Evening.playing` asserts that no acknowledged command was lost or applied twice, that
every screen equals a fresh snapshot, and that every node shows both scenes as they are stored."""

import asyncio
import os
from asyncio import to_thread
from contextlib import AsyncExitStack
from itertools import permutations
from random import Random

import pytest

from tests.cluster.bots import Bot, Fault, browser, fresh_screen, until
from tests.cluster.evening import Evening, assert_nodes_show_what_is_stored
from vtt.live.hub import HEARTBEAT_SECONDS

pytestmark = pytest.mark.soak


async def health(host):
    async with browser(host) as monitor:
        return (await monitor.get("/health/")).json()["status"]


async def test_play_outlives_servers_killed_at_random_moments(host, soak):
    random = Random(1)
    async with Evening(host) as evening, evening.playing():
        for _ in range(int(os.environ.get("KILLS") or 100) if soak else 2):
            await evening.everyone_answered()
            await asyncio.sleep(random.uniform(0, 0.3))
            node = random.choice(host.nodes)
            node.crash()
            await to_thread(node.start)
    assert any(bot.dials > 1 for bot in evening.bots)


async def test_each_process_follows_what_the_other_wrote_on_either_scene(cluster):
    tickets = cluster.inside("open_table", 2, fight=False, split=True)
    tabs = [tickets.gm_on(scene) for scene in tickets.scenes]

    async def tell(node, tab, name, **fields):
        async with Bot(node, tab) as gm:
            return await gm.command(name, fields)

    for row, (writer, reader) in enumerate(permutations(cluster.nodes), 7):
        for tab, elsewhere, player in zip(tabs, tabs[::-1], tickets.players, strict=True):
            hero = player.character
            walk = {"character": hero, "path": [[1, row]]}
            assert await tell(reader, tab, "place", character=hero, at=[0, row]) is None
            assert await tell(writer, tab, "draw_wall", points=[[1, row], [1, row + 1]]) is None
            assert await tell(reader, tab, "drag", **walk) == "A wall or a shut door is in the way."

            step = (await fresh_screen(reader, tab)).data["undo"]["undo"]["key"]
            assert await tell(writer, tab, "undo", step=step) is None
            assert await tell(reader, tab, "drag", **walk) is None
            assert (await fresh_screen(writer, tab)).tokens[hero]["x"] == 1

            assert await tell(writer, tab, "send", characters=[hero], to=elsewhere.scene) is None
            assert hero not in (await fresh_screen(reader, tab)).tokens
            assert (await fresh_screen(reader, player)).scene == elsewhere.scene
            assert await tell(reader, tab, "send", characters=[hero], to=tab.scene) is None
    for tab in tabs:
        await assert_nodes_show_what_is_stored(cluster, tickets.table, tab)


async def test_play_goes_on_without_redis_and_screens_catch_up_once_it_is_back(cluster, soak):
    async with Evening(cluster) as evening, evening.playing():
        cluster.redis.crash()
        try:
            await evening.progress()
            assert await health(cluster) == "redis unavailable"
            if soak:  # Heartbeats alone keep the screens going.
                await until(lambda: all(bot.gaps >= 3 for bot in evening.players))
        finally:
            await to_thread(cluster.redis.start)
        await until(lambda: all(bot.gaps for bot in evening.players))
    assert [bot.dials for bot in evening.bots] == [1] * len(evening.bots)
    assert await health(cluster) == "ok"


async def test_play_outlives_a_crash_of_postgresql(cluster, soak):
    locks = "SELECT count(DISTINCT pid) FROM pg_locks WHERE locktype = 'advisory'"
    async with Evening(cluster) as evening, evening.playing():
        cluster.postgres.crash()
        await asyncio.sleep(25 if soak else 0.5)
        await to_thread(cluster.postgres.start)
    await until(lambda: cluster.postgres.query(locks) == [len(cluster.nodes)])


async def test_a_full_disk_refuses_commands_and_loses_none(host):
    async with Evening(host) as evening, evening.playing():
        host.fill_disk()
        try:
            await until(lambda: evening.setbacks)
        finally:
            await to_thread(host.clear_disk)


async def test_lost_and_repeated_messages_change_nothing(host, soak):
    chances = dict.fromkeys(Fault, 0.5) | {Fault.LOST_UPDATE: 0.1, Fault.CUT_CONNECTION: 0.15}
    async with Evening(host) as evening, evening.playing():
        for bot in evening.bots:
            bot.chances = chances
        await evening.progress(500 if soak else 30)
        # Chance may have left a fault out so far, so play goes on until each has had its effect.
        await until(lambda: set(evening.faults) == set(Fault))
        await until(lambda: any(bot.gaps for bot in evening.bots))
        await until(lambda: any(bot.dials > 1 for bot in evening.bots))


async def test_idle_sockets_stay_open_and_a_heartbeat_mends_a_lost_last_update(
    single, cluster, soak
):
    async def idle(host):
        async with Evening(host) as evening:
            evening.spectator.chances = {Fault.LOST_UPDATE: 1}
            await evening.roll_for_all_to_see()
            await asyncio.sleep(60 if soak else HEARTBEAT_SECONDS)
            await evening.assert_screens_are_true()
            assert evening.spectator.gaps == 1
            async with evening.playing():
                evening.spectator.chances = {}
        assert [bot.dials for bot in evening.bots] == [1] * len(evening.bots)

    await asyncio.gather(idle(single), idle(cluster))


async def test_twenty_clients_answering_one_prompt_roll_once(host):
    tickets = host.inside("open_table", 1)
    [player] = tickets.players
    async with AsyncExitStack() as stack:
        tabs = [Bot(host, ticket) for ticket in [tickets.gm, player] * 10]
        gm, *_ = await asyncio.gather(*map(stack.enter_async_context, tabs))
        request = {"characters": [player.character], "check": "luck"}
        assert await gm.command("request_roll", request) is None
        await until(lambda: all(tab.prompts for tab in tabs))
        committed, log = host.inside("stored", tickets.table)

        answer = {"prompt": gm.prompts[0], "choice": "roll"}
        refusals = await asyncio.gather(
            *(tab.command("answer", answer, post=n % 4 < 2) for n, tab in enumerate(tabs))
        )
        await until(lambda: not any(tab.prompts for tab in tabs))

    assert refusals.count(None) == 1
    now_committed, now_logged = host.inside("stored", tickets.table)
    assert len(now_committed - committed) == 1
    assert [times for line, times in (now_logged - log).items() if "Luck" in line] == [1]


async def test_a_rush_of_requests_opens_no_more_connections_than_the_pools_hold(cluster, settings):
    tickets = cluster.inside("open_table", 0)
    async with browser(cluster, tickets.gm) as gm:
        answers = await asyncio.gather(*(gm.get(f"{tickets.gm.path}tray/") for _ in range(60)))
    assert {answer.status_code for answer in answers} == {200}
    [connected] = cluster.postgres.query(
        "SELECT count(*) - 1 FROM pg_stat_activity WHERE backend_type = 'client backend'"
    )
    assert connected <= len(cluster.nodes) * (settings.DATABASE_CONNECTIONS + 1)
