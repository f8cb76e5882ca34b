"""Two seats edit the same thing over HTTP, each from the page as it was loaded."""

from functools import partial

import pytest

from tests.vtt.shortcuts import add_co_gm
from vtt.journal.commands.pages import AddPage
from vtt.journal.models import Page
from vtt.library.commands.bestiary import SaveBestiaryEntry
from vtt.library.models import BestiaryEntry
from vtt.play.models import Character


class Sheet:
    """A character's sheet, which its player and the GM have open."""

    def __init__(self, sitting):
        self.sitting, self.id = sitting, sitting.party[0].id
        self.first, self.second = (
            partial(sitting.send, seat, character=self.id) for seat in (sitting.ada, sitting.gm)
        )

    def name(self):
        return self.sitting.situation().character(self.id).name

    def items(self):
        return {row.id: row.name for row in self.sitting.situation().character(self.id).sheet.items}


class Entry:
    """A bestiary entry, which its owner has open at two tables."""

    def __init__(self, sitting, other):
        sitting.do(SaveBestiaryEntry(character=sitting.party[0].id))
        self.first, self.second = (partial(self._edit, each) for each in (sitting, other))

    def _edit(self, sitting, verb, **fields):
        key = BestiaryEntry.objects.get().key
        return sitting.send(sitting.gm, "edit_bestiary_entry", key=key, verb=verb, **fields)

    def name(self):
        return BestiaryEntry.objects.get().data["name"]

    def items(self):
        return {
            row["id"]: row["name"] for row in BestiaryEntry.objects.get().data["sheet"]["items"]
        }


@pytest.fixture(params=["sheet", "bestiary entry"])
def shared(request, sit):
    return Sheet(sit()) if request.param == "sheet" else Entry(sit(), sit(sample=None))


def test_two_removals_of_one_row_remove_one_row(shared):
    items = shared.items()
    row = next(iter(items))
    assert shared.first("remove_row", path="sheet.items", row=row).status_code == 204
    late = shared.second("remove_row", path="sheet.items", row=row)
    assert (late.status_code, late.text) == (422, "That row is no longer there.")
    del items[row]
    assert shared.items() == items


def test_a_rename_after_a_removal_lands_on_its_own_row_or_on_none(shared):
    items = shared.items()
    removed, kept, *_ = items
    assert shared.first("remove_row", path="sheet.items", row=removed).status_code == 204
    statuses = [
        shared.second(
            "set_value", path=f"sheet.items.{row}.name", value="竜", seen=items[row]
        ).status_code
        for row in (removed, kept)
    ]
    assert statuses == [422, 204]
    del items[removed]
    assert shared.items() == items | {kept: "竜"}


def test_rows_that_both_add_are_both_kept_and_told_apart(shared):
    before = shared.items()
    for seat in (shared.first, shared.second):
        assert seat("add_row", path="sheet.items").status_code == 204
    assert len(shared.items().keys() - before.keys()) == 2


def test_edits_of_different_fields_both_stand(shared):
    name, (row, item) = shared.name(), next(iter(shared.items().items()))
    assert shared.first("set_value", path="name", value="Ægir", seen=name).status_code == 204
    path = f"sheet.items.{row}.name"
    assert shared.second("set_value", path=path, value="竜", seen=item).status_code == 204
    assert (shared.name(), shared.items()[row]) == ("Ægir", "竜")


def assert_neither_text_is_lost(first, second, stored, ours="Ours & <b>", theirs="Theirs 竜"):
    """The later author gets the other's text, and can then save one that holds both."""
    loaded = stored()
    assert first(theirs, loaded).status_code == 204
    conflict = second(ours, loaded)
    assert (conflict.status_code, conflict.json()["theirs"], stored()) == (412, theirs, theirs)
    assert second(theirs, loaded).status_code == 204
    assert second(f"{theirs} {ours}", conflict.json()["theirs"]).status_code == 204
    assert stored() == f"{theirs} {ours}"


def test_a_clash_in_one_field_loses_neither_text(shared):
    def writer(send):
        return lambda text, seen: send("set_value", path="name", value=text, seen=seen)

    assert_neither_text_is_lost(writer(shared.first), writer(shared.second), shared.name)


def test_a_clash_in_a_note_loses_neither_text(sitting):
    hero = sitting.party[0].id

    def writer(seat):
        return lambda text, seen: sitting.send(seat, "note", character=hero, text=text, seen=seen)

    assert_neither_text_is_lost(
        writer(sitting.ada),
        writer(sitting.gm),
        lambda: Character.objects.get(key=hero).notes,
        theirs="Two\n\nparagraphs 竜",
    )
    assert (
        "paragraphs 竜 Ours &amp; &lt;b&gt;" in sitting.get(sitting.ada, f"character/{hero}/").text
    )


@pytest.mark.parametrize(("command", "field"), [("write_page", "text"), ("rename_page", "name")])
def test_a_clash_on_a_page_loses_neither_text(sitting, command, field):
    sitting.do(AddPage(key="abc", name="A letter"))

    def writer(seat):
        return lambda text, seen: sitting.send(seat, command, key="abc", seen=seen, **{field: text})

    assert_neither_text_is_lost(
        writer(sitting.gm),
        writer(add_co_gm(sitting)),
        lambda: getattr(Page.objects.get(), field),
    )


def test_a_browsers_line_endings_are_no_clash(sitting):
    sitting.do(AddPage(key="abc", name="A letter"))
    for text, seen in (("One\r\nTwo\r\n", ""), ("Three", "One\r\nTwo\r\n")):
        response = sitting.send(sitting.gm, "write_page", key="abc", text=text, seen=seen)
        assert response.status_code == 204


def test_a_title_typed_with_extra_spaces_can_be_changed_again(sitting):
    sitting.do(AddPage(key="abc", name="A letter"))
    for name, seen in (("The  map", "A letter"), ("The chart", "The  map")):
        response = sitting.send(sitting.gm, "rename_page", key="abc", name=name, seen=seen)
        assert response.status_code == 204


def test_writing_to_a_page_that_the_other_has_deleted_is_refused(sitting):
    sitting.do(AddPage(key="abc", name="A letter"))
    assert sitting.send(add_co_gm(sitting), "delete_page", key="abc").status_code == 204
    late = sitting.send(sitting.gm, "write_page", key="abc", text="Dear", seen="")
    assert (late.status_code, late.text) == (422, "That has been deleted.")
