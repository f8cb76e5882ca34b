"""Just enough SVG for the pictures."""

from collections.abc import Iterable
from random import Random

INK, GOLD = "#17132b", "#f0c060"


def tag(name: str, *children: str, **attributes: object) -> str:
    written = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {written}>{''.join(children)}</{name}>"


def path(d: str, fill: str = "none", **more: object) -> str:
    return tag("path", d=d, fill=fill, **more)


def line(d: str, stroke: str, width: float, **more: object) -> str:
    return path(d, stroke=stroke, stroke_width=width, stroke_linecap="round", **more)


def disc(x: float, y: float, r: float, fill: str, **more: object) -> str:
    return tag("circle", cx=x, cy=y, r=r, fill=fill, **more)


def ring(x: float, y: float, r: float, stroke: str, width: float, **more: object) -> str:
    return disc(x, y, r, "none", stroke=stroke, stroke_width=width, **more)


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def polygon(points: Iterable[tuple[float, float]], fill: str, **more: object) -> str:
    return path("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z", fill, **more)


def fade(name: str, *colours: str, across: bool = False) -> str:
    last = len(colours) - 1
    stops = (tag("stop", offset=n / last, stop_color=each) for n, each in enumerate(colours))
    return tag("linearGradient", *stops, id=name, x2=int(across), y2=int(not across))


def glow(x: float, y: float, r: float, opacity: float = 1) -> str:
    return disc(x, y, r, "url(#glow)", opacity=opacity)


def stars(width: float, height: float, unit: float, count: int) -> str:
    """`unit` is the size of a pixel."""
    chance, drawn = Random(7), []
    for n in range(count):
        x, y = chance.uniform(0, width), chance.uniform(0, height)
        if n % 30:
            size = chance.uniform(0.5, 1.8) * unit
            drawn.append(disc(x, y, size, "#fdf3d8", opacity=chance.uniform(0.25, 0.9)))
        else:
            r = chance.uniform(6, 12) * unit
            tips = ((x + r, y), (x, y + r), (x - r, y), (x, y - r))
            curves = "".join(f"Q{x},{y} {a},{b}" for a, b in tips)
            drawn.append(path(f"M{x},{y - r}{curves}", "#fdf3d8"))
    return "".join(drawn)


def picture(width: int, height: int, scale: int, *parts: str) -> str:
    """The parts are drawn in units of `scale` pixels, under a wash like that of watercolour."""
    shared = """
    <radialGradient id="glow"><stop stop-color="#ffd98a" stop-opacity=".85"/>
      <stop offset=".35" stop-color="#ffb45e" stop-opacity=".3"/>
      <stop offset="1" stop-color="#ff9a4a" stop-opacity="0"/></radialGradient>
    <filter id="wash" x="0" y="0" width="1" height="1">
      <feTurbulence type="fractalNoise" baseFrequency=".011" numOctaves="5"/>
      <feColorMatrix values="0 0 0 0 .02 0 0 0 0 .01 0 0 0 0 .05 .55 0 0 0 -.17"/></filter>"""
    drawing = tag("g", *parts, transform=f"scale({scale})", stroke_linejoin="round")
    size = {"width": width * scale, "height": height * scale}
    wash = tag("rect", filter="url(#wash)", **size)
    return tag("svg", shared, drawing, wash, xmlns="http://www.w3.org/2000/svg", **size)
