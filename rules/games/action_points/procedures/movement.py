"""Running, swimming, and the small actions of a body in a fight."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone, sum_of
from rules.engine.inputs import AnyInput, Choice, Option, Path
from rules.engine.prompts import Steps
from rules.games.action_points import effort, footwork, motion
from rules.games.action_points.arithmetic import factor
from rules.games.action_points.bounds import amount, measure
from rules.games.action_points.local import Extent, Rated, Terrain
from rules.games.action_points.motion import Gait, Pace
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.rolls import itemised
from rules.games.action_points.sheet import Momentum
from rules.games.action_points.status import Activity, Status
from rules.games.action_points.types import Act, Character, Play, Situation

QUICKEST = "quickest"
Speed = Annotated[float, measure("Top speed at +0 (m/s)")]


class Move(Priced, frozen=True, kw_only=True):
    cost: int = 1
    """The least that a move takes. The path sets the rest, so it is not for the GM to tune."""
    group: str = "Move"
    provokes: bool = False
    speed: Speed
    encumbrance: EncumbranceFraction = 1.0

    def medium(self, table: Situation, act: Act) -> Rated:
        raise NotImplementedError

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        """The gaits that the mover is willing to use, easiest first."""
        raise NotImplementedError

    def price(self, table: Situation, actor: Character) -> str:
        return "1+ AP" if table.in_fight else ""

    def top_speed(self, table: Situation, actor: Character, medium: Rated) -> float:
        return self.speed * factor(sum_of(motion.modifiers(table, actor, medium, self.encumbrance)))

    def path_input(self, table: Situation, actor: Character, speed: float) -> Path:
        if not table.in_fight:
            return Path(label="To")
        board, momentum = table.board, motion.momentum_of(actor)
        reach = motion.covered(speed, actor.sheet.ap, momentum.straight) + momentum.spare
        one_step = (board.length(actor.at, [at]) for at in board.grid.around(actor.at, actor.size))
        return Path(label="To", reach=max(reach, *one_step))

    def plan(self, table: Situation, act: Act) -> tuple[Gait, int]:
        """The easiest gait that takes the fewest AP, and how many that is."""
        costs = {g: motion.ap_for(table, act.actor, act.path(), g) for g in self.gaits(table, act)}
        return min(costs.items(), key=lambda each: each[1] * table.in_fight)

    def cost_of(self, table: Situation, act: Act) -> int:
        """A single step can be paid for a little at a time, or a slow swimmer could never move."""
        _, ap = self.plan(table, act)
        return min(ap, act.actor.sheet.ap) if len(act.path()) == 1 else ap

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        gait, ap = self.plan(table, act)
        wind = gait.stamina // table.house.fatigue.stamina_per_wind * ap
        medium = self.medium(table, act)
        yield from itemised(motion.modifiers(table, act.actor, medium, self.encumbrance))
        yield from table.footing(act.actor).facts(act.path())
        yield Fact(gait.pace.label, f"{gait.speed:.1f} m/s")
        yield Fact("Cost", f"{ap} AP, {gait.stamina * ap} stamina, {wind} wind")

    def pay(self, play: Play, act: Act) -> None:
        """Each square is paid for as it comes."""

    def travel(self, play: Play, act: Act) -> Steps[int]:
        """Go along the path, or as much of one square as can be paid for, and return the AP."""
        mover, (gait, needed), ap = act.actor, self.plan(play, act), self.cost_of(play, act)
        if ap == needed or act.timing is Timing.FREE:
            place = self.gaits(play, act).index(gait)
            return (yield from footwork.travel(play, act, lambda: self.gaits(play, act)[place]))
        before = motion.momentum_of(mover)
        spare = before.spare + motion.covered(gait.speed, ap, before.straight)
        mover.sheet.footwork.momentum = Momentum(before.recent, before.straight + ap, spare)
        mover.sheet.ap -= ap
        footwork.note_motion(play, mover, mover.at, ap, gait.noise)
        play.tell(f"{mover} {gait.pace.verb} part of the way to the next square.", tone=Tone.MINOR)
        effort.exert(play, mover, gait.stamina, ap)
        return ap


class Run(Move, frozen=True, kw_only=True):
    speed: Speed = motion.RUN_SPEED

    def unmet(self, table: Situation, actor: Character) -> str | None:
        flooded = motion.out_of_depth(table, actor)
        return super().unmet(table, actor) or ("No ground to run on" if flooded else None)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        terrain = table.local.ground.terrain
        speed = self.top_speed(table, actor, terrain)
        paces = [Option(QUICKEST, "Fewest AP", "The easiest pace that takes no longer")]
        for gait in motion.paces(speed):
            hint = f"{motion.covered(gait.speed, 1):.1f} m and {gait.stamina} stamina an AP"
            paces.append(Option(gait.pace, gait.pace.label, hint))
        footings = tuple(Option(each, each.label, f"{each.modifier.value:+}") for each in Terrain)
        return [
            self.path_input(table, actor, speed),
            Choice(
                name="pace", label="Pace", options=tuple(paces if table.in_fight else paces[1:])
            ),
            Choice(
                name="terrain", label="Footing", options=footings, default=terrain, advanced=True
            ),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        easier = self.medium(table, act).modifier.value > table.local.ground.terrain.modifier.value
        if easier and not act.overruled:
            return "Only the GM can allow better footing than the scene's"
        return super().objection(table, act)

    def medium(self, table: Situation, act: Act) -> Terrain:
        return Terrain(act.text("terrain"))

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        paces = motion.paces(self.top_speed(table, act.actor, self.medium(table, act)))
        return [gait for gait in paces if act.text("pace") in (gait.pace, QUICKEST)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        conditions.end(play, act.actor, Status.SWIMMING)
        if (terrain := self.medium(play, act)) is not play.local.ground.terrain:
            play.tell(f"{act.actor} is crossing {terrain.label.lower()}.", tone=Tone.MINOR)
        yield from self.travel(play, act)


class Swim(Move, frozen=True, kw_only=True):
    speed: Speed = motion.SWIM_SPEED
    counts_as: tuple[str, ...] = (Activity.SWIMMING,)

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if table.local.water.extent is Extent.NONE and not motion.afloat(table, actor):
            return "No water to swim in. The GM paints it, or sets it under This scene"
        return super().unmet(table, actor)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        speed = self.top_speed(table, actor, table.local.water.turbulence)
        return [self.path_input(table, actor, speed)]

    def medium(self, table: Situation, act: Act) -> Rated:
        return table.local.water.turbulence

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        speed = self.top_speed(table, act.actor, self.medium(table, act))
        return [Gait(Pace.SWIM, speed, table.house.fatigue.swimming, noise=2)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if not act.actor.has(Status.SWIMMING):
            conditions.add(play, act.actor, Status.SWIMMING)
        ap = yield from self.travel(play, act)
        if motion.afloat(play, act.actor):
            footwork.drift(play, act.actor, ap)


class CatchBreath(Priced, frozen=True, kw_only=True):
    wind: Annotated[int, amount("Wind regained")]

    def unmet(self, table: Situation, actor: Character) -> str | None:
        fresh = actor.sheet.wind >= actor.sheet.max_wind
        return super().unmet(table, actor) or ("Not short of breath" if fresh else None)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if actor.sheet.wind else 10

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        effort.regain_wind(act.actor, self.wind)
        play.tell(f"{act.actor} takes a breath.", tone=Tone.MINOR)
        yield from ()
