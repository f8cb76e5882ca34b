"""Dodge: getting clear of an attack, by as far as the AP in hand allow."""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.board import SLACK
from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Spot
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.games.action_points import awareness, effort, motion
from rules.games.action_points.arithmetic import DICE, FIVE_FEET
from rules.games.action_points.bounds import amount, modifier, points
from rules.games.action_points.procedures.defences import Defence, Incoming
from rules.games.action_points.sheet import Stride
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
        upright = not actor.has(Status.PRONE)
        spot = Spot(
            name="to",
            label="Dodge to",
            optional=True,
            default=self._sidestep(table, actor, each * self.cost),
            reach=each * max(actor.sheet.ap, self.cost) + FIVE_FEET * upright,
            hint=f"{show(each * self.cost)} for {self.cost} AP, and {show(each)} for each further "
            f"AP. {bonuses}.",
        )
        hint = f"{self.prone_bonus:+}, and {show(FIVE_FEET)} further."
        return [spot, Flag(name="prone", label="Go prone", hint=hint)] if upright else [spot]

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

    def leap(self, table: Situation, act: Act) -> tuple[Point, float, int]:
        """Where they land, how far that is and its AP. They stop short rather than not dodge."""
        actor, board = act.actor, table.board
        each, free = self.metres_per_ap(table, actor), FIVE_FEET * self.dives(act)
        route = board.route(actor, [act.spot("to")] if "to" in act else [])
        steps = board.shorten(actor.at, route, each * actor.sheet.ap + free)
        standing = [other for other in table.others(actor) if not other.sheet.down]
        while steps and not board.vacant(Footprint(steps[-1], actor.size), standing):
            steps.pop()
        distance = board.length(actor.at, steps)
        ap = max(math.ceil((distance - free - SLACK) / each), self.cost)
        return (steps[-1] if steps else actor.at), distance, ap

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

    def pay(self, play: Play, act: Act) -> None:
        """`resolve` pays, since the AP in hand set how far the dodge can go."""

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        dodger, incoming = act.actor, self.incoming(act)
        landing, distance, ap = self.leap(play, act)
        stamina = effort.stamina_for(play, dodger, self.stamina_dc)
        stamina += round(12 * distance / motion.top_speed(play, dodger) * self.cost)
        modifiers = self.modifiers(play, act, distance)
        effort.spend(dodger, ap)
        roll = yield from play.roll(DICE, "Dodge", dodger, modifiers)
        if distance:
            dodger.sheet.footwork.strides = [Stride(dodger.at, 0), Stride(landing, ap)]
            play.step(dodger, landing)
            motion.break_cover(dodger, noise=4)
        if self.dives(act):
            dodger.mark(Status.PRONE)
        dodger.unmark(Status.LINED_UP)
        verb = "dives" if self.dives(act) else "leaps" if distance else "twists"
        away = play.board.scale.show(distance) if distance else "aside"
        play.tell(f"{dodger} {verb} {away} to dodge {incoming.actor}'s {incoming.weapon}.", roll)
        incoming.defence = roll.total
        effort.exert(play, dodger, stamina)
