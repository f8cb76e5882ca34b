"""Each group starts what it needs, on SQLite with every commit flushed, and yields rows."""

import asyncio
import time
from statistics import median, quantiles

from tests.bench import browsers, traffic
from tests.bench import seek as seeking
from tests.bench import sight as seeing
from tests.bench.campaign import CREATURES, SCENES, STROKES, Campaign
from tests.bench.floor import CROWD
from tests.bench.load import cluster, load
from tests.bench.panning import Panner
from tests.bench.playing import adding, attack, cave, chat, fight, rewind
from tests.bench.rows import Row
from tests.bench.tables import REST, Table, hosting, medians, samples, timed
from tests.bench.wires import Wire
from tests.cluster.hosts import Single

FLOOD_SECONDS = 5


async def fanout(floor):
    with hosting() as host:
        alone, watched = [await Table.open(host, fight=False) for _ in range(2)]
        await watched.gather(CROWD)
        quiet, seats, crowd = await medians(
            alone.move_to_seats, watched.move_to_seats, watched.move_to_crowd, count=30
        )
        yield Row.of("token move to the last of 500 spectators, Daphne", crowd, 6, floor)
        yield Row.of("token move to six seats, nobody watching", quiet, 0.7, floor)
        yield Row.of("the same with 500 watching", seats, 1.5, quiet, "that")
        times = (await samples(watched.move_to_crowd, count=200))[0]
        p95 = quantiles(times, n=20)[-1]
        yield Row.of("token move to 500 spectators: p95", p95, 1.3, median(times), "median")
        yield Row("server memory with 500 sockets", host.node.megabytes(), 150, "MB")
    with hosting("uvicorn") as host:
        watched = await Table.open(host, fight=False)
        await watched.gather(CROWD)
        [crowd] = await medians(watched.move_to_crowd, count=30)
        yield Row.of("token move to the last of 500 spectators, Uvicorn", crowd, 2, floor)


async def rules(floor):
    with hosting() as host:
        table = await Table.open(host)
        attacking, draw = await medians(table.undone(table.attack), table.undone(table.draw))
        yield Row.of("an attack, panels rendered, to six seats", attacking, 5, floor)
        yield Row.of("a draw, panels rendered, to six seats", draw, 5, floor)


async def join(floor):
    """From dialling the socket until its snapshot has come."""
    with hosting() as host:
        large = await Table.open(host, fight=False, tokens=500)
        other = await Table.open(host, fight=False)

        async def arrive():
            wire = await Wire.join(large.port, large.tickets.players[0])
            wire.transport.abort()

        async def slowest_move_meanwhile():
            arrival, moves = asyncio.create_task(arrive()), []
            while not arrival.done():
                moves.append(await other.move_to_seats())
            await arrival
            await asyncio.sleep(0.4)  # A seat may dial only so often.
            return max(moves)

        joining, quiet, meanwhile = await medians(
            lambda: timed(arrive()), other.move_to_seats, slowest_move_meanwhile, count=15
        )
        yield Row.of("joining a scene of 500 tokens", joining, 15, floor)
        yield Row.of("slowest move at another table meanwhile", meanwhile, 15, quiet, "quiet")


async def history(floor):
    """On two servers, or the short log would share the long one's indexes."""
    with hosting() as one, hosting() as another:
        short, long = await Table.open(one), await Table.open(another)
        await asyncio.gather(
            asyncio.to_thread(one.inside, "lengthen_log", short.tickets.table, 10_000),
            asyncio.to_thread(another.inside, "lengthen_log", long.tickets.table, 100_000),
        )
        few, many = await medians(short.undone(short.attack), long.undone(long.attack))
        yield Row.of("an attack with 100,000 log entries", many, 1.2, few, "10,000")


async def tokens(floor):
    with hosting() as host:
        small, large = [await Table.open(host, fight=False, tokens=count) for count in (50, 500)]
        few, many = await medians(small.move_to_seats, large.move_to_seats)
        yield Row.of("a move among 500 tokens", many, 1.5, few, "among 50")
        few, many = await medians(small.trays, large.trays)
        yield Row.of("a tray outside a fight among 500 tokens", many, 2, few, "among 50")


async def campaign(floor):
    """On two servers, or a query that reads every table's rows would slow both alike."""
    with hosting() as one, hosting() as another:
        tables = await asyncio.gather(
            Campaign.open(one, scenes=0, creatures=0),
            Campaign.open(another, scenes=SCENES, creatures=CREATURES),
        )
        among = f"among {SCENES} scenes, {CREATURES} creatures"

        async def compared(what, measure):
            small, large = await medians(*map(measure, tables))
            return Row.of(f"{what} {among}", large, 1.2, small, "small table")

        small, large = [await table.prompt_bytes() for table in tables]
        sizes = f"{large:,} / {small:,} bytes"
        yield Row(f"a stored prompt {among}", large / small, 1, "× small table", sizes)
        yield await compared("chat", lambda table: table.chat)
        yield await compared("an attack", lambda table: table.undone(table.attack))
        yield await compared("a tray", lambda table: table.trays)
        for table in tables:
            await table.enter_dungeon()
        yield await compared("a move under sight", lambda table: table.explore)
        stored = await tables[-1].fog_bytes()
        yield Row(f"what {STROKES} strokes of the fog brush store", stored / 1e6, 1, "MB")


async def reconnect(floor):
    with hosting() as host:
        table, times = await Table.open(host), []
        await table.gather(CROWD)
        for _ in range(5):
            await asyncio.sleep(1)
            for wire in table.crowd:
                wire.transport.abort()
            times.append(await timed(table.gather(CROWD)))
        yield Row.of("500 spectators reconnecting, until all are live", median(times), 500, floor)


async def flood(floor):
    """With the usual limits. The seat sends commands until it is cut off, and dials again."""

    async def pester(table):
        player = table.tickets.players[0]
        while True:
            wire = await Wire.open(table.port, player.socket_path, player.headers)
            try:
                while not wire.transport.is_closing():
                    wire.command("say", text="Spam")
                    await asyncio.sleep(0.001)
            finally:
                wire.transport.abort()

    with Single() as host:
        flooded, other = await Table.open(host), await Table.open(host, fight=False)
        [quiet] = await medians(other.move_to_seats)
        pest, times = asyncio.create_task(pester(flooded)), []
        end = time.monotonic() + FLOOD_SECONDS
        while time.monotonic() < end:
            times.append(await other.move_to_seats())
            await asyncio.sleep(REST)
        assert pest.cancel(), pest.exception()
        yield Row.of("a move while a seat floods another table", median(times), 2, quiet, "quiet")


async def seek(floor):
    short, long = await asyncio.to_thread(seeking.milliseconds)
    yield Row.of("a seek in a replay of 10,000 events", long, 2, short, "1,000")


async def sight(floor):
    if not seeing.SHARED.exists():
        print(f"sight     skipped: there is no {seeing.SHARED}")
        return
    ratios = await asyncio.to_thread(seeing.ratios)
    for measure, (ratio, target) in ratios.items():
        yield Row(measure, ratio, target, "×")


async def damage(_floor):
    """In Action Points, where each foe has an entry in the turn strip as well as a card."""
    with hosting() as host:
        async with browsers.chromium() as browser:
            for alike in (True, False):
                sizes = []
                for count in (50, 500):
                    table = await Table.open(host, game="action_points", tokens=count, alike=alike)
                    sizes.append(await traffic.of_one_point(browser, table, count - 1))
                for seat, few, many in zip(("the GM", "a player"), *sizes, strict=True):
                    foes = "like" if alike else "unlike"
                    measure = f"a point of damage among 500 {foes} foes, to {seat}"
                    yield Row(measure, many / few, 2, "× among 50", f"{many} / {few} bytes")


async def panning(_floor):
    with hosting() as host:
        async with browsers.chromium() as browser:
            panners = []
            for count in (50, 500):
                table = await Table.open(host, fight=False, tokens=count)
                page = await browsers.screen(browser, host, table.tickets.gm)
                panners.append(await Panner.of(page, count))
            few, many = await medians(*(each.frame for each in panners), count=7)
            yield Row.of("a frame of panning among 500 tokens", many, 1.5, few, "among 50")


GROUPS = {
    group.__name__: group
    for group in (
        fanout,
        rules,
        fight,
        cave,
        chat,
        attack,
        adding,
        rewind,
        join,
        history,
        tokens,
        panning,
        damage,
        campaign,
        load,
        cluster,
        reconnect,
        flood,
        seek,
        sight,
    )
}
