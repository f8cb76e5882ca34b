"""What a frame costs a browser while the mouse drags the board, with every token in view."""

from math import cos, sin, tau

STEPS, RADIUS = 24, 30

# The same ground at the same zoom, however many stand on it. It returns how many are in view.
LOOK = """async () => {
    const { lookAt } = await appModule("board/camera");
    const { visible } = await appModule("board/canvas");
    const { store } = await appModule("store");
    lookAt({ left: -4, top: -4, right: 44, bottom: 32 });
    const { left, top, right, bottom } = visible();
    const inView = ({ x, y }) => x >= left && x + 1 <= right && y >= top && y + 1 <= bottom;
    return [...store.tokens.values()].filter(inView).length;
}"""
EMPTY_FLOOR = """async () =>
    (await appModule("board/camera")).toScreen({ x: 30, y: 12 })"""
PLACE_ONCE_DRAWN = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return Konva.stages[0].position();
}"""


class Panner:
    @classmethod
    async def of(cls, page, tokens):
        assert await page.evaluate(LOOK) == tokens
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        return cls(page, devtools)

    def __init__(self, page, devtools):
        self.page, self.devtools = page, devtools

    async def busy_milliseconds(self):
        """The processor time of the page's main thread so far: scripts, layout and painting."""
        metrics = (await self.devtools.send("Performance.getMetrics"))["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    async def frame(self):
        """The mean of one drag round a circle, with a frame drawn after each move."""
        page, mouse = self.page, self.page.mouse
        await page.evaluate(LOOK)
        start, places = await page.evaluate(EMPTY_FLOOR), set()
        await mouse.move(start["x"], start["y"])
        await page.evaluate(PLACE_ONCE_DRAWN)
        before = await self.busy_milliseconds()
        await mouse.down()
        for step in range(1, STEPS + 1):
            angle = tau * step / STEPS
            dx, dy = RADIUS * sin(angle), RADIUS * (1 - cos(angle))
            await mouse.move(start["x"] + dx, start["y"] + dy)
            places.add(str(await page.evaluate(PLACE_ONCE_DRAWN)))
        await mouse.up()
        await page.evaluate(PLACE_ONCE_DRAWN)
        assert len(places) == STEPS, "The board did not follow the mouse."
        return (await self.busy_milliseconds() - before) / STEPS
