"""Following a trail, and hiding one's own."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from rules.engine import reactions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Number, Option, Path, Target
from rules.engine.prompts import Steps
from rules.games.action_points import effort, motion
from rules.games.action_points.arithmetic import DICE, chance, doublings
from rules.games.action_points.bounds import modifier
from rules.games.action_points.local import TRACKING, Moisture
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced, Slow
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

TYPICAL_DAYS_SINCE_RAIN = 7


class HideTrail(Slow, frozen=True, kw_only=True):
    difficulty: Annotated[int, modifier("DC", "What the roll beats it by is added to tracking.")]
    encumbrance: EncumbranceFraction = 1.0

    def modifiers(self, table: Situation, actor: Character) -> list[Modifier]:
        ground, house = table.local.ground, table.house.trails
        moisture = {Moisture.EXTREME: house.extreme_ground, Moisture.SOFT: house.soft_ground}
        return [
            *effort.modifiers(table, actor, "stealth", self.encumbrance),
            Modifier(ground.moisture.label, moisture.get(ground.moisture, 0)),
            Modifier("Dense foliage", house.foliage_hiding * ground.foliage),
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        modifiers = self.modifiers(table, act.actor)
        yield from effort.itemised(modifiers)
        odds = chance(effort.total(modifiers), self.difficulty + 1)
        yield Fact.chance(f"Chance to beat {self.difficulty}", odds)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        roll = yield from play.roll(DICE, "Stealth", actor, self.modifiers(play, actor))
        margin = actor.sheet.trail_hidden_by = max(roll.total - self.difficulty, 0)
        effort.spend_minutes(play, actor, self.minutes)
        if margin:
            play.tell(f"{actor}'s trail is now {margin} harder to track.", roll, tone=Tone.SUCCESS)
        else:
            play.tell(f"{actor} fails to hide their trail.", roll, tone=Tone.FAILURE)


class Track(Priced, frozen=True, kw_only=True):
    """The GM describes the trail in the scene's fields. A named quarry brings its own numbers."""

    difficulty: Annotated[int, modifier("DC", "One human, a day ago, over still grassland.")]

    def walk(self, table: Situation, actor: Character) -> motion.Gait:
        return motion.paces(motion.top_speed(table, actor))[0]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        known = tuple(Option(other.id, str(other)) for other in table.others(actor))
        quarry = Target(name="quarry", label="Quarry", options=known, optional=True)
        if not table.in_fight:
            return [
                quarry,
                Number(name="hours", label="Hours on the trail", default=1, low=0, high=16),
            ]
        reach = motion.covered(self.walk(table, actor).speed, self.cost)
        return [quarry, Path(label="Walk on to", optional=True, reach=reach)]

    def modifiers(self, table: Situation, act: Act) -> list[Modifier]:
        ground, trail, house = table.local.ground, table.local.trail, table.house.trails
        described = "quarry" not in act
        dry_spell = ground.days_since_rain / TYPICAL_DAYS_SINCE_RAIN
        return [
            *effort.modifiers(table, act.actor, "perception"),
            Modifier(ground.country.label, TRACKING[ground.country]),
            Modifier("Time since rain", doublings(dry_spell, house.rain)),
            Modifier("Dense foliage", house.foliage_tracking * ground.foliage),
            Modifier("Dense fauna", house.fauna * ground.fauna),
            Modifier("Age of the trail", -doublings(trail.days_old)),
            Modifier("Their number", doublings(trail.number)),
            Modifier("Their size", 2 * trail.size * described),
            Modifier("Their kind", trail.racial * described),
        ]

    def needed(self, table: Situation, act: Act) -> int:
        """The DC, with what the tracker may not know: a hidden trail, and a quarry's sheet."""
        if "quarry" not in act:
            return self.difficulty + table.local.trail.hidden_by
        sheet = act.character("quarry").sheet
        return self.difficulty + sheet.trail_hidden_by - sheet.body.tracks - 2 * sheet.body.size

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        return effort.odds(self.modifiers(table, act), self.difficulty)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        tracker, needed = act.actor, self.needed(play, act)
        quarry = act.character("quarry") if "quarry" in act else None
        trail = f"{quarry}'s trail" if quarry else "the trail"
        hours = act.number("hours") if "hours" in act else 0
        roll = yield from play.roll(DICE, "Tracking", tracker, self.modifiers(play, act))
        effort.spend_minutes(play, tracker, 60 * hours)
        if roll.total < needed:
            tracker.unmark(Status.ON_THE_TRAIL)
            play.tell(
                f"{tracker} cannot find {trail}.", roll, tone=Tone.FAILURE, aside=f"DC {needed}."
            )
            return
        tracker.mark(Status.ON_THE_TRAIL)
        if quarry and quarry.sheet.hiding:
            quarry.sheet.hiding.noticed[tracker.id] = 0
        walk = self.walk(play, tracker)
        far = f" for {walk.speed * 3.6 * hours:.1f} km" if hours else ""
        play.tell(
            f"{tracker} follows {trail}{far}.", roll, tone=Tone.SUCCESS, aside=f"DC {needed}."
        )
        if "path" in act:
            steps = act.path()
            plan = motion.plan(play, tracker, steps, walk)
            motion.set_off(play, tracker, steps, plan)
            yield from reactions.walk(play, act, steps)
            effort.exert(play, tracker, walk.stamina, self.cost)
