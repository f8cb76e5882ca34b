"""Shoot and Aim."""

from collections.abc import Iterable, Sequence

from rules.engine import reactions
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Modifier, Tone
from rules.engine.fields import shown
from rules.engine.inputs import AnyInput
from rules.engine.moments import Struck
from rules.engine.prompts import Steps
from rules.games.troika import harm, inventory, rolls, turns
from rules.games.troika.exchange import Exchange, Outcome, best_first, covered, off_guard, wielding
from rules.games.troika.inventory import Weapon
from rules.games.troika.procedures import base
from rules.games.troika.sheet import Item
from rules.games.troika.types import Act, Character, Play, Situation


class Shoot(base.TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: base.Bonus = 0
    damage_bonus: base.DamageBonus = 0

    def price(self, table: Situation, actor: Character) -> str:
        return "Aimed" if actor.id in table.local.stack.held else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        weapons = inventory.ranged_weapons(actor.sheet)
        if not weapons:
            return "No ranged weapon"
        return None if _usable(actor) else f"Out of {shown(weapons[0].row.ammunition).lower()}"

    def spoils_aim(self, table: Situation) -> bool:
        return False

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        aimed = turns.aimed_weapon(table, actor)
        return [
            table.target(actor, base.opponents(table, actor)),
            base.weapon_input(actor, sorted(_usable(actor), key=lambda each: each != aimed)),
            base.COVER,
            base.UNAWARE,
            base.STEP_AFTER,
        ]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 40 if actor.id in table.local.stack.held else 10

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        weapon = _chosen(act)
        yield from base.retrieval_facts(act.actor, weapon.item, _next_round(act.actor, weapon))
        yield from self._exchange(table, act, weapon).forecast()
        if len(crowd := melee_around(table, act.actor, act.target)) > 1:
            yield Fact("Into a melee", f"a hit lands on any one of {len(crowd)}")
        yield Fact(f"{weapon.name} damage", str(weapon.row), (act.actor,))

    def _exchange(self, table: Situation, act: Act, weapon: Weapon) -> Exchange:
        actor, target = act.actor, act.target
        return Exchange(
            wielding(actor, weapon).against(target).plus(self.name, self.bonus),
            covered(rolls.evading(target).against(actor), act.number("cover")),
            unaware=base.caught_unaware(act),
            aimed=table.local.stack.is_aimed(actor.id, weapon.id),
        )

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, weapon = act.actor, _chosen(act)
        if weapon != turns.aimed_weapon(play, actor):
            play.local.stack.drop_aim(actor.id)
        if not (yield from _load_and_loose(play, actor, weapon)):
            return
        shot = self._exchange(play, act, weapon)
        play.local.stack.drop_aim(actor.id)
        verb = "looses an aimed shot" if shot.aimed else "shoots"
        result = yield from shot.roll(play, f"{actor} {verb} at {act.target}")
        if result.outcome is not Outcome.WIN:
            return
        victim = yield from _victim(play, act)
        as_meant = victim is act.target
        if not (result.unopposed if as_meant else off_guard(victim)):
            yield from reactions.window(play, Struck(act, victim))
        if not act.foiled:
            modifiers = [
                *(result.openings if as_meant else ()),
                harm.from_the_floor(actor, victim),
                Modifier(self.name, self.damage_bonus),
            ]
            yield from harm.deal_damage(
                play, actor, victim, [weapon], modifiers, mighty=result.mighty
            )


class Aim(base.TurnAction, frozen=True, kw_only=True):
    provokes: bool = False

    def lacks(self, table: Situation, actor: Character) -> str | None:
        if not _in_hand(actor):
            return "Nothing in hand that can shoot"
        return "Already aiming" if actor.id in table.local.stack.held else None

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        if timing is not Timing.TURN:
            return "Needs a token from the Stack"
        return super().unaffordable(table, actor, timing)

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [base.weapon_input(actor, _in_hand(actor))]

    def appeal(self, table: Situation, actor: Character) -> int:
        return 3

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        play.local.stack.hold(act.actor.id, act.text("weapon"))
        play.tell(f"{act.actor} holds on to the token and takes aim.")
        yield from ()


def melee_around(table: Situation, shooter: Character, target: Character) -> list[Character]:
    """The target, and everyone linked to them by a chain of opponents who stand toe to toe."""
    standing = table.standing_near(shooter)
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
        for weapon in best_first(actor, inventory.ranged_weapons(actor.sheet))
        if not inventory.needs_loading(weapon) or _next_round(actor, weapon)
    ]


def _in_hand(actor: Character) -> list[Weapon]:
    return [weapon for weapon in _usable(actor) if not weapon.packed]


def _chosen(act: Act) -> Weapon:
    return base.chosen_weapon(act, _usable(act.actor))


def _next_round(actor: Character, weapon: Weapon) -> Item | None:
    """The ammunition that has to go in before it can fire."""
    return inventory.ammunition(actor.sheet, weapon) if inventory.needs_loading(weapon) else None


def _load_and_loose(play: Play, actor: Character, weapon: Weapon) -> Steps[bool]:
    """Whether there was time to find both weapon and ammunition."""
    ammunition = _next_round(actor, weapon)
    for needed in (weapon.item, ammunition):
        if not (yield from base.retrieve(play, actor, needed)):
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
