"""Running, swimming, and the small actions of a body in a fight."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Choice, Option, Path
from rules.engine.prompts import Steps
from rules.games.action_points import effort, motion
from rules.games.action_points.arithmetic import SECONDS_PER_AP, factor, towards
from rules.games.action_points.bounds import amount, measure
from rules.games.action_points.local import RUNNING, Extent, Terrain
from rules.games.action_points.motion import Gait, MovePlan, Pace
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced
from rules.games.action_points.sheet import Momentum
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

QUICKEST = "quickest"


class Move(Priced, frozen=True, kw_only=True):
    cost: int = 1
    """The least that a move takes. The path sets the rest, so it is not for the GM to tune."""
    provokes: bool = False
    speed: Annotated[float, measure("Top speed at +0 (m/s)")]
    encumbrance: EncumbranceFraction = 1.0

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        raise NotImplementedError

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        """The gaits that the mover is willing to use, easiest first."""
        raise NotImplementedError

    def price(self, table: Situation, actor: Character) -> str:
        return "1+ AP" if table.in_fight else ""

    def top_speed(self, modifiers: list[Modifier]) -> float:
        return self.speed * factor(effort.total(modifiers))

    def path_input(self, table: Situation, actor: Character, modifiers: list[Modifier]) -> Path:
        if not table.in_fight:
            return Path(label="To")
        momentum = motion.momentum_of(actor)
        reach = motion.covered(self.top_speed(modifiers), actor.sheet.ap, momentum.straight)
        one_step = max(
            table.board.length(actor.at, [at])
            for at in table.board.grid.around(actor.at, actor.size)
        )
        return Path(label="To", reach=max(reach + momentum.spare, one_step))

    def plan(self, table: Situation, act: Act) -> MovePlan:
        plans = (motion.plan(table, act.actor, act.path(), gait) for gait in self.gaits(table, act))
        return min(plans, key=lambda plan: plan.ap if table.in_fight else 0)

    def cost_of(self, table: Situation, act: Act) -> int:
        """A single step can be paid for a little at a time, or a slow swimmer could never move."""
        ap = self.plan(table, act).ap
        return min(ap, act.actor.sheet.ap) if len(act.path()) == 1 else ap

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        plan = self.plan(table, act)
        wind = plan.gait.stamina // table.house.fatigue.stamina_per_wind * plan.ap
        yield from effort.itemised(self.modifiers(table, act))
        yield Fact(plan.gait.pace.label, f"{plan.gait.speed:.1f} m/s")
        yield Fact("Cost", f"{plan.ap} AP, {plan.gait.stamina * plan.ap} stamina, {wind} wind")

    def pay(self, play: Play, act: Act) -> None:
        """`travel` pays, since paying would change the plan that it follows."""

    def travel(self, play: Play, act: Act) -> Steps[int]:
        """Go along the path, and return the AP that it took."""
        mover, steps, plan = act.actor, act.path(), self.plan(play, act)
        sheet, start, gait = mover.sheet, mover.at, plan.gait
        ap = plan.ap if act.timing is Timing.FREE else self.cost_of(play, act)
        if act.timing is not Timing.FREE:
            sheet.ap = max(sheet.ap - ap, 0)
        if ap < plan.ap:
            self._labour(play, mover, gait, ap)
        else:
            motion.set_off(play, mover, steps, plan)
            taken = yield from reactions.walk(play, act, steps)
            if act.foiled or not play.in_fight:
                sheet.footwork.momentum = Momentum()
            if taken:
                distance = play.board.scale.show(play.board.length(start, taken))
                spent = f" for {ap} AP" if play.in_fight and mover.sheet_known else ""
                play.tell(f"{mover} {gait.pace.verb} {distance}{spent}.", tone=Tone.MINOR)
        effort.exert(play, mover, gait.stamina, ap)
        return ap

    def _labour(self, play: Play, mover: Character, gait: Gait, ap: int) -> None:
        momentum, footwork = motion.momentum_of(mover), mover.sheet.footwork
        gained = motion.covered(gait.speed, ap, momentum.straight)
        footwork.momentum = replace(
            momentum, straight=momentum.straight + ap, spare=momentum.spare + gained
        )
        footwork.moved_this_turn = True
        motion.break_cover(mover, gait.noise)
        play.tell(f"{mover} {gait.pace.verb} part of the way to the next square.", tone=Tone.MINOR)


class Run(Move, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        flooded = table.local.water.extent is Extent.ALL
        return super().unmet(table, actor) or ("No ground to run on" if flooded else None)

    def objection(self, table: Situation, act: Act) -> str | None:
        easier = RUNNING[Terrain(act.text("terrain"))] > RUNNING[table.local.ground.terrain]
        if easier and not act.overruled:
            return "Only the GM can allow better footing than the scene's"
        return super().objection(table, act)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        terrain = table.local.ground.terrain
        modifiers = motion.running(table, actor, terrain, self.encumbrance)
        paces = (
            Option(
                gait.pace,
                gait.pace.label,
                f"{motion.covered(gait.speed, 1):.1f} m and {gait.stamina} stamina an AP",
            )
            for gait in motion.paces(self.top_speed(modifiers))
        )
        quickest = Option(QUICKEST, "Fewest AP", "The easiest pace that takes no longer")
        return [
            self.path_input(table, actor, modifiers),
            Choice(
                name="pace",
                label="Pace",
                options=(quickest, *paces) if table.in_fight else (*paces,),
            ),
            Choice(
                name="terrain",
                label="Footing",
                options=tuple(Option(each, each.label, f"{RUNNING[each]:+}") for each in Terrain),
                default=terrain,
                advanced=True,
            ),
        ]

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        return motion.running(table, act.actor, Terrain(act.text("terrain")), self.encumbrance)

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        paces = motion.paces(self.top_speed(self.modifiers(table, act)))
        return [gait for gait in paces if act.text("pace") in (gait.pace, QUICKEST)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        act.actor.unmark(Status.SWIMMING)
        if (terrain := Terrain(act.text("terrain"))) is not play.local.ground.terrain:
            play.tell(f"{act.actor} is crossing {terrain.label.lower()}.", tone=Tone.MINOR)
        yield from self.travel(play, act)


class Swim(Move, frozen=True, kw_only=True):
    def unmet(self, table: Situation, actor: Character) -> str | None:
        if reason := super().unmet(table, actor):
            return reason
        if table.local.water.extent is Extent.NONE and not actor.has(Status.SWIMMING):
            return "No water to swim in. The GM sets it under This scene"
        return "Stand up first" if actor.has(Status.PRONE) else None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [self.path_input(table, actor, motion.swimming(table, actor, self.encumbrance))]

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        return motion.swimming(table, act.actor, self.encumbrance)

    def gaits(self, table: Situation, act: Act) -> Sequence[Gait]:
        speed = self.top_speed(self.modifiers(table, act))
        return [Gait(Pace.SWIM, speed, table.house.fatigue.swimming, noise=2)]

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        swimmer = act.actor
        swimmer.mark(Status.SWIMMING)
        ap = yield from self.travel(play, act)
        self._drift(play, swimmer, ap * SECONDS_PER_AP)

    def _drift(self, play: Play, swimmer: Character, seconds: float) -> None:
        """The current moves the whole stroke along with it, and so breaks no straight line."""
        water, footwork, before = play.local.water, swimmer.sheet.footwork, swimmer.at
        carried = footwork.drift + water.current * seconds
        squares, footwork.drift = divmod(carried, play.board.scale.per_square)
        if not squares:
            return
        swept = play.board.route(swimmer, [towards(before, water.flows.bearing, squares)])
        downstream = swept[-1] if swept else before
        play.step(swimmer, play.board.room_near(downstream, swimmer.size, play.others(swimmer)))
        dx, dy = swimmer.at.x - before.x, swimmer.at.y - before.y
        behind = (point.shifted(dx, dy) for point in footwork.momentum.recent[:-1])
        footwork.momentum = replace(footwork.momentum, recent=(*behind, swimmer.at))
        footwork.strides[-1:] = [replace(last, at=swimmer.at) for last in footwork.strides[-1:]]
        play.tell(f"The current carries {swimmer} {water.flows.label.lower()}.", tone=Tone.MINOR)


class Posture(Priced, frozen=True, kw_only=True):
    prone: Annotated[bool, Meta(title="Ends prone")]

    def listed(self, table: Situation, actor: Character) -> bool:
        return actor.has(Status.PRONE) != self.prone

    def unmet(self, table: Situation, actor: Character) -> str | None:
        afloat = self.prone and motion.afloat(table, actor)
        return super().unmet(table, actor) or ("Not while swimming" if afloat else None)

    def appeal(self, table: Situation, actor: Character) -> int:
        return 0 if self.prone else 20

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        if self.prone:
            act.actor.mark(Status.PRONE)
        else:
            act.actor.unmark(Status.PRONE)
        play.tell(f"{act.actor} {'drops prone' if self.prone else 'stands up'}.", tone=Tone.MINOR)
        yield from ()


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
