"""The system's own Firefox and WebKit, over the two WebDriver protocols.

Playwright drives only its own patched builds, and Debian has no geckodriver for Selenium.
"""

import json
import os
import subprocess
from base64 import b64decode
from contextlib import ExitStack, suppress
from io import BytesIO
from itertools import count
from pathlib import Path

import httpx
from PIL import Image, ImageGrab
from websockets.sync.client import connect

from tests.cluster.services import free_port, program
from tests.waiting import PATIENCE, until

WIDTH, HEIGHT = 1440, 900
FIREFOX_PREFERENCES = """
// Without names it cannot look for updates and the like.
user_pref("network.dns.disabled", true);
// No processes for tabs that will never open.
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtab.preload", false);
"""


def once_listening(attempt, program):
    def answer():
        with suppress(ConnectionError, httpx.ConnectError):
            return attempt()

    return until(answer, program)


class Driver(ExitStack):
    """One window. Each kind has `start`, `go`, `evaluate`, `perform`, `resize` and `screenshot`."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.port = folder, free_port()
        self.env = os.environ | {"HOME": str(folder)}

    def __enter__(self):
        self.folder.mkdir()
        with ExitStack() as on_failure:
            on_failure.push(self)
            self.start()
            self.resize(WIDTH, HEIGHT)
            on_failure.pop_all()
        return self

    def launch(self, name, *options, **pipes):
        log = self.enter_context((self.folder / f"{name}.log").open("w"))
        pipes = {"stdout": log, "stderr": log} | pipes
        process = subprocess.Popen([program(name), *options], env=self.env, **pipes)
        self.enter_context(process)
        self.callback(process.terminate)
        return process


class Firefox(Driver):
    def start(self):
        (self.folder / "user.js").write_text(FIREFOX_PREFERENCES)
        options = ("--headless", "--profile", self.folder, f"--remote-debugging-port={self.port}")
        self.launch("firefox-esr", *options)
        address = f"ws://127.0.0.1:{self.port}/session"
        socket = once_listening(lambda: connect(address, proxy=None, max_size=None), "Firefox")
        self.socket, self.ids = self.enter_context(socket), count()
        self._send("session.new", capabilities={})
        self.tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self._send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        outcome = self._send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self.tab, actions=[source])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self.tab, viewport=viewport)

    def screenshot(self):
        picture = self._send("browsingContext.captureScreenshot", context=self.tab)["data"]
        return Image.open(BytesIO(b64decode(picture)))


class WebKit(Driver):
    def start(self):
        program("WebKitWebDriver")
        [binary] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        screen = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        xvfb = self.launch("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True)
        self.display = f":{xvfb.stdout.readline().strip()}"
        self.env |= {"DISPLAY": self.display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self.launch("WebKitWebDriver", f"--port={self.port}")
        self.client = self.enter_context(httpx.Client(timeout=PATIENCE, trust_env=False))
        self.url = f"http://127.0.0.1:{self.port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = once_listening(
            lambda: self._send("", capabilities={"alwaysMatch": options}), "WebKit"
        )
        self.url += f"/{session['sessionId']}"
        self.callback(self.client.delete, self.url)

    def _send(self, path, **body):
        response = self.client.post(self.url + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def go(self, url):
        self._send("/url", url=url)

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        self._send("/actions", actions=[source])

    def resize(self, width, height):
        self._send("/window/rect", width=width, height=height)

    def screenshot(self):
        """The driver's own command for this hangs."""
        return ImageGrab.grab(xdisplay=self.display)
