"""The props, labels, stairs and traps of a scene, as far as an audience may know of them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress

from shapely.geometry.base import BaseGeometry

from rules.engine import shapes, traps
from rules.engine.board import Scene
from rules.engine.commands.stairs import at_hand
from rules.engine.state import AnyCharacter, AnyState
from rules.engine.things import Label, Prop, Readiness, Stairs, Thing
from vtt.play.loaded import LoadedTable
from vtt.play.seen import ThingSeen


def things_seen(
    state: AnyState, clear_ground: Callable[[], BaseGeometry | None], *, is_gm: bool
) -> tuple[ThingSeen, ...]:
    """Players have what is shown on the ground that their map has. A trap must be in view."""
    scene = state.scene
    if scene.is_picture:
        return ()
    things = _placed(tuple(scene.layers.things.items()), is_gm)
    if things and not is_gm and (clear := clear_ground()) is not None:
        is_clear = shapes.points_in(clear, [(each.x, each.y) for each in things])
        things = tuple(compress(things, is_clear))
    laid = (each for each in traps.on(scene) if is_gm or traps.is_known(state, each))
    return (*map(_trap, laid), *things)


@lru_cache(maxsize=64)
def _placed(things: tuple[tuple[str, Thing], ...], is_gm: bool) -> tuple[ThingSeen, ...]:
    every = (_thing(key, each) for key, each in things if not each.is_on_picture)
    return tuple(each for each in every if is_gm or not each.secret)


def _thing(key: str, thing: Thing) -> ThingSeen:
    match thing:
        case Prop() | Label():
            return ThingSeen(
                id=key,
                kind="prop" if isinstance(thing, Prop) else "label",
                name=thing.text if isinstance(thing, Label) else "",
                icon=thing.icon if isinstance(thing, Prop) else "",
                x=thing.x,
                y=thing.y,
                width=thing.size,
                height=thing.size,
                turn=thing.turn,
                colour=thing.colour,
                secret=thing.secret,
            )
        case Stairs():
            return ThingSeen(
                id=key,
                kind="stairs",
                name=thing.name,
                icon=thing.icon,
                x=thing.x,
                y=thing.y,
                state="" if thing.usable else "Arrival only",
                secret=thing.secret or not thing.usable,
            )


def _trap(laid: traps.Laid) -> ThingSeen:
    zone, trap, at = laid
    return ThingSeen(
        id=zone.id,
        kind="trap",
        name=trap.name,
        x=at.x + trap.columns / 2,
        y=at.y + trap.rows / 2,
        width=trap.columns,
        height=trap.rows,
        state="" if trap.readiness is Readiness.ARMED else trap.readiness.label,
        secret=zone.secret,
    )


def stairs_offered(
    table: LoadedTable, scene: Scene, who: AnyCharacter, *, is_gm: bool
) -> dict[str, Stairs]:
    found = at_hand(scene, who, for_gm=is_gm)
    return {key: each for key, each in found.items() if each.to_scene in table.index.scenes}
