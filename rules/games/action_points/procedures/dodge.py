"""Dodge: getting clear of an attack, by as far as the AP in hand allow."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, reactions
from rules.engine.display import Fact
from rules.engine.events import Modifier
from rules.engine.grids import SLACK, Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Path
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.engine.statuses import Doing
from rules.games.action_points import effort, footwork, motion
from rules.games.action_points.arithmetic import FIVE_FEET, chance_to_avoid
from rules.games.action_points.bounds import amount, modifier, points
from rules.games.action_points.procedures.defences import Defence, Incoming
from rules.games.action_points.rolls import SkillRoll
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation


class Leap(Row, frozen=True):
    metres: Annotated[float, amount("At least (m)")] = FIVE_FEET
    bonus: Annotated[int, modifier("Bonus")] = 0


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
        if conditions.forbidding(table, actor, Doing.MOVING):
            return []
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
        board, foe = table.board, next(iter(table.foes(actor)), actor)
        free = [
            Footprint(at, actor.size)
            for at in board.around(actor)
            if board.clamp(at, actor.size) == at
            and table.footing(actor).cost([at]) <= reach
            and board.vacant(Footprint(at, actor.size), table.others(actor))
        ]
        now = board.distance(actor, foe)
        return min(free, key=lambda p: abs(board.distance(p, foe) - now)).at if free else None

    def dives(self, act: Act) -> bool:
        return act.ticked("prone")

    def steps(self, act: Act) -> list[Point]:
        return act.path("to") if "to" in act else []

    def ap_for(self, table: Situation, act: Act, metres: float) -> int:
        paid_for = metres - FIVE_FEET * self.dives(act) - SLACK
        return max(math.ceil(paid_for / self.metres_per_ap(table, act.actor)), self.cost)

    def stamina_for(self, table: Situation, act: Act, metres: float) -> int:
        each_ap = 12 * metres / motion.top_speed(table, act.actor)
        in_place = effort.stamina_for(table, act.actor, self.stamina_dc)
        return in_place + round(each_ap * self.ap_for(table, act, metres))

    def for_distance(self, metres: float) -> int:
        return max((leap.bonus for leap in self.leaps if metres + SLACK >= leap.metres), default=0)

    def quote(self, table: Situation, incoming: Incoming) -> tuple[SkillRoll, int, str]:
        dodger = incoming.target
        spot = next((f.default for f in self.inputs(table, dodger) if isinstance(f, Path)), None)
        bonus = self.for_distance(table.board.length(dodger.at, [spot])) if spot else 0
        caution = f", counting {bonus:+} for one square" if bonus else ""
        return self.skill_roll(table, incoming, "dodge"), bonus, caution

    def check(self, table: Situation, act: Act, start: Point, end: Point) -> SkillRoll:
        """Only the distance from where they stood counts, however far round they went."""
        away = table.board.length(start, table.board.grid.line(start, end, act.actor.size))
        distance = Modifier("Distance", self.for_distance(away))
        dive = Modifier("Going prone", self.prone_bonus * self.dives(act))
        return self.skill_roll(table, self.incoming(act), "dodge", distance, dive)

    def objection(self, table: Situation, act: Act) -> str | None:
        metres, in_hand = table.footing(act.actor).cost(self.steps(act)), act.actor.sheet.ap
        if (ap := self.ap_for(table, act, metres)) <= max(in_hand, self.cost):
            return None
        return f"{table.board.scale.show(metres)} takes {ap} AP, with {in_hand} in hand"

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        start, steps, incoming = act.actor.at, self.steps(act), self.incoming(act)
        metres = table.board.length(start, steps)
        bonus = self.check(table, act, start, [start, *steps][-1]).bonus
        ap = self.ap_for(table, act, table.footing(act.actor).cost(steps))
        stamina = self.stamina_for(table, act, metres)
        yield Fact("Distance", table.board.scale.show(metres))
        yield Fact("Costs", f"{ap} AP, {stamina} stamina")
        yield Fact(self.name, f"{bonus:+}")
        chance = chance_to_avoid(bonus, incoming.bonus, incoming.least)
        yield Fact.chance("To avoid it", chance, incoming.actor)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        dodger, incoming, start, board = act.actor, self.incoming(act), act.actor.at, play.board
        paid, taken = self.cost, list[Point]()
        footing = play.footing(dodger, unseen_too=True)

        def pay(step: Point) -> str | None:
            nonlocal paid
            more = self.ap_for(play, act, footing.cost([*taken, step], start)) - paid
            if effort.shortfall(dodger, more, act.timing):
                return "out of AP"
            effort.spend(dodger, more, act.timing)
            footwork.note_motion(play, dodger, dodger.at, more + self.cost * (not taken), noise=4)
            paid += more
            taken.append(step)
            return None

        conditions.end(play, dodger, Status.LINED_UP)
        yield from reactions.walk(play, act, self.steps(act), pay=pay)
        if not conditions.can_act(play, dodger):
            return
        roll = yield from self.check(play, act, start, dodger.at).roll(play)
        incoming.defence, metres = roll.total, board.length(start, taken)
        verb = "dives" if self.dives(act) else "leaps" if taken else "twists"
        away = board.scale.show(metres) if taken else "aside"
        play.tell(f"{dodger} {verb} {away} to dodge {incoming.actor}'s {incoming.weapon}.", roll)
        effort.exert(play, dodger, self.stamina_for(play, act, metres))
        if self.dives(act):
            conditions.add(play, dodger, Status.PRONE)
