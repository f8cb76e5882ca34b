"""All that a screen receives when a foe loses one point: its socket's frames, and its fetches."""

import asyncio

from tests.bench import browsers

QUIET_SECONDS = 1.5


class Meter:
    """Counts bodies as they are before any compression."""

    @classmethod
    async def on(cls, browser, host, ticket):
        meter = cls()
        meter.page = await browsers.screen(browser, host, ticket, meter._count)
        meter.page.on("request", lambda request: meter.requests.append(request))
        return meter

    def __init__(self):
        self.sizes, self.requests = [], []

    def _count(self, payload):
        self.sizes.append(len(payload.encode() if isinstance(payload, str) else payload))

    async def take(self):
        """The bytes since the last time, once the screen has stopped fetching."""
        while True:
            await asyncio.sleep(QUIET_SECONDS)
            if not self.requests:
                break
            while self.requests:
                response = await self.requests.pop().response()
                headers = await response.all_headers()
                self._count("".join(map("".join, headers.items())))
                self._count(await response.body() if response.status == 200 else b"")
        total, self.sizes = sum(self.sizes), []
        return total


async def of_one_point(browser, table, at_least):
    """For the GM, who has that foe in the tray, and for a player who waits for their turn.

    Whoever has the turn also fetches a tray, so two tables must be alike in that.
    """
    host, tickets, foe = table.host, table.tickets, table.tickets.foes[-1]
    gm = await Meter.on(browser, host, tickets.gm)
    acting = await gm.page.locator("#order [aria-current]").get_attribute("data-character")
    waiting = next(each for each in tickets.players if each.character != acting)
    player = await Meter.on(browser, host, waiting)
    await player.page.locator(".tray").wait_for()
    assert await player.page.locator("#order li").count() >= at_least
    await gm.page.evaluate("async (id) => (await appModule('dock')).setActor(id)", foe)
    await gm.page.locator(f"#tray-{foe}").wait_for()
    await asyncio.gather(gm.take(), player.take())
    await table.post("adjust", characters=foe, change="-1")
    for meter in (gm, player):
        await meter.page.locator(f"#order [data-character='{foe}'][data-health=hurt]").wait_for()
    sizes = await asyncio.gather(gm.take(), player.take())
    for meter in (gm, player):
        await meter.page.context.close()
    return sizes
