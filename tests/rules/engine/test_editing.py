import pytest

from rules.engine.commands import AddCreatures, AddRow, Mark, MoveRow, RemoveRow, SetValue
from rules.engine.errors import Refused


@pytest.mark.parametrize(
    ("typed", "meant"), [(" 3 ", 3), ("+3", 3), ("−3", -3), ("３", 3), ("03", 3)]
)
def test_numbers_are_read_as_people_type_them(table, typed, meant):
    table.do(SetValue(character="ann", path="sheet.armour", value=typed))
    assert table["ann"].sheet.armour == meant


@pytest.mark.parametrize("typed", ["", "lots", "-1", "2.5"])
def test_a_bad_number_names_the_field_and_what_it_takes(table, typed):
    with pytest.raises(Refused, match="Health: give a whole number, at least 0"):
        table.do(SetValue(character="ann", path="sheet.health", value=typed))


@pytest.mark.parametrize(
    "path", ["side", "hidden", "sheet.__class__", "sheet.tools.0", "sheet", ""]
)
def test_only_titled_fields_can_be_set(table, path):
    with pytest.raises(Refused):
        table.do(SetValue(character="ann", path=path, value="1"))


def test_rows_are_added_edited_reordered_and_removed(table):
    for _ in range(3):
        table.do(AddRow(character="ann", path="sheet.tools"))
    table.do(SetValue(character="ann", path="sheet.tools.2.name", value="Ægir's <b>竜</b>"))
    table.do(MoveRow(character="ann", path="sheet.tools", row=2, to=0))
    table.do(RemoveRow(character="ann", path="sheet.tools", row=1))
    assert [tool.name for tool in table["ann"].sheet.tools] == ["Ægir's <b>竜</b>", "Stick"]


def test_a_foes_numbers_are_logged_for_the_gm_alone(table):
    table.do(SetValue(character="orc", path="sheet.health", value="4"))
    assert "Orc: Health changed from 10 to 4" in table.log
    assert "Health" not in table.public_log


def test_a_hidden_foe_leaves_no_gap_in_the_numbering(table):
    table.do(AddCreatures(creature="Rat", hidden=True))
    table.do(AddCreatures(creature="Rat", count=2))
    assert [c.name for c in table.table.present if not c.hidden][-2:] == ["Rat", "Rat 2"]


def test_text_cannot_pass_for_a_mention_of_a_hidden_foe(table):
    table["orc"].hidden = True
    table.do(Mark(characters=("ann",), name="\x02orc\x03"))
    assert "Ann is marked orc." in table.public_log
