"""Crossbows and firearms, bows, and thrown weapons."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Timing
from rules.engine.board import Area
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort, hands, motion
from rules.games.action_points.arithmetic import DICE, chance, doublings
from rules.games.action_points.bounds import modifier
from rules.games.action_points.procedures.attacks import (
    Attack,
    Variations,
    allowed,
    weapon_input,
)
from rules.games.action_points.procedures.base import shortfall
from rules.games.action_points.procedures.defences import Incoming, defend
from rules.games.action_points.sheet import Launch, Missile
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

STANDARD_RANGE = 10


def for_size(table: Situation, target: Character) -> Modifier:
    doubled = target.sheet.body.size / table.house.combat.size_per_doubling
    return Modifier("Target's size", round(24 * doubled))


def secret_modifier(table: Situation, target: Character) -> int:
    """What a closed sheet's Size adds to a shot. It stays off the roll, which players can read."""
    return 0 if target.sheet_known else for_size(table, target).value


def circumstances(
    table: Situation, shooter: Character, target: Character, missile: Missile
) -> list[Modifier]:
    """What the board and the target's sheet make of a shot."""
    flight, combat = table.house.missiles.of(missile.kind), table.house.combat
    distance = table.board.distance(shooter, target)
    nearness = STANDARD_RANGE / max(distance, flight.minimum)
    still = motion.speed_across(table, target, shooter) < combat.still_speed
    return [
        Modifier(f"Range {table.board.scale.show(distance)}", doublings(nearness, 24)),
        Modifier("Arcing", -doublings(max(distance / flight.base, 1))),
        *([for_size(table, target)] if target.sheet_known else []),
        Modifier("Target prone", -24 * target.has(Status.PRONE)),
        Modifier("Target not moving across", 12 * still),
    ]


class Shoot(Attack, frozen=True, kw_only=True):
    variations: Variations
    kinds: Annotated[tuple[Launch, ...], Meta(title="Weapons")]
    difficulty: Annotated[int, modifier("Base DC", "A moving target 1 m across, at 10 m.")]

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
        stocked = self.arms(actor)
        furthest = max(
            (table.house.missiles.of(missile.kind).maximum for missile in stocked), default=0
        )
        return [
            table.target(actor, awareness.noticed_foes(table, actor), reach=furthest),
            self.variation_input(),
            Flag(name="reload", label="Reload afterwards", default=True, hint="If AP are left."),
            weapon_input(table, actor, stocked),
        ]

    def in_range(self, table: Situation, act: Act) -> list[Missile]:
        return [
            missile
            for missile in allowed(self.arms(act.actor), act)
            if act.overruled
            or table.board.within(
                act.actor, act.target, table.house.missiles.of(missile.kind).maximum
            )
        ]

    def arm(self, table: Situation, act: Act) -> Missile:
        """The readiest weapon is preferred, and one that bursts is the last resort."""
        return max(
            self.in_range(table, act) or self.arms(act.actor),
            key=lambda each: (
                not table.house.missiles.of(each.kind).burst,
                -hands.time_to_ready(table, act.actor, each),
                each.damage,
            ),
        )

    def objection(self, table: Situation, act: Act) -> str | None:
        if not self.in_range(table, act):
            return "That weapon does not carry so far"
        return super().objection(table, act)

    def modifiers(self, table: Situation, act: Act, missile: Missile) -> list[Modifier]:
        variation = self.variation(act)
        return [
            *effort.modifiers(table, act.actor, missile.kind.skill, self.encumbrance),
            Modifier(missile.name, missile.attack),
            *circumstances(table, act.actor, act.target, missile),
            Modifier(variation.name, variation.accuracy),
            awareness.half_noticed(act.actor, act.target),
        ]

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        missile, target = self.arm(table, act), act.target
        modifiers = self.modifiers(table, act, missile)
        if target.sheet_known:
            yield from effort.odds(modifiers, self.difficulty)
        else:
            yield from effort.itemised(modifiers)
            odds = chance(effort.total(modifiers), self.difficulty)
            yield Fact.chance(f"Chance against DC {self.difficulty}, at human size", odds)
            size = for_size(table, target)
            yield Fact.of(size, target)
            odds = chance(effort.total(modifiers) + size.value, self.difficulty)
            yield Fact.chance(f"Chance against DC {self.difficulty}", odds, target)
        yield from self.stakes(table, act, missile.damage)
        if act.flag("reload"):
            yield Fact("Reloading", f"{table.house.missiles.of(missile.kind).load} AP more")

    def pay(self, play: Play, act: Act) -> None:
        super().pay(play, act)
        act.actor.mark(Status.LINED_UP)
        act.actor.mark(Status.FOCUSING)

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        shooter, missile = act.actor, self.arm(play, act)
        lost = [status for status in (Status.LINED_UP, Status.FOCUSING) if not shooter.has(status)]
        effort.lower_aim(shooter)
        if lost:
            play.tell(
                f"{shooter} is no longer {lost[0].label}, and holds the shot.", tone=Tone.FAILURE
            )
            return
        missile.shots, missile.loaded = missile.shots - 1, False
        modifiers = self.modifiers(play, act, missile)
        bonus = effort.total(modifiers) + secret_modifier(play, act.target)
        threats = self._threats(play, act, missile, bonus)
        for incoming in threats:
            yield from defend(play, incoming)
        roll = yield from play.roll(DICE, self.name, shooter, modifiers)
        yield from self._land(play, act, roll, threats)
        self.finish(play, act)
        if act.flag("reload") and missile.shots and not shooter.sheet.down:
            time = hands.time_to_ready(play, shooter, missile)
            if not shortfall(shooter, time, act.timing):
                effort.spend(shooter, 0 if act.timing is Timing.FREE else time)
                missile.loaded = True
                play.tell(f"{shooter} reloads.", tone=Tone.MINOR)

    def _threats(self, play: Play, act: Act, missile: Missile, bonus: int) -> list[Incoming]:
        """The attack on the target, and then one on everyone else in a burst."""
        radius = play.house.missiles.of(missile.kind).burst
        burst = Area(act.target.at, radius) if radius else None
        caught = play.caught_in(burst) if burst else []
        victims = [act.target, *(c for c in caught if c is not act.target and not c.sheet.down)]
        return [
            Incoming(
                act,
                victim,
                missile.name,
                missile.damage,
                bonus,
                least=self.difficulty,
                missile=True,
                burst=burst,
            )
            for victim in victims
        ]

    def _land(self, play: Play, act: Act, roll: Roll, threats: list[Incoming]) -> Steps[None]:
        shooter, means = act.actor, self.means(act, threats[0].weapon)
        total = roll.total + (size := secret_modifier(play, act.target))
        aside = f"{total} with {size:+} for the target's size." if size else ""
        if total < self.difficulty:
            missed = f"{shooter} misses {act.target} ({means})."
            play.tell(missed, roll, tone=Tone.FAILURE, aside=aside)
            return
        for incoming in threats:
            victim, shown = incoming.target, [roll] if incoming is threats[0] else []
            degree = total - max(self.difficulty, incoming.defence or self.difficulty)
            if degree < 0:
                escaped = f"{victim} escapes {shooter}'s shot ({means})."
                play.tell(escaped, *shown, tone=Tone.FAILURE, aside=aside)
            else:
                hit = f"{shooter} hits {victim} ({means})."
                play.tell(hit, *shown, tone=Tone.SUCCESS, aside=aside)
                yield from self.wound(play, act, victim, incoming.weapon_damage, degree)
