"""What a game is: a few declarations, and the answers to small named questions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from msgspec import Struct

from rules.engine.actions import Act, Action
from rules.engine.board import Area, Scale, Scene
from rules.engine.display import Check, Held, Panel, Pool
from rules.engine.fields import Slot
from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Values
from rules.engine.moments import Moment
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.scenery import Plan
from rules.engine.situation import Situation
from rules.engine.state import Character, H, S, Side, State, W


@dataclass(frozen=True)
class Creature(Generic[S]):
    """A ready-made character. Each one on a table gets its own copy of the sheet."""

    name: str
    sheet: S
    size: int = 1


@dataclass(frozen=True)
class Role(Generic[S]):
    creature: Creature[S]
    side: Side
    at: Point
    hidden: bool = False


@dataclass(frozen=True, kw_only=True)
class Sample(Generic[S, W]):
    id: str
    title: str
    opening: str
    """A sentence or two to set the scene."""
    cast: Sequence[Role[S]]
    columns: int = 20
    rows: int = 14
    plan: Plan = field(default_factory=Plan)
    fight: bool = True
    world: W | None = None


@dataclass(frozen=True, kw_only=True)
class Control(Generic[S, W, H]):
    """A button of the GM's that belongs to no character: Draw, Rest, Next day."""

    id: str
    label: str
    resolve: Callable[[Play[S, W, H], Values], Steps[None]]
    inputs: Sequence[AnyInput] = ()
    hint: str = ""
    primary: bool = False
    """It is how the fight moves on when nobody is acting."""


class Game(ABC, Generic[S, W, H]):
    id: str
    name: str
    tagline: str
    sheet_type: type[S]
    world_type: type[W]
    house_type: type[H]
    scale: Scale
    actions: Sequence[Action[S, W, H]]
    bestiary: Sequence[Creature[S]]
    samples: Sequence[Sample[S, W]]
    """The first is the sample fight."""
    conditions: Sequence[str] = ()
    """Names that the rules notice, offered when a condition is added by hand."""
    stock: Mapping[str, Mapping[str, Struct]] = {}
    """Ready-made rows by name, for each list that has some: `{"sheet.items": {"Axe": ...}}`."""
    importers: Mapping[str, Callable[[bytes], Creature[S]]] = {}
    """Readers of other programs' character files, by the name of the format."""

    @property
    def state_type(self) -> type[State[S, W, H]]:
        return State[self.sheet_type, self.world_type, self.house_type]  # type: ignore[name-defined]

    def new_state(self, scene_id: str) -> State[S, W, H]:
        scene = Scene(id=scene_id, name="The table", scale=self.scale)
        return State(
            scenes={scene_id: scene},
            scene=scene_id,
            world=self.world_type(),
            house=self.house_type(),
        )

    # Characters

    def creation_inputs(self, table: Situation[S, W, H]) -> Sequence[AnyInput]:
        """The choices that make a character. Their defaults alone must make a playable one."""
        return ()

    @abstractmethod
    def create(self, play: Play[S, W, H], choices: Values) -> S: ...

    @abstractmethod
    def pools(self, table: Situation[S, W, H], character: Character[S]) -> Sequence[Pool]:
        """The first is the health that a token shows."""

    @abstractmethod
    def is_down(self, character: Character[S]) -> bool:
        """Out of the fight, for now or for good."""

    def badges(self, table: Situation[S, W, H], character: Character[S]) -> Iterable[str]:
        """States that anyone can see and that follow from the sheet, such as Dying.

        Outside a fight they may depend on this character alone.
        """
        return ()

    def zones(self, table: Situation[S, W, H], character: Character[S]) -> Iterable[Area]:
        """Ground that the character has put under some effect, to be outlined on the board."""
        return ()

    @abstractmethod
    def checks(self, table: Situation[S, W, H], character: Character[S]) -> Sequence[Check]: ...

    @abstractmethod
    def roll_check(
        self, play: Play[S, W, H], character: Character[S], check: str, modifier: int
    ) -> Steps[None]: ...

    def adjust(
        self, play: Play[S, W, H], character: Character[S], pool: Pool, change: int
    ) -> Steps[None]:
        """Damage or heal by hand. A game with rules for reaching 0 sends it through them."""
        Slot.at(character.sheet, pool.path).set(min(max(pool.value + change, 0), pool.maximum))
        yield from self.after_edit(play, character)

    def after_edit(self, play: Play[S, W, H], character: Character[S]) -> Steps[None]:
        """Draw the consequences of a number that was changed by hand."""
        yield from ()

    # Fights

    @abstractmethod
    def start_fight(self, play: Play[S, W, H]) -> Steps[None]:
        """`play.fight` exists, with its members."""

    def join_fight(self, play: Play[S, W, H], character: Character[S]) -> Steps[None]:
        """They are already last among `play.fight.members`."""
        yield from ()

    def leave_fight(self, play: Play[S, W, H], character: Character[S]) -> Steps[None]:
        """They are still among the members, and may hold the turn. Nobody else's turn changes."""
        yield from ()

    def end_fight(self, play: Play[S, W, H]) -> Steps[None]:
        """Clear what the fight left in the world and on the sheets."""
        yield from ()

    def acting(self, table: Situation[S, W, H]) -> Sequence[Character[S]]:
        """Who may take a turn now. Asked only in a fight."""
        return [table.active] if table.active else []

    def turn_note(self, table: Situation[S, W, H], character: Character[S]) -> str:
        """What is left of an acting character's turn, for whoever plays them."""
        return ""

    @abstractmethod
    def end_turn(self, play: Play[S, W, H]) -> Steps[None]:
        """Move the fight on. This must work from any state, even with nobody acting."""

    def after_action(self, play: Play[S, W, H], act: Act[S, W, H]) -> Steps[None]:
        """Follows each act from the tray or called with Now!: the place to end a spent turn."""
        yield from ()

    def interrupts(self, play: Play[S, W, H], moment: Moment[S]) -> Steps[None]:
        """Reactions that need no readying. Every window ends by calling this."""
        yield from ()

    def held(self, table: Situation[S, W, H], character: Character[S]) -> Held | None:
        """A token or a turn that they are keeping for later. Asked only in a fight."""
        return None

    def let_go(self, play: Play[S, W, H], character: Character[S]) -> None:
        """Give up what `held` names."""

    @abstractmethod
    def move_action(self, table: Situation[S, W, H], character: Character[S]) -> str:
        """The id of the action that a drag means in a fight. It has a `Path` input."""

    # The table

    def controls(self, table: Situation[S, W, H]) -> Sequence[Control[S, W, H]]:
        return ()

    def panels(self, table: Situation[S, W, H]) -> Sequence[Panel]:
        """The turn order and whatever else the whole table follows."""
        return ()


AnyGame = Game[Any, Any, Any]
