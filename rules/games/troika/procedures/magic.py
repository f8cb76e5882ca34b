"""Casting a spell, on one's turn or to turn a shot aside."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.engine import areas
from rules.engine.actions import Timing
from rules.engine.display import Fact
from rules.engine.effects import requirements, running
from rules.engine.effects.context import AREAS, Result, most
from rules.engine.effects.language import At, Verdict
from rules.engine.grids import Footprint
from rules.engine.inputs import AnyInput, Choice, Flag, Number, Option
from rules.engine.prompts import Steps
from rules.games.troika import exchange, harm, inventory, oops, rolls, sight, sorcery, status
from rules.games.troika.conditions import OwnRolls
from rules.games.troika.exchange import Exchange
from rules.games.troika.procedures import base
from rules.games.troika.rolls import DOUBLE_ONE, Attempt
from rules.games.troika.script_rolls import Degree
from rules.games.troika.sheet import TOUCH, UNDO, WARD, Casting, Item, Spell, answers_to
from rules.games.troika.specials import WHERE, needs_a_place
from rules.games.troika.types import Act, Character, Play, Situation
from rules.games.troika.weapons import Kind

EXTRA = Number(
    name="extra",
    label="Extra Stamina",
    hint="For a spell whose cost varies.",
    low=0,
    high=99,
    advanced=True,
)
CORE = Flag(
    name="core",
    label="Breathe in a plasmic core",
    hint="It pays for the spell, and an Oops! is death.",
    advanced=True,
)
CHART_SUCCESS = 13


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
                else _too_costly(table, actor, 0 if _core(actor) else _cost(actor, spell)) or "",
            )
            for spell in actor.sheet.spells
        )
        foes = base.opponents(table, actor)
        others = base.non_opponents(table, actor)
        target = table.target(actor, [*foes, actor, *others], optional=True)
        in_line = [foe for foe in foes if foe.id in target.available]
        at_a_foe = in_line and any(spell.hostile for spell in actor.sheet.spells[:1])
        scripts = [spell.script for spell in actor.sheet.spells]
        placed = any(map(needs_a_place, scripts))
        several = any(each.aim.most not in ("", "1") for each in scripts)
        more = table.targets(actor, [*foes, *others], label="More targets", optional=True)
        return [
            Choice(name="spell", label="Spell", options=spells),
            replace(target, default=in_line[0].id) if at_a_foe else target,
            *[replace(more, advanced=True)] * several,
            *[WHERE] * placed,
            *areas.inputs(table) * any(each.aim.at is At.AREA for each in scripts),
            *[CORE] * bool(_core(actor)),
            EXTRA,
            base.STEP_AFTER,
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        actor, spell = act.actor, _chosen(act)
        aim, targets = spell.script.aim, _targets(act)
        unmet = requirements.unmet(table, spell.script.needs, actor, actor)
        if reason := unmet or _too_costly(table, actor, _price(table, act)):
            return reason
        if len(targets) > (limit := max(most(table, aim.most, actor), 1)):
            return f"{spell.name} takes {limit} {'targets' if limit > 1 else 'target'} at most"
        if aim.at is At.AREA and "area" in act:
            far = spell.reach and not table.board.within(
                actor, Footprint(act.spot("area")), spell.reach
            )
            return (
                f"That place is out of range of {spell.name}" if far and not act.overruled else None
            )
        if not targets and (spell.hostile or aim.at is At.AREA):
            return f"{spell.name} needs a target{' or a place' * (aim.at is At.AREA)}"
        for target in () if act.overruled else targets:
            touches = spell.reach == TOUCH and base.step_to(table, actor, target) is not None
            if not (touches or aim.at in AREAS or sight.sees(table, actor, target)):
                return f"{target} cannot be seen"
            if spell.reach and not (touches or table.board.within(actor, target, spell.reach)):
                return f"{target} is out of range of {spell.name}"
        return None

    def attacked(self, table: Situation, act: Act) -> list[Character]:
        return act.targets if _chosen(act).hostile else []

    def appeal(self, table: Situation, actor: Character) -> int:
        spells = actor.sheet.spells
        return 20 if spells and spells[0].hostile and actor.sheet.stamina > 3 else 0

    def forecast(self, table: Situation, act: Act) -> Iterable[Fact]:
        actor, spell = act.actor, _chosen(act)
        yield Fact("Stamina", f"-{_price(table, act)}", (actor,))
        if (aim := spell.script.aim).at is At.AREA:
            yield areas.listed(table, actor, requirements.in_area(table, act, aim))
        if contest := self._contest(table, act):
            yield from contest.forecast(table)
        elif spell.casting is Casting.CHART:
            yield from _casting(actor, spell).facts(table)
            return
        else:
            tried = _casting(actor, spell).plus(self.name, self.bonus)
            yield from tried.facts(table)
            yield Fact.chance(
                "It works", rolls.chance_under(max(tried.total(table), DOUBLE_ONE)), actor
            )
        for target in act.targets[:1] if spell.casting is Casting.RESISTED else ():
            yield Fact.chance("They resist", rolls.luck(target).chance(table), target)
        yield Fact.chance("Oops!", Fraction(1, 36))
        if spell.damage:
            yield Fact("Damage", spell.damage, (actor,))

    def _contest(self, table: Situation, act: Act) -> Exchange | None:
        """Only a target who is both unwilling and on guard rolls against the caster."""
        spell = _chosen(act)
        if spell.casting is not Casting.VERSUS or not act.targets:
            return None
        tried, target = _casting(act.actor, spell).plus(self.name, self.bonus), act.targets[0]
        if answers_to(spell, UNDO):
            found = sorcery.latest_on(table, target)
            return Exchange(tried, _casting(found[0], found[1])) if found else None
        if target.allied_with(act.actor) or sight.surprises(table, act.actor, target):
            return None
        return exchange.attack(table, act, tried, rolls.evading(target))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, spell, target = act.actor, _chosen(act), next(iter(_targets(act)), None)
        contest, result = self._contest(play, act), None
        if target and spell.reach == TOUCH and not (yield from base.close_in(play, act, target)):
            return
        opening = yield from _begin(play, actor, spell, _price(play, act), target)
        if act.ticked("core") and (core := _core(actor)):
            inventory.use_up(actor.sheet, core)
        tried = _casting(actor, spell).plus(self.name, self.bonus)
        context = sorcery.context_of(play, act, spell, _targets(act))
        if contest:
            result = yield from contest.roll(play, opening)
            worked = result.won
            if result.fumbled:
                yield from oops.roll(play, actor, target)
        elif worked := spell.casting is Casting.CHART:
            roll = yield from tried.throw(play, under=False)
            play.tell(f"{opening}, and gets {roll.total}.", roll)
            context.die = roll.total
            spell.ticked |= roll.total >= CHART_SUCCESS
        else:
            worked = yield from sorcery.cast_under(play, tried, opening, target)
            if worked and spell.casting is Casting.VERSUS and target and target.opposes(actor):
                result = exchange.Result(exchange.Outcome.WIN)  # They were caught unaware.
        if worked:
            yield from sorcery.take_effect(
                context, spell, None if answers_to(spell, UNDO) else result
            )
        else:
            act.report(False, target)
            failure = Degree.FUMBLE if result and result.fumbled else Verdict.FAILURE
            yield from running.conclude(context, Result(failure))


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
            opening = yield from _begin(play, actor, spell, _cost(actor, spell))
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


def _targets(act: Act) -> list[Character]:
    return list({c.id: c for c in act.targets}.values()) if _chosen(act).takes_target else []


def _core(actor: Character) -> Item | None:
    return next((i for i in inventory.carried(actor.sheet) if i.kind is Kind.PLASMIC_CORE), None)


def _cost(actor: Character, spell: Spell) -> int:
    """A stat line casts for nothing."""
    return spell.cost if status.adventurer(actor) else 0


def _price(table: Situation, act: Act) -> int:
    """The cost of the spell as it was declared. Undo costs double what it undoes."""
    spell, targets = _chosen(act), _targets(act)
    if not status.adventurer(act.actor) or act.ticked("core"):
        return 0
    undone = sorcery.latest_on(table, targets[0]) if targets and answers_to(spell, UNDO) else None
    cost = 2 * undone[1].cost if undone else spell.cost
    return cost * max(len(targets) * spell.per_target, 1) + act.number("extra")


def _too_costly(table: Situation, actor: Character, cost: int) -> str | None:
    short = cost and actor.sheet.stamina - cost < table.house.casting_reserve
    return "Too little Stamina" if short else None


def _casting(actor: Character, spell: Spell) -> Attempt:
    return rolls.attempt(actor, spell.name, spell).counting_as(OwnRolls.CASTING)


def _begin(
    play: Play, actor: Character, spell: Spell, cost: int, target: Character | None = None
) -> Steps[str]:
    """Pay the Stamina, and return the words that open the line about the roll."""
    actor.sheet.cast = spell.id
    yield from harm.lose(play, actor, cost)
    on = f" on {target}" if target and target is not actor else ""
    return f"{actor} casts {spell.name}{on}{actor.private(f' for {cost} Stamina') if cost else ''}"
