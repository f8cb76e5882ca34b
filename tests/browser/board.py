"""Drawing on the board, and reading the map that it shows."""

MAP = "(await appModule('board/map-data')).mapData.map"


def eventually(screen, script, argument=None, holds=bool):
    for _ in range(150):
        if holds(value := screen.page.evaluate(script, argument)):
            return value
        screen.page.wait_for_timeout(100)
    raise AssertionError(f"{script} stayed {value}")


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
