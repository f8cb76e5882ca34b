"""A definition's conditions, as the engine takes them."""

from collections.abc import Mapping, Sequence

from rules.engine import icons
from rules.engine.statuses import Bonus, ConditionKind, Doing, Rolls, Rule, Span
from rules.games.any_game.definition import ON_FIELD, ON_ROLL, ConditionRule, Definition


def modifiable(definition: Definition) -> dict[str, str]:
    """The label of all that a modifier can be on, by key."""
    values = (*definition.numbers, *definition.derived)
    return (
        {each.value: each.label for each in Rolls}
        | {ON_ROLL + each.id: f"{each.name} (the roll)" for each in definition.rolls}
        | {ON_FIELD + each.id: f"{each.name} (the number)" for each in values}
    )


def kinds(definition: Definition) -> Sequence[ConditionKind]:
    labels = modifiable(definition)
    members = {
        f"condition{n}": (each.id, each.name, _rule(each, labels), each.icon or icons.CONDITION)
        for n, each in enumerate(definition.conditions)
    }
    return tuple(ConditionKind("Status", members))  # type: ignore[arg-type]


def _rule(declared: ConditionRule, labels: Mapping[str, str]) -> Rule:
    return Rule(
        summary=_summary(declared, labels),
        span=Span.OPEN if declared.lasts == Span.USUAL else declared.lasts,
        count=declared.count,
        forbids=tuple(each.doing for each in declared.bans),
        modifies=tuple(Bonus(each.on, each.amount, each.per_level) for each in declared.modifiers),
        reminder=not (declared.bans or declared.modifiers or declared.each_turn),
    )


def _summary(declared: ConditionRule, labels: Mapping[str, str]) -> str:
    said = [
        f"{each.amount:+}{' a level' * each.per_level} on {labels[each.on]}."
        for each in declared.modifiers
        if each.on in labels
    ]
    banned = {each.doing for each in declared.bans}
    said += [f"No {each.label.lower()}." for each in Doing if each in banned]
    return " ".join([*said, declared.note]).strip()
