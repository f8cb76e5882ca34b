"""Casting a spell, on one's turn or to turn a shot aside."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.inputs import AnyInput, Choice, Number, Option
from rules.engine.prompts import Steps
from rules.games.troika import exchange, harm, inventory, oops, rolls, sorcery, status
from rules.games.troika.conditions import OwnRolls
from rules.games.troika.exchange import Exchange
from rules.games.troika.procedures import base
from rules.games.troika.rolls import DOUBLE_ONE, Attempt
from rules.games.troika.sheet import Casting, Spell, answers_to
from rules.games.troika.spells import TOUCH, WARD
from rules.games.troika.types import Act, Character, Play, Situation

EXTRA = Number(
    name="extra",
    label="Extra Stamina",
    hint="For a spell whose cost varies.",
    low=0,
    high=99,
    advanced=True,
)


class Cast(base.Attack, frozen=True, kw_only=True):
    spell: bool = True

    def price(self, table: Situation, actor: Character) -> str:
        costs = sorted({_cost(actor, spell) for spell in actor.sheet.spells} - {0})
        return f"{costs[0]}{'+' if costs[1:] else ''} Stamina" if costs else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return _cannot_cast(actor) if actor.sheet.spells else "Knows no spells"

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        spells = tuple(
            Option(
                spell.id,
                spell.name,
                f"{_cost(actor, spell)} Stamina, {spell.casting.label}",
                "Cast when shot at"
                if answers_to(spell, WARD)
                else _too_costly(table, actor, _cost(actor, spell)) or "",
            )
            for spell in actor.sheet.spells
        )
        foes = base.opponents(table, actor)
        others = base.non_opponents(table, actor)
        target = table.target(actor, [*foes, actor, *others], optional=True)
        in_line = [foe for foe in foes if foe.id in target.available]
        at_a_foe = in_line and any(spell.hostile for spell in actor.sheet.spells[:1])
        return [
            Choice(name="spell", label="Spell", options=spells),
            replace(target, default=in_line[0].id) if at_a_foe else target,
            EXTRA,
            base.STEP_AFTER,
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        actor, spell = act.actor, _chosen(act)
        if reason := _too_costly(table, actor, _cost(actor, spell, act.number("extra"))):
            return reason
        if not act.targets:
            return f"{spell.name} needs a target" if spell.hostile else None
        if act.overruled or not spell.reach or table.board.within(actor, act.target, spell.reach):
            return None
        if spell.reach == TOUCH and base.step_to(table, actor, act.target) is not None:
            return None
        return f"{act.target} is out of range of {spell.name}"

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        return act.targets if _chosen(act).hostile else []

    def appeal(self, table: Situation, actor: Character) -> int:
        spells = actor.sheet.spells
        return 20 if spells and spells[0].hostile and actor.sheet.stamina > 3 else 0

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        actor, spell = act.actor, _chosen(act)
        yield Fact("Stamina", f"-{_cost(actor, spell, act.number('extra'))}", (actor,))
        if contest := self._contest(table, act):
            yield from contest.forecast(table)
        else:
            tried = _casting(actor, spell).plus(self.name, self.bonus)
            yield from tried.facts(table)
            yield Fact.chance(
                "It works", rolls.chance_under(max(tried.total(table), DOUBLE_ONE)), actor
            )
        if spell.casting is Casting.RESISTED:
            yield Fact.chance("They resist", rolls.luck(act.target).chance(table), act.target)
        yield Fact.chance("Oops!", Fraction(1, 36))
        if spell.damage:
            yield Fact("Damage", spell.damage, (actor,))

    def _contest(self, table: Situation, act: Act) -> Exchange | None:
        """Only a target who is both unwilling and on guard rolls against the caster."""
        spell = _chosen(act)
        if spell.casting is not Casting.VERSUS:
            return None
        if act.target.allied_with(act.actor) or status.off_guard(table, act.target):
            return None
        tried = _casting(act.actor, spell).plus(self.name, self.bonus)
        return exchange.attack(table, act, tried, rolls.evading(act.target))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, spell, target = act.actor, _chosen(act), next(iter(act.targets), None)
        contest, result = self._contest(play, act), None
        if target and spell.reach == TOUCH and not (yield from base.close_in(play, act, target)):
            return
        opening = yield from _begin(play, actor, spell, act.number("extra"), target)
        if contest:
            result = yield from contest.roll(play, opening)
            worked = result.won
            if result.fumbled:
                yield from oops.roll(play, actor, target)
        else:
            tried = _casting(actor, spell).plus(self.name, self.bonus)
            worked = yield from sorcery.cast_under(play, tried, opening, target)
        if worked:
            yield from sorcery.take_effect(play, act, spell, target or actor, result)
        else:
            act.report(False, target)


class Ward(base.TurnAction, frozen=True, kw_only=True):
    """It costs Stamina, and no token."""

    spell: bool = True
    provokes: bool = False

    def listed(self, table: Situation, actor: Character) -> bool:
        return _ward(actor) is not None

    def price(self, table: Situation, actor: Character) -> str:
        spell = _ward(actor)
        return f"{cost} Stamina" if spell and (cost := _cost(actor, spell)) else ""

    def lacks(self, table: Situation, actor: Character) -> str | None:
        return _cannot_cast(actor) if _ward(actor) else "Does not know Ward"

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        spell = _ward(actor)
        return _too_costly(table, actor, _cost(actor, spell)) if spell else None

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return []

    def pay(self, play: Play, act: Act) -> None:
        pass

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, spell, shot = act.actor, _ward(act.actor), act.moment
        if spell and shot:
            opening = yield from _begin(play, actor, spell)
            worked = yield from sorcery.cast_under(
                play, _casting(actor, spell), opening, shot.actor
            )
            act.report(worked)
            if worked:
                shot.cancel(f"it swerves away from {actor}")


def _chosen(act: Act) -> Spell:
    return next(spell for spell in act.actor.sheet.spells if spell.id == act.text("spell"))


def _ward(actor: Character) -> Spell | None:
    return next((spell for spell in actor.sheet.spells if answers_to(spell, WARD)), None)


def _cannot_cast(actor: Character) -> str | None:
    return "No hand free" if inventory.free_hands(actor.sheet) < 1 else None


def _cost(actor: Character, spell: Spell, extra: int = 0) -> int:
    """A stat line casts for nothing."""
    return spell.cost + extra if status.adventurer(actor) else 0


def _too_costly(table: Situation, actor: Character, cost: int) -> str | None:
    short = cost and actor.sheet.stamina - cost < table.house.casting_reserve
    return "Too little Stamina" if short else None


def _casting(actor: Character, spell: Spell) -> Attempt:
    return rolls.attempt(actor, spell.name, spell).counting_as(OwnRolls.CASTING)


def _begin(
    play: Play, actor: Character, spell: Spell, extra: int = 0, target: Character | None = None
) -> Steps[str]:
    """Pay the Stamina, and return the words that open the line about the roll."""
    cost = _cost(actor, spell, extra)
    yield from harm.lose(play, actor, cost)
    on = f" on {target}" if target and target is not actor else ""
    return f"{actor} casts {spell.name}{on}{actor.private(f' for {cost} Stamina') if cost else ''}"
