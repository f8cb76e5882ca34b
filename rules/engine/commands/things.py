"""The GM places, changes and removes props, labels and traps."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import icons, traps, zones
from rules.engine.board import Area, Scene
from rules.engine.commands.base import command
from rules.engine.commands.customising import ForeignEdit
from rules.engine.commands.scenes import SceneEdit
from rules.engine.effects.checking import checked
from rules.engine.effects.language import Script
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.game import AnyGame
from rules.engine.grids import Coordinate, Point
from rules.engine.icons import IconKey
from rules.engine.inputs import plain_text
from rules.engine.play import AnyPlay
from rules.engine.ready_traps import ready_traps
from rules.engine.rows import with_ids
from rules.engine.slots import Slot
from rules.engine.things import (
    MAX_THINGS,
    MAX_TRAP_SIDE,
    Label,
    Prop,
    Readiness,
    Stairs,
    Thing,
    Trap,
)

ThingKey = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
TrapSide = Annotated[int, Meta(ge=1, le=MAX_TRAP_SIDE)]
NOUNS = {Prop: "a prop", Label: "a label", Stairs: "stairs"}


def put(scene: Scene, key: str, thing: Thing) -> None:
    things = scene.layers.things | {key: thing}
    if len(things) > MAX_THINGS:
        raise Refused(f"A scene holds at most {MAX_THINGS} props, labels and stairs.")
    scene.layers = replace(scene.layers, things=things)


def moved(scene: Scene, thing: Thing, x: float, y: float) -> Thing:
    """It stays on the board, where it can be reached again. Stairs take up one square."""
    if isinstance(thing, Stairs):
        square = scene.clamp(Point(x - 0.5, y - 0.5))
        return replace(thing, x=square.x + 0.5, y=square.y + 0.5)
    _check_is_map(scene)
    at = scene.point_on_board(x, y)
    return replace(thing, x=at.x, y=at.y)


def checked_trap(game: AnyGame, trap: Trap) -> Trap:
    return replace(trap, effects=checked(game, Script(effects=trap.effects)).effects)


def _check_is_map(scene: Scene) -> None:
    if scene.is_picture:
        raise Refused("That needs a map, and this scene is a picture.")


def _corner(scene: Scene, trap: Trap, x: float, y: float) -> Area:
    _check_is_map(scene)
    return Area(scene.clamp(Point(x, y).shifted(-trap.columns / 2, -trap.rows / 2)), 0)


class _Placing(SceneEdit, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate
    """Where its middle goes."""


@command("add_prop")
class AddProp(_Placing, frozen=True, kw_only=True):
    icon: IconKey = "barrel"
    secret: bool = False

    def change(self, play: AnyPlay, scene: Scene) -> str:
        prop = _with_icon(Prop(x=0, y=0, icon=icons.checked(self.icon), secret=self.secret))
        put(scene, play.tape.new_id(), moved(scene, prop, self.x, self.y))
        return "Place a prop"


def _with_icon(thing: Thing) -> Thing:
    if not isinstance(thing, Label) and not thing.icon:
        raise Refused("Choose an icon, or there would be nothing to see.")
    return thing


@command("add_label")
class AddLabel(_Placing, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=100)]
    secret: bool = False

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if not (text := plain_text(self.text)):
            raise Refused("Type the label’s text first.")
        label = Label(x=0, y=0, text=text, secret=self.secret)
        put(scene, play.tape.new_id(), moved(scene, label, self.x, self.y))
        return "Place a label"


@command("add_trap")
class AddTrap(_Placing, frozen=True, kw_only=True):
    key: ThingKey | None = None
    """The sender may choose it, so that it can go on to edit the trap."""
    like: str = "ask"
    columns: TrapSide = 1
    rows: TrapSide = 1

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if (ready := ready_traps(play.game).get(self.like)) is None:
            raise Refused("There is no such trap to start from.")
        key = self.key or play.tape.new_id()
        if key in scene.layers.things or any(zone.id == key for zone in scene.zones):
            raise Refused("That trap is already there.")
        trap = checked_trap(play.game, replace(ready, columns=self.columns, rows=self.rows))
        area, trap = _corner(scene, trap, self.x, self.y), with_ids(trap, play.tape.new_id)
        zones.add(play, traps.KEY, area, id=key, secret=True, trap=trap)
        return "Lay a trap"


class _AboutThing(SceneEdit, frozen=True, kw_only=True):
    key: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if laid := traps.find(scene, self.key):
            return f"{self.change_trap(play, laid)} a trap"
        if thing := scene.layers.things.get(self.key):
            return f"{self.change_thing(play, thing)} {NOUNS[type(thing)]}"
        raise Refused("That is no longer on the map.")

    def change_thing(self, play: AnyPlay, thing: Thing) -> str:
        """Make the change, and give the verb for Undo."""
        raise Refused("That is not a trap.")

    def change_trap(self, play: AnyPlay, laid: traps.Laid) -> str:
        raise NotImplementedError


@command("move_thing")
class MoveThing(_AboutThing, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate
    copy: bool = False
    """Leave it where it is, and put another like it there."""

    def change_thing(self, play: AnyPlay, thing: Thing) -> str:
        key = play.tape.new_id() if self.copy else self.key
        put(play.board, key, moved(play.board, thing, self.x, self.y))
        return "Copy" if self.copy else "Move"

    def change_trap(self, play: AnyPlay, laid: traps.Laid) -> str:
        area = _corner(play.board, laid.trap, self.x, self.y)
        if self.copy:
            fresh = replace(laid.trap, readiness=Readiness.ARMED)
            zones.add(play, traps.KEY, area, secret=True, trap=fresh)
            return "Copy"
        zones.update(play, replace(laid.zone, area=area))
        return "Move"


@command("edit_thing")
class EditThing(ForeignEdit, SceneEdit, frozen=True, kw_only=True):
    key: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        laid = traps.find(scene, self.key)
        if (before := laid.trap if laid else scene.layers.things.get(self.key)) is None:
            raise Refused("That is no longer on the map.")
        slot = Slot.at(before, self.path)
        self.edit.change(play, slot)
        if laid:
            zones.update(play, replace(laid.zone, trap=checked_trap(play.game, slot.root.value)))
        else:
            put(scene, self.key, _with_icon(slot.root.value))
        return f"Change {NOUNS.get(type(before), 'a trap')}: {slot.label}"


@command("show_thing")
class ShowThing(_AboutThing, frozen=True, kw_only=True):
    shown: bool

    def change_thing(self, play: AnyPlay, thing: Thing) -> str:
        put(play.board, self.key, replace(thing, secret=not self.shown))
        return "Reveal" if self.shown else "Hide"

    def change_trap(self, play: AnyPlay, laid: traps.Laid) -> str:
        zone = replace(laid.zone, secret=not self.shown)
        zones.update(play, zone)
        if laid.zone.secret and traps.is_known(play.state, laid._replace(zone=zone)):
            play.tell(f"Revealed: {laid.trap.name}.")
        return "Reveal" if self.shown else "Hide"


@command("arm_trap")
class ArmTrap(_AboutThing, frozen=True, kw_only=True):
    armed: bool

    def change_trap(self, play: AnyPlay, laid: traps.Laid) -> str:
        readiness = Readiness.ARMED if self.armed else Readiness.DISARMED
        if readiness is not laid.trap.readiness:
            zones.update(play, replace(laid.zone, trap=replace(laid.trap, readiness=readiness)))
            told = f"{laid.trap.name} is {'reset' if self.armed else 'disarmed'}."
            play.tell(told, tone=Tone.MINOR, secret=not traps.is_known(play.state, laid))
        return "Reset" if self.armed else "Disarm"


@command("take_away", internal=True)
class TakeAway(_AboutThing, frozen=True, kw_only=True):
    """One scene's part in removing a thing, since stairs have another end."""

    def change_thing(self, play: AnyPlay, thing: Thing) -> str:
        layers = play.board.layers
        kept = {key: each for key, each in layers.things.items() if key != self.key}
        play.board.layers = replace(layers, things=kept)
        return "Remove"

    def change_trap(self, play: AnyPlay, laid: traps.Laid) -> str:
        play.board.zones = tuple(each for each in play.board.zones if each.id != self.key)
        return "Remove"
