"""An action is a declaration; an act is one character taking it."""

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, Generic

from msgspec import Meta, Struct

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.effects import requirements, rolling
from rules.engine.effects.language import Need, NoRoll, Script, Trigger, Verdict
from rules.engine.icons import Icon
from rules.engine.inputs import AnyInput, Entries, Path, Target, Values
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W
from rules.engine.statuses import Doing

if TYPE_CHECKING:
    from rules.engine.moments import Moment
    from rules.engine.play import Play


NO_SCRIPT = Script()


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
    """A game subclasses this once for each procedure, and fills its catalogue with instances.

    What an action does is its procedure, its script, or the one and then the other.
    """

    id: str
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    summary: Annotated[str, Meta(title="Summary", max_length=500)]
    icon: Icon = ""
    group: str = ""
    automation: Automation = Automation.AUTOMATIC
    attack: bool = False
    spell: bool = False
    counts_as: tuple[str, ...] = ()
    """What else a condition may forbid it as. With a `Path` to fill in, it counts as moving."""
    despite: tuple[str, ...] = ()
    """The conditions that do not forbid it, whatever they declare: a crawl despite being prone."""
    provokes: bool = True
    """Declaring it opens a reaction window. A move opens its own as it goes instead."""
    anytime: bool = False
    """A player may take it, unprompted, on someone else's turn."""
    prompted: str = ""
    """When it is offered, for an action that is only ever taken in reply to something."""
    uses_up: bool = False
    """It is an item's ability, and uses up one of that item."""
    script: Annotated[Script, Meta(title="Trigger, cost and effects")] = NO_SCRIPT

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

    def casts(self, act: "Act[S, W, H, L]") -> bool:
        """Whether it is a spell, as it was filled in."""
        return self.spell

    def attacked(self, table: Situation[S, W, H, L], act: "Act[S, W, H, L]") -> list[Character[S]]:
        """Whom it is about to attack, for those who wait on that."""
        return requirements.targets(table, act) if self.attack else []

    def forecast(self, table: Situation[S, W, H, L], act: "Act[S, W, H, L]") -> Iterable[Fact]:
        """The modifiers and the exact chance, shown before anything is spent."""
        return ()

    def appeal(self, table: Situation[S, W, H, L], actor: Character[S]) -> int:
        """How readily a bot takes it, as a weight among what is available."""
        return 10 if self.attack else 0

    def pay(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> None:
        """Spend what it costs. This stays spent if a reaction foils the act."""

    def postpone(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> bool:
        """Put the act off until time passes, and say so. Nothing is then paid or resolved."""
        return False

    def resolve(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> Steps[None]:
        """The procedure. Its rolls reach the script's outcomes through `Act.report`."""
        yield from ()

    def take_effect(
        self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]", script: Steps[None]
    ) -> Steps[None]:
        """The procedure and then the script. One that plays the script itself leaves that out."""
        yield from self.resolve(play, act)
        yield from script

    # The procedure and the script together, as the engine and the screens ask for them

    @property
    def is_triggered(self) -> bool:
        return self.script.trigger is not Trigger.ON_MY_TURN

    @property
    def offered_when(self) -> str:
        """Empty for an action that is taken from the tray."""
        return f"When: {self.script.trigger.label}" if self.is_triggered else self.prompted

    def form(self, table: Situation[S, W, H, L], actor: Character[S]) -> Sequence[AnyInput]:
        own = self.inputs(table, actor)
        if self.script is NO_SCRIPT:
            return own
        scripted = {each.name: each for each in requirements.inputs(table, self.script, actor)}
        for field in own:
            for name in (
                ("target", "targets") if field.name in ("target", "targets") else [field.name]
            ):
                scripted.pop(name, None)
        return [*scripted.values(), *own]

    def full_price(self, table: Situation[S, W, H, L], actor: Character[S]) -> str:
        parts = [self.price(table, actor), *requirements.price(table, self, actor)]
        return ", ".join(filter(None, parts))

    def full_forecast(self, table: Situation[S, W, H, L], act: "Act[S, W, H, L]") -> list[Fact]:
        return [*self.forecast(table, act), *rolling.forecast(table, act)]

    def barred(
        self,
        table: Situation[S, W, H, L],
        actor: Character[S],
        *doings: str,
        scripted: bool = True,
    ) -> str | None:
        """A condition that forbids it, or a failed requirement of its procedure or script."""
        if actor.conditions and not self.is_involuntary:
            flagged = ((Doing.ATTACKING, self.attack), (Doing.CASTING, self.spell))
            doings = (*doings, *self.counts_as, *(doing for doing, flag in flagged if flag))
            if reason := conditions.forbidding(table, actor, *doings, despite=self.despite):
                return reason
        return self.unmet(table, actor) or requirements.unmet(
            table, self.script.needs if scripted else (), actor, actor
        )

    @property
    def is_involuntary(self) -> bool:
        """Whether it happens to its owner, as a poisoned bite does, and is not their doing."""
        script = self.script
        return script.trigger is Trigger.FELLED or (script.unasked and self.is_triggered)

    @property
    def happens_when_down(self) -> bool:
        """Whether the very blow that fells its owner can set it off."""
        return self.is_involuntary and self.script.trigger in (Trigger.FELLED, Trigger.HARMED)


class Scripted(Action[S, W, H, L], frozen=True, kw_only=True):
    """An action that is nothing but its script."""

    attack: Annotated[bool, Meta(title="It is an attack")] = False
    spell: Annotated[bool, Meta(title="It is a spell")] = False

    def unmet(self, table: Situation[S, W, H, L], actor: Character[S]) -> str | None:
        return "Down" if table.game.is_down(actor) and not self.happens_when_down else None

    def resolve(self, play: "Play[S, W, H, L]", act: "Act[S, W, H, L]") -> Steps[None]:
        announced = act.timing is Timing.REACTION and not self.script.unasked
        if isinstance(self.script.roll, NoRoll) and not announced:
            play.tell(f"{act.actor}: {act.describe()}.")
        yield from ()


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
        inputs = table.form_of(action, actor)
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
        self.route = next((field for field in inputs if isinstance(field, Path)), None)
        """The input that says how far the actor may go."""
        self.needs: Sequence[Need] = action.script.needs
        """The requirements that a reaction can still break. Paying may have used some up."""
        self.foiled = ""
        """Set by a reaction, to the reason, to stop this act where it is."""
        self.waved_on: set[str] = set()
        """Ids of those who have passed on reacting to it."""
        self.results: list[tuple[Character[S] | None, str, int]] = []

    def report(
        self, result: str | bool, target: Character[S] | None = None, *, die: int = 0
    ) -> None:
        """Note how one of the procedure's rolls came out, so that the script's outcome follows.

        `die` is what `@die` means in that outcome. `reactions.strike` reports a hit by itself.
        """
        if isinstance(result, bool):
            result = Verdict.SUCCESS if result else Verdict.FAILURE
        self.results.append((target, result, die))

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


AnyAction = Action[Any, Any, Any]
