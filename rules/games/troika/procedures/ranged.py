"""Shoot and Aim."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.engine import conditions, cues, reactions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.fields import shown
from rules.engine.inputs import AnyInput
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.games.troika import exchange, harm, inventory, rolls, sight
from rules.games.troika.conditions import Status
from rules.games.troika.exchange import Exchange, Result
from rules.games.troika.inventory import Weapon
from rules.games.troika.procedures import base
from rules.games.troika.sheet import Item, Sheet
from rules.games.troika.types import Act, Character, Play, Situation


class Shot(Struck[Sheet]):
    """A missile is about to hit someone who sees it coming."""


class Shoot(base.Attack, frozen=True, kw_only=True):
    damage_bonus: base.DamageBonus = 0

    def price(self, table: Situation, actor: Character) -> str:
        return "Aimed" if actor.has(Status.AIMING) else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        weapons = inventory.ranged_weapons(actor.sheet)
        if not weapons:
            return "No ranged weapon"
        return None if _usable(actor) else f"Out of {shown(weapons[0].row.ammunition).lower()}"

    def keeps_aim(self, act: Act) -> bool:
        return _is_aimed(act.actor, _chosen(act))

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        weapons = sorted(_usable(actor), key=lambda each: not _is_aimed(actor, each))
        target = base.in_sight(table, actor, base.opponents(table, actor))
        circumstances = (base.COVER_FROM_A_SHOT, base.UNAWARE, base.STEP_AFTER)
        return [target, base.weapon_input(actor, weapons), *circumstances]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 40 if actor.has(Status.AIMING) else 10

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        weapon = _chosen(act)
        yield from base.retrieval_facts(act.actor, weapon.item, _next_round(act.actor, weapon))
        yield from self._exchange(table, act, weapon).forecast(table)
        if len(crowd := melee_around(table, act.actor, act.target)) > 1:
            yield Fact("Into a melee", f"a hit lands on any one of {len(crowd)}")
        yield Fact(f"{weapon.name} damage", str(weapon.row), (act.actor,))

    def _exchange(self, table: Situation, act: Act, weapon: Weapon) -> Exchange:
        mine = rolls.skilled(act.actor, weapon.skill).plus(self.name, self.bonus)
        shot = exchange.attack(table, act, mine, rolls.evading(act.target))
        return replace(shot, aimed=_is_aimed(act.actor, weapon))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, weapon = act.actor, _chosen(act)
        if ammunition := _next_round(actor, weapon):
            weapon = replace(weapon, trait=ammunition.trait)
        if not (yield from _load_and_loose(play, act, weapon)):
            return
        shot = self._exchange(play, act, weapon)
        verb = "looses an aimed shot" if shot.aimed else "shoots"
        result = yield from shot.roll(play, f"{actor} {verb} at {act.target}")
        conditions.end(play, actor, Status.AIMING)
        if not result.won:
            cues.miss(play, act.actor, act.target)
            act.report(False, act.target)
            return
        hit = yield from _victim(play, act)
        unawares = result.unopposed if hit is act.target else sight.surprises(play, actor, hit)
        if victim := (yield from reactions.land(play, (Struck if unawares else Shot)(act, hit))):
            if victim is not act.target:
                result = Result.plain_win(mighty=result.mighty)
            extra = Modifier(self.name, self.damage_bonus)
            yield from harm.deal_damage(play, actor, victim, [weapon], result, extra)


class Aim(base.TokenAction, frozen=True, kw_only=True):
    def lacks(self, table: Situation, actor: Character) -> str | None:
        if not _in_hand(actor):
            return "Nothing in hand that can shoot"
        return "Already aiming" if actor.has(Status.AIMING) else None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.weapon_input(actor, _in_hand(actor))]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 3

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        play.local.stack.hold(act.actor.id)
        conditions.add(play, act.actor, Status.AIMING, subject=act.text("weapon"))
        play.tell(f"{act.actor} holds on to the token and takes aim.")
        yield from ()


def melee_around(table: Situation, shooter: Character, target: Character) -> list[Character]:
    """The target, and everyone linked to them by a chain of opponents who stand toe to toe."""
    near = table.standing_near(shooter)
    standing = [each for each in near if not (each.part_of or each.shares_a_body_with(target))]
    crowd = [target]
    for member in crowd:
        crowd += [
            other
            for other in standing
            if other not in crowd and other.opposes(member) and table.board.adjacent(member, other)
        ]
    return crowd


def _usable(actor: Character) -> list[Weapon]:
    return [
        weapon
        for weapon in rolls.best_first(actor, inventory.ranged_weapons(actor.sheet))
        if not inventory.needs_loading(weapon) or _next_round(actor, weapon)
    ]


def _is_aimed(actor: Character, weapon: Weapon) -> bool:
    return any(aim.subject == weapon.id for aim in actor.marked(Status.AIMING))


def _in_hand(actor: Character) -> list[Weapon]:
    return [weapon for weapon in _usable(actor) if not weapon.packed]


def _chosen(act: Act) -> Weapon:
    return base.chosen_weapon(act, _usable(act.actor))


def _next_round(actor: Character, weapon: Weapon) -> Item | None:
    """The ammunition that has to go in before it can fire."""
    return inventory.ammunition(actor.sheet, weapon) if inventory.needs_loading(weapon) else None


def _load_and_loose(play: Play, act: Act, weapon: Weapon) -> Steps[bool]:
    """Whether there was time to find both weapon and ammunition."""
    actor, ammunition = act.actor, _next_round(act.actor, weapon)
    for needed in (weapon.item, ammunition):
        if not (yield from base.retrieve(play, act.actor, needed)):
            return False
    if ammunition:
        inventory.use_up(actor.sheet, ammunition)
    if weapon.item:
        weapon.item.fired = 1 if ammunition else weapon.item.fired + 1
    return True


def _victim(play: Play, act: Act) -> Steps[Character]:
    crowd = melee_around(play, act.actor, act.target)
    if len(crowd) == 1:
        return act.target
    roll = yield from play.roll(f"d{len(crowd)}", "Who is hit", act.actor)
    victim = crowd[(roll.total - 1) % len(crowd)]
    numbered = ", ".join(f"{n} {each}" for n, each in enumerate(crowd, 1))
    astray = victim is not act.target
    play.tell(
        f"The shot flies into a melee ({numbered}) and finds {victim}{'!' if astray else '.'}",
        roll,
        tone=Tone.FAILURE if astray else Tone.PLAIN,
    )
    return victim
