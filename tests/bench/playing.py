"""The groups that time what people mostly do: fight, explore, talk and prepare."""

import asyncio
import itertools
from functools import partial

from rules.games import GAMES
from tests.bench import sight
from tests.bench.rows import Row
from tests.bench.tables import Table, hosting, medians, timed

INSIDE = "tests.bench.playing_inside"
CROWDS = (50, 500)


async def _pause():
    """Between samples, for the trays of the last one to be sent."""
    return await timed(asyncio.sleep(0.1))


async def fight(floor):
    """The first hero's player drags them a square on their turn, with every foe in the fight."""
    with hosting() as host:
        for count in CROWDS:
            table = await Table.open(host, f"{INSIDE}:open_on_turn", tokens=count)
            await table.follow_trays()
            drag = {"character": table.tickets.party[0], "path": [[0, 1]]}
            move = table.undone(partial(table.send, 1, "drag", **drag))
            taken, _ = await medians(move, _pause, count=20)
            yield Row.of(f"a move to six seats in a fight of {count}", taken, 0.7, floor)


async def cave(floor):
    """The players take a step each in turn, as they scatter into the unexplored."""
    if not sight.CAVE.exists():
        print(f"cave      skipped: there is no {sight.CAVE}")
        return
    with hosting() as host:
        table = await Table.open(host, fight=False)
        scene, ways = await asyncio.to_thread(host.call, f"{INSIDE}:enter_cave", table.tickets)
        await table.show(scene)
        await table.follow_trays()
        moves, party = itertools.count(), table.tickets.party

        def step():
            number, who = divmod(next(moves), len(party))
            return table.send(1 + who, "drag", character=party[who], path=[ways[who][number]])

        taken, _ = await medians(step, _pause, count=70)
        yield Row.of("a move under sight in the cave, to six seats", taken, 1.5, floor)


async def chat(floor):
    with hosting() as host:
        tables = [await Table.open(host, tokens=count) for count in CROWDS]
        for table in tables:
            await table.follow_trays()
        for count, taken in zip(CROWDS, await medians(*(t.chat for t in tables)), strict=True):
            yield Row.of(f"a chat line among {count} tokens, to six seats", taken, 0.5, floor)


async def attack(floor):
    """A player attacks on their turn, which changes their tray and the GM's."""
    with hosting() as host:
        table = await Table.open(host, f"{INSIDE}:open_on_turn", beside_a_foe=True)
        await table.follow_trays()
        form = {"character": table.tickets.party[0], "in-target": table.tickets.foes[0]}

        async def strike():
            earlier = table.seats[1].tray_at
            taken = await table.with_trays(table.post("take", 1, action="hit", **form), 0.1)
            assert table.seats[1].tray_at > earlier, "No tray came."
            return taken

        taken, _ = await medians(table.undone(strike), _pause)
        yield Row.of("an attack, until six seats have all, trays included", taken, 3, floor)


async def adding(_floor):
    with hosting() as host:
        tables = [await Table.open(host, fight=False, tokens=count) for count in CROWDS]
        foes = {"creature": GAMES["troika"].bestiary[0].name, "count": 30}
        measures = (each.undone(partial(each.post, "add_creatures", **foes)) for each in tables)
        few, many = await medians(*measures, count=15)
        yield Row.of("adding 30 foes to 500", many, 2, few, "to 50")


async def rewind(_floor):
    """On two servers, or the short history would share the long one's indexes."""
    with hosting() as one, hosting() as another:
        short, long = await Table.open(one), await Table.open(another)
        await asyncio.gather(
            asyncio.to_thread(one.inside, "lengthen_log", short.tickets.table, 4 * 1_250),
            asyncio.to_thread(another.inside, "lengthen_log", long.tickets.table, 4 * 12_500),
        )

        def listing(table):
            return lambda: timed(table.browsers[0].fetch("dashboard/rewind/"))

        few, many = await medians(listing(short), listing(long))
        yield Row.of("the rewind list after 12,500 actions", many, 1.2, few, "after 1,250")
