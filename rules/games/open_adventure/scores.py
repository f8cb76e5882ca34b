"""What adds to an Action Score, a Difficulty Score and a Defense."""

from collections.abc import Iterable, Sequence

from rules.engine import conditions, zones
from rules.engine.board import Zone
from rules.engine.events import Modifier
from rules.engine.state import Condition
from rules.engine.statuses import Rolls
from rules.games.open_adventure import status, training, upkeep, weapons
from rules.games.open_adventure.sheet import Attribute, Hero, Kind, Tool
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Action, Character, Situation


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def best_of(character: Character, attributes: Sequence[Attribute]) -> Attribute:
    return max(attributes or tuple(Attribute), key=character.sheet.stats.score)


def attribute_score(character: Character, attribute: Attribute) -> Modifier:
    stats = character.sheet.stats
    name = attribute if isinstance(stats, Hero) else attribute.kind
    return Modifier(name.label, stats.score(attribute))


def mo_score(character: Character) -> int:
    return stats.mo_score if isinstance(stats := character.sheet.stats, Hero) else 0


def trained(table: Situation, character: Character, action: Action) -> bool:
    return any(row.mo for row in training.in_action(table, character, action))


def expertise(table: Situation, character: Character, action: Action) -> Modifier:
    label = "Specialization" if isinstance(character.sheet.stats, Hero) else "Expertise"
    return Modifier(label, sum(row.bonus for row in training.in_action(table, character, action)))


def concerning(character: Character, key: Status, subject: str) -> list[Condition]:
    return [condition for condition in character.marked(key) if condition.subject == subject]


def kinds(action: Action) -> tuple[str, ...]:
    return (Rolls.ANY, Rolls.ATTACK) if action.attack else (Rolls.ANY,)


def standing(
    table: Situation, who: Character, key: Status, action: Action, rival: Character | None = None
) -> list[Modifier]:
    """Their Benefits, or their Drawbacks, from the GM's hand and from the table's own effects."""
    sign = 1 if key is Status.BENEFIT else -1
    given = conditions.modifiers(table, who, *kinds(action), against=rival)
    return [
        Modifier(key.label, sum(max(each.level, 1) for each in who.marked(key))),
        *(Modifier(each.label, abs(each.value)) for each in given if each.value * sign > 0),
    ]


def zones_upon(table: Situation, who: Character, key: Status, subject: str = "") -> list[Zone]:
    """Those that count for them. A subject that ends in a side is for that side alone."""
    theirs = (
        z for z in zones.of_kind(table, key) if z.subject in (subject, f"{subject}/{who.side}")
    )
    return [zone for zone in theirs if upkeep.in_force(table, zone, who)]


def assists(character: Character, action: Action) -> Modifier:
    levels = (each.level for each in concerning(character, Status.ASSISTED, action.id))
    return Modifier("Assist", sum(levels))


def help_for(table: Situation, character: Character, action: Action) -> list[Modifier]:
    aids = zones_upon(table, character, Status.AIDING, action.id)
    return [Modifier("Aid", len(aids)), assists(character, action)]


def benefits_for(
    table: Situation, who: Character, action: Action, rival: Character | None = None
) -> list[Modifier]:
    return [*help_for(table, who, action), *standing(table, who, Status.BENEFIT, action, rival)]


def drawbacks_for(
    table: Situation, who: Character, action: Action, rival: Character | None = None
) -> list[Modifier]:
    obstructions = Modifier("Obstruct", len(zones_upon(table, who, Status.OBSTRUCTING, action.id)))
    return [obstructions, *standing(table, who, Status.DRAWBACK, action, rival)]


def complications(character: Character, action: Action) -> int:
    return sum(each.level for each in concerning(character, Status.COMPLICATED, action.id))


def own_score(
    table: Situation, character: Character, action: Action, attributes: Sequence[Attribute]
) -> int:
    """The Action Score that the sheet alone gives."""
    attribute = character.sheet.stats.score(best_of(character, attributes))
    mo = mo_score(character) * trained(table, character, action)
    return attribute + mo + expertise(table, character, action).value


def openings(table: Situation, attacker: Character, victim: Character) -> list[Modifier]:
    """The Benefits to an Attack Check that come from how the victim stands."""
    harried = victim.marked(Status.HARRIED)
    underfoot = victim.has(Status.PRONE) and table.board.adjacent(attacker, victim)
    return [
        Modifier("Harry", sum(upkeep.in_force(table, each, attacker) for each in harried)),
        Modifier("Sacrifice", int(victim.has(Status.SHIELDING))),
        Modifier("Prone target", table.house.prone * underfoot),
    ]


def defense(
    table: Situation, character: Character, kind: Kind, attacker: Character | None = None
) -> int:
    raised = sum(each.level for each in concerning(character, Status.DEFENDED, kind))
    raised += total(conditions.modifiers(table, character, Rolls.DEFENCE, against=attacker))
    if status.down(character):
        return raised
    blocks = kind is Kind.BODY and any(
        item.tool is Tool.SHIELD and weapons.at_hand(character, item)
        for item in character.sheet.gear
    )
    return character.sheet.stats.defense(kind) + blocks + raised
