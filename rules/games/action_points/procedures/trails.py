"""Following a trail, and hiding one's own."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import AnyInput, Number, Path
from rules.engine.prompts import Steps
from rules.games.action_points import effort, footwork, motion
from rules.games.action_points.arithmetic import doublings
from rules.games.action_points.bounds import modifier
from rules.games.action_points.local import Moisture
from rules.games.action_points.procedures.base import EncumbranceFraction, Priced, Slow
from rules.games.action_points.rolls import SkillRoll, skill_roll
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

TYPICAL_DAYS_SINCE_RAIN = 7


class HideTrail(Slow, frozen=True, kw_only=True):
    difficulty: Annotated[int, modifier("DC", "What the roll beats it by is added to tracking.")]
    encumbrance: EncumbranceFraction = 1.0

    def check(self, table: Situation, actor: Character) -> SkillRoll:
        ground, house = table.local.ground, table.house.trails
        moisture = {Moisture.EXTREME: house.extreme_ground, Moisture.SOFT: house.soft_ground}
        soil = Modifier(ground.moisture.label, moisture.get(ground.moisture, 0))
        foliage = Modifier("Dense foliage", house.foliage_hiding * ground.foliage)
        return skill_roll(table, actor, "stealth", soil, foliage, fraction=self.encumbrance)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        return self.check(table, act.actor).odds(self.difficulty + 1)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor = act.actor
        roll = yield from self.check(play, actor).roll(play)
        margin = actor.sheet.trail_hidden_by = max(roll.total - self.difficulty, 0)
        effort.spend_minutes(play, actor, self.minutes)
        act.report(margin > 0)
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
        quarry = table.target(
            actor,
            table.others(actor),
            name="quarry",
            label="Quarry",
            optional=True,
            through_walls=True,
        )
        if not table.in_fight:
            hours = Number(name="hours", label="Hours on the trail", default=1, low=0, high=16)
            return [quarry, hours]
        reach = motion.covered(self.walk(table, actor).speed, self.cost)
        return [quarry, Path(label="Walk on to", optional=True, reach=reach)]

    def check(self, table: Situation, act: Act) -> SkillRoll:
        ground, trail, house = table.local.ground, table.local.trail, table.house.trails
        described = "quarry" not in act
        dry_spell = ground.days_since_rain / TYPICAL_DAYS_SINCE_RAIN
        circumstances = [
            ground.country.modifier,
            Modifier("Time since rain", doublings(dry_spell, house.rain)),
            Modifier("Dense foliage", house.foliage_tracking * ground.foliage),
            Modifier("Dense fauna", house.fauna * ground.fauna),
            Modifier("Age of the trail", -doublings(trail.days_old)),
            Modifier("Their number", doublings(trail.number)),
            Modifier("Their size", 2 * trail.size * described),
            Modifier("Their kind", trail.racial * described),
        ]
        return skill_roll(table, act.actor, "perception", *circumstances)

    def needed(self, table: Situation, act: Act) -> int:
        """The DC, with what the tracker may not know: a hidden trail, and a quarry's sheet."""
        if "quarry" not in act:
            return self.difficulty + table.local.trail.hidden_by
        sheet = act.character("quarry").sheet
        return self.difficulty + sheet.trail_hidden_by - sheet.body.tracks - 2 * sheet.body.size

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        return self.check(table, act).odds(self.difficulty)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        tracker, needed = act.actor, self.needed(play, act)
        quarry = act.character("quarry") if "quarry" in act else None
        trail = f"{quarry}'s trail" if quarry else "the trail"
        hours = act.number("hours") if "hours" in act else 0
        roll = yield from self.check(play, act).roll(play, "Tracking")
        effort.spend_minutes(play, tracker, 60 * hours)
        act.report(roll.total >= needed, quarry)
        aside = f"DC {needed}."
        if roll.total < needed:
            play.tell(f"{tracker} cannot find {trail}.", roll, tone=Tone.FAILURE, aside=aside)
            conditions.end(play, tracker, Status.ON_THE_TRAIL)
            return
        conditions.add(play, tracker, Status.ON_THE_TRAIL)
        if quarry and quarry.sheet.hiding:
            quarry.sheet.hiding.noticed[tracker.id] = 0
        far = f" for {self.walk(play, tracker).speed * 3.6 * hours:.1f} km" if hours else ""
        play.tell(f"{tracker} follows {trail}{far}.", roll, tone=Tone.SUCCESS, aside=aside)
        if "path" in act:
            yield from footwork.travel(play, act, lambda: self.walk(play, tracker), paid=True)
