"""The two maps, in squares. Their walls are read from the pack, so that the two agree."""

import math
from random import Random
from typing import Any

from tools.star_in_arrears.svg import (
    GOLD,
    INK,
    box,
    disc,
    fade,
    glow,
    line,
    path,
    picture,
    polygon,
    ring,
    stars,
    tag,
)

PIXELS = 70
OUTLINED = {"stroke": "#2a1c22", "stroke_width": 0.035}
OAK = ("#96683f", "#8b5f3a", "#a07247", "#855a38")
SLATE = ("#666a7c", "#5d6173", "#6f7284", "#585b6e")
WOOD, LINEN, RED, IRON = "#6b4229", "#efe4cc", "#9c3a44", "#33323f"


def _polar(x: float, y: float, r: float, degrees: float) -> tuple[float, float]:
    return x + r * math.cos(math.radians(degrees)), y + r * math.sin(math.radians(degrees))


def _night(*parts: str) -> str:
    sky = fade("sky", "#12143a", "#2a2a5e", "#523a6e"), box(0, 0, 22, 15, "url(#sky)")
    blur = """<filter id="shadow"><feGaussianBlur in="SourceAlpha" stdDeviation=".07"/>
      <feOffset dx=".05" dy=".08"/><feComponentTransfer><feFuncA type="linear" slope=".6"/>
      </feComponentTransfer><feComposite in="SourceGraphic"/></filter>"""
    return picture(22, 15, PIXELS, blur, *sky, stars(22, 15, 1 / PIXELS, 420), *parts)


def _raised(*parts: str) -> str:
    return tag("g", *parts, filter="url(#shadow)", **OUTLINED)


def _floor(
    left: float,
    top: float,
    width: float,
    height: float,
    tile: tuple[float, float],
    colours: tuple[str, ...],
) -> str:
    """Planks or flags, each row set off from the one before."""
    chance, (long, wide), laid = Random(left * top), tile, []
    for row in range(round(height / wide)):
        x = left - (row * 0.5 % 1) * long
        while x < left + width:
            start, end = max(x, left), min(x + long, left + width)
            laid.append(box(start, top + row * wide, end - start, wide, chance.choice(colours)))
            x += long
    return tag("g", *laid, stroke="#2a1c2270", stroke_width=0.025)


def _sectors(
    x: float, y: float, inner: float, outer: float, count: int, colours: tuple[str, ...]
) -> str:
    chance, step, laid = Random(outer), 360 / count, []
    for n in range(count):
        angles = [(n + part / 3 + inner) * step for part in range(4)]
        corners = [_polar(x, y, outer, a) for a in angles] + [
            _polar(x, y, inner, a) for a in angles[::-1]
        ]
        laid.append(polygon(corners, chance.choice(colours)))
    return tag("g", *laid, stroke="#1d1a2c90", stroke_width=0.03)


def _island(x: float, y: float, across: float, down: float, fill: str) -> str:
    chance, points = Random(across), []
    for degrees in range(0, 360, 6):
        dx, dy = _polar(0, 0, 1, degrees)
        r = chance.uniform(0.97, 1.02) / (abs(dx) ** 4 + abs(dy) ** 4) ** 0.25
        points.append((x + across * dx * r, y + down * dy * r))
    return polygon(points, fill)


def _walls(board: dict[str, Any]) -> str:
    """A secret door is painted as wall."""
    secret = [(*d["start"], *d["end"]) for d in board.get("doors", {}).values() if d.get("secret")]
    return "".join(
        "M{},{}L{},{}".format(*each) for each in (*board["layers"]["walls"].values(), *secret)
    )


def _rug(x: float, y: float, width: float, height: float, fill: str) -> str:
    border = box(
        x + 0.13,
        y + 0.13,
        width - 0.26,
        height - 0.26,
        "none",
        stroke=GOLD,
        stroke_width=0.05,
        stroke_dasharray=".14 .07",
        opacity=0.8,
    )
    return box(x, y, width, height, fill, rx=0.05) + border


def _barrel(x: float, y: float) -> str:
    staves = line(f"M{x - 0.12},{y - 0.3}v.6M{x + 0.12},{y - 0.3}v.6", "#4a2d1c", 0.02)
    return disc(x, y, 0.42, "#8a5a32") + staves + ring(x, y, 0.34, IRON, 0.06)


def _armchair(x: float, y: float) -> str:
    return box(x, y, 0.9, 0.85, "#7a4468", rx=0.2) + box(x, y + 0.17, 0.65, 0.51, "#a06288", rx=0.1)


def house(board: dict[str, Any]) -> str:
    chance, walls = Random(3), _walls(board)
    tufts = [(chance.uniform(2, 20.5), chance.uniform(1.4, 13.8)) for _ in range(320)]
    return _night(
        _island(11.5, 7.7, 10.4, 7.1, "#322a52"),
        _island(11.5, 7.5, 10.1, 6.7, "#2f6163"),
        *(line(f"M{x},{y}l-.06,-.14M{x},{y}l.07,-.16", "#4d8a7c", 0.03) for x, y in tufts),
        _raised(_floor(0, 6.75, 3, 1.5, (3, 0.3), OAK)),
        _floor(3, 2, 6, 4, (1, 1), ("#c9b590", "#bfa882", "#b07a5a", "#d2c09c")),
        _floor(9, 2, 6, 4, (2, 1 / 3), OAK),
        _floor(3, 6, 12, 3, (1, 1), SLATE),
        _floor(3, 9, 7, 4, (2, 1 / 3), OAK),
        _floor(10, 9, 5, 4, (1, 0.5), SLATE),
        _sectors(18, 7.5, 0, 3.3, 22, SLATE),
        *(
            polygon(
                [(18, 7.5), _polar(18, 7.5, 3.3, a), _polar(18, 7.5, 3.3, a + 15)],
                f"hsl(35,{14 + n}%,{36 + n * 2}%)",
                **OUTLINED,
            )
            for n, a in enumerate(range(215, 500, 15))
        ),
        _rug(3.6, 6.85, 10.8, 1.3, RED),
        *(
            disc(
                chance.uniform(3.9, 14.1),
                chance.uniform(7.1, 7.9),
                chance.uniform(0.03, 0.1),
                SLATE[1],
            )
            for _ in range(60)
        ),
        _rug(9.7, 3.4, 2.2, 1.9, "#3f6480"),
        _rug(4, 10, 3.2, 2.3, "#3f7560"),
        path("M11.2,11.2q.3,-.9 1.3,-.7t1.3,.6q.2,.8 -.9,1t-1.7,-.9", "#c99a34", opacity=0.6),
        line("M11.7,11q.4,-.35 .9,-.25", "#fff0b8", 0.05, opacity=0.7),
        _raised(
            disc(18, 7.5, 0.7, "#4a4658"),
            *_kitchen(),
            *_spare_room(),
            *_parlour(),
            *(
                disc(7.6 + n * 0.42, 6.35, 0.22, fill)
                for n, fill in enumerate(("#3f6480", RED, "#c99a34", "#3f7560", "#7a4468"))
            ),
            disc(3.55, 8.55, 0.25, "#b8862f"),
            box(8.2, 9.2, 1.6, 0.45, WOOD),
            box(9.4, 9.65, 0.4, 3.15, WOOD),
            *(disc(8.35 + n * 0.19, 9.42, 0.05 + n * 0.005, LINEN) for n in range(8)),
            *(
                disc(9.6, 9.85 + n * 0.23, 0.1 - n * 0.003, (LINEN, GOLD, "#e6a0a0")[n % 3])
                for n in range(13)
            ),
            *(
                _barrel(x, y)
                for x, y in (
                    (14.4, 9.6),
                    (14.4, 10.5),
                    (14.4, 11.45),
                    (14.4, 12.4),
                    (13.5, 12.4),
                    (10.6, 12.4),
                    (10.6, 11.5),
                    (11.5, 12.45),
                )
            ),
        ),
        glow(4.2, 2.9, 2.6, 0.7),
        glow(1, 6.7, 1.8, 0.7),
        glow(9, 7.5, 3, 0.3),
        glow(12.4, 11.2, 2, 0.3),
        _raised(line(walls, INK, 0.36), line(walls, "#b9ab9c", 0.24)),
    )


def _kitchen() -> list[str]:
    return [
        box(3.25, 2.25, 1.9, 0.9, IRON, rx=0.06),
        disc(3.75, 2.7, 0.3, "#b8693a"),
        disc(3.75, 2.7, 0.22, "#e0a84a"),
        disc(4.65, 2.7, 0.25, "#f08a3a"),
        box(5.6, 2.2, 2.1, 0.5, WOOD),
        *(disc(5.9 + n * 0.5, 2.45, 0.16, "#a9c8d0") for n in range(4)),
        box(4.45, 3.95, 0.55, 0.55, WOOD, rx=0.12),
        box(7.1, 3.95, 0.55, 0.55, WOOD, rx=0.12),
        box(4.95, 3.6, 2.2, 1.25, "#b5834f", rx=0.15),
        disc(5.4, 4.22, 0.24, LINEN),
        disc(5.4, 4.22, 0.12, RED),
        disc(6.7, 4.22, 0.24, LINEN),
        disc(6.05, 4.05, 0.15, "#3f6480"),
        disc(7.6, 4.85, 0.14, GOLD),
    ]


def _spare_room() -> list[str]:
    return [
        box(12, 2.2, 1.3, 1.85, WOOD, rx=0.06),
        box(12.08, 2.3, 1.14, 1.67, LINEN),
        box(12.08, 2.9, 1.14, 1.07, "#54608f"),
        box(12.3, 2.4, 0.7, 0.36, "#fffaf0", rx=0.12),
        box(13.5, 2.25, 0.75, 0.75, WOOD),
        disc(13.87, 2.62, 0.27, "#e6a0a0"),
        disc(13.87, 2.62, 0.14, "#b87478"),
        box(9.25, 2.2, 1.7, 0.7, WOOD),
        line("M10.1,2.2v.7", INK, 0.03),
        box(14.2, 4.3, 0.6, 1.2, WOOD),
        disc(14.5, 4.9, 0.22, "#a9c8d0"),
    ]


def _parlour() -> list[str]:
    return [
        box(3.15, 10.3, 0.5, 1.7, "#86b08c"),
        _armchair(4.7, 10.15),
        _armchair(4.7, 11.3),
        disc(6.3, 11.15, 0.3, WOOD),
        disc(6.3, 11.15, 0.1, LINEN),
        box(5.9, 12.3, 1.6, 0.55, WOOD),
        box(6.35, 12.38, 0.3, 0.38, LINEN),
        box(6.65, 12.38, 0.3, 0.38, LINEN),
    ]


def gallery(board: dict[str, Any]) -> str:
    x, y, walls = 8.5, 7.5, _walls(board)
    rail = "M{},{}A6.1,6.1 0 1 1 {},{}".format(*_polar(x, y, 6.1, 7), *_polar(x, y, 6.1, -7))
    hull = "M17.5,1.800Q19.9,4.5 19.6,8.500T17.5,13Q15.7,12.5 15.4,8.500T17.5,1.8"
    rays = (
        polygon(
            [
                _polar(x, y, 1.3, a - 14),
                _polar(x, y, 3.1 - a % 2 * 0.7, a),
                _polar(x, y, 1.3, a + 14),
            ],
            "#d8a850",
            opacity=0.75,
        )
        for a in range(0, 360, 45)
    )
    return _night(
        *(ring(x, y, r, "#d9c7ff", 0.02, opacity=0.25) for r in (8.2, 10.5, 13)),
        disc(x + 0.2, y + 0.3, 6.45, "#0c0b22", opacity=0.55),
        *(
            _sectors(x, y, r, r + 0.9, count, SLATE)
            for r, count in ((3.6, 24), (4.5, 30), (5.4, 36))
        ),
        *(_sectors(x, y, r, r + 1.2, 16, ("#2f5f6c", "#2a5563", "#356875")) for r in (0, 1.2, 2.4)),
        *rays,
        ring(x, y, 3.25, "#d8a850", 0.05),
        _raised(
            disc(x, y, 1.35, "#b8862f"),
            *(
                disc(x, y, 1.2 - n * 0.19, ("#8fc6d0", "#c4e6e6")[n % 2], stroke="#4f8896")
                for n in range(5)
            ),
            disc(x, y, 0.28, INK),
            box(2.85, 6.6, 1.3, 1.8, WOOD),
            *(box(3, 6.75 + n * 0.3, 1, 0.3, f"hsl(32,22%,{46 - n * 9}%)") for n in range(5)),
        ),
        _raised(
            line(walls, "#b8862f", 0.26),
            line(walls, "#bfe6ea", 0.13),
            *(
                disc(a, b, 0.17, GOLD)
                for wall in board["layers"]["walls"].values()
                for a, b in (wall[:2], wall[2:])
            ),
        ),
        _raised(
            line(rail, INK, 0.16),
            line(rail, "#a8434f", 0.09),
            *(disc(*_polar(x, y, 6.1, 7 + n * 346 / 28), 0.11, LINEN) for n in range(29)),
        ),
        tag("clipPath", path(hull, INK), id="deck"),
        tag(
            "g",
            _floor(15, 1.5, 5, 12, (5, 0.4), ("#3d3852", "#453f5c", "#37324a")),
            clip_path="url(#deck)",
        ),
        _raised(
            line(hull, INK, 0.3),
            line(hull, "#8d7fa8", 0.07),
            _floor(14.3, 7, 1.7, 1, (1.7, 0.25), OAK),
            box(16.4, 10.9, 2.2, 0.4, INK),
            disc(17.6, 7.5, 0.24, INK),
            box(18.4, 6.4, 0.7, 0.9, LINEN, transform="rotate(8 18.7 6.8)"),
            box(18.3, 7.7, 0.8, 0.8, WOOD),
            disc(17.5, 5.5, 0.62, "#c9a85c"),
        ),
        line("M13.4,3.900Q15,4.4 16.6,3.100M13.4,11.100Q14.8,12.2 16.3,12", "#d9b58a", 0.05),
        glow(17.5, 9.5, 3.2),
    )
