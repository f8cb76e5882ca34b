"""A screen that is already open follows what is decided elsewhere."""

from playwright.sync_api import expect

from tests.browser.test_audience import control


def test_a_table_outlives_a_sign_in_and_not_a_sign_out(night):
    night.open_sample("troika")
    player = night.player("Ada")
    tab = player.page.context.new_page()
    tab.goto(night.server.run("owner_link").split()[1])
    player.press("Sign in here", tab)
    expect(tab.get_by_role("heading", name="My tables")).to_be_visible()
    player.page.get_by_role("button", name="Play ").first.click()
    expect(player.log).to_contain_text("Ada plays")

    table = player.page.context.new_page()
    table.goto(night.gm.page.url)
    expect(table.locator("body[data-live]")).to_be_attached()
    player.press("Sign out", tab)
    expect(table.get_by_role("heading", name="Sign in to run this table")).to_be_visible()


def test_hidden_chat_leaves_a_wound_back_screen_and_a_replay_until_it_is_unshared(night):
    gm = night.open_sample("troika")
    gm.say("Gossip")
    expect(gm.log).to_contain_text("Gossip")
    gm.command("start_night")
    gm.say("More gossip")
    watcher = night.spectator()
    watcher.press("Wind back")
    expect(watcher.page.locator("#on-air")).to_have_text("Earlier")
    expect(watcher.log).to_contain_text("Gossip")
    control(gm, "Hide chat", "Chat is hidden")
    expect(watcher.log).not_to_contain_text("ossip")
    expect(watcher.page.locator("#on-air")).to_have_text("Earlier")

    gm.command("end_night", number=1)
    gm.menu("Audience")
    gm.press("Share")
    link = gm.drawer.get_by_role("textbox", name="Replay link").input_value()
    watcher.page.goto(f"{link}#t=9999")
    expect(watcher.live().log).to_contain_text("More gossip")
    gm.press("Leave out chat")
    expect(watcher.log).not_to_contain_text("ossip")
    gm.press("Stop sharing")
    expect(watcher.page.get_by_role("heading", name="This link leads nowhere")).to_be_visible()


def test_dates_are_the_readers_own(night):
    page, dates = night.open_sample("troika").page, set()
    device = page.context.new_cdp_session(page)
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # They are 25 hours apart.
        device.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.goto(night.server.url)
        dates.add(page.locator("time").first.inner_text())
    page.close()
    assert len(dates) == 2
