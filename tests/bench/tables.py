"""A table with six live seats, and the things that are timed at it.

Each time runs from the sending of a command until the last socket has its pushed frame, with the
panels in it. Trays follow that frame, for the seats that have asked for them.
"""

import asyncio
import itertools
import json
import re
import time
from dataclasses import replace
from statistics import median

from tests.bench.wires import Browser, Race, Wire, random
from tests.cluster.hosts import Single

SAMPLES = 40
WARM_UP = 3
REST = 0.03
"""Between samples. It also keeps a socket under its limit of messages."""


def hosting(server="daphne"):
    return Single(server, INTERJECT_ORDER_LIMIT="100000")


async def timed(work):
    start = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - start)


async def samples(*measures, count=SAMPLES):
    """The measures take turns, so that whatever else the machine does weighs on them alike."""
    times = [[] for _ in measures]
    for _ in range(WARM_UP + count):
        for measure, taken in zip(measures, times, strict=True):
            taken.append(await measure())
            await asyncio.sleep(REST)
    return [taken[WARM_UP:] for taken in times]


async def medians(*measures, count=SAMPLES):
    return [median(taken) for taken in await samples(*measures, count=count)]


class Table:
    @classmethod
    async def open(cls, host, opener="tests.cluster.inside:open_table", **options):
        table = cls(host, await asyncio.to_thread(host.call, opener, **options))
        host.callback(table.close)
        await table.show(table.tickets.scenes[0])
        return table

    def __init__(self, host, tickets):
        self.host, self.port, self.tickets = host, host.nodes[0].port, tickets
        self.seats, self.crowd, self.browsers = [], [], []
        self.moves = itertools.count()

    async def show(self, scene):
        """Every seat opens a screen on this scene, in place of any that it had."""
        self.close()
        self.scene, tickets = scene, [replace(each, scene=scene) for each in self.tickets.seats]
        # No session is sticky, so with two processes each has some of the seats.
        nodes = random.sample(self.host.nodes, len(self.host.nodes))
        places = list(zip(itertools.cycle(node.port for node in nodes), tickets, strict=False))
        self.seats = [await Wire.join(*place) for place in places]
        self.browsers = [Browser(*place) for place in places]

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

    async def post(self, name, seat=0, **form):
        race = Race(self.seats)
        await self.browsers[seat].fetch(f"do/{name}/", form)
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
        hero = self.tickets.party[0]
        return sum([await timed(wire.pick(hero)) for wire in self.seats[:2]]) / 2

    async def follow_trays(self):
        for wire, ticket in zip(self.seats, self.tickets.seats, strict=True):
            await wire.pick(ticket.character)

    async def with_trays(self, action, patience):
        """Until the last update or tray. Nothing says that no tray is coming, hence the wait."""
        start = time.perf_counter()
        taken = await action
        await asyncio.sleep(patience)
        return max(taken, *(1000 * (wire.tray_at - start) for wire in self.seats))

    async def send(self, seat, name, **fields):
        """A command over a seat's socket, as drags and chat go."""
        race = Race(self.seats)
        self.seats[seat].command(name, self.scene, **fields)
        return await race.milliseconds()

    async def chat(self):
        return await self.send(1, "say", text=f"Is tram {next(self.moves)} the one to the Moon?")
