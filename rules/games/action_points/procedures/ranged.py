"""Crossbows and firearms, bows, and thrown weapons."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine import conditions, cues
from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort, footwork, hands
from rules.games.action_points.arithmetic import chance, doublings
from rules.games.action_points.bounds import modifier
from rules.games.action_points.house import Ballistics
from rules.games.action_points.procedures.attacks import Attack, Variations
from rules.games.action_points.procedures.defences import Incoming, defend
from rules.games.action_points.rolls import SkillRoll, itemised
from rules.games.action_points.sheet import Launch, Missile
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

STANDARD_RANGE = 10
AIMING = (Status.LINED_UP, Status.FOCUSING)


def lower_aim(character: Character) -> None:
    """The shot is over, which needs no line in the log."""
    for condition in character.marked(*AIMING):
        character.discard(condition)


def for_size(table: Situation, target: Character) -> Modifier:
    doubled = target.sheet.body.size / table.house.combat.size_per_doubling
    return Modifier("Target's size", round(24 * doubled))


def secret_modifier(table: Situation, act: Act) -> int:
    """What a closed sheet's Size adds to a shot. It stays off the roll, which players can read."""
    return 0 if table.can_read(act.actor, act.target) else for_size(table, act.target).value


def flight(table: Situation, missile: Missile) -> Ballistics:
    return table.house.missiles.of(missile.kind)


class Shoot(Attack[Missile], frozen=True, kw_only=True):
    variations: Variations
    kinds: Annotated[tuple[Launch, ...], Meta(title="Weapons")]
    difficulty: Annotated[int, modifier("Base DC", "A moving target 1 m across, at 10 m.")] = 45

    def carried(self, actor: Character) -> list[Missile]:
        return [missile for missile in actor.sheet.missiles if missile.kind in self.kinds]

    def arms(self, actor: Character) -> list[Missile]:
        return [missile for missile in self.carried(actor) if missile.shots]

    def listed(self, table: Situation, actor: Character) -> bool:
        return bool(self.carried(actor))

    def unmet(self, table: Situation, actor: Character) -> str | None:
        return super().unmet(table, actor) or (None if self.arms(actor) else "No shots left")

    def appeal(self, table: Situation, actor: Character) -> int:
        return 10 if any(hands.holds(actor, each) for each in self.arms(actor)) else 2

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        foes = awareness.noticed_foes(table, actor)
        reload = Flag(
            name="reload", label="Reload afterwards", default=True, hint="If AP are left."
        )
        return self.form_with(table, actor, foes, self.variation_input(), reload)

    def arm(self, table: Situation, act: Act) -> Missile:
        """The readiest weapon is preferred, and one that bursts is the last resort."""
        return max(
            self.reaching(table, act) or self.arms(act.actor),
            key=lambda each: (
                not flight(table, each).burst,
                -hands.time_to_ready(table, act.actor, each),
                each.damage,
            ),
        )

    def check(self, table: Situation, act: Act, missile: Missile) -> SkillRoll:
        shooter, target, ranges = act.actor, act.target, flight(table, missile)
        distance = table.board.distance(shooter, target)
        nearness = STANDARD_RANGE / max(distance, ranges.minimum)
        still = footwork.speed_across(table, target, shooter) < table.house.combat.still_speed
        circumstances = [
            Modifier(f"Range {table.board.scale.show(distance)}", doublings(nearness, 24)),
            Modifier("Arcing", -doublings(max(distance / ranges.base, 1))),
            *([for_size(table, target)] if table.can_read(shooter, target) else []),
            Modifier("Target prone", -24 * target.has(Status.PRONE)),
            Modifier("Target not moving across", 12 * still),
        ]
        return self.skill_roll(table, act, missile, *circumstances)

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        missile, target = self.arm(table, act), act.target
        check, label = self.check(table, act, missile), f"Chance against DC {self.difficulty}"
        yield from itemised(check.modifiers)
        if not table.can_read(act.actor, target):
            yield Fact.chance(f"{label}, at human size", chance(check.bonus, self.difficulty))
            yield Fact.of(for_size(table, target), target)
        odds = chance(check.bonus + secret_modifier(table, act), self.difficulty)
        yield Fact.chance(label, odds, target)
        yield from self.stakes(table, act, missile.damage)
        if act.flag("reload"):
            yield Fact("Reloading", f"{flight(table, missile).load} AP more")

    def burst(self, table: Situation, act: Act) -> Area | None:
        radius = flight(table, self.arm(table, act)).burst if self.arms(act.actor) else 0
        return Area(act.target.at, radius) if radius else None

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        caught = table.caught_in(burst) if (burst := self.burst(table, act)) else []
        return [act.target, *(c for c in caught if c is not act.target and not c.sheet.down)]

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        for status in AIMING:
            conditions.add(play, act.actor, status)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        shooter, missile = act.actor, self.arm(play, act)
        lost = [status.label for status in AIMING if not shooter.has(status)]
        lower_aim(shooter)
        if lost:
            play.tell(f"{shooter} is no longer {lost[0]}, and holds the shot.", tone=Tone.FAILURE)
            return
        check, burst = self.check(play, act, missile), self.burst(play, act)
        bonus = check.bonus + secret_modifier(play, act)
        threats = [
            Incoming(act, victim, missile.name, missile.damage, bonus, self.difficulty, True, burst)
            for victim in self.attacked(play, act)
        ]
        missile.shots, missile.loaded = missile.shots - 1, False
        for incoming in threats:
            yield from defend(play, incoming)
        if not act.foiled:
            yield from self._land(play, act, (yield from check.roll(play, self.name)), threats)
        self.finish(play, act)
        time = hands.time_to_ready(play, shooter, missile)
        able = conditions.can_act(play, shooter) and not effort.shortfall(shooter, time, act.timing)
        if act.flag("reload") and missile.shots and able:
            effort.spend(shooter, time, act.timing)
            hands.make_ready(shooter, missile)
            play.tell(f"{shooter} reloads.", tone=Tone.MINOR)

    def _land(self, play: Play, act: Act, roll: Roll, threats: list[Incoming]) -> Steps[None]:
        shooter, means = act.actor, self.means(act, threats[0].weapon)
        total = roll.total + (size := secret_modifier(play, act))
        aside = f"{total} with {size:+} for the target's size." if size else ""
        for incoming in threats if total >= self.difficulty else threats[:1]:
            victim, shown = incoming.target, [roll] if incoming is threats[0] else []
            degree = total - max(self.difficulty, incoming.defence or self.difficulty)
            verb, tone = ("misses", Tone.FAILURE) if degree < 0 else ("hits", Tone.SUCCESS)
            play.tell(f"{shooter} {verb} {victim} ({means}).", *shown, tone=tone, aside=aside)
            if degree < 0:
                cues.miss(play, act.actor, victim)
                act.report(False, victim)
            else:
                yield from self.wound(play, incoming, degree)
