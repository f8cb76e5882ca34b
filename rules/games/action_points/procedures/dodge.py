"""Dodge: getting clear of an attack, by as far as the AP in hand allow."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from rules.engine.board import SLACK
from rules.engine.display import Fact
from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Path
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.games.action_points import awareness, effort, motion
from rules.games.action_points.arithmetic import DICE, FIVE_FEET, chance_to_avoid
from rules.games.action_points.bounds import amount, modifier, points
from rules.games.action_points.procedures.defences import Defence, Incoming
from rules.games.action_points.sheet import Stride
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation


class Leap(Row, frozen=True):
    metres: Annotated[float, amount("At least (m)")] = FIVE_FEET
    bonus: Annotated[int, modifier("Bonus")] = 0


@dataclass(frozen=True)
class DodgePlan:
    landing: Point
    travelled: float
    away: float
    """From where they stood, which a way round a corner makes less than they travel."""
    ap: int
    stamina: int


class Dodge(Defence, frozen=True, kw_only=True):
    cost: Annotated[int, points("Cost (AP)", least=1)]
    leaps: Annotated[tuple[Leap, ...], Meta(title="Bonus for distance")]
    prone_bonus: Annotated[int, modifier("Bonus for going prone")]

    def metres_per_ap(self, table: Situation, actor: Character) -> float:
        """The usual cost buys half of the top speed, and more AP go further in proportion."""
        return motion.top_speed(table, actor) / 2 / self.cost

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        each, show = self.metres_per_ap(table, actor), table.board.scale.show
        bonuses = ", ".join(f"{leap.bonus:+} from {show(leap.metres)}" for leap in self.leaps)
        upright = not (actor.has(Status.PRONE) or motion.afloat(table, actor))
        path = Path(
            name="to",
            label="Dodge to",
            optional=True,
            default=self._sidestep(table, actor, each * self.cost),
            reach=each * max(actor.sheet.ap, self.cost) + FIVE_FEET * upright,
            hint=f"{show(each * self.cost)} for {self.cost} AP, and {show(each)} for each further "
            f"AP. {bonuses}.",
        )
        hint = f"{self.prone_bonus:+}, and {show(FIVE_FEET)} further."
        return [path, Flag(name="prone", label="Go prone", hint=hint)] if upright else [path]

    def _sidestep(self, table: Situation, actor: Character, reach: float) -> Point | None:
        """A free square nearby that keeps the nearest foe at about the same distance."""
        board, others = table.board, table.others(actor)
        foe = next(iter(table.foes(actor)), actor)
        places = (Footprint(at, actor.size) for at in board.around(actor))
        free = [
            place
            for place in places
            if board.clamp(place.at, actor.size) == place.at
            and board.length(actor.at, [place.at]) <= reach
            and board.vacant(place, others)
        ]
        now = board.distance(actor, foe)
        return min(free, key=lambda p: abs(board.distance(p, foe) - now)).at if free else None

    def dives(self, act: Act) -> bool:
        return "prone" in act and act.flag("prone")

    def plan(self, table: Situation, act: Act) -> DodgePlan:
        """Only a wall under the fog, which nobody could be warned of, stops a dodge short."""
        actor, board = act.actor, table.board
        steps = board.up_to_a_wall(actor, act.path("to"))
        landing, travelled = [actor.at, *steps][-1], board.length(actor.at, steps)
        paid_for = travelled - FIVE_FEET * self.dives(act) - SLACK
        ap = max(math.ceil(paid_for / self.metres_per_ap(table, actor)), self.cost)
        return DodgePlan(
            landing,
            travelled,
            away=board.length(actor.at, board.course(actor, [landing])),
            ap=ap,
            stamina=effort.stamina_for(table, actor, self.stamina_dc)
            + round(12 * travelled / motion.top_speed(table, actor) * ap),
        )

    def known_modifiers(self, table: Situation, incoming: Incoming) -> list[Modifier]:
        return [
            *effort.modifiers(table, incoming.target, "dodge", self.encumbrance),
            awareness.half_noticed(incoming.target, incoming.actor),
        ]

    def for_distance(self, metres: float) -> int:
        return max((leap.bonus for leap in self.leaps if metres + SLACK >= leap.metres), default=0)

    def assumed(self, table: Situation, incoming: Incoming) -> tuple[int, str]:
        dodger = incoming.target
        spot = self._sidestep(table, dodger, self.metres_per_ap(table, dodger) * self.cost)
        bonus = self.for_distance(table.board.length(dodger.at, [spot])) if spot else 0
        return bonus, f", counting {bonus:+} for one square" if bonus else ""

    def modifiers(self, table: Situation, act: Act, distance: float) -> list[Modifier]:
        return [
            *self.known_modifiers(table, self.incoming(act)),
            Modifier("Distance", self.for_distance(distance)),
            Modifier("Going prone", self.prone_bonus * self.dives(act)),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        plan, in_hand = self.plan(table, act), act.actor.sheet.ap
        if plan.ap <= max(in_hand, self.cost):
            return None
        distance = table.board.scale.show(plan.travelled)
        return f"{distance} takes {plan.ap} AP, with {in_hand} in hand"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        plan, incoming = self.plan(table, act), self.incoming(act)
        bonus = effort.total(self.modifiers(table, act, plan.away))
        yield Fact("Distance", table.board.scale.show(plan.travelled))
        yield Fact("Costs", f"{plan.ap} AP, {plan.stamina} stamina")
        yield Fact(self.name, f"{bonus:+}")
        chance = chance_to_avoid(bonus, incoming.bonus, incoming.least)
        yield Fact.chance("To avoid it", chance, incoming.actor)

    def pay(self, play: Play, act: Act) -> None:
        """`resolve` pays, since the AP in hand set how far the dodge can go."""

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        dodger, incoming = act.actor, self.incoming(act)
        plan = self.plan(play, act)
        modifiers = self.modifiers(play, act, plan.away)
        effort.spend(dodger, plan.ap)
        roll = yield from play.roll(DICE, "Dodge", dodger, modifiers)
        if plan.away:
            dodger.sheet.footwork.strides = [Stride(dodger.at, 0), Stride(plan.landing, plan.ap)]
            play.step(dodger, plan.landing)
            motion.break_cover(dodger, noise=4)
        if self.dives(act):
            dodger.mark(Status.PRONE)
        dodger.unmark(Status.LINED_UP)
        verb = "dives" if self.dives(act) else "leaps" if plan.away else "twists"
        away = play.board.scale.show(plan.away) if plan.away else "aside"
        play.tell(f"{dodger} {verb} {away} to dodge {incoming.actor}'s {incoming.weapon}.", roll)
        incoming.defence = roll.total
        effort.exert(play, dodger, plan.stamina)
