"""Which of a scene's pins the players there may know of."""

from uuid import UUID

import shapely

from rules.engine.layers import Pin
from vtt.maps import art
from vtt.play.loaded import LoadedScene


def pins_seen(table_id: UUID, scene: LoadedScene, *, is_gm: bool) -> dict[str, Pin]:
    """For players, those that the GM has shown and that lie under no fog."""
    pins = scene.board.layers.pins
    if is_gm:
        return pins
    shown = {key: pin for key, pin in pins.items() if pin.shown}
    if not (shown and scene.explored):
        return {}
    clear = art.clear_ground(table_id, scene.explored)
    if clear is None:
        return shown
    return {key: pin for key, pin in shown.items() if shapely.intersects_xy(clear, pin.x, pin.y)}
