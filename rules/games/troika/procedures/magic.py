"""Casting a spell, on one's turn or to turn a shot aside."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Number, Option
from rules.engine.prompts import Steps
from rules.games.troika import harm, inventory, oops, rolls, sorcery, status
from rules.games.troika.conditions import SPEECHLESS, TO_CASTING
from rules.games.troika.exchange import Exchange, Outcome, covered, off_guard
from rules.games.troika.house import OopsOn
from rules.games.troika.procedures import base
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, Attempt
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


class Cast(base.TurnAction, frozen=True, kw_only=True):
    attack: bool = True
    bonus: base.Bonus = 0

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

    def appeal(self, table: Situation, actor: Character) -> int:
        spells = actor.sheet.spells
        return 20 if spells and spells[0].hostile and actor.sheet.stamina > 3 else 0

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        actor, spell = act.actor, _chosen(act)
        yield Fact("Stamina", f"-{_cost(actor, spell, act.number('extra'))}", (actor,))
        if contest := self._contest(act):
            yield from contest.forecast()
        else:
            tried = _casting(actor, spell).plus(self.name, self.bonus)
            yield from tried.facts()
            yield Fact.chance("It works", rolls.chance_under(max(tried.total, DOUBLE_ONE)), actor)
        if spell.casting is Casting.RESISTED:
            saves = rolls.chance_under(rolls.luck(act.target).total)
            yield Fact.chance("They resist", saves, act.target)
        yield Fact.chance("Oops!", Fraction(1, 36))
        if spell.damage:
            yield Fact("Damage", spell.damage, (actor,))

    def _contest(self, act: Act) -> Exchange | None:
        """Only a target who is both unwilling and on guard rolls against the caster."""
        spell = _chosen(act)
        if spell.casting is not Casting.VERSUS:
            return None
        if act.target.allied_with(act.actor) or off_guard(act.target):
            return None
        tried = _casting(act.actor, spell).plus(self.name, self.bonus)
        tried = tried.against(act.target) if spell.reach == TOUCH else tried
        return Exchange(tried, covered(rolls.evading(act.target).against(act.actor)))

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, spell, contest = act.actor, _chosen(act), self._contest(act)
        target = act.target if act.targets else None
        if target and spell.reach == TOUCH:
            yield from base.close_in(play, act, target)
        cost = _cost(actor, spell, act.number("extra"))
        yield from harm.lose(play, actor, cost)
        opening = _opening(actor, spell, cost, target)
        if contest:
            result = yield from contest.roll(play, opening)
            worked, mighty = result.outcome is Outcome.WIN, result.mighty
            if result.fumbled:
                yield from oops.roll(play, actor, target)
        else:
            tried = _casting(actor, spell).plus(self.name, self.bonus)
            worked, mighty = (yield from _cast_under(play, tried, opening, target)), False
        if worked:
            yield from sorcery.take_effect(play, actor, spell, target, mighty=mighty)


class Ward(base.TurnAction, frozen=True, kw_only=True):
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

    def carry_out(self, play: Play, act: Act) -> Steps[None]:
        actor, spell = act.actor, _ward(act.actor)
        if spell is None or act.moment is None:
            return
        yield from harm.lose(play, actor, _cost(actor, spell))
        opening = _opening(actor, spell, _cost(actor, spell), None)
        if (yield from _cast_under(play, _casting(actor, spell), opening, act.moment.actor)):
            act.moment.act.foiled = "warded off"
            play.tell(f"The shot swerves away from {actor}.", tone=Tone.SUCCESS)


def _chosen(act: Act) -> Spell:
    return next(spell for spell in act.actor.sheet.spells if spell.id == act.text("spell"))


def _ward(actor: Character) -> Spell | None:
    return next((spell for spell in actor.sheet.spells if answers_to(spell, WARD)), None)


def _cannot_cast(actor: Character) -> str | None:
    if any(actor.has(condition) for condition in SPEECHLESS):
        return "Cannot speak"
    return "No hand free" if inventory.free_hands(actor.sheet) < 1 else None


def _cost(actor: Character, spell: Spell, extra: int = 0) -> int:
    """A stat line casts for nothing."""
    return spell.cost + extra if status.adventurer(actor) else 0


def _too_costly(table: Situation, actor: Character, cost: int) -> str | None:
    short = cost and actor.sheet.stamina - cost < table.house.casting_reserve
    return "Too little Stamina" if short else None


def _casting(actor: Character, spell: Spell) -> Attempt:
    tried = rolls.attempt(actor, spell.name, spell)
    for condition, value in TO_CASTING.items():
        tried = tried.plus(condition.label, value if actor.has(condition) else 0)
    return tried


def _opening(actor: Character, spell: Spell, cost: int, target: Character | None) -> str:
    on = f" on {target}" if target and target is not actor else ""
    paid = f" for {cost} Stamina" if cost and actor.sheet_known else ""
    return f"{actor} casts {spell.name}{on}{paid}"


def _cast_under(play: Play, tried: Attempt, opening: str, target: Character | None) -> Steps[bool]:
    roll, passed = yield from rolls.roll_under(play, tried)
    if worked := passed or roll.natural == DOUBLE_ONE:
        tried.tick()
        play.tell(f"{opening}, and it works.", roll, tone=Tone.SUCCESS)
    else:
        play.tell(f"{opening}, but it fizzles.", roll, tone=Tone.FAILURE)
    if roll.natural == (DOUBLE_SIX if play.house.oops_on is OopsOn.WORST_ROLL else DOUBLE_ONE):
        yield from oops.roll(play, tried.by, target)
    return worked
