"""A scene's board from a pack, checked as if it had been built here, and its map."""

import re
from collections.abc import Mapping
from io import BytesIO
from secrets import token_hex

import msgspec
import shapely
from msgspec.structs import replace
from PIL import Image

from rules.engine import shapes
from rules.engine.board import MAX_DOORS, MAX_SIDE, Scene
from rules.engine.changes import Plain, plain
from rules.engine.commands.building import MAX_FOG_STROKES, MAX_INK, MAX_REVEALED
from rules.engine.commands.things import checked_trap
from rules.engine.cover import MAX_LOW_WALLS
from rules.engine.decoding import strictly
from rules.engine.effects.checking import checked
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.inputs import plain_text
from rules.engine.lights import MAX_LIGHTS
from rules.engine.piles import MAX_PILES
from rules.engine.rows import with_ids
from rules.engine.scenery import Backdrop, Fog
from rules.engine.terrain import MAX_OUTLINES, MAX_PATCHES
from rules.engine.things import MAX_THINGS
from rules.engine.transfers import unpacked
from rules.engine.zones import MAX_ZONES
from vtt.maps import drawing, pictures, reading, tiles
from vtt.packs.adventure.layout import SceneRecord
from vtt.packs.reading import MAX_PICTURE_BYTES, PackFile

_KEY = re.compile(r"[0-9A-Za-z_]{1,32}")


def board_of(game: AnyGame, key: str, record: SceneRecord) -> Scene:
    blank: Plain = plain(game.new_state(key).scene)
    own = {"id": key, "name": plain_text(record.name), "exploration": 0}
    try:
        board = strictly(blank | record.board | own, Scene)
        _check(board)
        if aside := board.map_aside:
            _check(replace(board, is_picture=False, doors=aside.doors, floor=aside.floor))
    except (msgspec.ValidationError, shapely.errors.ShapelyError, ValueError) as error:
        raise Refused(f"Its board cannot be read: {error}.") from None
    if board.is_picture:
        board.fog, board.doors = Fog.OFF, {}
        for pile in board.piles:
            pile.at = board.clamp(pile.at)
    for zone in board.zones:
        checked(game, zone)
    board.zones = tuple(
        replace(zone, trap=checked_trap(game, zone.trap)) if zone.trap else zone
        for zone in board.zones
    )
    things = {key: checked(game, each) for key, each in board.layers.things.items()}
    board.layers = replace(board.layers, things=things)
    for item in (item for pile in board.piles for item in pile.items):
        checked(game, unpacked(game, item))
    return with_ids(board, lambda: token_hex(6))


def local_of(game: AnyGame, record: SceneRecord) -> Plain:
    if unknown := record.settings.keys() - game.scene_settings:
        raise Refused(f"A scene of this game has no setting “{min(unknown)[:60]}”.")
    try:
        local = strictly(record.settings, game.local_type)
    except msgspec.ValidationError as error:
        raise Refused(f"Its settings cannot be read: {error}.") from None
    written: Plain = plain(with_ids(checked(game, local), lambda: token_hex(6)))
    return written


def relink(board: Scene, keys: Mapping[str, str]) -> None:
    """Have its stairs name scenes by these keys. Those to any other scene lead nowhere."""
    stairs = {
        key: replace(each, to_scene=keys.get(each.to_scene, ""))
        for key, each in board.layers.stairs.items()
    }
    board.layers = replace(board.layers, things=board.layers.things | stairs)


def _check(board: Scene) -> None:
    layers = board.layers
    for what, amount, most in (
        ("doors", len(board.doors), MAX_DOORS),
        ("lights", len(layers.lights), MAX_LIGHTS),
        ("props, labels and stairs", len(layers.things), MAX_THINGS),
        ("piles", len(board.piles), MAX_PILES),
        ("zones", len(board.zones), MAX_ZONES),
        ("strokes of fog", len(layers.fog), MAX_FOG_STROKES),
        ("fog", sum(len(each.shape) for each in layers.fog.values()), 10 * MAX_REVEALED),
        ("drawings", sum(len(each.shape) for each in layers.drawings.values()), 2 * MAX_INK),
        ("floor", sum(len(each.shape) for each in board.floor), MAX_REVEALED),
        ("low walls", len(layers.low_walls), MAX_LOW_WALLS),
        ("patches of ground", len(layers.terrain), MAX_PATCHES),
        ("ground", sum(len(each.shape) for each in layers.terrain.values()), 2 * MAX_OUTLINES),
        ("pins among its layers", len(layers.pins), 0),
    ):
        if amount > most:
            raise ValueError(f"it has more {what} than a scene holds")
    keys = (key for layer in (board.doors, *msgspec.structs.astuple(layers)) for key in layer)
    if not all(map(_KEY.fullmatch, keys)):
        raise ValueError("an id is at most 32 letters and digits")
    if any(z.trap and not (z.area and _KEY.fullmatch(z.id)) for z in board.zones):
        raise ValueError("a trap needs an area, and an id of at most 32 letters and digits")
    if any(zone.source or zone.until for zone in board.zones):
        raise ValueError("a zone cannot hang on a character or a turn")
    shapely.from_wkt([each.shape for each in layers.fog.values()])
    shapely.from_wkt([each.shape for each in layers.drawings.values()])
    shapely.from_wkt([each.shape for each in layers.terrain.values()])
    shapely.from_wkt([each.shape for each in board.floor])
    shapes.walls(layers.segments)
    drawing.whole(board)


def map_of(file: PackFile, path: str, board: Scene, key: str) -> tuple[Backdrop, Image.Image]:
    """Without a place of its own, the picture covers the board."""
    if path.endswith("/"):
        image = _joined(file, path, board.backdrop)
    else:
        image = pictures.decode(BytesIO(file.read(path, reading.MAX_BYTES)))
    size = {"picture": key, "width": image.width, "height": image.height}
    given = plain(board.backdrop) or {"columns": board.columns, "rows": board.rows}
    backdrop = msgspec.convert(given | size, Backdrop)
    if not all(0.01 <= each <= 2 * MAX_SIDE for each in (backdrop.columns, backdrop.rows)):
        raise Refused("Its map does not fit a board.")
    return backdrop, image


def _joined(file: PackFile, folder: str, backdrop: Backdrop | None) -> Image.Image:
    if backdrop is None:
        raise Refused("A map in tiles needs a backdrop that gives its size.")
    size = backdrop.width, backdrop.height
    if min(size) < 1 or max(size) > pictures.MAX_SIDE or size[0] * size[1] > pictures.MAX_PIXELS:
        raise Refused(f"A map has at most {pictures.MAX_PIXELS // 10**6} megapixels.")
    image = Image.new("RGBA", size)
    for tile in tiles.finest(*size):
        data = file.read(f"{folder}{tile.stem}.webp", MAX_PICTURE_BYTES)
        piece = pictures.decode(BytesIO(data), tiles.SIDE**2)
        image.paste(piece, (tile.column * tiles.SIDE, tile.row * tiles.SIDE))
    return image
