"""Two people on one sheet never hit the wrong row or erase each other's text."""

import pytest
from playwright.sync_api import expect

ODILE = "Dame Odile"


@pytest.fixture
def editors(night):
    """The GM and a player, each with the player's sheet open."""
    gm = night.open_sample("troika")
    ada = night.player("Ada", ODILE)
    gm.pick(ODILE)
    for screen in (gm, ada):
        screen.edit_sheet()
        expect(screen.drawer.get_by_label("Private notes")).to_be_visible()
    return gm, ada


def write(field, text):
    """Leaving a field saves it at once."""
    field.fill(text)
    field.blur()


def inventory(screen):
    return screen.drawer.get_by_role("group", name="Inventory")


def item_names(screen):
    return inventory(screen).locator(".row input[id$='.name']")


def expect_items(screen, names):
    expect(item_names(screen)).to_have_count(len(names))
    for number, name in enumerate(names):
        expect(item_names(screen).nth(number)).to_have_value(name)


def items(screen):
    return [field.input_value() for field in item_names(screen).all()]


def test_a_second_removal_of_a_row_and_a_rename_below_a_removal_hit_no_other_row(editors):
    gm, ada = editors
    before, on_its_way = items(gm), []
    ada.page.route("**/do/remove_row/", lambda route: on_its_way.append(route), times=1)
    with ada.page.expect_request("**/do/remove_row/"):
        ada.press("Remove row 1", inventory(ada))
    gm.press("Remove row 1", inventory(gm))
    expect_items(ada, before[1:])

    with ada.page.expect_response("**/do/remove_row/"):
        on_its_way[0].continue_()
    for screen in editors:
        expect_items(screen, before[1:])

    item_names(ada).nth(1).fill("Heirloom")
    gm.press("Remove row 1", inventory(gm))
    expect(item_names(ada)).to_have_count(len(before) - 2)
    ada.page.keyboard.type(" 竜")
    ada.page.keyboard.press("Enter")
    for screen in editors:
        expect_items(screen, ["Heirloom 竜", *before[3:]])


def test_a_field_or_notes_that_someone_else_has_changed_are_written_over_only_after_asking(editors):
    (gm, ada), on_its_way = editors, []
    gm.page.route("**/do/set_value/", lambda route: on_its_way.append(route), times=1)
    with gm.page.expect_request("**/do/set_value/"):
        gm.drawer.get_by_label("Background").fill("Spy")
    with ada.page.expect_response("**/do/set_value/"):
        ada.drawer.get_by_label("Background").fill("Keeper of <lamps>")
    gm.page.keyboard.press("Tab")
    on_its_way[0].continue_()

    conflict = gm.drawer.get_by_role("group", name="Two versions")
    expect(conflict.locator("blockquote")).to_have_text("Keeper of <lamps>")
    expect(gm.drawer.get_by_label("Background")).to_have_value("Spy")
    assert not gm.violations("#drawer")
    gm.press("Keep both", conflict)
    for screen in editors:
        expect(screen.drawer.get_by_label("Background")).to_have_value("Keeper of <lamps> / Spy")
    expect(conflict).to_have_count(0)

    notes = [screen.drawer.get_by_label("Private notes") for screen in editors]
    for choice, kept in (
        ("Keep both", "Owes 5\nCursed"),
        ("Use mine", "Cursed"),
        ("Use theirs", "Owes 5"),
    ):
        gm.page.route("**/do/note/", lambda route: on_its_way.append(route), times=1)
        with gm.page.expect_request("**/do/note/"):
            notes[0].fill("Cursed")
        for text in ("Owes", "Owes 5"):
            with ada.page.expect_response("**/do/note/") as reply:
                write(notes[1], text)
            assert reply.value.status == 204
        on_its_way.pop().continue_()

        expect(conflict.locator("blockquote")).to_have_text("Owes 5")
        gm.press(choice, conflict)
        for each in notes:
            expect(each).to_have_value(kept)
        write(notes[0], f"{kept} twice")
        expect(notes[1]).to_have_value(f"{kept} twice")
        expect(conflict).to_have_count(0)
