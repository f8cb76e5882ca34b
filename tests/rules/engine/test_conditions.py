import pytest

from rules.engine import commands as c
from rules.engine import conditions
from rules.engine.board import Area, Zone
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.statuses import Rolls, Span, Until
from tests.rules.engine.skirmish import Status


def put(table, bearer, key, source=None, **fields):
    conditions.add(table.situation, table[bearer], key, source=source and table[source], **fields)


@pytest.mark.parametrize(
    "what_happens",
    [
        c.Place(character="orc", at=Point(5, 5)),
        c.Adjust(characters=("orc",), change=-10),
        c.Mark(characters=("orc",), name="Prone"),
        c.Remove(characters=("orc",)),
        c.SetValue(character="orc", path="height", value="3"),
    ],
)
def test_a_hold_and_what_hangs_on_it_end_when_the_holder_can_no_longer_hold(table, what_happens):
    put(table, "ann", Status.HELD, "orc")
    put(table, "ann", Status.PINNED)
    table.do(c.Adjust(characters=("bo",), change=-1))
    assert len(table["ann"].conditions) == 2
    table.do(what_happens)
    assert table["ann"].conditions == []


def test_each_holder_has_a_hold_of_their_own(table):
    for holder in ("orc", "bo", "orc"):
        put(table, "ann", Status.HELD, holder)
    table.do(c.Place(character="orc", at=Point(5, 5)))
    assert [each.source for each in table["ann"].conditions] == ["bo"]


def test_a_hold_that_the_gm_marks_needs_no_holder(table):
    table.do(c.Mark(characters=("ann",), name="held"))
    with pytest.raises(Refused, match="Move: Held"):
        table.take("ann", "move", path=(0, 0))
    table.do(c.EndFight())
    with pytest.raises(Refused, match="Ann cannot move: Held"):
        table.do(c.Drag(character="ann", path=(Point(0, 0),)))


def test_the_worst_counts_each_for_its_own_span(table):
    put(table, "orc", Status.EXPOSED, level=2, span=Span.FIGHT)
    put(table, "orc", Status.EXPOSED, "bo", level=4, span=Span.TO_SOURCE_TURN)

    def penalties():
        return [m.value for m in conditions.modifiers(table.situation, table["orc"], Rolls.DEFENCE)]

    assert penalties() == [-4]
    table.do(c.EndTurn())
    assert penalties() == [-2]


def test_cover_belongs_to_the_square(table):
    table.do(c.Mark(characters=("ann",), name="Cover"))
    table.take("ann", "move", path=[(0, 0), (1, 1)])
    assert table["ann"].at == Point(1, 1)
    assert not table["ann"].has(Status.COVER)


def test_what_needs_a_fight_ends_on_leaving_it(table):
    table.do(c.Mark(characters=("ann", "bo"), name="Raging"))
    table.do(c.LeaveFight(character="bo"))
    assert table["ann"].has(Status.RAGING)
    assert not table["bo"].has(Status.RAGING)


def test_a_secret_condition_is_not_named_in_a_refusal(table):
    put(table, "ann", Status.HELD, secret=True)
    with pytest.raises(Refused, match="Move: Unable"):
        table.take("ann", "move", path=(0, 0))


def test_height_counts_for_reach(table):
    table.do(c.SetValue(character="orc", path="height", value="2"))
    with pytest.raises(Refused, match="Nobody in reach"):
        table.take("ann", "strike", target="orc")
    table.do(c.SetValue(character="ann", path="size", value="2"))
    table.take("ann", "strike", target="orc", dice=[1])


def test_a_zone_outlasts_its_maker_until_it_is_cleared_or_runs_out(table):
    area = Area(Point(4, 4), 1)
    brief = Zone(id="a", key="cover", area=area, until=Until("turn_start", "bo"))
    table.state.scene.zones = (brief, Zone(id="b", key="cover", area=area, source="orc"))
    table.do(c.Remove(characters=("orc",)))
    assert len(table.state.scene.zones) == 2
    table.do(c.EndTurn())
    assert [zone.id for zone in table.state.scene.zones] == ["b"]
    table.do(c.ClearZone(zone="b"))
    assert table.state.scene.zones == ()


def test_a_condition_added_by_hand_lasts_as_long_as_it_usually_does(table, turn_of):
    table.do(c.Mark(characters=("bo",), name="Dazed"))
    table.do(c.Mark(characters=("cy",), name="Dazed", rounds=2))
    turn_of("orc")
    assert (table["bo"].has("dazed"), table["cy"].has("dazed")) == (False, True)
