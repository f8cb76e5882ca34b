"""The GM's pins, each of which leads from a place on the map to a page."""

from msgspec.structs import replace

from rules.engine.board import Scene
from rules.engine.commands.base import command
from rules.engine.commands.scenes import SceneEdit
from rules.engine.errors import Refused
from rules.engine.grids import Coordinate
from rules.engine.layers import PageKey, Pin
from rules.engine.play import AnyPlay

MAX_PINS = 500


def _put(scene: Scene, key: str, pin: Pin) -> None:
    at = scene.point_on_board(pin.x, pin.y)
    pins = scene.layers.pins | {key: replace(pin, x=at.x, y=at.y)}
    scene.layers = replace(scene.layers, pins=pins)


@command("add_pin")
class AddPin(SceneEdit, frozen=True, kw_only=True):
    page: PageKey
    x: Coordinate
    y: Coordinate

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if len(scene.layers.pins) >= MAX_PINS:
            raise Refused(f"A scene holds at most {MAX_PINS} pins.")
        _put(scene, play.tape.new_id(), Pin(page=self.page, x=self.x, y=self.y))
        return "Place a pin"


class PinEdit(SceneEdit, frozen=True, kw_only=True):
    pin: str

    def found(self, scene: Scene) -> Pin:
        if self.pin not in scene.layers.pins:
            raise Refused("That pin is no longer there.")
        return scene.layers.pins[self.pin]


@command("move_pin")
class MovePin(PinEdit, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate

    def change(self, play: AnyPlay, scene: Scene) -> str:
        _put(scene, self.pin, replace(self.found(scene), x=self.x, y=self.y))
        return "Move a pin"


@command("show_pin")
class ShowPin(PinEdit, frozen=True, kw_only=True):
    shown: bool

    def change(self, play: AnyPlay, scene: Scene) -> str:
        _put(scene, self.pin, replace(self.found(scene), shown=self.shown))
        return "Show a pin" if self.shown else "Hide a pin"


@command("remove_pin")
class RemovePin(PinEdit, frozen=True, kw_only=True):
    def change(self, play: AnyPlay, scene: Scene) -> str:
        self.found(scene)
        kept = {key: pin for key, pin in scene.layers.pins.items() if key != self.pin}
        scene.layers = replace(scene.layers, pins=kept)
        return "Remove a pin"
