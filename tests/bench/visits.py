"""What people wait for in a real browser, on a line with a round trip of 100 ms."""

import asyncio
from functools import partial

from tests.bench import browsers
from tests.bench.rows import Row
from tests.bench.slow_line import SlowLine
from tests.bench.tables import Table, hosting

ROUND_TRIP, LONG_ROUND_TRIP = 0.1, 1.1
SAMPLES = 3
QUIET_SECONDS = 2

UNTIL = """window.until = async (holds) => {
    for (const end = Date.now() + 60_000; !holds(); await new Promise((go) => setTimeout(go, 4)))
        if (Date.now() > end) throw new Error(`Never: ${holds}`);
    await new Promise(requestAnimationFrame);
    return performance.now();
}"""
DRAWN_AND_LIVE = """async () => {
    await until(() => document.querySelector("body[data-live] #tray > *"));
    const { mapData } = await appModule("board/map-data");
    return until(() => mapData.map);
}"""
# The GM waives reach, so that there is always an attack to make.
ATTACK = """async () => {
    const [{ on, store }, { show }, { $ }] =
        await Promise.all(["store", "requests", "dom"].map(appModule));
    show($("#composer"), `character/${store.actor}/action/hit/`, $("#open-menu"));
    await until(() => $("#composer [name=overrule]"));
    $("#composer [name=in-target]").checked = $("#composer [name=overrule]").checked = true;
    const drawn = new Set();
    on("filled", ({ id }) => drawn.add(id));
    on("line", () => drawn.add("result"));
    const began = performance.now();
    $("#composer footer .primary").click();
    return (await until(() => drawn.has("result") && drawn.has("tray"))) - began;
}"""
SAY = """async () => {
    const [form, began] = [document.querySelector("#chat"), performance.now()];
    form.elements.text.value = `Said at ${began}`;
    form.requestSubmit();
    const log = document.querySelector("#log");
    return (await until(() => log.textContent.includes(`Said at ${began}`))) - began;
}"""
# From a token that the GM may place freely, to off the middle of an empty square.
PLAN_DRAG = """async () => {
    const [{ store }, { toScreen }, { placeNow }, { pixels }] =
        await Promise.all(["store", "board/camera", "board/tokens", "board/grid"].map(appModule));
    const tokens = [...store.tokens.values()];
    const { id, x, y } = tokens.find(({ acting, size }) => !acting && size === 1);
    const to = [1, -1, 2, -2].map((dy) => ({ x: x + 0.5, y: y + dy + 0.5 }))
        .find((at) => !tokens.some((each) => each.x === x && each.y + 0.5 === at.y));
    const isThere = () => placeNow(id).x === pixels(to).x && placeNow(id).y === pixels(to).y;
    window.dropped = new Promise((done) => addEventListener("mouseup", done, { once: true }))
        .then(async ({ timeStamp }) => (await until(isThere)) - timeStamp);
    return [toScreen({ x: x + 0.5, y: y + 0.5 }), toScreen({ x: to.x + 0.2, y: to.y })];
}"""


class Visitor:
    """One person's browser, with its cache."""

    @classmethod
    async def of(cls, chromium, line, ticket):
        context = await browsers.context_for(chromium, line, ticket)
        await context.add_init_script(UNTIL)
        return cls(context, line, ticket)

    def __init__(self, context, line, ticket):
        self.context, self.line, self.ticket, self.page = context, line, ticket, None

    async def visit(self):
        """In a new tab, with no connection open. Milliseconds until the table is drawn and live."""
        if self.page:
            await self.page.close()
        await self.line.hang_up()
        self.page = await self.context.new_page()
        await self.page.goto(self.line.url + self.ticket.path, wait_until="commit")
        return await self.page.evaluate(DRAWN_AND_LIVE)

    async def requests(self):
        """Those of the latest visit, once the page has stopped making more."""
        seen = None
        while seen != len(self.line.requests):
            seen = len(self.line.requests)
            await asyncio.sleep(QUIET_SECONDS)
        return self.line.requests

    async def drag(self):
        start, end = await self.page.evaluate(PLAN_DRAG)
        await self.page.mouse.move(**start)
        await self.page.mouse.down()
        await self.page.mouse.move(**end, steps=3)
        await self.page.mouse.up()
        return await self.page.evaluate("dropped")

    async def attack(self, table):
        taken = await self.page.evaluate(ATTACK)
        await table.post("undo", step=table.newest_step)
        return taken


async def round_trips(line, measure):
    """How many it waits for one after another, and its milliseconds on the usual line.

    Each second added to the round trip adds a second for each of them, however busy the machine.
    """
    best = []
    for line.round_trip in (LONG_ROUND_TRIP, ROUND_TRIP):
        times = []
        for _ in range(SAMPLES):
            times.append(await measure())
            await asyncio.sleep(0.5 + 2 * line.round_trip)
        best.append(min(times))
    return round((best[0] - best[1]) / 1000 / (LONG_ROUND_TRIP - ROUND_TRIP)), best[1]


async def _visits(visitor, who):
    visitor.line.round_trip = ROUND_TRIP
    taken, requests = await visitor.visit(), await visitor.requests()
    code = [each for each in requests if each.path.endswith((".js", ".css"))]
    kilobytes, in_all = (sum(each.received for each in some) / 1000 for some in (code, requests))
    detail = f"{len(code)} files; {in_all:.0f} kB in all, drawn in {taken:.0f} ms"
    yield Row(f"scripts and styles on a {who}'s first visit", kilobytes, 300, "kB", detail)
    await visitor.visit()
    paths = [each.path.removeprefix(visitor.ticket.path) for each in await visitor.requests()]
    detail = " ".join(path.partition("?")[0] or "page" for path in paths)
    yield Row(f"a {who}'s second visit", len(paths), 5, "requests", detail)
    count, taken = await round_trips(visitor.line, visitor.visit)
    yield Row("the same: what it waits for in turn", count, 8, "round trips")
    yield Row.of("the same: time until drawn and live", taken, 8, 1000 * ROUND_TRIP, "round trip")


async def _until_someone_acts(table):
    """The GM's tray is then theirs, and an attack changes it."""
    await table.draw()
    while not any(each["acting"] for each in table.latest(table.seats[0])["tokens"].values()):
        await table.draw()


async def browser(_floor):
    with hosting() as host:
        table = await Table.open(host)
        await _until_someone_acts(table)
        async with browsers.chromium() as chromium, SlowLine(host.node.port) as line:
            player = await Visitor.of(chromium, line, table.tickets.players[0])
            async for row in _visits(player, "player"):
                yield row
            await player.context.close()
            gm = await Visitor.of(chromium, line, table.tickets.gm)
            async for row in _visits(gm, "GM"):
                yield row
            for name, measure, target in (
                (
                    "an attack, until its result and the tray are drawn",
                    partial(gm.attack, table),
                    1,
                ),
                ("a chat line, until it shows", partial(gm.page.evaluate, SAY), 0),
                ("a dropped token, until it has settled on its square", gm.drag, 0),
            ):
                count, taken = await round_trips(line, measure)
                yield Row(name, count, target, "round trips", f"{taken:.0f} ms")
