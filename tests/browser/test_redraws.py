"""A redraw or a retry never changes what somebody meant."""

from playwright.sync_api import expect

from tests.browser.staging import skip_ahead

ODILE = "Dame Odile"


def test_the_chosen_target_and_square_outlive_a_redraw_of_the_form(night):
    gm = night.open_sample("troika")
    night.server.load(1)
    gm.press("Draw")
    gm.open_action("hit")
    targets = gm.composer.locator("[name=in-target]:not([data-far])")
    chosen = gm.composer.locator(f"[value='{targets.last.get_attribute('value')}']")
    chosen.check()
    distances = gm.composer.locator(".pills").text_content()
    x, y = gm.place_of(ODILE)
    gm.place(ODILE, (x - 1, y))
    expect(gm.composer.locator(".pills")).not_to_have_text(distances)
    expect(chosen).to_be_checked()

    gm.press("Close", gm.composer)
    gm.open_action("move")
    gm.click_on((x - 2, y))
    with gm.page.expect_response("**/action/move/"):
        gm.page.evaluate(
            """async () => (await appModule("requests"))
                .redraw(document.querySelector("#composer"))"""
        )
    gm.confirm()
    gm.wait_for_place(ODILE, (x - 2, y))


def test_a_refused_edit_is_not_carried_to_another_sheet(night):
    gm = night.open_sample("troika")
    gm.pick("Wick")
    gm.edit_sheet()
    skill = gm.drawer.locator("[id='field-sheet.skill']")
    skill.fill("99999")
    skill.blur()
    expect(gm.page.locator("#toasts")).to_contain_text("Not saved: “99999”")
    gm.page.keyboard.press(".")
    expect(gm.page.locator(".tray h2")).not_to_have_text("Wick")
    gm.edit_sheet()
    expect(gm.drawer.locator("h2")).not_to_contain_text("Wick")
    expect(skill).not_to_have_value("99999")


def test_an_unconfirmed_command_counts_once_if_retried_and_again_if_repeated_later(night):
    gm = night.open_sample("troika")
    gm.pick("Wick")
    gm.press("Sheet")
    stamina = gm.card("Wick").locator(".pool b").first
    full = int(stamina.text_content())

    def lose_one(*, answered):
        if not answered:
            gm.page.route("**/adjust/", lambda route: (route.fetch(), route.abort()), times=1)
        with gm.page.expect_event("requestfinished" if answered else "requestfailed", is_adjust):
            gm.press("Lose 1 Stamina")

    def is_adjust(request):
        return request.url.endswith("/adjust/")

    lose_one(answered=False)
    lose_one(answered=True)
    lose_one(answered=False)
    expect(stamina).to_have_text(str(full - 2))
    skip_ahead(gm, seconds=21)
    lose_one(answered=True)
    expect(stamina).to_have_text(str(full - 3))
