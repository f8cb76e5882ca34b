"""The board's scripts repeat the rules' geometry for previews, so the two must agree."""

from random import Random

import msgspec
import pytest
import shapely

from rules.engine.board import Area, Scene
from rules.engine.footing import Footing
from rules.engine.grids import Diagonals, Footprint, GridKind, Point, centre
from rules.engine.scale import Scale
from rules.engine.scenery import Door, Plan
from rules.engine.terrain import ground_of
from rules.games.world_saga.ground import TERRAINS
from tests.browser.screens import Screen
from vtt.maps import drawing

COLUMNS, ROWS, CASES = 16, 12, 300
GRIDS = [
    *((GridKind.SQUARE, each) for each in Diagonals),
    (GridKind.HEX, Diagonals.EQUAL),
    (GridKind.FLAT_HEX, Diagonals.EQUAL),
    (GridKind.GRIDLESS, Diagonals.EQUAL),
]
SCRIPT = """async ([scene, map, terrains, cases]) => {
    const names = ["store", "board/map-data", "board/grid", "board/sight", "board/areas",
        "board/outlines", "board/terrain"];
    const modules = await Promise.all(names.map((name) => appModule(name)));
    const js = Object.assign({}, ...modules);
    Object.assign(js.store, { scene, terrains });
    js.mapData.map = map;
    return JSON.parse(cases).map((each) => (%s)(...each));
}"""


class Board:
    """One walled scene, on the server and in a page."""

    def __init__(self, page, kind, diagonals):
        self.page, self.random = page, Random(f"{kind} {diagonals}")
        scale = Scale(1.5, "m", diagonals)
        self.scene = Scene(id="s", name="S", columns=COLUMNS, rows=ROWS, kind=kind, scale=scale)
        walls = [
            [(3, 2), (3, 6), (7, 6)],
            [(8, 6), (11, 6), (11, 9)],
            [(11, 6), (11, 3)],
            [(5.5, 8), (5.5, 11)],
            [(12.3, 1.2), (14.8, 4.1)],
        ]
        doors = [
            Door(Point(7, 6), Point(8, 6)),
            Door(Point(6, 2), Point(7, 2), window=True),
            Door(Point(11, 9), Point(11, 10), open=True),
        ]
        self.scene.lay_out(Plan(walls=walls, doors=doors))

    def point(self):
        """Often on a whole or a half, where roundings differ, and sometimes off the board."""
        step = self.random.choice([1, 0.5, 0.125, 0.001])
        return Point(*(round(self.random.uniform(-1, n) / step) * step for n in (COLUMNS, ROWS)))

    def place(self, size=None):
        size = size or self.random.choice([1, 1, 2, 3])
        return Footprint(self.scene.clamp(self.point(), size), size)

    def cases(self, make):
        return [make() for _ in range(CASES)]

    def in_page(self, function, cases):
        scene = {
            "kind": self.scene.kind,
            "columns": COLUMNS,
            "rows": ROWS,
            **msgspec.to_builtins(self.scene.scale),
        }
        drawn = msgspec.json.decode(msgspec.json.encode(drawing.whole(self.scene)))
        sent = msgspec.json.encode(plain(cases)).decode()
        return self.page.evaluate(
            SCRIPT % function, [scene, drawn, msgspec.to_builtins(TERRAINS), sent]
        )


def plain(value):
    if isinstance(value, Point | Footprint):
        return {"x": value.at.x, "y": value.at.y, "size": value.size, "height": value.height}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def points(places):
    return [Point(each["x"], each["y"]) for each in places]


@pytest.fixture(scope="module")
def page(browser, server):
    screen = Screen(browser)
    screen.page.goto(server.url)
    yield screen.page
    screen.close()


@pytest.fixture(params=GRIDS, ids="-".join)
def board(request, page):
    return Board(page, *request.param)


def test_tokens_snap_to_the_same_places(board):
    cases = board.cases(lambda: (board.point(), board.random.randint(1, 4)))
    snapped = points(board.in_page("js.snap", cases))
    assert snapped == [board.scene.clamp(*case) for case in cases]


def test_distances_agree(board):
    def aloft():
        place = board.place()
        return Footprint(place.at, place.size, board.random.choice([0, 0, 2, 4.5, 30]))

    cases = board.cases(lambda: (aloft(), aloft()))
    expected = [board.scene.distance(*case) for case in cases]
    assert board.in_page("js.distance", cases) == pytest.approx(expected)


def test_a_straight_move_takes_the_same_steps(board):
    cases = board.cases(lambda: (start := board.place(), board.place(start.size)))
    steps = [points(each) for each in board.in_page("js.stepsBetween", cases)]
    assert steps == [board.scene.course(start, [end.at]) for start, end in cases]


def test_paths_are_as_long(board):
    def path():
        start = board.place()
        return [start, *(board.place(start.size) for _ in range(board.random.randint(1, 4)))]

    scene, paths = board.scene, board.cases(path)
    expected = [scene.length(a.at, scene.course(a, [p.at for p in rest])) for a, *rest in paths]
    lengths = board.in_page("(...path) => js.pathLength(path)", paths)
    # Without a grid each step is rounded to a hundredth of a square, which bends the line a little.
    assert lengths == pytest.approx(expected, abs=0.01)


def test_the_same_walls_and_doors_are_in_the_way(board):
    cases = board.cases(lambda: (board.place(), board.place()))
    for x, y in ((3, 2), (3, 6), (7, 6), (11, 6), (11, 3), (6, 2), (7, 2)):
        for before, after in ((1, 0), (3, 0), (1, 5), (2, 2)):
            cases.append((Point(x - before, y - before), Point(x + after, y + after)))
            cases.append((Point(x - before, y + before - 1), Point(x + after, y - after - 1)))
    expected = [board.scene.clear(*case) for case in cases]
    assert 0.2 < sum(expected) / len(expected) < 0.8
    assert board.in_page("js.hasClearLine", cases) == expected


def test_large_tokens_fit_through_the_same_gaps(board):
    def step():
        start = board.place(board.random.choice([2, 3]))
        to = board.random.choice(list(board.scene.grid.around(start.at, start.size)))
        return start, Footprint(to, start.size)

    cases = board.cases(step)
    expected = [board.scene.passable(start, end.at) for start, end in cases]
    assert 0.2 < sum(expected) / len(expected) < 0.95
    assert board.in_page("js.isPassable", cases) == expected


def test_painted_ground_costs_the_same(board):
    scene = board.scene
    for kind in TERRAINS:
        scene.paint(
            kind.key, kind.key, ground_of(scene.grid, {board.place(1).at for _ in range(40)})
        )
    cases = board.cases(lambda: (start := board.place(), board.place(start.size)))
    expected = [Footing(scene, a, TERRAINS).cost(scene.course(a, [b.at])) for a, b in cases]
    costs = board.in_page("(...path) => js.pathCost(path)", cases)
    assert costs == pytest.approx(expected, abs=0.01)


def test_the_tool_catches_what_the_rules_do_or_for_a_cone_or_a_line_part_of_it(board):
    scene = board.scene
    cases = board.cases(lambda: (board.place(1), board.place(1), board.place()))
    cases += [(at, to, to) for at, to, _ in cases if at != to]
    script = "(a, b, it) => ['circle', 'cone', 'line'].map((f) => js.aimed(f, a, b).covers(it))"
    caught = board.in_page(script, cases)
    for (at, to, thing), (circle, cone, line) in zip(cases, caught, strict=True):
        assert circle == scene.covers(Area(at.at, scene.distance(at, to)), thing)
        assert circle == cone == line if thing == to != at else circle >= (cone or line)
    circles, cones, lines = map(sum, zip(*caught[:CASES], strict=True))
    assert circles > cones > lines > 0


@pytest.mark.parametrize("form", ["circle", "cone", "line"])
def test_what_is_outlined_is_what_is_caught(board, form):
    places = [each for each in board.cases(lambda: board.place(1)) if board.scene.holds(each.at)]
    aims = [(form, board.place(1), board.place(1), places) for _ in range(6)]
    results = board.in_page(
        """(form, at, to, places) => {
            const area = js.aimed(form, at, to);
            const loops = js.outlineOf(area).map((loop) => loop.map(({ x, y }) => [x, y]));
            return [JSON.stringify(loops), places.map(area.covers)];
        }""",
        aims,
    )
    assert any(any(caught) for _, caught in results)
    for loops, caught in results:
        rings = [shapely.Polygon(loop) for loop in msgspec.json.decode(loops)]
        for place, is_caught in zip(places, caught, strict=True):
            middle = shapely.Point(centre(place).x, centre(place).y)
            if all(ring.boundary.distance(middle) > 0.15 for ring in rings):
                assert sum(ring.contains(middle) for ring in rings) % 2 == is_caught
