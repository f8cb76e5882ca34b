"""A scene as its players see it, or as someone would who stood at a place on it."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.dice import SeededChance
from rules.engine.commands import CreateCharacter
from rules.engine.game import AnyGame
from rules.engine.grids import Coordinate, Point
from rules.engine.lights import MAX_RADIUS
from rules.engine.sandbox import Sandbox
from rules.engine.state import AnyCharacter
from vtt.maps import drawing, exploring
from vtt.play.loaded import LoadedTable
from vtt.play.pins import shown_on
from vtt.play.things import things_seen
from vtt.play.view_builder import ViewBuilder

PARTS = ("scene", "tokens", "zones", "piles", "things", "light")


class Standpoint(Struct):
    x: Coordinate
    y: Coordinate
    glow: Annotated[int, Meta(ge=0, le=MAX_RADIUS)] = 0


def as_it_is(table: LoadedTable, key: str) -> dict[str, Any]:
    parts = ViewBuilder(table, key, is_gm=False).play_parts()
    return {name: parts[name] for name in PARTS}


def from_a_place(table: LoadedTable, key: str, place: Standpoint) -> dict[str, Any]:
    """A newcomer stands in for the party. Nothing is saved, so the map comes with the answer."""
    scene = table.scenes[key]
    at = scene.board.settle(Point(place.x - 0.5, place.y - 0.5))
    visitor = msgspec.structs.replace(_visitor(table.game), at=at, glow=place.glow)
    others = {each.id: each for each in scene.characters.values() if not each.in_party}
    board, characters = msgspec.structs.replace(scene.board, marker=None), {visitor.id: visitor}
    visited = replace(scene, board=board, characters=others | characters, fight=None, pauses=())
    table = table.with_scene(key, visited)
    drawn = exploring.at_first_sight(table.state(key))
    clear = None if drawn.clear is None else drawing.as_shape(drawn.clear)
    things = things_seen(table.state(key), lambda: clear, is_gm=False)
    pins = list(shown_on(clear, board.layers.pins))
    return as_it_is(table, key) | {"map": drawn, "things": things, "pins": pins}


@lru_cache(maxsize=8)
def _visitor(game: AnyGame) -> AnyCharacter:
    sandbox = Sandbox(game, SeededChance(0))
    sandbox.do(CreateCharacter(name="Visitor"), attended=False)
    (made,) = sandbox.situation.party
    return msgspec.structs.replace(made, id="visitor", icon="torch", conditions=[])
