"""A table with a fight and a dungeon, and any number of other scenes that should cost nothing."""

import asyncio
import math
from random import Random

from tests.bench import dungeon
from tests.bench.tables import REST, Table
from tests.bench.wires import Race

INSIDE = "tests.bench.campaign_inside"
SCENES, CREATURES = 100, 600
STROKES, POINTS_IN_A_STROKE = 150, 30


class Campaign(Table):
    @classmethod
    async def open(cls, host, **size):
        return await super().open(host, f"{INSIDE}:open_campaign", **size)

    async def _inside(self, name, *args):
        return await asyncio.to_thread(self.host.call, f"{INSIDE}:{name}", *args)

    async def prompt_bytes(self):
        """What is stored for a roll that is owed, which is then taken back."""
        await self._as_gm("request_roll", characters=self.tickets.party[:1], check="luck")
        size = await self._inside("prompt_bytes", self.tickets.table)
        await self._as_gm("undo", step=self.newest_step)
        return size

    async def enter_dungeon(self):
        await self._inside("enter_dungeon", self.tickets)
        await self.show(self.tickets.scenes[1])

    async def explore(self):
        """The players take turns to step east, each along their own gallery."""
        steps, gallery = divmod(next(self.moves), dungeon.GALLERIES)
        player, hero = self.seats[1 + gallery], self.tickets.party[gallery]
        race, path = Race(self.seats), [[steps + 1, dungeon.row_of_doorways(gallery)]]
        player.command("drag", self.scene, character=hero, path=path)
        taken = await race.milliseconds()
        assert "scene" in self.latest(player)["data"], "The step explored nothing."
        return taken

    async def fog_bytes(self):
        """What the database grows by as the GM paints where the party is. One in five covers."""
        random, before = Random(1), await self._inside("database_bytes")
        for n in range(STROKES):
            await self._as_gm("paint_fog", reveal=n % 5 < 4, brush="stroke", points=_stroke(random))
            await asyncio.sleep(REST)
        return await self._inside("database_bytes") - before

    async def _as_gm(self, name, **fields):
        """For a command that the players may hear nothing of."""
        race = Race(self.seats[:1])
        self.seats[0].command(name, self.scene, **fields)
        await race.milliseconds()


def _stroke(random):
    """A wavering line about nine squares long, as a hand draws it."""
    x, y = random.uniform(0, dungeon.COLUMNS), random.uniform(0, dungeon.ROWS)
    heading, points = random.uniform(0, math.tau), []
    for _ in range(POINTS_IN_A_STROKE):
        points.append([round(x, 2), round(y, 2)])
        heading += random.uniform(-0.4, 0.4)
        x, y = x + 0.3 * math.cos(heading), y + 0.3 * math.sin(heading)
    return points
