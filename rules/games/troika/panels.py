"""The Stack as the table sees it. How many enemy tokens there are is for the GM alone."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.display import Item, Layout, Panel
from rules.games.troika.stack import ENEMY, HENCHMAN
from rules.games.troika.types import Situation


def stack_panels(table: Situation) -> list[Panel]:
    """In the order of play: what is spent, what is in play, and what may come."""
    stack = table.local.stack
    inside = (*_heaps(table, stack.bag, spent=False), Item(label="End of Round"))
    outside = (*_heaps(table, stack.spent, spent=True), *_in_play(table))
    return [
        Panel(title="Drawn", layout=Layout.TOKENS, items=outside),
        Panel(title="The Stack", layout=Layout.TOKENS, items=inside),
    ]


def _heaps(table: Situation, tokens: list[str], *, spent: bool) -> Iterator[Item]:
    counts = Counter(tokens)
    for character in table.combatants:
        if count := counts[character.id]:
            yield Item(label=str(character), character=character.id, count=count, spent=spent)
    if count := counts[HENCHMAN]:
        yield Item(label="Henchmen", count=count, spent=spent)
    if count := counts[ENEMY]:
        yield Item(label="Enemies", count=count, spent=spent, hostile=True, gm_only=True)


def _in_play(table: Situation) -> Iterator[Item]:
    stack = table.local.stack
    if stack.hand == ENEMY:
        yield Item(label="Enemy", current=True, hostile=True, aside="Act with any one of them")
    elif stack.hand == HENCHMAN:
        yield Item(label="Henchman", current=True)
    elif owner := table.find(stack.hand):
        yield Item(label=str(owner), character=owner.id, current=True)
    for holder in filter(None, map(table.find, stack.held)):
        yield Item(
            label=str(holder),
            detail="held to aim",
            character=holder.id,
            hostile=holder.is_foe,
        )
