"""Which of a scene's pins the players there may know of."""

from itertools import compress
from uuid import UUID

from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.layers import Pin
from vtt.maps import art
from vtt.play.loaded import LoadedScene


def pins_seen(table_id: UUID, scene: LoadedScene, *, is_gm: bool) -> dict[str, Pin]:
    """For players, those that the GM has shown and that lie under no fog."""
    pins = scene.board.layers.pins
    if is_gm:
        return pins
    if not (scene.explored and any(pin.shown for pin in pins.values())):
        return {}
    return shown_on(art.clear_ground(table_id, scene.explored), pins)


def shown_on(clear: BaseGeometry | None, pins: dict[str, Pin]) -> dict[str, Pin]:
    shown = {key: pin for key, pin in pins.items() if pin.shown}
    if clear is None:
        return shown
    is_clear = shapes.points_in(clear, [(pin.x, pin.y) for pin in shown.values()])
    return dict(compress(shown.items(), is_clear))
