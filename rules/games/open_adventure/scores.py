"""What adds to an Action Score, a Difficulty Score and a Defense."""

from collections.abc import Iterable, Sequence

from rules.engine.events import Modifier
from rules.engine.state import Condition
from rules.games.open_adventure import status, training, weapons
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


def by_hand(character: Character, key: Status) -> Modifier:
    return Modifier(key.label, sum(max(each.level, 1) for each in character.marked(key)))


def assists(character: Character, action: Action) -> Modifier:
    levels = (each.level for each in concerning(character, Status.ASSISTED, action.id))
    return Modifier("Assist", sum(levels))


def help_for(table: Situation, character: Character, action: Action) -> list[Modifier]:
    side = [c for c in status.in_play(table, character) if c.allied_with(character)]
    return [
        Modifier("Aid", sum(len(concerning(ally, Status.AIDING, action.id)) for ally in side)),
        assists(character, action),
    ]


def drawbacks_for(table: Situation, character: Character, action: Action) -> list[Modifier]:
    everyone = status.in_play(table, character)
    obstructions = sum(len(concerning(c, Status.OBSTRUCTING, action.id)) for c in everyone)
    return [Modifier("Obstruct", obstructions), by_hand(character, Status.DRAWBACK)]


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
    underfoot = victim.has(Status.PRONE) and table.board.adjacent(attacker, victim)
    return [
        Modifier("Harry", len(victim.marked(Status.HARRIED))),
        Modifier("Sacrifice", int(victim.has(Status.SHIELDING))),
        Modifier("Prone target", table.house.prone * underfoot),
    ]


def defense(character: Character, kind: Kind) -> int:
    raised = sum(each.level for each in concerning(character, Status.DEFENDED, kind))
    if status.down(character):
        return raised
    blocks = kind is Kind.BODY and any(
        item.tool is Tool.SHIELD and weapons.at_hand(character, item)
        for item in character.sheet.gear
    )
    return character.sheet.stats.defense(kind) + blocks + raised
