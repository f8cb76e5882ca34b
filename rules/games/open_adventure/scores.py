"""What adds to an Action Score, a Difficulty Score and a Defense."""

from collections.abc import Collection, Sequence

from rules.engine import bosses, conditions, zones
from rules.engine.board import Zone
from rules.engine.events import Modifier, sum_of
from rules.engine.labels import Labelled
from rules.engine.state import Condition
from rules.engine.statuses import Rolls
from rules.games.open_adventure import status, training, upkeep, weapons
from rules.games.open_adventure.sheet import COR, STR, Attribute, Hero, Kind, Tool
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge, keys_in
from rules.games.open_adventure.types import Action, Character, Situation


class Guard(Labelled):
    """What a modifier can be on, beside a roll."""

    ARMOR = "armor", "Body Armor"


def best_of(character: Character, attributes: Sequence[Attribute]) -> Attribute:
    return max(attributes or tuple(Attribute), key=character.sheet.stats.score)


def attribute_score(character: Character, attribute: Attribute) -> Modifier:
    stats = character.sheet.stats
    name = attribute if isinstance(stats, Hero) else attribute.kind
    return Modifier(name.label, stats.score(attribute))


def reaction(character: Character) -> int:
    """The Action Score of a Reaction Check."""
    return character.sheet.stats.reaction + character.sheet.perk(Edge.REACTION_CHECK)


def mo_score(character: Character) -> int:
    return stats.mo_score if isinstance(stats := character.sheet.stats, Hero) else 0


def trained(
    table: Situation, character: Character, action: Action, using: Collection[str] = ()
) -> bool:
    return any(row.mo for row in training.in_action(table, character, action, using))


def expertise(
    table: Situation, character: Character, action: Action, using: Collection[str] = ()
) -> Modifier:
    label = "Specialization" if isinstance(character.sheet.stats, Hero) else "Expertise"
    return Modifier(
        label, sum(row.bonus for row in training.in_action(table, character, action, using))
    )


def readers(
    table: Situation, formula: str, actor: Character, targets: Sequence[Character]
) -> list[Character]:
    """Whose sheets a script's difficulty may come from."""
    reads = {"@": [actor], "@target": targets, "@boldest_foe": table.foes(actor)}
    return [each for name, whose in reads.items() if name in formula.lower() for each in whose]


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
        z
        for z in zones.of_kind(table, key)
        if z.subject in (subject, f"{subject}/{who.side}") or upkeep.is_spell(z)
    )
    return [zone for zone in theirs if upkeep.in_force(table, zone, who)]


def shift(character: Character, key: Status, action: Action) -> int:
    """What their Assists, or their Complicates, come to for this action."""
    return sum(each.level for each in concerning(character, key, training.check_of(action)))


def assists(character: Character, action: Action) -> Modifier:
    return Modifier("Assist", shift(character, Status.ASSISTED, action))


def help_for(table: Situation, character: Character, action: Action) -> list[Modifier]:
    aids = zones_upon(table, character, Status.AIDING, training.check_of(action))
    return [Modifier("Aid", len(aids)), assists(character, action)]


def benefits_for(
    table: Situation, who: Character, action: Action, rival: Character | None = None
) -> list[Modifier]:
    return [*help_for(table, who, action), *standing(table, who, Status.BENEFIT, action, rival)]


def drawbacks_for(
    table: Situation, who: Character, action: Action, rival: Character | None = None
) -> list[Modifier]:
    count = len(zones_upon(table, who, Status.OBSTRUCTING, training.check_of(action)))
    return [Modifier("Obstruct", count), *standing(table, who, Status.DRAWBACK, action, rival)]


def own_score(
    table: Situation,
    character: Character,
    action: Action,
    attributes: Sequence[Attribute],
    using: Collection[str] = (),
) -> int:
    """The Action Score that the sheet alone gives."""
    best = best_of(character, attributes)
    attribute = character.sheet.stats.score(best) + sum_of(
        conditions.modifiers(table, character, best)
    )
    mo = mo_score(character) * trained(table, character, action, using)
    return attribute + mo + expertise(table, character, action, using).value


def kin(table: Situation, character: Character, edge: Edge) -> list[Character]:
    """Their standing allies who share a perk, if they have it themselves."""
    allies = table.allies(character) if character.sheet.perk(edge) else []
    return [each for each in allies if each.sheet.perk(edge) and not status.down(each)]


def _coordinated(table: Situation, character: Character) -> bool:
    return any(table.board.adjacent(character, c) for c in kin(table, character, Edge.COORDINATED))


def armor(table: Situation, character: Character, kind: Kind) -> int:
    character = bosses.body_of(table, character)
    if kind is Kind.BODY:
        more = sum_of(conditions.modifiers(table, character, Guard.ARMOR))
    else:
        more = len(kin(table, character, Edge.GROUP_COURAGE)) >= 2
    return max(character.sheet.armor_for(kind) + more, 0)


def burdens(character: Character, attribute: Attribute) -> list[Modifier]:
    """The Drawbacks of what they wear, to a Check with this attribute."""
    sheet, stats = character.sheet, character.sheet.stats
    untrained = isinstance(stats, Hero) and (
        (sheet.worn is not None and sheet.worn.worn_as.exceeds(stats.armor_training))
        or (not stats.shield_training and any("shield" in keys_in(i.types) for i in sheet.in_hand))
    )
    return [
        Modifier("Rigid armor", int(attribute is COR and sheet.wears("rigid"))),
        Modifier("Untrained in armor", int(attribute in (STR, COR) and untrained)),
    ]


def openings(table: Situation, attacker: Character, victim: Character) -> list[Modifier]:
    """The Benefits to an Attack Check that come from how the victim stands."""
    harried = victim.marked(Status.HARRIED)
    pack = kin(table, attacker, Edge.PACK)
    underfoot = victim.has(Status.PRONE) and table.board.adjacent(attacker, victim)
    return [
        Modifier("Harry", sum(upkeep.in_force(table, each, attacker) for each in harried)),
        Modifier("Sacrifice", int(victim.has(Status.SHIELDING))),
        Modifier("Prone target", table.house.prone * underfoot),
        Modifier("Coordinated", int(_coordinated(table, attacker))),
        Modifier("Pack", int(any(table.board.adjacent(each, victim) for each in pack))),
        Modifier("Elf Bane", attacker.sheet.perk(Edge.ELF_BANE) * victim.sheet.perk(Edge.ELF)),
    ]


def defense(
    table: Situation, character: Character, kind: Kind, attacker: Character | None = None
) -> int:
    raised = sum(each.level for each in concerning(character, Status.DEFENDED, kind))
    raised += sum_of(
        conditions.modifiers(table, character, Rolls.DEFENCE, f"{kind}_defense", against=attacker)
    )
    if status.down(character):
        return raised
    character = bosses.body_of(table, character)
    sheet = character.sheet
    if kind is Kind.BODY:
        guards = [int(weapons.has_tool(table, character, Tool.SHIELD, in_hand=True))]
        if attacker and table.board.adjacent(attacker, character):
            guards += [weapon.parry for weapon in weapons.usable(character)]
        raised += max(guards) + _coordinated(table, character)
    return sheet.stats.defense(kind) + sheet.perk(Edge.DEFENSE, kind) + raised
