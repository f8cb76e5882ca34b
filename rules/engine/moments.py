"""The points in an act at which someone else may cut in. A game may add its own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from rules.engine.actions import Act
from rules.engine.board import Area
from rules.engine.effects.language import Verdict
from rules.engine.grids import Footprint, Point
from rules.engine.situation import Situation
from rules.engine.state import Character, Readied, S, When

DOORWAY = 0.25
"""A token whose edge is this near to an open door, in squares, is in the doorway."""


@dataclass
class Moment(Generic[S]):
    act: Act[S, Any, Any]

    @property
    def actor(self) -> Character[S]:
        return self.act.actor

    @property
    def area(self) -> Area | None:
        """Ground that it threatens, to be shown to whoever may react."""
        return None

    @property
    def harm(self) -> int:
        """The damage that has been done, for a formula's `@harm`."""
        return 0

    @property
    def is_cancelled(self) -> bool:
        return bool(self.act.foiled)

    def victims(self, table: Situation[S, Any, Any]) -> list[Character[S]]:
        """Those who are attacked or hit."""
        return []

    @property
    def pushes_from(self) -> Point | None:
        """Where a push comes from, if it is the actor's own effect that pushes them."""
        return None

    @property
    def to_rule_on(self) -> str:
        """What the GM is told with a question that it leads to, if not the action's name."""
        return ""

    def cancel(self, reason: str) -> None:
        self.act.foiled = reason

    def describe(self) -> str:
        raise NotImplementedError

    def gist(self) -> str:
        """A description that fits the two lines of a prompt."""
        return self.describe()

    def small_print(self) -> str:
        """What the gist leaves out."""
        return ""

    def meets(self, table: Situation[S, Any, Any], owner: Character[S], readied: Readied) -> bool:
        """Whether this is what the owner's trigger is watching for."""
        return False


@dataclass
class Declared(Moment[S]):
    """Paid for, but not yet rolled."""

    def describe(self) -> str:
        return f"{self.actor} declares {self.act.describe()}"

    def gist(self) -> str:
        several = len(self.act.targets) > 1
        return f"{self.actor} declares {self.act.action.name}" if several else self.describe()

    def small_print(self) -> str:
        targets = self.act.targets
        return f"On {', '.join(map(str, targets))}." if len(targets) > 1 else ""

    def victims(self, table: Situation[S, Any, Any]) -> list[Character[S]]:
        return self.act.action.attacked(table, self.act)

    def meets(self, table: Situation[S, Any, Any], owner: Character[S], readied: Readied) -> bool:
        victims = self.victims(table)
        match readied.when:
            case When.ATTACKS_ME:
                return any(victim is owner for victim in victims)
            case When.ATTACKS_ALLY:
                return any(victim is not owner and victim.allied_with(owner) for victim in victims)
            case _:
                return readied.when is When.ACTS


@dataclass
class Tripped(Moment[S]):
    """Someone has entered a trap."""

    name: str
    came_from: Point

    @property
    def pushes_from(self) -> Point:
        """Just ahead, so that they go back the way they came."""
        at = self.actor.at
        return at.shifted(at.x - self.came_from.x, at.y - self.came_from.y)

    @property
    def to_rule_on(self) -> str:
        return f"{self.describe()}."

    def describe(self) -> str:
        return f"{self.actor} sets off “{self.name}”"


@dataclass
class Stepped(Moment[S]):
    """One square into a move, or about to take the first step."""

    previous: Point | None
    next: Point | None

    def describe(self) -> str:
        if self.previous is None:
            return f"{self.actor} starts to move"
        return f"{self.actor} is on the move" if self.next else f"{self.actor} arrives"

    def came_beside(self, table: Situation[S, Any, Any], other: Character[S]) -> bool:
        if self.previous is None or not table.board.adjacent(self.actor, other):
            return False
        return not table.board.adjacent(
            Footprint(self.previous, self.actor.size, self.actor.height), other
        )

    def meets(self, table: Situation[S, Any, Any], owner: Character[S], readied: Readied) -> bool:
        match readied.when:
            case When.ADJACENT:
                return self.came_beside(table, owner)
            case When.ENTERS if readied.area and self.previous:
                return table.board.covers(readied.area, self.actor)
            case When.DOOR if self.previous and (door := table.board.doors.get(readied.door or "")):
                return door.open and door.gap_to(self.actor) <= DOORWAY
            case _:
                return readied.when is When.MOVES


@dataclass
class Opened(Moment[S]):
    door: str

    def describe(self) -> str:
        return f"{self.actor} opens a door"

    def meets(self, table: Situation[S, Any, Any], owner: Character[S], readied: Readied) -> bool:
        return readied.when is When.ACTS or readied.door == self.door


@dataclass
class Struck(Moment[S]):
    """After the hit and before the damage. A reaction may put another `target` in the way."""

    target: Character[S]
    by: Character[S] | None = field(default=None, kw_only=True)
    """Who strikes, if not the one whose act it is: a defender who has won."""
    result: str = field(default=Verdict.SUCCESS, kw_only=True)
    """Which of the script's outcomes it earns, for a game with better and worse hits."""
    die: int = field(default=0, kw_only=True)
    """What `@die` means in that outcome."""
    stopped: str = field(default="", kw_only=True)
    """Why this one blow does not land."""
    margin: Callable[[], int] | None = field(default=None, kw_only=True)
    """By how much it hits as things stand, where a reaction can still raise the defence."""

    @property
    def now_misses(self) -> bool:
        return self.margin is not None and self.margin() < 0

    @property
    def actor(self) -> Character[S]:
        return self.by or self.act.actor

    @property
    def is_cancelled(self) -> bool:
        return bool(self.stopped or self.act.foiled) or self.now_misses

    def victims(self, table: Situation[S, Any, Any]) -> list[Character[S]]:
        return [self.target]

    def cancel(self, reason: str) -> None:
        self.stopped = reason

    def describe(self) -> str:
        return f"{self.actor} is about to hurt {self.target}"

    def meets(self, table: Situation[S, Any, Any], owner: Character[S], readied: Readied) -> bool:
        an_ally = self.target is not owner and self.target.allied_with(owner)
        return readied.when is When.HITS_ALLY and an_ally
