"""A table with six live seats, and the things that are timed at it.

Each time runs from the sending of a command until the last socket has its pushed frame, with the
panels in it. Trays are not pushed: browsers fetch them separately.
"""

import asyncio
import json
import re
import time
from dataclasses import replace
from itertools import count
from statistics import median

from tests.bench.wires import Browser, Race, Wire

SAMPLES = 40
WARM_UP = 3
REST = 0.03
"""Between samples. It also keeps a socket under its limit of messages."""


async def timed(work):
    start = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - start)


async def medians(*measures, samples=SAMPLES):
    """The measures take turns, so that whatever else the machine does weighs on them alike."""
    times = [[] for _ in measures]
    for _ in range(WARM_UP + samples):
        for measure, taken in zip(measures, times, strict=True):
            taken.append(await measure())
            await asyncio.sleep(REST)
    return [median(taken[WARM_UP:]) for taken in times]


class Table:
    @classmethod
    async def open(cls, host, opener="tests.cluster.inside:open_table", **options):
        table = cls(host, await asyncio.to_thread(host.call, opener, **options))
        host.callback(table.close)
        await table.show(table.tickets.scenes[0])
        return table

    def __init__(self, host, tickets):
        self.host, self.port, self.tickets = host, host.node.port, tickets
        self.seats, self.crowd, self.browsers = [], [], []
        self.moves, self.acting, self.round = count(), set(), 1

    async def show(self, scene):
        """Every seat opens a screen on this scene, in place of any that it had."""
        self.close()
        self.scene, tickets = scene, [replace(each, scene=scene) for each in self.tickets.seats]
        self.seats = [await Wire.join(self.port, ticket) for ticket in tickets]
        self.browsers = [Browser(self.port, ticket) for ticket in tickets]

    def latest(self, wire):
        """The last update that a seat had, as far as it concerns the scene on its screen."""
        frame = json.loads(wire.latest)
        return frame | frame["scenes"].get(self.scene, {"panels": {}, "data": {}, "tokens": {}})

    def close(self):
        for wire in self.seats + self.crowd:
            wire.transport.abort()
        for browser in self.browsers:
            browser.close()

    async def gather(self, spectators):
        """They all come at once."""
        arrivals = (Wire.join(self.port, self.tickets.spectator) for _ in range(spectators))
        self.crowd = await asyncio.gather(*arrivals)

    async def _move(self):
        """Players take turns to drag their tokens, outside a fight."""
        lap, number = divmod(next(self.moves), len(self.tickets.party))
        seats, crowd = Race(self.seats), Race(self.crowd)
        hero = self.tickets.party[number]
        self.seats[1 + number].command("drag", self.scene, character=hero, path=[[lap % 2, number]])
        return await seats.milliseconds(), self.crowd and await crowd.milliseconds()

    async def move_to_seats(self):
        return (await self._move())[0]

    async def move_to_crowd(self):
        return (await self._move())[1]

    async def post(self, name, **form):
        race = Race(self.seats)
        await self.browsers[0].fetch(f"do/{name}/", form)
        return await race.milliseconds()

    async def attack(self, number=0):
        """The GM waives reach and turn, so that there is always an attack to make."""
        hero, target = self.tickets.party[number], {"in-target": self.tickets.foes[number]}
        return await self.post("take", character=hero, action="hit", overrule="true", **target)

    async def draw(self):
        return await self.post("operate", control="draw")

    @property
    def prompt(self):
        gm = self.seats[0]
        panel = self.latest(gm)["panels"].get("prompts", "") if gm.latest else ""
        found = re.search(r'id="prompt-([^"]+)"', panel)
        return found and found[1]

    @property
    def newest_step(self):
        return self.latest(self.seats[0])["data"]["undo"]["undo"]["key"]

    def undone(self, action):
        """The action, taken back after it is timed so that each sample starts alike."""

        async def measure():
            taken = await action()
            await self.post("undo", step=self.newest_step)
            return taken

        return measure

    async def trays(self):
        """One hero's, for the GM and then for its player."""
        path = f"character/{self.tickets.party[0]}/tray/"
        return sum([await timed(browser.fetch(path)) for browser in self.browsers[:2]]) / 2

    async def fetch_trays(self):
        """Those that `dock.js` would, after the latest update."""
        frames = [self.latest(wire) for wire in self.seats]
        was_acting, was_round = self.acting, self.round
        tokens = frames[0]["tokens"]
        self.acting = (was_acting - tokens.keys()) | {k for k, t in tokens.items() if t["acting"]}
        self.round = frames[0]["data"].get("turn", {}).get("round", was_round)
        gm, *players = self.browsers
        wanted = [(gm, min(self.acting, default=gm.ticket.character))]
        for player, frame in zip(players, frames[1:], strict=True):
            touched = {*was_acting, *self.acting, *frame["tokens"], *frame["changed"]}
            if (own := player.ticket.character) in touched or self.round != was_round:
                wanted.append((player, own))
        await asyncio.gather(*(seat.fetch(f"character/{key}/tray/") for seat, key in wanted))
