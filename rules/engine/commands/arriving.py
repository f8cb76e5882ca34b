"""New characters come to the scene."""

from itertools import groupby
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.engine import naming
from rules.engine.changes import plain
from rules.engine.commands.base import Command, Nature, command
from rules.engine.commands.customising import add_custom_action
from rules.engine.content import CREATURE
from rules.engine.decoding import strictly
from rules.engine.entrances import entrance
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.inputs import Entries, Values, plain_text
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter, AnyState, Colour, CustomAction, Side

Name = Annotated[str, Meta(max_length=60)]
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]


def dropped_at(x: float | None, y: float | None) -> Point | None:
    return None if x is None or y is None else Point(x, y)


class Arrival(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    given_number: int = 0
    sheet: dict[str, Any]
    size: Annotated[int, Meta(ge=1, le=8)] = 1
    side: Side = Side.FOE
    hidden: bool = False
    at: Point | None = None
    """Without a place, they come in on their own side of the board."""
    colour: Colour | None = None
    portrait: str = ""
    icon: str = ""
    sheet_open: bool = False
    sells: bool = False
    description: str = ""
    own_actions: tuple[CustomAction, ...] = ()
    """Where the table already has one of these, its own version stands."""


@command("bring", internal=True)
class Bring(Command, frozen=True, kw_only=True):
    """Characters from a file, a bestiary or an encounter. Whoever builds it has checked them."""

    interleaves: ClassVar[bool] = True

    arrivals: tuple[Arrival, ...]
    title: str = ""
    """What the GM's log calls them."""

    def nature(self, state: AnyState) -> Nature:
        return Nature.CREATION

    def perform(self, play: AnyPlay) -> Steps[None]:
        if self.title:
            play.tell(f"The encounter “{self.title}” is set out.", tone=Tone.MINOR, secret=True)
        elif self.arrivals:
            number = f" × {len(self.arrivals)}" if len(self.arrivals) > 1 else ""
            play.label = f"Add {self.arrivals[0].name}{number}"
        for arrival, alike in groupby(self.arrivals):
            hidden = arrival.hidden and arrival.side is not Side.PARTY
            in_view = [other for other in play.present if hidden or not other.hidden]
            near = entrance(play, arrival.side, arrival.at)
            rooms = play.board.rooms_near(near, arrival.size, in_view)
            for each in alike:
                in_view.append((yield from _arrive(play, each, next(rooms), hidden=hidden)))


def _arrive(play: AnyPlay, arrival: Arrival, at: Point, *, hidden: bool) -> Steps[AnyCharacter]:
    try:
        sheet = strictly(arrival.sheet, play.game.sheet_type)
    except msgspec.ValidationError as error:
        raise Refused(f"{arrival.name} no longer fits this game's sheet: {error}.") from None
    name = naming.unused(arrival.name, {other.name for other in play.present})
    added = yield from play.spawn(
        name,
        sheet,
        arrival.side,
        at,
        size=arrival.size,
        icon=arrival.icon,
        hidden=hidden,
        given_number=arrival.given_number if name == arrival.name else naming.split(name)[1],
    )
    added.colour = arrival.colour or added.colour
    added.portrait, added.sheet_open = arrival.portrait, arrival.sheet_open
    added.description, added.sells = arrival.description, arrival.sells
    added.own_actions = [action.id for action in arrival.own_actions]
    for action in arrival.own_actions:
        if all(known.id != action.id for known in play.state.custom_actions):
            add_custom_action(play, replace(action, for_everyone=False))
    play.tell(f"{added} arrives.", plural="arrive")
    return added


@command("add_creatures")
class AddCreatures(Command, frozen=True, kw_only=True):
    """Some of a creature from the table's content."""

    interleaves: ClassVar[bool] = True

    creature: str
    count: Annotated[int, Meta(ge=1, le=30)] = 1
    name: Name = ""
    hidden: bool = False
    side: Side = Side.FOE
    x: Coordinate | None = None
    y: Coordinate | None = None

    def nature(self, state: AnyState) -> Nature:
        return Nature.CREATION

    def perform(self, play: AnyPlay) -> Steps[None]:
        creature = play.game.content.get(play.game.kind(CREATURE), self.creature)
        arrival = Arrival(
            name=plain_text(self.name) or creature.name,
            sheet=plain(creature.value),
            size=creature.squares,
            at=dropped_at(self.x, self.y),
            colour=creature.colour,
            portrait=creature.picture,
            icon=creature.icon,
            description=creature.description,
            own_actions=creature.own_actions,
            side=self.side,
            hidden=self.hidden,
        )
        yield from Bring(arrivals=(arrival,) * self.count).perform(play)


@command("create_character", internal=True)
class CreateCharacter(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    name: Name
    entries: Entries = {}

    def nature(self, state: AnyState) -> Nature:
        return Nature.CREATION

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not (name := plain_text(self.name)):
            raise Refused("Give the character a name.")
        choices = Values(play.read(play.game.creation_inputs(play), self.entries, None))
        sheet = play.game.create(play, choices)
        character = yield from play.spawn(name, sheet, Side.PARTY, entrance(play, Side.PARTY))
        character.icon = play.game.icon_for(sheet)
        play.tell(f"{character} joins the party.")
        play.label = f"Create {character}"
