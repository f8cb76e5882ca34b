"""A table of bots that go on playing on two scenes, whatever is done to their server."""

import asyncio
import json
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from rules.engine.changes import diff
from tests.cluster.bots import Bot, fresh_screen, until
from tests.cluster.screens import Screen

ROLL = "/roll d6 # "
BY_HAND = ", by hand."


class Evening(AsyncExitStack):
    """Each scene has a fight, a tab of the GM's and a player. A third player goes to and fro."""

    def __init__(self, host):
        super().__init__()
        self.host = host
        self.tickets = tickets = host.inside("open_table", 3, split=True)
        everyone = [*map(tickets.gm_on, tickets.scenes), *tickets.players, tickets.spectator]
        self.bots = [Bot(host, ticket, seed) for seed, ticket in enumerate(everyone)]
        *self.seated, self.spectator = self.bots
        self.gms, self.players = self.seated[:2], self.seated[2:]
        self.traveller = tickets.players[-1].character
        self.remarks = (f"Remark {number}" for number in count())

    async def __aenter__(self):
        await asyncio.gather(*map(self.enter_async_context, self.bots))
        return self

    @property
    def acknowledged(self):
        return {key: command for bot in self.bots for key, command in bot.acknowledged.items()}

    @property
    def setbacks(self):
        return sum(bot.setbacks for bot in self.bots)

    @property
    def faults(self):
        return sum((bot.faults for bot in self.bots), Counter())

    async def progress(self, commands=8):
        """Wait for so many more commands to be carried out, with one at least on each scene."""
        goal = len(self.acknowledged) + commands
        before = {gm: len(gm.acknowledged) for gm in self.gms}
        await until(lambda: len(self.acknowledged) >= goal)
        await until(lambda: all(len(gm.acknowledged) > done for gm, done in before.items()))

    async def everyone_answered(self):
        before = {bot: bot.answers for bot in self.seated}
        await until(lambda: all(bot.answers > answers for bot, answers in before.items()))

    async def roll_for_all_to_see(self):
        assert await self.gms[0].command("say", {"text": ROLL + next(self.remarks)}) is None

    @asynccontextmanager
    async def playing(self):
        """Play before, during and after the block. Then hold the server to its promises."""
        self.is_over = False
        async with asyncio.TaskGroup() as tasks:
            for gm in self.gms:  # Both tabs count towards one seat's limit on commands.
                tasks.create_task(self._play(gm, self._run_the_fight, longest_rest=0.4))
            for player in self.players:
                tasks.create_task(self._play(player, self._talk_or_adjust, longest_rest=0.15))
            await self.progress()
            yield
            await self.progress()
            self.is_over = True
        for bot in self.bots:
            bot.chances = {}
        # One more update shows up any gap, and spares the wait for a heartbeat.
        await self.roll_for_all_to_see()
        self.assert_each_command_counted_once()
        await self.assert_screens_are_true()

    async def _play(self, bot, move, longest_rest):
        while not self.is_over:
            await move(bot)
            await asyncio.sleep(bot.random.uniform(0, longest_rest))

    async def _talk_or_adjust(self, bot):
        talk = "say", {"text": next(self.remarks)}
        lose_luck = "adjust", {"characters": [bot.ticket.character], "pool": "luck", "change": -1}
        name, fields = bot.random.choice([talk, lose_luck])
        assert await bot.command(name, fields, post=bot.random.random() < 0.5) is None

    async def _run_the_fight(self, gm):
        """The rules refuse some of these, which is as good a test."""
        await until(lambda: gm.screen)
        hero, foe = (
            gm.random.choice([key for key, it in gm.screen.tokens.items() if it["side"] == side])
            for side in ("party", "foe")
        )
        attack = {"action": "hit", "entries": {"target": [foe]}, "overrule": True}
        fighting = [("answer", {"prompt": prompt}) for prompt in gm.prompts] or [
            ("operate", {"control": "draw"}),
            ("take", {"character": hero, **attack}),
            ("end_turn", {}),
        ]
        arranging = [
            ("place", {"character": foe, "at": [gm.random.randrange(20), gm.random.randrange(14)]}),
            ("send", {"characters": [self.traveller], "to": gm.ticket.scene}),
        ]
        await gm.command(*gm.random.choice(fighting if gm.random.random() < 0.6 else arranging))

    async def assert_screens_are_true(self):
        await asyncio.gather(*map(self._assert_screen_is_true, self.bots))
        for gm in self.gms:
            await assert_nodes_show_what_is_stored(self.host, self.tickets.table, gm.ticket)

    async def _assert_screen_is_true(self, bot):
        fresh = await fresh_screen(self.host, bot.ticket)
        newest, lines = list(fresh.lines)[-1], len(fresh.lines)
        await until(lambda: bot.screen and newest in bot.screen.lines)
        assert bot.screen.scene == fresh.scene
        assert list(diff(bot.screen.shown(lines), fresh.shown(lines))) == []

    def assert_each_command_counted_once(self):
        committed, log = self.host.inside("stored", self.tickets.table)
        commands = self.acknowledged
        print(f"{len(commands)} commands acknowledged, {self.setbacks} retried after an error")
        assert commands.keys() <= committed
        said = {
            fields["text"].removeprefix(ROLL): 1
            for name, fields in commands.values()
            if name == "say"
        }
        assert {line: times for line, times in log.items() if line.startswith("Remark")} == said
        adjusted = sum(name == "adjust" for name, _ in commands.values())
        assert sum(times for line, times in log.items() if line.endswith(BY_HAND)) == adjusted


async def assert_nodes_show_what_is_stored(host, table, gm):
    """Each node is asked directly, so that no stale cache hides behind the proxy's choice."""
    snapshot = await asyncio.to_thread(host.inside, "uncached_snapshot", table, gm.scene)
    stored = Screen(json.loads(snapshot))
    lines = len(stored.lines)
    for node in host.nodes:
        served = await fresh_screen(node, gm)
        assert served.scene == gm.scene
        assert list(diff(served.shown(lines), stored.shown(lines))) == []
