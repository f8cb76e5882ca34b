from rules.engine import commands as c
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Script, Trigger
from rules.engine.grids import Point


def test_a_condition_harms_its_bearer_as_each_of_their_turns_starts(table, turn_of):
    venom = e.GiveCondition(name="Venom", each_turn=(e.Harm("2"),))
    table.invent("Sting", Script(aim=Aim(At.FOE), effects=(venom,)))
    table.take("ann", "sting")
    assert table["orc"].sheet.health == 10
    turn_of("orc")
    assert table["orc"].sheet.health == 8


def test_a_zone_harms_whoever_starts_a_turn_in_it(table, turn_of):
    fire = e.LayZone(name="Fire", radius="0", each_turn=(e.Harm("3"),))
    table.invent("Kindle", Script(aim=Aim(At.FOE), effects=(fire,)))
    table.take("ann", "kindle")
    turn_of("orc")
    assert (table["orc"].sheet.health, table["ann"].sheet.health) == (7, 10)


def test_a_zone_stops_a_walk_at_its_edge(table, turn_of):
    wall = e.LayZone(name="Wall", radius="1", crossing=(e.Harm("1"), e.CancelTheAct()))
    table.invent("Dome", Script(effects=(wall,)))
    start, table["bo"].at = table["ann"].at, Point(9, 9)
    table.take("ann", "dome")
    turn_of("ann")
    table.do(c.Drag(character="ann", path=(Point(start.x, start.y + 3),)))
    assert (table["ann"].at, table["ann"].sheet.health) == (Point(start.x, start.y + 1), 9)


def test_whoever_is_stopped_on_a_friends_square_steps_off_it(table):
    wall = e.LayZone(name="Wall", radius="1", crossing=(e.CancelTheAct(),))
    table.invent("Dome", Script(effects=(wall,)))

    table.take("ann", "dome")
    table.take("ann", "move", path=(1, 5))
    assert table["ann"].at != table["bo"].at


def test_a_move_does_not_end_on_someone_who_got_there_meanwhile(table):
    table.invent("Watch", Script(trigger=Trigger.FOE_MOVES), owner="orc")
    table.take("ann", "move", path=(4, 0))
    table.do(c.Place(character="bo", at=Point(4, 0)))
    table.answer("orc", "pass")
    assert table["ann"].at != Point(4, 0)
    assert table.situation.board.adjacent(table["ann"], table["bo"])
