"""Scenes that have a picture and no map: making one, and going near or far off on it."""

from collections.abc import Callable, Collection
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import line, piles, places, zones
from rules.engine.board import MapAside, Scene
from rules.engine.commands.base import ForCharacter, ForSeveral, Nature, command
from rules.engine.commands.moving import Drag
from rules.engine.commands.scenes import SceneEdit
from rules.engine.entrances import entrance
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import Path
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.scenery import Fog
from rules.engine.state import AnyCharacter, AnyState, Side

PlaceNumber = Annotated[int, Meta(ge=-line.FAR, le=line.FAR)]


@command("show_as")
class ShowAs(SceneEdit, frozen=True, kw_only=True):
    """Turn a map into a picture scene or back. Each kind remembers where everything was."""

    interleaves: ClassVar[bool] = False  # An action that waits holds places of the old kind.

    picture: bool

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if self.picture == scene.is_picture:
            raise Refused(f"This scene is already a {'picture' if self.picture else 'map'}.")
        if self.picture:
            _set_map_aside(play, scene)
        else:
            _bring_map_back(play, scene)
        _exchange_places(play, scene)
        return "Show the scene as a picture" if self.picture else "Show the scene as a map"


def _set_map_aside(play: AnyPlay, scene: Scene) -> None:
    """A picture has no fog, so whatever the fog kept secret is hidden instead."""
    pins = {key: pin.square for key, pin in scene.layers.pins.items() if pin.shown}
    unseen = frozenset(
        [each.id for each in play.present if not each.hidden and play.state.conceals(each)]
        + [each.id for each in scene.piles if not (each.secret or piles.is_known(play, each))]
        + [each.id for each in scene.zones if not (each.secret or zones.is_known(play, each))]
        + [key for key, square in pins.items() if not play.state.in_view(square)]
    )
    scene.map_aside = MapAside(
        scale=scene.scale,
        fog=scene.fog,
        doors=scene.doors,
        floor=scene.floor,
        unseen=tuple(sorted(unseen)),
    )
    scene.is_picture, scene.scale, scene.fog = True, play.game.scale, Fog.OFF
    scene.doors, scene.floor = {}, ()
    _keep_secret(play, unseen, secret=True)


def _bring_map_back(play: AnyPlay, scene: Scene) -> None:
    aside = scene.map_aside or MapAside(scale=scene.scale)
    scene.is_picture, scene.map_aside, scene.scale, scene.fog = False, None, aside.scale, aside.fog
    scene.doors, scene.floor = aside.doors, aside.floor
    _keep_secret(play, aside.unseen, secret=False)


def _keep_secret(play: AnyPlay, ids: Collection[str], *, secret: bool) -> None:
    scene = play.board
    for character in (each for each in play.present if each.id in ids):
        character.hidden = secret
    for pile in (each for each in scene.piles if each.id in ids):
        pile.secret = secret
    scene.zones = tuple(replace(z, secret=secret) if z.id in ids else z for z in scene.zones)
    pins = {
        k: replace(p, shown=not secret) if k in ids else p for k, p in scene.layers.pins.items()
    }
    scene.layers = replace(scene.layers, pins=pins)


def _exchange_places(play: AnyPlay, scene: Scene) -> None:
    """Everything goes back to where it was on this kind of scene, or else comes in afresh."""
    earlier, scene.other_places = scene.other_places, {}

    def exchanged(key: str, at: Point, afresh: Callable[[], Point]) -> Point:
        scene.other_places[key] = at
        return earlier.get(key) or afresh()

    def by_the_party() -> Point:
        return scene.clamp(entrance(play, Side.PARTY))

    # Those with a place to go back to take it first, and the rest find room among them.
    returning = [each for each in play.present if each.id in earlier]
    placed: list[AnyCharacter] = []
    for each in (*returning, *(c for c in play.present if c.id not in earlier)):
        at = earlier.get(each.id) or scene.room_near(entrance(play, each.side), each.size, placed)
        for condition in each.conditions:
            if condition.place and condition.place.at == each.at:
                condition.place = replace(condition.place, at=at)
        scene.other_places[each.id], each.at = each.at, at
        each.at = scene.settle(each)
        placed.append(each)
    for owner in play.present:
        if (readied := owner.readied) and readied.area:
            at = exchanged(f"{owner.id}_watches", readied.area.at, by_the_party)
            readied.area = replace(readied.area, at=at)
    for pile in scene.piles:
        pile.at = scene.settle(exchanged(pile.id, pile.at, by_the_party))
    scene.zones = tuple(
        replace(z, area=replace(z.area, at=exchanged(z.id, z.area.at, by_the_party)))
        if z.area and not z.trap
        else z
        for z in scene.zones
    )


def _check_is_picture(play: AnyPlay) -> None:
    if not play.board.is_picture:
        raise Refused("This scene is a map, so move the token on it.")


@command("go_to_place")
class GoToPlace(ForCharacter, frozen=True, kw_only=True):
    """Close in or fall back, as far as one move goes. It is a drag in every other way."""

    place: PlaceNumber

    @property
    def movers(self) -> Collection[str]:
        return (self.character,)

    def nature(self, state: AnyState) -> Nature:
        return Nature.PLAY if state.is_fighting(self.character) else Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        _check_is_picture(play)
        mover, reach = play.character(self.character), None
        if mover.at.x == self.place:
            raise Refused(f"{mover} is there already.")
        if play.state.is_fighting(mover.id):
            form = play.actions[play.game.move_action(play, mover)].form(play, mover)
            reach = next(field.reach for field in form if isinstance(field, Path))
        end = places.towards(play.board, mover, self.place, reach)
        yield from Drag(character=mover.id, path=(end,)).perform(play)


@command("put_in_place")
class PutInPlace(ForSeveral, frozen=True, kw_only=True):
    """The GM marks characters as near or far off, with no rules involved."""

    interleaves: ClassVar[bool] = True

    place: PlaceNumber | None = None
    """Without one, each is far off on their own side."""

    @property
    def movers(self) -> Collection[str]:
        return self.characters

    def nature(self, state: AnyState) -> Nature:
        return Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        _check_is_picture(play)
        first, *others = self.chosen(play)
        for character in (first, *others):
            character.at = line.rear(character) if self.place is None else line.place(self.place)
        play.label = f"Move {len(others) + 1} characters" if others else f"Move {first}"
        yield from ()
