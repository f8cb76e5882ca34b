"""The GM's lights on the map, and those that characters carry."""

from typing import Any

from msgspec.structs import replace

from rules.engine import reaching, reactions, transfers
from rules.engine.actions import Act, Action, declare, timing_for
from rules.engine.board import Scene
from rules.engine.carrying import Transfer, Way
from rules.engine.commands.base import ForCharacter, Nature, command
from rules.engine.commands.scenes import MapEdit
from rules.engine.effects.language import Script
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Coordinate
from rules.engine.items import Item
from rules.engine.lights import FLAME, MAX_LIGHTS, Light, Radius, Tint, within_limits
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState


def _put(scene: Scene, key: str, light: Light) -> None:
    at = scene.point_on_board(light.x, light.y)
    placed = replace(light, x=at.x, y=at.y, radius=within_limits(light.radius))
    scene.layers = replace(scene.layers, lights=scene.layers.lights | {key: placed})


def _found(scene: Scene, key: str) -> Light:
    if key not in scene.layers.lights:
        raise Refused("That light is no longer there.")
    return scene.layers.lights[key]


@command("add_light")
class AddLight(MapEdit, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate
    radius: Radius = 4
    colour: Tint = FLAME
    baked: bool = False

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if len(scene.layers.lights) >= MAX_LIGHTS:
            raise Refused(f"A scene holds at most {MAX_LIGHTS:,} lights.")
        light = Light(x=self.x, y=self.y, radius=self.radius, colour=self.colour, baked=self.baked)
        _put(scene, play.tape.new_id(), light)
        return "Place a light"


@command("set_light")
class SetLight(MapEdit, frozen=True, kw_only=True):
    light: str
    x: Coordinate | None = None
    y: Coordinate | None = None
    radius: Radius | None = None
    colour: Tint | None = None
    on: bool | None = None
    baked: bool | None = None

    def change(self, play: AnyPlay, scene: Scene) -> str:
        old = _found(scene, self.light)
        asked = {name: getattr(self, name) for name in Light.__struct_fields__}
        new = replace(old, **{name: value for name, value in asked.items() if value is not None})
        if new.middle != old.middle:
            _put(scene, self.light, replace(new, baked=False))  # Its painted glow stays behind.
            return "Move a light"
        _put(scene, self.light, new)
        if new.on != old.on:
            return f"Switch a light {'on' if new.on else 'off'}"
        return "Change a light"


@command("remove_light")
class RemoveLight(MapEdit, frozen=True, kw_only=True):
    light: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        _found(scene, self.light)
        kept = {key: each for key, each in scene.layers.lights.items() if key != self.light}
        scene.layers = replace(scene.layers, lights=kept)
        return "Remove a light"


class Tending(Action[Any, Any, Any], frozen=True, kw_only=True):
    """Lighting something or putting it out in a fight, as an act that others may cut in on."""

    command: "LightItem"

    def resolve(self, play: AnyPlay, act: Act[Any, Any, Any]) -> Steps[None]:
        if not (item := self.command.carried_by(play, act.actor)):
            return
        if (yield from play.game.carrying.attempt(play, _transfer(act.actor, item))):
            self.command.carry_out(play, act.actor)


def _transfer(actor: AnyCharacter, item: Item) -> Transfer[Any]:
    return Transfer(way=Way.LIGHT, actor=actor, source=actor, to=actor, item=item, count=1)


@command("light_item")
class LightItem(ForCharacter, frozen=True, kw_only=True):
    """In a fight it costs what the game charges for handling an item."""

    item: str
    """A key from `transfers.held_by`."""
    lit: bool = True

    def nature(self, state: AnyState) -> Nature:
        return Nature.PLAY if state.fight else Nature.MOVE

    def carried_by(self, play: AnyPlay, actor: AnyCharacter) -> Item | None:
        item = transfers.held_by(play.game, actor).get(self.item)
        return item if item and item.light else None

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor = play.character(self.character)
        reaching.check_able(play, actor)
        if not (item := self.carried_by(play, actor)):
            raise Refused(f"{actor} carries no such light.")
        if item.lit == self.lit:
            return
        name = f"{'Light' if self.lit else 'Put out'} {item.name}"
        play.label = f"{actor}: {name}"
        fighting = play.state.is_fighting(actor.id)
        if not (cost := fighting and play.game.carrying.cost(play, _transfer(actor, item))):
            self.carry_out(play, actor)
            return
        action = Tending(
            id="light_item", name=name, summary="", script=Script(cost=cost), command=self
        )
        act = declare(play, actor, action, {}, timing_for(play, actor, action))
        yield from reactions.perform(play, act)
        yield from play.game.after_action(play, act)

    def carry_out(self, play: AnyPlay, actor: AnyCharacter) -> None:
        """The item is looked up again, as it may have gone during a wait."""
        if item := self.carried_by(play, actor):
            item.lit = self.lit
            play.tell(
                f"{actor} {'lights' if self.lit else 'puts out'} {item.name}.", tone=Tone.MINOR
            )
