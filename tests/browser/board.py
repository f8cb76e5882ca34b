"""Drawing on the board, and reading the map that it shows."""

from tests.waiting import until

MAP = "(await appModule('board/map-data')).mapData.map"


def eventually(screen, script, argument=None, holds=bool):
    """The script's first value that holds."""

    def found():
        value = screen.page.evaluate(script, argument)
        return [value] if holds(value) else None

    return until(found, script)[0]


def on_map(screen, test):
    return eventually(screen, f"async () => {{ const map = {MAP}; return map && {test}; }}")


def point(screen, x, y):
    screen.settle()
    return screen.pixel((x - 0.5, y - 0.5))


def stroke(screen, start, end):
    mouse = screen.page.mouse
    mouse.move(*point(screen, *start))
    mouse.down()
    mouse.move(*point(screen, *end), steps=3)
    mouse.up()
