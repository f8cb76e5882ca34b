"""What every action declares: when it can be taken, on whom, and at what cost."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, IntEnum, StrEnum, auto
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Action, Timing
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput, Path
from rules.engine.prompts import Steps
from rules.games.world_saga import movement, plans, status, tolerances, turns
from rules.games.world_saga.effects.base import Context, Effect
from rules.games.world_saga.effects.motion import Ascend, Leap, Move
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Declaration, Local
from rules.games.world_saga.needs import Need
from rules.games.world_saga.outcomes import Effects
from rules.games.world_saga.sheet import Kit, Sheet, Weapon
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.targeting import Targeting
from rules.games.world_saga.terms import Effort, Group, Is, Mode, Span, Tolerance, Tool
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import World

COMBAT = (Mode.COMBAT,)
EXPLORATION = (Mode.EXPLORATION,)
JOURNEY = (Mode.JOURNEY,)
SOJOURN = (Mode.SOJOURN,)


class Cost(StrEnum):
    """A tier of Attention. The house rules give each its points."""

    NONE = "none"
    SPECIAL = "special"
    TRAINED = "trained"
    EXPERT = "expert"
    MASTER = "master"

    def points(self, house: House) -> int:
        return 0 if self is Cost.NONE else int(getattr(house.tests, f"{self}_cost"))


class Once(Enum):
    A_TURN = auto()
    A_DAY = auto()
    A_DAY_EACH = auto()
    """Once a day for each target, whoever takes the action."""


class Phase(IntEnum):
    """The order in which declarations resolve."""

    WAKING = auto()
    TRAVEL = auto()
    GATHERING = auto()
    CAMP = auto()
    WORK = auto()
    MEAL = auto()
    SLEEP = auto()

    @property
    def is_routine(self) -> bool:
        """Whether the action fits round whatever else a character spends the time on."""
        return self in (Phase.WAKING, Phase.CAMP, Phase.MEAL, Phase.SLEEP)


class SagaAction(Action[Sheet, World, House, Local], frozen=True, kw_only=True):
    """An action with no Test. Outside a fight, taking one only declares it."""

    modes: Annotated[tuple[Mode, ...], Meta(title="Modes")] = COMBAT
    effort: Annotated[Effort, Meta(title="Takes")] = Effort.ACTION
    cost: Annotated[Cost, Meta(title="Attention")] = Cost.NONE
    spends: Annotated[tuple[Spend, ...], Meta(title="Spends")] = ()
    effects: Effects = ()
    needs: tuple[Need, ...] = ()
    tool: Tool | None = None
    aid: Tool | None = None
    """Tools that are used if they are at hand."""
    aimed_at: Targeting | None = None
    once: Once | None = None
    phase: Phase = Phase.WORK
    at_once: bool = False
    """Whether the action happens without waiting for time to pass."""
    situational: bool = False
    """Whether the action is left out of the tray until its needs are met and it has a target."""
    opens_guard: bool = False
    """Each Engaged foe gets a free attack."""
    together: bool = False
    """Whether the action takes the time of its target too."""
    keeps_hold: bool = False
    weight: int = 0
    tempts: Need | None = None
    """A bot gives it its weight only when this is met."""

    # In the tray

    def span(self, table: Situation) -> Span:
        if Mode.EXPLORATION in self.modes:
            return Span.ACTIVITY
        return Span.DAY if table.local.mode is Mode.SOJOURN else Span.PERIOD

    def span_of(self, table: Situation, act: Act) -> Span:
        """How long it takes as it was filled in."""
        return self.span(table)

    def slot(self, table: Situation) -> str:
        return self.phase.name if self.phase.is_routine else self.span(table).name

    def takes(self, table: Situation, actor: Character) -> Effort:
        return self.effort

    def price(self, table: Situation, actor: Character) -> str:
        time = "At once" if self.at_once else self.span(table).label
        attention = self.cost.points(table.house)
        parts = [self.takes(table, actor).label if table.in_fight else time]
        return ", ".join([*parts, f"{attention} Attention"] if attention else parts)

    def listed(self, table: Situation, actor: Character) -> bool:
        if self.prompted or status.mode(table) not in self.modes:
            return False
        if not self.situational:
            return True
        has_target = self.aimed_at is None or bool(self.candidates(table, actor))
        return has_target and not any(need(table, actor) for need in self.needs)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if self.tempts and self.tempts(table, actor) else self.weight

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if down := status.down(actor):
            return down.label
        if self.tool and not actor.sheet.kit(self.tool):
            return f"No {self.tool.label}"
        return next(filter(None, (need(table, actor) for need in self.needs)), None)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is Timing.TURN and (reason := self._no_time(table, actor)):
            return reason
        if self.once is Once.A_DAY and self.done_today(table, actor):
            return "Once a day"
        if points := self.cost.points(table.house):
            if actor.has(Is.RATTLED):
                return Is.RATTLED.label
            if actor.sheet.tolerances.attention < points:
                return f"Needs {points} Attention"
        if self.phase is Phase.MEAL and not self.at_once:
            return None  # The day's catch may yet fill the pot.
        return next(filter(None, (spend.shortfall(table) for spend in self.outlay(actor))), None)

    def outlay(self, actor: Character) -> tuple[Spend, ...]:
        """The stores are the party's, so a foe brings its own."""
        return () if actor.is_foe else self.spends

    def _no_time(self, table: Situation, actor: Character) -> str | None:
        if self.once is Once.A_TURN and self.id in table.local.turn.taken:
            return "Once a turn"
        return turns.cannot_take(table, self.takes(table, actor))

    def done_today(self, table: Situation, character: Character) -> bool:
        return character.sheet.record.daily.get(self.id) == table.world.day

    # The form

    def every_effect(self) -> Iterator[Effect]:
        yield from self.effects

    def candidates(self, table: Situation, actor: Character) -> list[Character]:
        everyone = self.aimed_at.candidates(table, actor) if self.aimed_at else []
        limited = self.once is Once.A_DAY_EACH
        return [other for other in everyone if not (limited and self.done_today(table, other))]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        asked = {f.name: f for effect in self.every_effect() for f in effect.inputs(table, actor)}
        return [*self.aiming(table, actor), *self._route(table, actor), *asked.values()]

    def aiming(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
        if aim := self.aimed_at:
            among = self.candidates(table, actor)
            reach = status.squares(table, aim.squares) if aim.squares and table.in_fight else None
            if aim.most:
                yield table.targets(actor, among, reach=reach, most=aim.most(actor))
            else:
                yield table.target(actor, among, reach=reach, optional=aim.optional)

    def _route(self, table: Situation, actor: Character) -> Iterator[Path]:
        moves = [
            e for e in self.every_effect() if isinstance(e, Move) and not isinstance(e, Ascend)
        ]
        if moves:
            farthest = status.squares(table, max(move.distance(actor) for move in moves))
            optional = not table.in_fight or any(isinstance(move, Leap) for move in moves)
            yield Path(label="To", reach=farthest, optional=optional)

    def objection(self, table: Situation, act: Act) -> str | None:
        for partner in act.targets if self.together and not act.overruled else ():
            if down := status.down(partner):
                return f"{partner} is {down.label}, and cannot join in"
            plan = plans.of(table, partner.id).get(self.slot(table))
            if plan and plan.character != act.actor.id and not table.in_fight:
                return f"{partner} has other plans, and would have to Call Off"
        moving = "path" in act and not act.overruled
        return movement.obstruction(table, act.actor, act.path()) if moving else None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        for spend in self.outlay(act.actor):
            yield Fact(f"Spends {spend.describe(table)}", f"{spend.in_store(table)} in store")

    # Doing it

    def waits(self, play: Play, act: Act) -> bool:
        """What the GM overrules or plays in secret happens at once, unless it is travel."""
        hurried = self.phase is not Phase.TRAVEL and (act.overruled or play.in_secret)
        return not (play.in_fight or self.at_once or hurried)

    def pay(self, play: Play, act: Act) -> None:
        if self.waits(play, act):
            return
        actor, effort = act.actor, self.takes(play, act.actor)
        if act.timing is Timing.TURN:
            turns.take(play, self.id, effort)
        if effort is Effort.ACTION and not self.keeps_hold:
            status.let_go(play, actor)
        if points := self.cost.points(play.house):
            actor.sheet.tolerances[Tolerance.ATTENTION] -= points

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if self.waits(play, act):
            self._declare(play, act)
            return
        actor = act.actor
        implement = self.implement(actor)
        for spend in self.outlay(actor):
            spend.take(play)
        yield from self.happen(Context(play, act, act.targets))
        if self.once in (Once.A_DAY, Once.A_DAY_EACH):
            for limited in act.targets or [actor]:
                limited.sheet.record.daily[self.id] = play.world.day
        status.wear_out(play, actor, implement)
        if self.cost.points(play.house):
            tolerances.feel_strain(play, actor)

    def implement(self, actor: Character) -> Kit | Weapon | None:
        """What the work is done with. An axe does for a saw."""
        tool, sheet = self.tool or self.aid, actor.sheet
        axes = (w for w in sheet.weapons if w.group is Group.AXES and w.wear.works)
        return (tool and sheet.kit(tool)) or (next(axes, None) if tool is Tool.SAW else None)

    def happen(self, context: Context) -> Steps[None]:
        yield from context.apply(self.effects)

    def _declare(self, play: Play, act: Act) -> None:
        actor, span, slot = act.actor, self.span_of(play, act), self.slot(play)
        entries = {f.name: act.entries.get(f.name, f.prefilled) for f in self.inputs(play, actor)}
        joined = [partner.id for partner in act.targets if self.together]
        plan = Declaration(actor.id, self.id, entries, span, slot, act.describe(), joined)
        plans.add(play, actor, plan)
