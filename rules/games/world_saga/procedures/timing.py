"""The actions that are about the turn itself."""

from collections.abc import Iterable, Sequence

from rules.engine import reactions, readying
from rules.engine.actions import Timing, declare, hindrance
from rules.engine.display import Fact
from rules.engine.effects.language import At, Script
from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput, Choice, Option
from rules.engine.prompts import Steps
from rules.games.world_saga import plans, targeting, turns
from rules.games.world_saga.procedures.action import OwnScript, SagaAction
from rules.games.world_saga.procedures.attack import Attack
from rules.games.world_saga.procedures.weapons import TRAINING_FOR
from rules.games.world_saga.terms import Effort, Group
from rules.games.world_saga.types import Act, Character, Play, Situation


class Delay(SagaAction, frozen=True, kw_only=True):
    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        fresh = timing is Timing.TURN and not table.local.turn.taken
        return None if fresh else "Only at the start of their turn"

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        turns.ORDER.delay(play, actor)
        play.local.turn.over = True
        play.tell(f"{actor} delays, and may step back in after anyone's turn.")
        yield from ()


class StepIn(SagaAction, frozen=True, kw_only=True):
    def listed(self, table: Situation, actor: Character) -> bool:
        return table.in_fight and actor.id in table.fight.order.delaying

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        turns.ORDER.step_in(play, actor)
        play.tell(f"{actor} will take the next turn.")
        yield from ()


class CallOff(SagaAction, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        declared = plans.of(table, actor.id).values()
        offered = tuple(Option(plan.id, plan.words) for plan in declared)
        return [Choice(name="plan", label="Declaration", options=offered)] if offered[1:] else []

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        for plan in plans.of(play, act.actor.id).values():
            if "plan" not in act or act.text("plan") == plan.id:
                plans.call_off(play, act.actor, plan)
        yield from ()


class Ready(SagaAction, frozen=True, kw_only=True):
    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        responses = [
            action
            for action in table.actions_of(actor)
            if isinstance(action, SagaAction)
            and not isinstance(action, Ready)
            and action.script.cost.takes == Effort.ACTION
            and not action.is_triggered
            and not action.keeps_hold  # To Ready is to let go.
            and action.listed(table, actor)
        ]
        responses.sort(key=lambda action: (bool(action.barred(table, actor)), -action.weight))
        return readying.trigger_inputs(table, actor, responses)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        readying.arm(play, act)
        play.local.turn.over |= act.timing is Timing.TURN
        yield from ()


class Draw(SagaAction, frozen=True, kw_only=True):
    def own_effort(self, table: Situation, actor: Character) -> Effort:
        again = table.active is actor and self.id in table.local.turn.taken
        return Effort.ACTION if again else Effort.FREE


class Maneuver(SagaAction, frozen=True, kw_only=True):
    """Picks one of the manoeuvres that are unlocked, which then pays its own way."""

    groups: tuple[Group, ...]
    script: OwnScript = Script()
    provokes: bool = False

    def unlocked(self, table: Situation, actor: Character) -> list[Attack]:
        return [
            action
            for action in table.actions_of(actor)
            if isinstance(action, Attack)
            and not action.is_triggered
            and action.tier in TRAINING_FOR
            and any(weapon.group in self.groups for weapon in action.trained_with(table, actor))
        ]

    def listed(self, table: Situation, actor: Character) -> bool:
        return super().listed(table, actor) and bool(self.unlocked(table, actor))

    def price(self, table: Situation, actor: Character) -> str:
        return "Action, Attention by tier"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        timing = Timing.TURN if table.may_act(actor) else Timing.FREE
        offered = tuple(
            Option(
                a.id, a.name, a.full_price(table, actor), hindrance(table, actor, a, timing) or ""
            )
            for a in self.unlocked(table, actor)
        )
        foes = targeting.candidates(table, actor, At.FOE)
        foe = table.target(actor, foes, name="foe", through_walls=True)
        return [Choice(name="maneuver", label="Maneuver", options=offered), foe]

    def _chosen(self, table: Situation, act: Act) -> Act:
        entries = {"target": [act.text("foe")], "targets": [act.text("foe")]}
        action = next(a for a in table.actions_of(act.actor) if a.id == act.text("maneuver"))
        return declare(table, act.actor, action, entries, act.timing, overruled=act.overruled)

    def objection(self, table: Situation, act: Act) -> str | None:
        try:
            self._chosen(table, act)
        except Refused as refusal:
            return str(refusal).rstrip(".")
        return None

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        chosen = self._chosen(table, act)
        return chosen.action.full_forecast(table, chosen)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        yield from reactions.perform(play, self._chosen(play, act))
