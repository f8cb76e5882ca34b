"""What the GM sets out on a map: props, labels, stairs and traps. All is measured in squares."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import line
from rules.engine.effects.language import EFFECT, Effect
from rules.engine.grids import Coordinate, Point
from rules.engine.icons import Icon
from rules.engine.labels import Labelled
from rules.engine.layout import titled

MAX_THINGS = 500
MAX_TRAP_SIDE = 100

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
Turn = Annotated[int, titled("Turn in degrees", "Clockwise.", -360, 360)]
Link = Annotated[str, Meta(max_length=80)]


class Ink(Labelled):
    WHITE = "white", "White"
    GOLD = "gold", "Gold"
    BROWN = "brown", "Brown"
    RED = "red", "Red"
    GREEN = "green", "Green"
    BLUE = "blue", "Blue"
    BLACK = "black", "Black"


class _Placed(Struct, frozen=True, kw_only=True, tag_field="kind"):
    x: Coordinate
    y: Coordinate
    """Where its middle is."""
    secret: bool = False

    @property
    def square(self) -> Point:
        return Point(self.x - 0.5, self.y - 0.5)

    @property
    def is_on_picture(self) -> bool:
        return line.is_on_line(self.square)


class Prop(_Placed, frozen=True, kw_only=True, tag="prop"):
    icon: Icon = "barrel"
    size: Annotated[float, titled("Size in squares", None, 0.25, 20)] = 1.0
    turn: Turn = 0
    colour: Annotated[Ink, Meta(title="Colour")] = Ink.BROWN


class Label(_Placed, frozen=True, kw_only=True, tag="label"):
    text: Annotated[str, Meta(title="Text", min_length=1, max_length=100)]
    size: Annotated[float, titled("Height in squares", None, 0.2, 10)] = 0.5
    turn: Turn = 0
    colour: Annotated[Ink, Meta(title="Colour")] = Ink.WHITE


class Stairs(_Placed, frozen=True, kw_only=True, tag="stairs"):
    """One end of a way between two places."""

    name: Name = "Stairs"
    icon: Icon = "stairs"
    usable: Annotated[
        bool, titled("Can be taken from this end", "Otherwise the players do not see this end.")
    ] = True
    for_party: Annotated[
        bool, titled("A player may lead the whole party through", "Never during a fight.")
    ] = True
    to_scene: Link = ""
    to_stairs: Link = ""


Thing = Prop | Label | Stairs


class Catches(Labelled):
    PARTY = "party", "The party"
    FOES = "foes", "Foes"
    ANYONE = "anyone", "Anyone"


class Readiness(Labelled):
    ARMED = "armed", "Armed"
    SPRUNG = "sprung", "Set off"
    DISARMED = "disarmed", "Disarmed"


class Trap(Struct, frozen=True, kw_only=True):
    """What makes a zone stop whoever enters it. The zone's square is its top left one."""

    name: Name
    columns: Annotated[int, titled("Squares across", None, 1, MAX_TRAP_SIDE)] = 1
    rows: Annotated[int, titled("Squares down", None, 1, MAX_TRAP_SIDE)] = 1
    catches: Annotated[Catches, Meta(title="Set off by")] = Catches.PARTY
    repeats: Annotated[bool, titled("Fires again each time")] = False
    reveals: Annotated[bool, titled("Shown to the players once it is set off")] = True
    on_floor: Annotated[bool, titled("Spares whoever is off the ground")] = False
    readiness: Readiness = Readiness.ARMED
    effects: Annotated[tuple[Effect, ...], Meta(title="To whoever enters"), EFFECT] = ()
