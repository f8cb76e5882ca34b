"""An action is a declaration; an act is one character taking it."""

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, Generic

from msgspec import Meta, Struct

from rules.engine.display import Fact
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Entries, Target, Values
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, Side, W

if TYPE_CHECKING:
    from rules.engine.moments import Moment
    from rules.engine.play import Play


class Automation(StrEnum):
    AUTOMATIC = "automatic"
    RULING = "ruling"
    """The rulebook itself asks the GM."""


class Timing(Enum):
    TURN = auto()
    """On the actor's own turn in a fight."""
    READIED = auto()
    """The response of a readied action, paid for when it was armed."""
    REACTION = auto()
    """Out of turn, at whatever the game charges for that."""
    FREE = auto()
    """Outside a fight, or granted by the GM or by another rule."""


class Action(Struct, Generic[S, W, H, L], frozen=True, kw_only=True):
    """A game subclasses this once for each procedure, and fills its catalogue with instances."""

    id: str
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    summary: Annotated[str, Meta(title="Summary", max_length=500)]
    group: str = ""
    automation: Automation = Automation.AUTOMATIC
    attack: bool = False
    provokes: bool = True
    """Declaring it opens a reaction window. A move opens its own as it goes instead."""
    anytime: bool = False
    """A player may take it, unprompted, on someone else's turn."""
    prompted: str = ""
    """When it is offered, for an action that is only ever taken in reply to something."""

    def price(self, table: Situation[S, W, H, L], actor: Character[S]) -> str:
        """The cost in a word or two, for the tray."""
        return ""

    def listed(self, table: Situation[S, W, H, L], actor: Character[S]) -> bool:
        """Whether it belongs in this character's tray at all just now."""
        return True

    def unmet(self, table: Situation[S, W, H, L], actor: Character[S]) -> str | None:
        """A requirement that fails. It is checked again after `pay` and after any reaction."""
        return None

    def unaffordable(
        self, table: Situation[S, W, H, L], actor: Character[S], timing: Timing
    ) -> str | None:
        """Why even the cheapest form of it cannot be paid for."""
        return None

    def inputs(self, table: Situation[S, W, H, L], actor: Character[S]) -> Sequence[AnyInput]:
        return ()

    def objection(self, table: Situation[S, W, H, L], act: "Act[S, W, H, L]") -> str | None:
        """What is wrong with the inputs taken together."""
        return None

    def fits(self, table: Situation[S, W, H, L], actor: Character[S], moment: "Moment[S]") -> bool:
        """Whether it can be the readied response to this moment."""
        return True

    def forecast(self, table: Situation[S, W, H, L], act: "Act[S, W, H, L]") -> Iterable[Fact]:
        """The modifiers and the exact chance, shown before anything is spent."""
        return ()

    def appeal(self, table: Situation[S, W, H, L], actor: Character[S]) -> int:
        """How readily a bot takes it, as a weight among what is available."""
        return 10 if self.attack else 0

    def pay(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> None:
        """Spend what it costs. This stays spent if a reaction foils the act."""

    def resolve(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> Steps[None]:
        raise NotImplementedError


class Act(Values, Generic[S, W, H, L]):
    def __init__(
        self,
        table: Situation[S, W, H, L],
        actor: Character[S],
        action: Action[S, W, H, L],
        entries: Entries,
        timing: Timing,
        *,
        moment: "Moment[S] | None" = None,
        overruled: bool = False,
    ) -> None:
        """Read the entries against the action's inputs, or refuse them."""
        inputs = action.inputs(table, actor)
        super().__init__(table.read(inputs, entries, actor, overruled=overruled))
        self.actor = actor
        self.action = action
        self.entries = entries
        self.timing = timing
        self.overruled = overruled
        self.moment = moment
        """What it is a reaction to."""
        self.picked = {
            field.name: [table.character(picked) for picked in self.ids(field.name)]
            for field in inputs
            if isinstance(field, Target)
        }
        self.foiled = ""
        """Set by a reaction, to the reason, to stop this act where it is."""
        self.waved_on: set[str] = set()
        """Ids of those who have passed on reacting to it."""

    def character(self, name: str) -> Character[S]:
        return self.picked[name][0]

    @property
    def target(self) -> Character[S]:
        return self.character("target")

    @property
    def targets(self) -> list[Character[S]]:
        """Everyone picked as "target" or "targets"."""
        return [*self.picked.get("target", ()), *self.picked.get("targets", ())]

    def describe(self) -> str:
        at = ", ".join(str(target) for target in self.targets if target is not self.actor)
        return f"{self.action.name} on {at}" if at else self.action.name


def hindrance(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    timing: Timing,
    *,
    overruled: bool = False,
) -> str | None:
    """Why the action cannot be taken whatever is filled in."""
    if actor.gone:
        return "Not on this scene"
    if timing is not Timing.FREE and actor.side is Side.NPC:
        return "An NPC takes no part in a fight"
    if timing is Timing.TURN and not table.may_act(actor):
        return "Not their turn"
    if reason := action.unmet(table, actor) or action.unaffordable(table, actor, timing):
        return reason
    for field in action.inputs(table, actor):
        if not isinstance(field, Choice) or field.available:
            continue
        if not isinstance(field, Target):
            return field.options[0].unavailable if field.options else f"No {field.label.lower()}"
        if not field.optional and not (overruled and field.options):
            return "Nobody in reach" if field.options else "Nobody to use it on"
    return None


def declare(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    entries: Entries,
    timing: Timing,
    *,
    moment: "Moment[S] | None" = None,
    overruled: bool = False,
) -> Act[S, W, H, L]:
    """An act that is legal right now, or a refusal that says why not."""
    if reason := hindrance(table, actor, action, timing, overruled=overruled):
        raise Refused(f"{action.name}: {reason}.")
    act = Act(table, actor, action, entries, timing, moment=moment, overruled=overruled)
    if reason := action.objection(table, act):
        raise Refused(f"{action.name}: {reason}.")
    return act


def timing_for(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    *,
    overruled: bool = False,
) -> Timing:
    """The timing of an action that is taken from the tray."""
    if not table.in_fight or table.state.in_reserve(actor.id):
        return Timing.FREE
    if table.may_act(actor):
        return Timing.TURN
    if action.anytime:
        return Timing.REACTION
    return Timing.FREE if overruled else Timing.TURN


def unavailable(
    table: Situation[S, W, H, L],
    actor: Character[S],
    action: Action[S, W, H, L],
    *,
    overruled: bool = False,
) -> str | None:
    """Why the action cannot be taken from the tray."""
    timing = timing_for(table, actor, action, overruled=overruled)
    return action.prompted or hindrance(table, actor, action, timing, overruled=overruled)


AnyAction = Action[Any, Any, Any]
