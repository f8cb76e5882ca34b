"""What every action declares: when it can be taken, on whom, and at what cost."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import conditions
from rules.engine.actions import Action, Timing
from rules.engine.display import Fact
from rules.engine.effects import requirements, running
from rules.engine.effects.language import Cost, Need, Push, Script
from rules.engine.inputs import AnyInput, Target
from rules.engine.prompts import Steps
from rules.games.world_saga import feats, movement, plans, status, tolerances
from rules.games.world_saga.context import Context
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Declaration, Local
from rules.games.world_saga.sheet import Kit, Sheet, Weapon
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.terms import Effort, Group, Mode, Skill, Span, Tolerance, Tool
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import World

OwnScript = Annotated[Script, Meta(title="Trigger, cost and effects")]

AN_ACTION = Cost(Effort.ACTION)


class Tier(StrEnum):
    """A tier of Attention. The house rules give each its points."""

    NONE = "none"
    SPECIAL = "special"
    TRAINED = "trained"
    EXPERT = "expert"
    MASTER = "master"

    def points(self, house: House) -> int:
        return 0 if self is Tier.NONE else int(getattr(house.tests, f"{self}_cost"))


class Once(StrEnum):
    A_DAY = auto()
    A_DAY_EACH = auto()
    """Once a day for each target, whoever takes the action."""


class Phase(StrEnum):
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
    """A script with a time, a place and a price. Outside a fight, taking one only declares it."""

    modes: Annotated[tuple[Mode, ...], Meta(title="Modes")] = (Mode.COMBAT,)
    tier: Annotated[Tier, Meta(title="Attention")] = Tier.NONE
    spends: Annotated[tuple[Spend, ...], Meta(title="Spends")] = ()
    script: OwnScript = Script(cost=AN_ACTION)
    tool: Tool | None = None
    aid: Tool | None = None
    """Tools that are used if they are at hand."""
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
    tempts: tuple[Need, ...] = ()
    """A bot gives it its weight only when these are met."""
    flair: Skill | None = None
    """A bot gives it its weight only if it is trained in this skill."""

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

    def own_effort(self, table: Situation, actor: Character) -> Effort | None:
        """What it takes out of a turn, where that varies and so is not in the script."""
        return None

    def attention(self, house: House) -> int:
        """A turn has no room for reactions, so one that is not Free costs a special action's."""
        chosen = self.is_triggered and not self.is_involuntary
        reacts = chosen and self.script.cost.takes not in ("", Effort.FREE)
        return max(self.tier.points(house), Tier.SPECIAL.points(house) * reacts)

    def price(self, table: Situation, actor: Character) -> str:
        if not table.in_fight:
            return "At once" if self.at_once else self.span(table).label
        effort = self.own_effort(table, actor)
        return effort.label if effort else ""

    def full_price(self, table: Situation, actor: Character) -> str:
        points = self.attention(table.house)
        parts = (super().full_price(table, actor), f"{points} Attention" if points else "")
        return ", ".join(filter(None, parts))

    def listed(self, table: Situation, actor: Character) -> bool:
        if self.prompted:
            return table.in_fight and not self.barred(table, actor)
        if status.mode(table) not in self.modes:
            return False
        if not self.situational:
            return True
        targets = (each for each in table.form_of(self, actor) if isinstance(each, Target))
        unmet = requirements.unmet(table, self.script.needs, actor, actor)
        return not unmet and all(each.options for each in targets)

    def appeal(self, table: Situation, actor: Character) -> int:
        apt = self.flair is None or actor.sheet.trained(self.flair)
        return (
            self.weight if apt and not requirements.unmet(table, self.tempts, actor, actor) else 0
        )

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if (down := status.down(actor)) and not self.happens_when_down:
            return down.label
        return f"No {self.tool.label}" if self.tool and not actor.sheet.kit(self.tool) else None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        effort = self.own_effort(table, actor)
        if effort and (reason := table.game.vocabulary.cannot_take(table, actor, effort, timing)):
            return reason
        if self.once is Once.A_DAY and self.done_today(table, actor):
            return "Once a day"
        if points := self.attention(table.house):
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

    def done_today(self, table: Situation, character: Character) -> bool:
        return character.sheet.record.daily.get(self.id) == table.world.day

    # The form

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [feats.FOLLOW] * any(isinstance(each, Push) for each in self.script.every_effect())

    def form(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        def untended(field: Target) -> Target:
            left = (
                o for o in field.options if not self.done_today(table, table.character(o.value))
            )
            return replace(field, options=tuple(left))

        limited, fields = self.once is Once.A_DAY_EACH, super().form(table, actor)
        return [untended(f) if limited and isinstance(f, Target) else f for f in fields]

    def objection(self, table: Situation, act: Act) -> str | None:
        for partner in act.targets if self.together and not act.overruled else ():
            if down := status.down(partner):
                return f"{partner} is {down.label}, and cannot join in"
            plan = plans.of(table, partner.id).get(self.slot(table))
            if plan and plan.character != act.actor.id and not table.in_fight:
                return f"{partner} has other plans, and would have to Call Off"
        moving = "path" in act and not act.overruled
        swims = Is.DROWNING in self.despite
        if moving and table.in_fight and table.footing(act.actor).here.swum and not swims:
            return "In the water, so Swim"
        return movement.obstruction(table, act.actor, act.path()) if moving else None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        for spend in self.outlay(act.actor):
            yield Fact(f"Spends {spend.describe(table)}", f"{spend.in_store(table)} in store")

    # Doing it

    def postpone(self, play: Play, act: Act) -> bool:
        """What the GM overrules or plays in secret happens at once, unless it is travel."""
        hurried = self.phase is not Phase.TRAVEL and (act.overruled or play.in_secret)
        if play.in_fight or self.at_once or hurried or act.moment:
            return False
        actor, span, slot = act.actor, self.span_of(play, act), self.slot(play)
        entries = {f.name: act.entries.get(f.name, f.prefilled) for f in self.form(play, actor)}
        joined = [partner.id for partner in act.targets if self.together]
        plan = Declaration(actor.id, self.id, entries, span, slot, act.describe(), joined)
        plans.add(play, actor, plan)
        return True

    def pay(self, play: Play, act: Act) -> None:
        if effort := self.own_effort(play, act.actor):
            play.game.vocabulary.take(play, act, effort)
        if points := self.attention(play.house):
            act.actor.sheet.tolerances[Tolerance.ATTENTION] -= points

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        """`happen` plays the script, at the point where the procedure wants it."""
        actor, implement = act.actor, self.implement(act.actor)
        for spend in self.outlay(actor):
            spend.take(play)
        yield from self.resolve(play, act)
        yield from self.happen(Context(play, act, requirements.targets(play, act), self.script))
        if self.attack:
            conditions.end(play, actor, Is.HIDDEN)
        for limited in (act.targets or [actor]) if self.once else ():
            limited.sheet.record.daily[self.id] = play.world.day
        status.wear_out(play, actor, implement)
        if self.attention(play.house):
            tolerances.feel_strain(play, actor)

    def implement(self, actor: Character) -> Kit | Weapon | None:
        """What the work is done with. An axe does for a saw."""
        tool, sheet = self.tool or self.aid, actor.sheet
        axes = (w for w in sheet.weapons if w.group is Group.AXES and w.wear.works)
        return (tool and sheet.kit(tool)) or (next(axes, None) if tool is Tool.SAW else None)

    def happen(self, context: Context) -> Steps[None]:
        return running.run(context)
