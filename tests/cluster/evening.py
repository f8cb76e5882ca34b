"""A table of bots that go on playing, whatever is done to their server."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from rules.engine.changes import diff
from tests.cluster.bots import Bot, fresh_screen, until

ROLL = "/roll d6 # "
BY_HAND = ", by hand."


class Evening(AsyncExitStack):
    def __init__(self, host, players=3):
        super().__init__()
        self.host, self.tickets = host, host.inside("open_table", players)
        everyone = [*self.tickets.seats, self.tickets.spectator]
        self.bots = [Bot(host, ticket, seed) for seed, ticket in enumerate(everyone)]
        self.gm, *self.players, self.spectator = self.bots
        self.remarks = (f"Remark {number}" for number in count())

    async def __aenter__(self):
        await asyncio.gather(*map(self.enter_async_context, self.bots))
        return self

    @property
    def acknowledged(self):
        return {key: order for bot in self.bots for key, order in bot.acknowledged.items()}

    @property
    def setbacks(self):
        return sum(bot.setbacks for bot in self.bots)

    async def progress(self, orders=8):
        goal = len(self.acknowledged) + orders
        await until(lambda: len(self.acknowledged) >= goal)

    async def everyone_answered(self):
        before = {bot: bot.answers for bot in (self.gm, *self.players)}
        await until(lambda: all(bot.answers > answers for bot, answers in before.items()))

    @asynccontextmanager
    async def playing(self):
        """Play before, during and after the block. Then hold the server to its promises."""
        self.is_over = False
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._play(self.gm, self._run_the_fight))
            for player in self.players:
                tasks.create_task(self._play(player, self._talk_or_heal))
            await self.progress()
            yield
            await self.progress()
            self.is_over = True
        for bot in self.bots:
            bot.loss = bot.cuts = 0
        # One more update shows up any gap, and spares the wait for a heartbeat.
        await self.gm.order("Say", {"text": ROLL + next(self.remarks)})
        self.assert_each_order_counted_once()
        await self.assert_screens_are_true()

    async def _play(self, bot, move):
        while not self.is_over:
            await move(bot)
            await asyncio.sleep(bot.random.uniform(0, 0.15))

    async def _talk_or_heal(self, bot):
        talk = "Say", {"text": next(self.remarks)}
        heal = "Adjust", {"characters": [bot.ticket.character], "change": 1}
        refusal = await bot.order(*bot.random.choice([talk, heal]), post=bot.random.random() < 0.5)
        assert refusal is None

    async def _run_the_fight(self, gm):
        """The rules refuse some of these, which is as good a test."""
        hero, foe = gm.random.choice(self.tickets.party), gm.random.choice(self.tickets.foes)
        attack = {"action": "hit", "entries": {"target": [foe]}, "overrule": True}
        moves = [("Answer", {"prompt": prompt}) for prompt in gm.prompts] or [
            ("Operate", {"control": "draw"}),
            ("Take", {"character": hero, **attack}),
            ("EndTurn", {}),
            ("Place", {"character": foe, "at": [gm.random.randrange(20), gm.random.randrange(14)]}),
        ]
        await gm.order(*gm.random.choice(moves))

    async def assert_screens_are_true(self):
        await asyncio.gather(*map(self._assert_screen_is_true, self.bots))

    async def _assert_screen_is_true(self, bot):
        fresh = await fresh_screen(self.host, bot.ticket)
        newest, lines = list(fresh.lines)[-1], len(fresh.lines)
        await until(lambda: bot.screen and newest in bot.screen.lines)
        assert list(diff(bot.screen.shown(lines), fresh.shown(lines))) == []

    def assert_each_order_counted_once(self):
        committed, log = self.host.inside("stored", self.tickets.table)
        orders = self.acknowledged
        print(f"{len(orders)} orders acknowledged, {self.setbacks} retried after an error")
        assert orders.keys() <= committed
        said = {
            fields["text"].removeprefix(ROLL): 1
            for name, fields in orders.values()
            if name == "Say"
        }
        assert {line: times for line, times in log.items() if line.startswith("Remark")} == said
        healed = sum(name == "Adjust" for name, _ in orders.values())
        assert sum(times for line, times in log.items() if line.endswith(BY_HAND)) == healed
