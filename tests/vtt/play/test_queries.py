"""The hot paths ask the database a fixed number of questions, however large the table."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.engine import commands
from rules.engine.grids import Point
from vtt.play.orders.talk import Say

LOCK = 2
"""The ledger and its table."""
WHOLE = LOCK + 5
"""Characters, scenes, seats, the action to undo and the chart."""
COMMIT = 3
"""Whether the order is a repeat, the commit and the ledger."""


def queries(call):
    with CaptureQueriesContext(connection) as made:
        call()
    return sum(not each["sql"].startswith(("BEGIN", "COMMIT")) for each in made)


@pytest.fixture(params=[0, 20], ids=["sample", "crowded"])
def table(request, sitting):
    if request.param:
        creature = sitting.now.game.bestiary[0].name
        sitting.do(commands.AddCreatures(creature=creature, count=request.param))
    return sitting


def test_a_move_outside_a_fight_reads_one_token_and_writes_it(table):
    table.do(commands.EndFight())
    move = commands.Place(character=table.party[0].id, at=Point(0, 0))
    token_scene_and_seats, token = 3, 1
    assert queries(lambda: table.do(move)) == LOCK + token_scene_and_seats + token + COMMIT


def test_an_attack_writes_its_episode_its_lines_and_those_it_changed(table):
    entries, before = {"target": [table.foes[0].id]}, table.now.data["characters"]
    attack = commands.Take(
        character=table.party[0].id, action="hit", entries=entries, overrule=True
    )
    made = queries(lambda: table.do(attack))
    changed = sum(before[key] != data for key, data in table.now.data["characters"].items())
    assert made == WHOLE + 2 + changed + COMMIT


def test_a_draw_writes_its_episode_and_its_lines(table):
    assert queries(lambda: table.do(commands.Operate(control="draw"))) == WHOLE + 2 + COMMIT


def test_a_remark_writes_one_line(table):
    assert queries(lambda: table.do(Say(text="Hello"), by=table.ada)) == WHOLE + 1 + COMMIT


def test_a_snapshot_reads_the_table_and_the_log_and_checks_the_revision(table):
    assert queries(lambda: table.snapshot(table.ada)) == WHOLE + 2


def test_a_tray_reads_the_seat_and_the_table_and_checks_the_revision(table):
    path = f"character/{table.party[0].id}/tray/"
    assert queries(lambda: table.get(table.ada, path)) == 1 + WHOLE + 1
