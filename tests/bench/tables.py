"""A table with six live seats, and the things that are timed at it.

Each time runs from the sending of an order until the last socket has its pushed frame, with the
panels in it. Trays are not pushed: browsers fetch them separately.
"""

import asyncio
import json
import re
from itertools import count
from statistics import median

from tests.bench.wires import Browser, Race, Wire

SAMPLES = 40
WARM_UP = 3
REST = 0.03
"""Between samples. It also keeps a socket under its limit of messages."""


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
    async def open(cls, host, **options):
        table = cls()
        table.port, table.crowd, table.moves = host.node.port, [], count()
        table.acting, table.round = set(), 1
        table.tickets = await asyncio.to_thread(host.inside, "open_table", **options)
        table.seats = [await Wire.join(table.port, ticket) for ticket in table.tickets.seats]
        table.browsers = [Browser(table.port, ticket) for ticket in table.tickets.seats]
        host.callback(table.close)
        return table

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
        self.seats[1 + number].order("Drag", character=hero, path=[[lap % 2, number]])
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
        return await self.post("Take", character=hero, action="hit", overrule="true", **target)

    async def draw(self):
        return await self.post("Operate", control="draw")

    def _on_the_gms_screen(self, panel, pattern):
        found = re.search(pattern, json.loads(self.seats[0].latest)["panels"].get(panel, ""))
        return found and found[1]

    @property
    def prompt(self):
        return self.seats[0].latest and self._on_the_gms_screen("prompts", r'id="prompt-([^"]+)"')

    def undone(self, action):
        """The action, taken back after it is timed so that each sample starts alike."""

        async def measure():
            taken = await action()
            await self.post("Undo", newest=self._on_the_gms_screen("helm", r"newest&quot;: (\d+)"))
            return taken

        return measure

    async def fetch_trays(self):
        """Those that `dock.js` would, after the latest update."""
        frames = [json.loads(wire.latest) for wire in self.seats]
        was_acting, was_round = self.acting, self.round
        tokens = frames[0]["tokens"]
        self.acting = (was_acting - tokens.keys()) | {k for k, t in tokens.items() if t["acting"]}
        self.round = frames[0]["data"].get("turn", {}).get("round", was_round)
        gm, *players = self.browsers
        wanted = [(gm, min(self.acting, default=gm.ticket.character))]
        for player, frame in zip(players, frames[1:], strict=True):
            touched = {*was_acting, *self.acting, *frame["tokens"], *frame["sheets"]}
            if (own := player.ticket.character) in touched or self.round != was_round:
                wanted.append((player, own))
        await asyncio.gather(*(seat.fetch(f"character/{key}/tray/") for seat, key in wanted))
