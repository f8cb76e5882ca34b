import pytest

from rules.engine.commands import (
    AddCreatures,
    AddRow,
    Adjust,
    Mark,
    MoveRow,
    RemoveRow,
    SetValue,
    Unmark,
)
from rules.engine.errors import Conflict, Refused
from rules.engine.slots import Slot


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


TOOLS = {"character": "ann", "path": "sheet.tools"}


@pytest.fixture
def tools(table):
    """The ids of Ann's sword, umbrella and rope."""
    for name in ("Sword", "Umbrella", "Rope"):
        table.do(AddRow(**TOOLS))
        rename(table, table["ann"].sheet.tools[-1].id, name)
    return [tool.id for tool in table["ann"].sheet.tools]


def rename(table, row, name, seen=None):
    table.do(SetValue(character="ann", path=f"sheet.tools.{row}.name", value=name, seen=seen))


def names(table):
    return [tool.name for tool in table["ann"].sheet.tools]


def test_rows_are_added_edited_reordered_and_removed(table, tools):
    rename(table, tools[2], "Ægir's <b>竜</b>")
    table.do(MoveRow(row=tools[2], to=tools[0], **TOOLS))
    table.do(RemoveRow(row=tools[0], **TOOLS))
    assert names(table) == ["Ægir's <b>竜</b>", "Umbrella"]


def test_two_removals_of_one_row_leave_its_neighbour(table, tools):
    table.do(RemoveRow(row=tools[0], **TOOLS))
    with pytest.raises(Refused, match="no longer there"):
        table.do(RemoveRow(row=tools[0], **TOOLS))
    assert names(table) == ["Umbrella", "Rope"]


def test_a_rename_finds_its_row_after_a_removal_and_a_reorder(table, tools):
    table.do(RemoveRow(row=tools[0], **TOOLS))
    rename(table, tools[1], "Parasol")
    table.do(MoveRow(row=tools[1], to=tools[2], **TOOLS))
    rename(table, tools[2], "Cord")
    assert names(table) == ["Cord", "Parasol"]


def test_a_removed_row_is_not_mistaken_for_one_added_in_its_place(table, tools):
    table.do(RemoveRow(row=tools[2], **TOOLS))
    table.do(AddRow(**TOOLS))
    with pytest.raises(Refused, match="no longer there"):
        rename(table, tools[2], "Cord")
    with pytest.raises(Refused, match="no longer there"):
        table.do(MoveRow(row=tools[0], to=tools[2], **TOOLS))
    assert names(table) == ["Sword", "Umbrella", "Stick"]


def test_a_row_with_an_id_cannot_be_named_by_its_place(table, tools):
    with pytest.raises(Refused, match="no longer there"):
        rename(table, 0, "Axe")


def test_a_list_of_plain_values_refuses_a_removal_from_a_stale_view(table):
    table["ann"].sheet.scars = ["Brow", "Chin", "Knee"]
    seen = Slot.at(table["ann"], "sheet.scars").version
    removal = RemoveRow(character="ann", path="sheet.scars", row="0", seen=seen)
    table.do(removal)
    with pytest.raises(Refused, match="Someone else has changed Scars"):
        table.do(removal)
    assert table["ann"].sheet.scars == ["Chin", "Knee"]


def test_an_edit_over_someone_elses_is_a_conflict_that_gives_their_text(table, tools):
    rename(table, tools[0], "Sabre", seen="Sword")
    with pytest.raises(Conflict, match="Name in Tools") as conflict:
        rename(table, tools[0], "Cutlass", seen="Sword")
    assert conflict.value.theirs == names(table)[0] == "Sabre"
    rename(table, tools[0], "Cutlass", seen="Sabre")
    assert names(table)[0] == "Cutlass"


def test_two_people_who_make_the_same_edit_do_not_conflict(table, tools):
    for _ in range(2):
        rename(table, tools[0], "Sabre", seen="Sword")
    assert names(table)[0] == "Sabre"


def test_a_typed_number_conflicts_with_damage_taken_meanwhile(table):
    table.do(SetValue(character="ann", path="sheet.health", value="9", seen=" +10"))
    table.do(Adjust(characters=("ann",), change=-4))
    with pytest.raises(Conflict) as conflict:
        table.do(SetValue(character="ann", path="sheet.health", value="8", seen="9"))
    assert (conflict.value.theirs, table["ann"].sheet.health) == ("5", 5)


def test_a_condition_has_the_games_key_or_one_of_its_own(table):
    table.do(Mark(characters=("ann",), name=" PRONE "))
    table.do(Mark(characters=("ann",), name="Soaked  Through"))
    assert [each.key for each in table["ann"].conditions] == ["prone", "own:soaked through"]
    assert "Ann is marked Soaked Through." in table.log


def test_two_removals_of_one_condition_leave_its_twin(table):
    for rounds in (2, 3):
        table.do(Mark(characters=("ann",), name="Soaked", rounds=rounds))
    first, second = table["ann"].conditions
    table.do(Unmark(character="ann", condition=first.id))
    with pytest.raises(Refused, match="already ended"):
        table.do(Unmark(character="ann", condition=first.id))
    assert table["ann"].conditions == [second]


def test_a_foes_numbers_are_logged_for_the_gm_alone(table):
    table.do(SetValue(character="orc", path="sheet.health", value="4"))
    assert "Orc: Health -6, by hand" in table.log
    assert "Health" not in table.public_log


def test_a_hidden_foe_leaves_no_gap_in_the_numbering(table):
    table.do(AddCreatures(creature="Rat", hidden=True))
    table.do(AddCreatures(creature="Rat", count=2))
    assert [c.name for c in table.situation.present if not c.hidden][-2:] == ["Rat", "Rat 2"]


def test_text_cannot_pass_for_a_mention_of_a_hidden_foe(table):
    table["orc"].hidden = True
    table.do(Mark(characters=("ann",), name="\x02orc\x03"))
    assert "Ann is marked orc." in table.public_log
