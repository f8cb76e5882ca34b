"""Whatever is tried with the things in any game's sample, none is made or lost."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import reaching, transfers
from rules.engine.errors import Refused
from rules.engine.sandbox import Sandbox
from rules.games import GAMES


def everything(table):
    found = Counter()
    for holder in (*table.present, *table.board.piles, table.state.stash):
        found["coins"] += transfers.coins_of(table.game, holder) or 0
        for row in transfers.held_by(table.game, holder).values():
            found[row.name] += row.count
    return found


def any_transfer(table, random):
    actor = random.choice((table.in_fight and table.game.acting(table)) or table.present)
    source = random.choice([actor, *reaching.sources(table, actor)])
    places = [actor.id, "ground", *(each.id for each in reaching.destinations(table, actor))]
    return c.MoveItem(
        character=actor.id,
        source=source.id,
        item=random.choice([*transfers.held_by(table.game, source), "coins"]),
        to=random.choice(places) if source is actor else actor.id,
        count=random.choice([1, 1, 2]),
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("fight", [False, True])
def test_random_transfers_make_and_lose_nothing(game, fight):
    box, random, moved = Sandbox(game, SeededChance(1)), Random(1), 0
    box.do(c.OpenSample(sample=game.samples[0].id), attended=False)
    if not fight:
        box.do(c.EndFight(), attended=False)
    for each in box.situation.party:
        box.do(c.StockItem(entry="Pebble", to=each.id, count=3))
    for _ in range(60):
        before = everything(box.situation)
        with suppress(Refused):
            box.do(any_transfer(box.situation, random), attended=False)
            moved += 1
        assert everything(box.situation) == before
        if fight and random.random() < 0.5:
            box.do(c.EndTurn(), attended=False)
    assert moved > 5
