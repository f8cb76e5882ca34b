"""`play --host 0.0.0.0`, with the GM's browser on the host and a player's on another device."""

import shlex
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Chromium, system_chromium
from tests.browser.screens import PHONE, Screen
from tests.cluster.networks import home_network
from tests.servers import INTERJECT, environment, migrated


@contextmanager
def playing(machine, folder, *options):
    """The links that the server prints, by audience."""
    command = [*machine.enter, *INTERJECT, "play", "--no-browser", *options]
    with subprocess.Popen(
        command, env=environment(migrated(folder)), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            links = {}
            while "Spectators" not in links:
                line = server.stdout.readline()
                assert line, "The server stopped."
                audience, _, link = line.strip().partition(": ")
                links[audience] = link
            yield links
        finally:
            server.kill()


def browser_on(machine, playwright, folder):
    """Playwright talks to it over pipes, which reach into another namespace."""
    command = shlex.join([*machine.enter, system_chromium() or playwright.chromium.executable_path])
    script = folder / f"chromium-{machine.address}"
    script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    script.chmod(0o755)
    return Chromium(playwright, script, args=["--no-proxy-server"])


def test_a_phone_joins_by_the_printed_link_and_plays_over_plain_http(tmp_path):
    with (
        home_network() as (computer, phone),
        playing(computer, tmp_path / "data", "--host=0.0.0.0") as links,
        sync_playwright() as playwright,
    ):
        assert links["Players"].startswith(f"http://{computer.address}:8000/join/")
        gm = Screen(browser_on(computer, playwright, tmp_path))
        gm.page.goto(links["GM"].replace(computer.address, "localhost"))
        gm.press("Sign in here")
        gm.live().menu("Invite")
        expect(gm.drawer.get_by_role("textbox", name="Players’ link")).to_have_value(
            links["Players"]
        )
        gm.close_drawer()

        phones = browser_on(phone, playwright, tmp_path)
        player, spectator = Screen(phones, PHONE, hints=False), Screen(phones, PHONE)
        spectator.page.goto(links["Spectators"])
        player.page.goto(links["Players"])
        assert not player.page.evaluate("isSecureContext")
        player.page.get_by_role("textbox").fill("Ada")
        player.press("Ask to join")
        gm.press("Let in")
        player.live().page.get_by_role("button", name="Play ").first.click()
        player.press("Log")
        player.say("/roll 2d6 # From the sofa")
        for screen in (gm, player, spectator):
            expect(screen.log).to_contain_text("Ada plays")
            expect(screen.log).to_contain_text("From the sofa")
            assert screen.errors == []


def test_without_the_option_another_device_cannot_connect(tmp_path):
    with home_network() as (computer, phone), playing(computer, tmp_path):

        def errors_of_dialling(machine, address):
            script = f"import socket; socket.create_connection(({address!r}, 8000))"
            command = [*machine.enter, sys.executable, "-c", script]
            return subprocess.run(command, capture_output=True, text=True).stderr

        assert errors_of_dialling(computer, "127.0.0.1") == ""
        assert "ConnectionRefusedError" in errors_of_dialling(phone, computer.address)
