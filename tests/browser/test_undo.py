"""Undo, Redo and Rewind, by their buttons and keys."""

from playwright.sync_api import expect

from tests.browser.board import eventually, on_map, stroke
from tests.browser.staging import end_fight, new_scene, put

TRAM, ODILE, FOE = "The Last Tram to the Moon", "Dame Odile", "Imp Snip"
ANSWERED = "async () => !(await appModule('connection')).awaitsReply()"


def face(screen, button="undo"):
    """The step that the button names."""
    return screen.page.locator(f"#{button} small")


def undo(screen, step):
    expect(face(screen)).to_contain_text(step)
    label = face(screen).text_content()
    # The key does nothing until the server has answered the last drag.
    eventually(screen, ANSWERED)
    screen.page.keyboard.press("Control+z")
    expect(face(screen, "redo")).to_have_text(label)


def redo(screen, step, keys="Control+Shift+Z"):
    expect(face(screen, "redo")).to_contain_text(step)
    label = face(screen, "redo").text_content()
    screen.page.keyboard.press(keys)
    expect(face(screen)).to_have_text(label)


def stamina(screen, name):
    return screen.card(name).locator(".pool b").first


def strike(night):
    """Odile hurts the foe."""
    gm = night.gm
    night.server.load(1)
    gm.press("Draw")
    expect(gm.page.locator(".tray h2")).to_have_text(ODILE)
    night.server.load(5, 4, 2, 1, 1)
    gm.act("hit", FOE)
    gm.answer("Save it")


def decline_next_question(screen):
    """A screen agrees to every dialog, so this answers one in its place. It gives the words."""
    return screen.page.evaluate_handle(
        """() => {
            const [usual, asked] = [confirm, Promise.withResolvers()];
            window.confirm = (words) => (asked.resolve(words), (window.confirm = usual), false);
            return asked;
        }"""
    )


def test_a_dragged_selection_is_one_step(night):
    gm, names = night.open_sample("troika"), ("Wick", "Mr Pluvius")
    before, starts = face(gm).text_content(), [gm.place_of(name) for name in names]
    ends = [(x - 1, y) for x, y in starts]
    gm.page.keyboard.down("Shift")
    for name in names:
        gm.click_on(name)
    gm.page.keyboard.up("Shift")
    expect(gm.page.locator("#selection output")).to_contain_text(", ")
    assert not gm.violations("#selection")
    gm.drag(names[0], ends[0])
    gm.wait_for_place(names[1], ends[1])

    undo(gm, "2 ")
    assert [gm.place_of(name) for name in names] == starts
    expect(face(gm)).to_have_text(before)
    redo(gm, "2 ", "Control+y")
    assert [gm.place_of(name) for name in names] == ends


def test_each_stroke_of_the_fog_brush_is_one_step(night):
    gm = night.open_sample("troika")
    gm.press("Fog")
    gm.page.get_by_role("radio", name="Brush").check()
    stroke(gm, (5, 6), (8, 6))
    on_map(gm, "map.clear?.length === 1")
    first = on_map(gm, "map.clear")
    stroke(gm, (5, 10), (8, 10))
    on_map(gm, "map.clear?.length === 2")

    undo(gm, "fog")
    assert on_map(gm, "map.clear?.length === 1 && map.clear") == first
    redo(gm, "fog")
    on_map(gm, "map.clear?.length === 2")


def test_a_typed_number_is_one_step_however_many_keys_it_took(night):
    gm = night.open_sample("troika")
    before, full = face(gm).text_content(), stamina(gm, ODILE).inner_text()
    gm.pick(ODILE)
    gm.edit_sheet()
    field = gm.drawer.locator("[id='field-sheet.stamina']")
    field.select_text()
    for key in ("1", "2", "ArrowDown", "ArrowDown", "Enter"):
        field.press(key)
    expect(stamina(gm, ODILE)).to_have_text("10")
    field.blur()

    undo(gm, "Stamina")
    expect(stamina(gm, ODILE)).to_have_text(full)
    expect(field).to_have_value(full)
    expect(face(gm)).to_have_text(before)
    redo(gm, "Stamina")
    expect(field).to_have_value("10")


def test_undo_keeps_to_the_scene_on_the_screen(night):
    gm = night.open_sample("troika")
    roof = new_scene(gm, "Roof")
    gm.command("send", characters=[gm.token("Wick")["id"]], to=roof, at=(5, 5))
    gm.open_scene("Roof")
    put(gm, "Wick", (8, 5))
    gm.open_scene(TRAM)
    put(gm, ODILE, (6, 6))
    expect(face(gm)).to_contain_text(ODILE)

    gm.open_scene("Roof")
    undo(gm, "Wick")
    assert gm.place_of("Wick") == (5, 5)
    gm.open_scene(TRAM)
    expect(face(gm)).to_contain_text(ODILE)
    expect(gm.page.locator("#redo")).to_be_disabled()
    assert gm.place_of(ODILE) == (6, 6)


def test_the_gm_is_asked_before_undo_removes_a_players_character(night):
    gm, name = night.open_sample("troika"), "Ægir"
    ada = night.player("Ada")
    ada.command("create_character", name=name)
    expect(ada.page.locator(".tray h2")).to_have_text(name)
    ada.command("note", character=ada.token(name)["id"], text="Owes the ferryman")

    expect(face(gm)).to_contain_text(name)
    question = decline_next_question(gm)
    with gm.page.expect_response("**/do/undo/") as reply:
        gm.page.locator("#undo").click()
    assert reply.value.status == 409
    words = question.evaluate("(asked) => asked.promise")
    assert f"Ada’s character {name}, with their notes" in words
    gm.say("Never mind")
    expect(ada.log).to_contain_text("Never mind")
    expect(ada.card(name)).to_be_visible()

    with gm.page.expect_event("dialog"):
        gm.page.locator("#undo").click()
    expect(ada.card(name)).to_have_count(0)
    gm.page.locator("#redo").click()
    expect(ada.page.locator(".tray h2")).to_have_text(name)
    ada.edit_sheet()
    expect(ada.drawer.get_by_label("Private notes")).to_have_value("Owes the ferryman")


def test_a_player_takes_back_their_own_drag_and_edit_but_no_roll(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada", ODILE)
    expect(ada.page.locator("#history")).to_be_hidden()
    x, y = start = ada.place_of(ODILE)
    ada.drag(ODILE, (x - 1, y))
    gm.wait_for_place(ODILE, (x - 1, y))
    put(gm, FOE, (12, 9))

    undo(ada, ODILE)
    gm.wait_for_place(ODILE, start)
    assert gm.place_of(FOE) == (12, 9)
    redo(ada, ODILE)
    gm.wait_for_place(ODILE, (x - 1, y))

    full = stamina(gm, ODILE).inner_text()
    ada.edit(ODILE, "sheet.stamina", 3)
    expect(stamina(gm, ODILE)).to_have_text("3")
    undo(ada, "Stamina")
    expect(stamina(gm, ODILE)).to_have_text(full)

    ada.press("Sheet")
    ada.drawer.locator("[name=check]").first.click()
    expect(ada.log.locator(".die")).to_have_count(2)
    expect(ada.page.locator("#undo")).to_be_disabled()


def test_undo_takes_back_only_a_slipped_drag_and_rewind_lists_and_restores_the_rest(night):
    gm = night.open_sample("troika")
    (x, y), odile, full = gm.place_of("Wick"), gm.place_of(ODILE), stamina(gm, FOE).inner_text()
    put(gm, "Wick", (6, 6))
    strike(night)
    expect(stamina(gm, FOE)).not_to_have_text(full)
    expect(face(gm)).to_contain_text("Hit")
    attack, hurt = face(gm).text_content(), stamina(gm, FOE).inner_text()
    struck_from = gm.place_of(ODILE)
    gm.place(ODILE, (x, y))

    undo(gm, ODILE)
    assert gm.place_of(ODILE) == struck_from
    expect(face(gm)).to_have_text(attack)
    expect(stamina(gm, FOE)).to_have_text(hurt)
    assert not gm.violations("#history")
    redo(gm, ODILE)
    assert gm.place_of(ODILE) == (x, y)
    expect(gm.page.locator("#redo")).to_be_disabled()

    gm.menu("Rewind")
    gm.drawer.get_by_role("button", name="Wick").click()
    changes = gm.drawer.get_by_role("region", name="What changes").get_by_role("listitem")
    expect(changes.filter(has_text="Wick:")).to_contain_text(f"(6, 6) → ({x}, {y})")
    expect(changes.filter(has_text=f"{ODILE}:")).to_contain_text(f"({x}, {y}) → {odile}")
    expect(changes.filter(has_text=f"{FOE}:")).to_contain_text(f"Stamina {hurt} → {full}")
    assert not gm.violations("#drawer")
    assert gm.place_of("Wick") == (6, 6)

    gm.press("Rewind", gm.drawer)
    expect(stamina(gm, FOE)).to_have_text(full)
    assert (gm.place_of("Wick"), gm.place_of(ODILE)) == ((x, y), odile)
    gm.page.locator("#redo").click()
    expect(stamina(gm, FOE)).to_have_text(hurt)
    assert (gm.place_of("Wick"), gm.place_of(ODILE)) == ((6, 6), (x, y))
