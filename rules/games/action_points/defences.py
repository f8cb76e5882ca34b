"""The interrupts that answer an attack: Parry/Block and Dodge, and Notice for the unseen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.engine import reactions
from rules.engine.board import SLACK
from rules.engine.events import Modifier
from rules.engine.grids import Footprint, Point
from rules.engine.inputs import AnyInput, Flag, Spot
from rules.engine.moments import Moment
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort, motion
from rules.games.action_points.arithmetic import DICE, FIVE_FEET, chance_to_avoid
from rules.games.action_points.bounds import amount, modifier, points
from rules.games.action_points.gear import FISTS
from rules.games.action_points.priced import EncumbranceFraction, Priced
from rules.games.action_points.sheet import (
    FOCUSING,
    LINED_UP,
    PRONE,
    Sheet,
    Stride,
    Weapon,
    WeaponSkill,
)
from rules.games.action_points.stealth import Notice
from rules.games.action_points.types import Act, Character, Play, Table

YARDSTICKS = (12, 24, 36)
"""Attack modifiers to quote a defence's chance against, where the real one is a secret."""


@dataclass
class Incoming(Moment[Sheet]):
    """An attack that is on its way to one character, and not yet rolled."""

    target: Character
    weapon: str
    weapon_damage: int
    bonus: int
    """All that will be added to the attack's dice."""
    least: int | None = None
    """The total that it must reach however poor the defence."""
    missile: bool = False
    burst: bool = False
    defence: int | None = None
    """The total that a defence has set against it."""

    @property
    def veiled(self) -> bool:
        """Whether the attacker's numbers are kept from whoever answers for the target."""
        return self.target.in_party and not self.actor.sheet_known

    def describe(self) -> str:
        return f"{self.actor} attacks {self.target} ({self.weapon})"


def weapons_of(character: Character) -> list[Weapon]:
    return character.sheet.weapons or [FISTS]


def footing(table: Table, character: Character) -> Modifier:
    return Modifier("Prone", table.house.combat.prone_melee if character.has(PRONE) else 0)


class Defence(Priced, frozen=True, kw_only=True):
    fight_only: ClassVar[bool] = True

    prompted: str = "Offered when you are attacked"
    provokes: bool = False
    encumbrance: EncumbranceFraction
    stamina_dc: Annotated[int, modifier("Stamina DC")]

    def answers(self, table: Table, incoming: Incoming) -> bool:
        return True

    def prospects(self, table: Table, incoming: Incoming) -> list[Modifier]:
        """The modifiers that are known before anything is chosen."""
        raise NotImplementedError

    def assumed(self, table: Table, incoming: Incoming) -> tuple[int, str]:
        """A further bonus that the quoted chance counts on, and a few words of caution."""
        return 0, ""

    def preview(self, table: Table, incoming: Incoming) -> str:
        known = [each for each in self.prospects(table, incoming) if each.value]
        items = ", ".join(f"{each.label} {each.value:+}" for each in known)
        bonus, (further, caution) = effort.total(known), self.assumed(table, incoming)
        attacks = YARDSTICKS if incoming.veiled else (incoming.bonus,)
        chances = " / ".join(
            f"{float(chance_to_avoid(bonus + further, attack, incoming.least)):.0%}"
            for attack in attacks
        )
        what = f"an attack at {' / '.join(f'{n:+}' for n in attacks)}" if incoming.veiled else "it"
        head = f"{self.name} at {bonus:+}" + (f" ({items})" if items else "")
        return f"{head}: {chances} to avoid {what}{caution}."

    @staticmethod
    def incoming(act: Act) -> Incoming:
        if not isinstance(act.moment, Incoming):
            raise TypeError("A defence is only ever taken in reply to an attack.")
        return act.moment


class Parry(Defence, frozen=True, kw_only=True):
    def usable(self, table: Table, incoming: Incoming) -> list[Weapon]:
        weapons = weapons_of(incoming.target)
        if not incoming.missile:
            return weapons
        blockable = table.house.combat.shields_stop_missiles and not incoming.burst
        return [weapon for weapon in weapons if blockable and weapon.skill is WeaponSkill.SHIELDS]

    def answers(self, table: Table, incoming: Incoming) -> bool:
        return bool(self.usable(table, incoming))

    def modifiers(self, table: Table, incoming: Incoming, weapon: Weapon) -> list[Modifier]:
        defender = incoming.target
        return [
            *effort.modifiers(table, defender, weapon.skill, self.encumbrance),
            Modifier(weapon.name, weapon.parry),
            Modifier("Outweighed", 0 if incoming.veiled else _outweighed(incoming, weapon)),
            footing(table, defender),
            awareness.half_noticed(defender, incoming.actor),
        ]

    def untold(self, incoming: Incoming, weapon: Weapon) -> int:
        """The penalty that is kept off the roll, since it would tell the attacker's damage."""
        return _outweighed(incoming, weapon) if incoming.veiled else 0

    def assumed(self, table: Table, incoming: Incoming) -> tuple[int, str]:
        heavier = self.untold(incoming, self.best(table, incoming))
        return 0, ", but less against so heavy a weapon" if heavier else ""

    def best(self, table: Table, incoming: Incoming) -> Weapon:
        return max(
            self.usable(table, incoming) or weapons_of(incoming.target),
            key=lambda weapon: (
                effort.total(self.modifiers(table, incoming, weapon))
                + self.untold(incoming, weapon)
            ),
        )

    def prospects(self, table: Table, incoming: Incoming) -> list[Modifier]:
        return self.modifiers(table, incoming, self.best(table, incoming))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        defender, incoming = act.actor, self.incoming(act)
        weapon = self.best(play, incoming)
        verb = "block" if weapon.skill is WeaponSkill.SHIELDS else "parry"
        modifiers = self.modifiers(play, incoming, weapon)
        roll = yield from play.roll(DICE, verb.capitalize(), defender, modifiers)
        untold = self.untold(incoming, weapon)
        incoming.defence = roll.total + untold
        play.tell(
            f"{defender} tries to {verb} {incoming.actor}'s {incoming.weapon}"
            f"{', whose weight tells against them' if untold else ''}.",
            roll,
            aside=f"Outweighed {untold}, so the DC is {incoming.defence}." if untold else "",
        )
        defender.unmark(FOCUSING)
        effort.exert(play, defender, effort.stamina_for(play, defender, self.stamina_dc))


def _outweighed(incoming: Incoming, weapon: Weapon) -> int:
    return min(weapon.damage - incoming.weapon_damage, 0)


class Leap(Struct, frozen=True):
    metres: Annotated[float, amount("At least (m)")] = FIVE_FEET
    bonus: Annotated[int, modifier("Bonus")] = 0


class Dodge(Defence, frozen=True, kw_only=True):
    cost: Annotated[int, points("Cost (AP)", least=1)]
    leaps: Annotated[tuple[Leap, ...], Meta(title="Bonus for distance")]
    prone_bonus: Annotated[int, modifier("Bonus for going prone")]

    def metres_per_ap(self, table: Table, actor: Character) -> float:
        """The usual cost buys half of the top speed, and more AP go further in proportion."""
        return motion.top_speed(table, actor) / 2 / self.cost

    def inputs(self, table: Table, actor: Character) -> Sequence[AnyInput]:
        each, show = self.metres_per_ap(table, actor), table.board.scale.show
        bonuses = ", ".join(f"{leap.bonus:+} from {show(leap.metres)}" for leap in self.leaps)
        upright = not actor.has(PRONE)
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

    def _sidestep(self, table: Table, actor: Character, reach: float) -> Point | None:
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

    def leap(self, table: Table, act: Act) -> tuple[Point, float, int]:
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

    def prospects(self, table: Table, incoming: Incoming) -> list[Modifier]:
        return [
            *effort.modifiers(table, incoming.target, "dodge", self.encumbrance),
            awareness.half_noticed(incoming.target, incoming.actor),
        ]

    def for_distance(self, metres: float) -> int:
        return max((leap.bonus for leap in self.leaps if metres + SLACK >= leap.metres), default=0)

    def assumed(self, table: Table, incoming: Incoming) -> tuple[int, str]:
        dodger = incoming.target
        spot = self._sidestep(table, dodger, self.metres_per_ap(table, dodger) * self.cost)
        bonus = self.for_distance(table.board.length(dodger.at, [spot])) if spot else 0
        return bonus, f", counting {bonus:+} for one square" if bonus else ""

    def modifiers(self, table: Table, act: Act, distance: float) -> list[Modifier]:
        return [
            *self.prospects(table, self.incoming(act)),
            Modifier("Distance", self.for_distance(distance)),
            Modifier("Going prone", self.prone_bonus * self.dives(act)),
        ]

    def pay(self, play: Play, act: Act) -> None:
        """Left to `resolve`, since the AP in hand set how far the dodge can go."""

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
            effort.mark(dodger, PRONE)
        dodger.unmark(LINED_UP)
        verb = "dives" if self.dives(act) else "leaps" if distance else "twists"
        away = play.board.scale.show(distance) if distance else "aside"
        play.tell(f"{dodger} {verb} {away} to dodge {incoming.actor}'s {incoming.weapon}.", roll)
        incoming.defence = roll.total
        effort.exert(play, dodger, stamina)


def defend(play: Play, incoming: Incoming) -> Steps[int | None]:
    """Offer the target its interrupts, and return the total of the defence, if there is one."""
    target, attacker, actions = incoming.target, incoming.actor, play.actions.values()
    defences = [a for a in actions if isinstance(a, Defence) and a.answers(play, incoming)]
    least = max(min(defence.cost for defence in defences), target.sheet.ask_from)
    if awareness.penalty(target, attacker) is None:
        spare = target.sheet.ap - least  # Noticing is no use if it leaves nothing to defend with.
        notice = yield from reactions.offer(
            play,
            target,
            [action for action in actions if isinstance(action, Notice) and action.cost <= spare],
            incoming,
            text=f"{target} is attacked by someone unnoticed, and must Notice them to defend. "
            f"{target.sheet.ap} AP in hand.",
            topic="Unseen attacker",
        )
        if notice:
            yield from reactions.cut_in(play, notice)
    if awareness.penalty(target, attacker) is None or target.sheet.ap < least:
        return None
    previews = " ".join(defence.preview(play, incoming) for defence in defences)
    defence = yield from reactions.offer(
        play,
        target,
        defences,
        incoming,
        text=f"{incoming.describe()}. {target.sheet.ap} AP in hand. {previews}",
        topic="Defence against missiles" if incoming.missile else "Defence",
        decline="Take it",
    )
    if defence:
        awareness.face(target, attacker)
        yield from reactions.perform(play, defence)
    return incoming.defence
