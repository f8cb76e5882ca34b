"""The hosting guide's server, through Caddy with the Caddyfile that compose.yaml mounts."""

from io import BytesIO
from random import Random
from uuid import uuid4

import httpx
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Chromium
from tests.browser.screens import Screen
from tests.cluster.bots import Bot, browser, until
from tests.cluster.hosts import run
from tests.cluster.services import free_port


def restart_proxy(cluster, *config):
    cluster.proxy.crash()
    cluster.proxy.forward_to([node.port for node in cluster.nodes], *config).start()


def test_an_owner_signs_in_and_plays_and_is_told_when_websockets_are_not_forwarded(
    cluster, tmp_path
):
    link = run(cluster.env, "owner_link").stdout.removeprefix("GM: ").strip()
    assert link.startswith(f"{cluster.url}/enter/")
    with sync_playwright() as playwright:
        gm = Screen(Chromium(playwright), ignore_https_errors=True)
        gm.page.goto(link)
        gm.press("Sign in here")
        gm.page.locator("[action*='/troika/'] button, button[formaction*='/troika/']").first.click()
        gm.live().say("/roll 2d6 # Through the proxy")
        expect(gm.log).to_contain_text("Through the proxy")
        gm.menu("Invite")
        invitation = gm.drawer.get_by_role("textbox", name="Players’ link").input_value()
        assert invitation.startswith(f"{cluster.url}/join/")
        assert {cookie["secure"] for cookie in gm.context.cookies()} == {True}
        assert gm.errors == []

        config = cluster.proxy.CONFIG.read_text()
        no_sockets = tmp_path / "Caddyfile"
        no_sockets.write_text(config.replace("lb_policy", "header_up -Upgrade\nlb_policy"))
        restart_proxy(cluster, no_sockets)
        try:
            expect(gm.page.locator("#connection-notice")).to_contain_text("must forward WebSockets")
        finally:
            restart_proxy(cluster)


async def test_an_upload_that_is_spread_over_the_replicas_is_served_by_each(cluster):
    tickets = cluster.inside("open_table", 0)
    hero, noise = tickets.party[0], BytesIO()
    Image.frombytes("RGB", (900, 900), Random(1).randbytes(900 * 900 * 3)).save(noise, "PNG")
    picture, uploads = noise.getvalue(), f"{tickets.gm.path}uploads/"

    async with Bot(cluster, tickets.gm) as gm:
        form = {"name": "forêt.png", "size": len(picture), "purpose": "portrait", "target": hero}
        upload = (await gm.http.post(uploads, data=form)).raise_for_status().json()
        address, size = f"{uploads}{upload['key']}/", upload["chunk"]
        for number, start in enumerate(range(0, len(picture), size)):
            chunk = picture[start : start + size]
            (await gm.http.put(f"{address}{number}/", content=chunk)).raise_for_status()
        (await gm.http.post(address)).raise_for_status()
        await until(lambda: gm.screen.tokens[hero].get("portrait"))

        art = f"{tickets.gm.path}art/portrait/{gm.screen.tokens[hero]['portrait']}.webp"
        for node in cluster.nodes:
            assert (await gm.http.get(node.url + art)).headers["Content-Type"] == "image/webp"


async def test_plain_http_leads_to_https_which_browsers_are_told_to_keep_to(cluster):
    async with browser(cluster) as visitor:
        plain = await visitor.get(f"http://localhost:{cluster.proxy.plain_port}/sign-in/")
        assert plain.headers["Location"].startswith("https://localhost")
        assert "max-age" in (await visitor.get("/sign-in/")).headers["Strict-Transport-Security"]


def test_the_proxy_logs_no_key_when_it_reaches_no_replica(cluster, tmp_path):
    tickets = cluster.inside("open_table", 0)
    impatient = tmp_path / "Caddyfile"
    impatient.write_text(cluster.proxy.CONFIG.read_text().replace("lb_try_duration", "#"))
    cluster.proxy.crash()
    cluster.proxy.forward_to([free_port()], impatient).start()
    try:
        link = cluster.url + tickets.spectator.path
        answer = httpx.get(link, headers={"Referer": link}, verify=cluster.tls, trust_env=False)
        assert answer.status_code == 502
    finally:
        restart_proxy(cluster)
    log = cluster.proxy.log.read_text()
    assert '"status":502' in log
    assert tickets.spectator.path not in log


async def test_a_command_reaches_the_replica_that_is_up_while_the_other_is_down(cluster):
    tickets = cluster.inside("open_table", 0)
    cluster.proxy.crash()
    cluster.proxy.forward_to([free_port(), cluster.nodes[0].port]).start()
    try:
        async with browser(cluster, tickets.gm) as gm:
            for number in range(4):
                form, key = {"text": f"Remark {number}"}, {"Idempotency-Key": uuid4().hex}
                answer = await gm.post(f"{tickets.gm.path}do/say/", data=form, headers=key)
                assert answer.status_code == 204
            too_large = await gm.post(f"{tickets.gm.path}do/say/", content=bytes(3_000_000))
            assert too_large.status_code == 413
    finally:
        restart_proxy(cluster)
