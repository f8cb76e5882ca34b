"""Conditions: putting them on by their rule, reading them, and ending them with their cause."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

from rules.engine import icons, poor_light
from rules.engine.events import Modifier, Tone, sum_of
from rules.engine.grids import Footprint
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, Character, Condition, S
from rules.engine.statuses import (
    NO_RULE,
    Bonus,
    Cause,
    Doing,
    FightClock,
    Rolls,
    Rule,
    Span,
    Stacking,
    Until,
)

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay
    from rules.engine.situation import Situation

MAX_CONDITIONS = 50
"""On one character."""


def rule_of(table: AnySituation, key: str) -> Rule:
    return table.game.condition_rules.get(key, NO_RULE)


# Wording


def label(table: AnySituation, condition: Condition) -> str:
    declared = table.game.condition_labels.get(condition.key)
    return declared or condition.label or table.game.former_label(condition.key)


def title(table: AnySituation, condition: Condition) -> str:
    """The label, with any level."""
    words = label(table, condition)
    return f"{words} {condition.level}" if condition.level else words


def icon(table: AnySituation, condition: Condition) -> str:
    return condition.icon or table.game.condition_icons.get(condition.key) or icons.CONDITION


def clock_label(table: AnySituation, clock: str) -> str:
    return next((each.label for each in (*FightClock, *table.game.clocks) if each == clock), clock)


def lifetime(table: AnySituation, until: Until) -> str:
    edge = {FightClock.TURN_START.value: "start", FightClock.TURN_END.value: "end"}.get(until.clock)
    if edge and (whose := table.find(until.of)):
        return f"until the {edge} of {whose}'s turn"
    if until.clock == FightClock.FIGHT:
        return "until the fight ends"
    return f"{clock_label(table, until.clock)} × {until.count}"


# Putting on and taking off


def expiry(
    table: AnySituation,
    span: str,
    bearer: AnyCharacter | None,
    source: AnyCharacter | None = None,
    count: int = 1,
) -> Until | None:
    """When a span that begins now runs out. Without turns to count, the game's pause does."""
    if span == Span.OPEN:
        return None
    if span not in list(Span):
        return Until(span, count=count)
    by_source = span in (Span.TO_SOURCE_TURN, Span.THROUGH_SOURCE_TURN)
    whose = source or bearer if by_source else bearer or source
    if whose is None or not table.state.is_fighting(whose.id):
        clock = table.game.short_clock
        return Until(clock) if clock and not table.in_fight else _in_rounds(span, count)
    if span in (Span.ROUNDS, Span.FIGHT):
        return _in_rounds(span, count)
    if span in (Span.TO_TURN, Span.TO_SOURCE_TURN):
        return Until(FightClock.TURN_START, whose.id, count)
    return Until(FightClock.TURN_END, whose.id, count + (table.active is whose))


def _in_rounds(span: str, count: int) -> Until:
    return Until(FightClock.FIGHT) if span == Span.FIGHT else Until(FightClock.ROUND, count=count)


def add(
    table: AnySituation,
    bearer: AnyCharacter,
    key: str,
    *,
    source: AnyCharacter | None = None,
    span: str = Span.USUAL,
    count: int = 1,
    **fields: Any,
) -> Condition:
    """Put a condition on by its rule, without a word. `fields` are those of `Condition`."""
    rule = rule_of(table, key)
    if span == Span.USUAL:
        span, count = rule.span, rule.count * count
    fields.setdefault("until", expiry(table, span, bearer, source, count))
    new = Condition(key=key, source=source.id if source else None, **fields)
    new.each_turn = (*table.game.condition_effects.get(key, ()), *new.each_turn)
    if Cause.BEARER_STAYS in rule.needs:
        new.place = _place_of(bearer)
    new.in_fight = Cause.IN_FIGHT in rule.needs and table.state.is_fighting(bearer.id)
    kept = [old for old in bearer.conditions if not _gives_way(old, new, rule)]
    bearer.conditions = [*kept, new][-MAX_CONDITIONS:]
    return new


def _place_of(bearer: AnyCharacter) -> Footprint:
    return Footprint(bearer.at, height=bearer.height)


def _identity(condition: Condition) -> tuple[str | None, ...]:
    on = condition.bonus.on if condition.bonus else ""
    return condition.key, condition.subject, condition.other, on


def _gives_way(old: Condition, new: Condition, rule: Rule) -> bool:
    if old.key in rule.ends:
        return True
    if _identity(old) != _identity(new):
        return False
    match rule.stacking:
        case Stacking.EACH_SOURCE:
            return old.source == new.source
        case Stacking.WORST:
            return (old.until, old.source) == (new.until, new.source) and old.level <= new.level
    return rule.stacking is Stacking.REPLACES


def lift(play: "AnyPlay", bearer: AnyCharacter, condition: Condition) -> None:
    """End one condition, and tell the table."""
    bearer.discard(condition)
    ended = f"{title(play, condition)} ends for {bearer}."
    play.tell(ended, tone=Tone.MINOR, secret=condition.secret)
    play.game.condition_ended(play, bearer, condition)


def end(
    play: "AnyPlay", bearer: AnyCharacter, *keys: str, source: AnyCharacter | None = None
) -> None:
    """End all that they have with these keys, or only those from one source."""
    for condition in [each for each in bearer.conditions if each.key in keys]:
        if source is None or condition.source == source.id:
            lift(play, bearer, condition)


# Reading


def made_by(
    table: "Situation[S, Any, Any]", source: AnyCharacter, *keys: str
) -> list[tuple[Character[S], Condition]]:
    """Each condition with one of these keys that comes from the source, with its bearer."""
    found = ((bearer, each) for bearer in table.present for each in bearer.marked(*keys))
    return [(bearer, each) for bearer, each in found if each.source == source.id]


def forbidding(
    table: AnySituation, actor: AnyCharacter, *doings: str, despite: Collection[str] = ()
) -> str | None:
    """The label of a condition that forbids any of these, or acting at all."""
    asked = {Doing.ANYTHING, *doings}
    for condition in actor.conditions:
        forbids = (*rule_of(table, condition.key).forbids, condition.forbids)
        if condition.key not in despite and not asked.isdisjoint(forbids):
            return "Unable" if condition.secret else label(table, condition)
    return None


def can_act(table: AnySituation, character: AnyCharacter) -> bool:
    return not (character.gone or table.game.is_down(character) or forbidding(table, character))


def bonuses(
    table: AnySituation, who: AnyCharacter, *rolls: str, against: AnyCharacter | None = None
) -> list[tuple[Condition, Bonus, int]]:
    """What counts on a roll of these kinds: each condition, its bonus, and what that comes to."""
    counted: dict[object, tuple[Condition, Bonus, int]] = {}
    for place, condition in enumerate(who.conditions):
        rule = rule_of(table, condition.key)
        if condition.other not in (None, against and against.id):
            continue
        for bonus in (*rule.modifies, *filter(None, [condition.bonus])):
            value = bonus.value * (condition.level if bonus.per_level else 1)
            key = (condition.key, bonus.on, place * (rule.stacking is Stacking.ADDS))
            if bonus.on in rolls and abs(value) > abs(counted[key][2] if key in counted else 0):
                counted[key] = condition, bonus, value
    return list(counted.values())


def modifiers(
    table: AnySituation, who: AnyCharacter, *rolls: str, against: AnyCharacter | None = None
) -> list[Modifier]:
    """The modifiers on a roll. A test names `Rolls.ANY` among its kinds; damage does not."""
    marked = [
        Modifier("Unknown" if condition.secret else label(table, condition), value)
        for condition, _, value in bonuses(table, who, *rolls, against=against)
    ]
    if against and Rolls.ATTACK in rolls:
        marked += poor_light.modifiers(table, who, against)
    return marked


def use_up(
    play: "AnyPlay", who: AnyCharacter, *rolls: str, against: AnyCharacter | None = None
) -> None:
    """A roll of these kinds has been made, so end whatever counted for one roll only."""
    for condition, bonus, _ in bonuses(play, who, *rolls, against=against):
        if bonus.once:
            who.discard(condition)


def damage_bonus(play: "AnyPlay", attacker: AnyCharacter, victim: AnyCharacter) -> int:
    """What the attacker's conditions add to a blow. Those that count only once are used up."""
    bonus = sum_of(modifiers(play, attacker, Rolls.DAMAGE, against=victim))
    use_up(play, attacker, Rolls.DAMAGE, against=victim)
    return bonus


# Causes


def stale(table: "Situation[S, Any, Any]") -> Iterator[tuple[Character[S], Condition]]:
    """The conditions whose cause has gone, with their bearers."""
    for bearer in table.present:
        for condition in bearer.conditions:
            if not _has_cause(table, bearer, condition):
                yield bearer, condition


def _has_cause(table: AnySituation, bearer: AnyCharacter, condition: Condition) -> bool:
    rule = rule_of(table, condition.key)
    if rule.only_while and not any(each.key in rule.only_while for each in bearer.conditions):
        return False
    holds = (_holds(table, cause, bearer, condition, rule) for cause in rule.needs)
    return all(holds) and table.game.sustains(table, bearer, condition)


def _holds(
    table: AnySituation, cause: Cause, bearer: AnyCharacter, condition: Condition, rule: Rule
) -> bool:
    source = table.find(condition.source)
    match cause:
        case Cause.BEARER_ACTS:
            return can_act(table, bearer)
        case Cause.BEARER_STAYS:
            return condition.place in (None, _place_of(bearer))
        case Cause.IN_FIGHT:
            return not condition.in_fight or table.state.is_fighting(bearer.id)
        case _ if source is None:
            return condition.source is None
        case Cause.SOURCE_ACTS:
            return can_act(table, source)
    return table.board.within(source, bearer, condition.reach or rule.reach)


def settle(play: "AnyPlay") -> None:
    """End whatever has lost its cause. The engine does so after each step, act and command."""
    if play.in_fight:
        for bearer in play.combatants:
            for condition in bearer.conditions:
                condition.in_fight = Cause.IN_FIGHT in rule_of(play, condition.key).needs
    while ended := list(stale(play)):
        for bearer, condition in ended:
            if any(each is condition for each in bearer.conditions):
                lift(play, bearer, condition)
