"""What the screen itself must get right, in any game."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import end_fight, put, set_field

ODILE = "Dame Odile"


def test_half_typed_text_and_the_cursor_survive_damage_and_saving_keeps_both(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", ODILE)
    ada.edit_sheet()
    background = ada.drawer.get_by_label("Background")
    background.fill("Keeper of lamps")
    ada.page.keyboard.press("ArrowLeft")

    set_field(gm, ODILE, "sheet.stamina", 7)
    expect(ada.page.locator("[id='field-sheet.stamina']")).to_have_value("7")
    ada.page.keyboard.type("!")
    ada.close_drawer()
    gm.pick(ODILE)
    gm.edit_sheet()
    expect(gm.drawer.get_by_label("Background")).to_have_value("Keeper of lamp!s")
    expect(gm.card(ODILE)).to_contain_text("Stamina 7/")


def test_a_double_click_draws_once_and_hits_once_with_two_gm_tabs_open(night):
    gm = night.open_sample("troika")
    second = night.screen(cookies=gm.session())
    second.page.goto(gm.page.url)
    second.live()
    night.server.load(1, 1)
    gm.page.get_by_role("button", name="Draw", exact=True).dblclick()
    expect(second.page.locator(".banner-draw")).to_be_visible()
    gm.say("done")
    expect(second.log).to_contain_text("done")
    expect(second.log.locator(".tone-draw")).to_have_count(1)

    night.server.load(*[1, 2, 6, 5, 3] * 2)
    gm.open_action("hit")
    gm.composer.locator("footer .primary").dblclick()
    gm.say("over")
    expect(second.log).to_contain_text("over")
    expect(second.log.locator(".die")).to_have_text(["1", "2", "6", "5", "3"])


def test_a_player_who_was_offline_is_told_so_and_catches_up_unaided(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", ODILE)
    luck = ada.card(ODILE).locator(".pool", has_text="Luck").locator("b")
    spent = str(int(luck.text_content()) - 1)
    ada.press("Sheet")
    ada.press("Lose 1 Luck")
    expect(luck).to_have_text(spent)
    ada.set_offline(True)
    expect(ada.page.locator("#connection-notice")).to_contain_text("Offline")
    put(gm, "Wick", (6, 6))
    gm.say("while you were out")
    ada.set_offline(False)
    expect(ada.log).to_contain_text("while you were out")
    expect(ada.page.locator("#connection-notice")).to_be_hidden()
    assert ada.place_of("Wick") == (6, 6)
    expect(luck).to_have_text(spent)


def test_an_inventory_is_reordered_by_dragging(night):
    gm = night.open_sample("troika")
    gm.pick("Wick")
    gm.edit_sheet()
    rows = gm.drawer.get_by_role("group", name="Inventory").locator(".row")
    second = rows.nth(1).locator("input").first.input_value()
    rows.nth(1).locator(".row-number").drag_to(rows.first)
    expect(rows.first.locator("input").first).to_have_value(second)


def test_a_personal_link_brings_a_seat_and_removal_or_a_new_link_ends_screens_at_once(night):
    gm = night.open_sample("troika")
    ada, watcher = night.player("Ada", ODILE), night.spectator()
    ada.menu("My link")
    phone = night.screen(PHONE)
    phone.page.goto(ada.drawer.get_by_role("textbox").input_value())
    expect(phone.live().page.locator(".tray h2")).to_have_text(ODILE)

    gm.menu("Invite")
    gm.press("Remove", gm.drawer.get_by_role("group", name="Ada"))
    gm.press("Replace the link", gm.drawer.locator("#spectators-link"))
    for screen in (ada, phone, watcher):
        expect(screen.page.locator("#log")).to_have_count(0, timeout=5000)


def test_a_finger_pans_or_moves_a_token_and_two_fingers_only_zoom(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada", ODILE, PHONE)
    x, y = start = ada.place_of(ODILE)
    width = ada.pixel((1, 0))[0] - ada.pixel((0, 0))[0]

    ada.touch(
        [ada.pixel(start), ada.pixel((x, y + 3))], [ada.pixel((x, y - 1)), ada.pixel((x, y + 4))]
    )
    assert ada.pixel((1, 0))[0] - ada.pixel((0, 0))[0] > width
    ada.press("Fit")
    before, floor = ada.pixel(start), ada.pixel((x - 1, y + 1))
    ada.touch([floor], [(floor[0] + 60, floor[1])])
    assert ada.pixel(start)[0] > before[0] + 30
    ada.press("Fit")
    assert ada.place_of(ODILE) == start

    ada.touch([ada.pixel(start)], [ada.pixel((x - 1, y))])
    gm.wait_for_place(ODILE, (x - 1, y))


def test_the_arrow_keys_move_a_token(night):
    gm = night.open_sample("troika")
    gm.pick(ODILE)
    x, y = gm.place_of(ODILE)
    for key in ("b", "ArrowLeft", "ArrowLeft", "Enter"):
        gm.page.keyboard.press(key)
    gm.wait_for_place(ODILE, (x - 2, y))


def test_real_dice_are_typed_in_and_a_slip_is_named_and_kept(night):
    gm = night.open_sample("troika")
    gm.menu("Settings")
    gm.drawer.get_by_label("Real dice").check()
    expect(gm.log).to_contain_text("Real dice changed")
    gm.close_drawer()
    ada = night.player("Ada", "Wick", PHONE)
    night.server.load(1)
    gm.command("request_roll", characters=[gm.token("Wick")["id"]], check="")
    ada.answer("Roll")

    dice = ada.prompt.get_by_label("Your dice")
    dice.fill("3 7")
    dice.press("Enter")
    expect(ada.prompt.get_by_role("alert")).to_contain_text("7")
    expect(dice).to_have_value("3 7")
    dice.fill("3, 2")
    dice.press("Enter")
    expect(gm.log.locator(".die")).to_have_text(["3", "2"])


def test_a_favourite_is_found_by_group_and_a_far_foe_is_walked_to_and_struck(night):
    gm = night.open_sample("world_saga")
    night.pass_turns_to("Bram")
    ada = night.player("Ada", "Bram", PHONE)
    ada.all_actions().get_by_role("radio", name="Parry").tap()
    expect(ada.page.locator("#listed-strike")).to_be_hidden()
    ada.composer.locator("[data-favourite=riposte]").tap()
    ada.press("Close", ada.composer)
    expect(ada.page.locator("#tray .offer").first).to_contain_text("Riposte")

    expect(ada.page.locator("#end-turn")).to_be_visible()
    ada.page.locator("#offer-strike").tap()
    go = ada.composer.locator("[data-approach]").last
    foe = go.get_attribute("data-approach")
    go.tap()
    expect(ada.composer.locator(f"[value='{foe}']")).to_be_checked()
    ada.confirm()
    expect(gm.log).to_contain_text("Bram moves")
