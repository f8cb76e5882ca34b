from msgspec import Struct

from rules.dice import SeededChance
from rules.engine.commands import Bring, Operate
from rules.engine.commands.arriving import Arrival
from rules.engine.game import Control
from rules.engine.rows import Row, numbered
from rules.engine.sandbox import Sandbox
from tests.rules.engine.skirmish import Skirmish, Tool


class Box(Row):
    tools: tuple[Tool, ...] = ()


class Shed(Struct, frozen=True):
    tools: tuple[Tool, ...] = (Tool(),)
    by_shelf: dict[int, list[Box]] = {}


def ids(rows):
    return [row.id for row in rows]


def test_rows_get_ids_at_any_depth_and_the_same_ones_each_time():
    first, second = (numbered(Shed(by_shelf={1: [Box((Tool(), Tool()))]})) for _ in range(2))
    (box,) = first.by_shelf[1]
    assert ids([*first.tools, *box.tools, box]) == ["r1", "r2", "r3", "r4"]
    assert first == second


def test_a_row_keeps_its_id_and_its_copy_gets_one_that_is_free():
    box = Box(id="r1")
    rows = numbered([box, box, Box(id="r2")])
    assert ids(rows) == ["r1", "r3", "r2"]
    assert rows[0] is box


def test_rows_from_a_file_get_ids_that_a_path_can_name(table):
    tools = [{"id": "a.b"}, {"id": "same"}, {"id": "same"}, {}]
    table.do(Bring(arrivals=(Arrival(name="Imp", sheet={"tools": tools}),)))
    found = ids(table.situation.present[-1].sheet.tools)
    assert len(set(found)) == 4
    assert all(each.isalnum() for each in found)


def test_rows_of_a_frozen_world_have_ids_from_the_start_and_when_a_rule_adds_one():
    def buy(play, values):
        play.state.world = Shed((*play.world.tools, Tool()))
        yield from ()

    class Gardening(Skirmish):
        world_type = Shed

        def controls(self, table):
            return [Control(id="buy", label="Buy", resolve=buy)]

    sandbox = Sandbox(Gardening(), SeededChance(0))
    assert ids(sandbox.state.world.tools) == ["r1"]
    sandbox.do(Operate(control="buy"))
    first, second = ids(sandbox.state.world.tools)
    assert first == "r1"
    assert second not in ("", first)
