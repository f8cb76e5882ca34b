"""The hot paths ask the database a fixed number of questions, however large the table."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.engine import commands
from rules.engine.grids import Point
from vtt.play import cache
from vtt.play.commands.talk import Say
from vtt.play.models import PausedAction

COMMIT = 5
"""The lock, the table, whether the command is a repeat, the commit and the table's state."""
STEP = 2
"""The undo step, and the scene's version."""
LINES = 2
"""The entries, and their witnesses."""
COLD_TABLE = 4
"""Scenes' names, the party, seats and what is waiting."""


def queries(call):
    with CaptureQueriesContext(connection) as made:
        call()
    return [each["sql"] for each in made if not each["sql"].startswith(("BEGIN", "COMMIT"))]


def enlarge(sitting):
    creature = sitting.now.game.bestiary[0].name
    for _ in range(3):
        adding = commands.AddCreatures(creature=creature, count=10)
        sitting.do(adding, scene=sitting.add_scene())


@pytest.fixture(params=[False, True], ids=["sample", "campaign"])
def table(request, sitting):
    if request.param:
        enlarge(sitting)
    return sitting


def test_a_move_writes_one_token_and_reads_nothing_of_its_scene(table):
    table.do(commands.EndFight())
    move = commands.Place(character=table.party[0].id, at=Point(0, 0))
    assert len(queries(lambda: table.do(move))) == COMMIT + STEP + 1


def test_a_draw_writes_its_step_and_its_lines(table):
    assert len(queries(lambda: table.do(commands.Operate(control="draw")))) == COMMIT + STEP + LINES


def test_a_remark_loads_no_scene_even_in_a_fresh_process(table):
    cache.clear()
    made = queries(lambda: table.do(Say(text="Hello"), by=table.ada))
    assert len(made) == COMMIT + COLD_TABLE + 1


def test_a_fresh_process_decodes_only_the_scene_in_hand(table):
    others = set(table.now.index.scenes) - {table.scene}
    cache.clear()
    table.do(commands.Operate(control="draw"))
    assert cache.scene(table.table.id, table.scene)
    assert not any(cache.scene(table.table.id, key) for key in others)


def test_a_snapshot_reads_the_state_and_the_log_and_checks_the_revision(table):
    assert len(queries(lambda: table.snapshot(table.ada))) == 4


def test_a_pane_reads_the_seat_and_the_state_and_checks_the_revision(table):
    path = f"character/{table.party[0].id}/actions/"
    assert len(queries(lambda: table.get(table.ada, path))) == 4


def test_an_open_prompt_stores_nothing_of_other_scenes(sitting):
    def stored():
        sitting.do(commands.Improvise(character=sitting.party[0].id, words="leap"))
        size = len(PausedAction.objects.last().pause)
        sitting.undo()
        return size

    small = stored()
    enlarge(sitting)
    assert stored() == small
