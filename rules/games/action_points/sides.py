"""Who works with whom. An NPC is nobody's ally, and nobody's opponent."""

from rules.games.action_points.types import Character, Situation


def friendly(table: Situation, actor: Character) -> list[Character]:
    """Whom the actor can help, nearest first."""
    return [other for other in table.others(actor) if not other.opposes(actor)]


def watchers(table: Situation, sneaker: Character) -> list[Character]:
    """Whom a sneaker knows that they must get past."""
    return [c for c in table.others(sneaker) if not (sneaker.allied_with(c) or c.sheet.down)]
