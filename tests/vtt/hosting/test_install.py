"""Installed as a user installs it, with nothing of the checkout in reach."""

import json
import os
import re
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.servers import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.install]


def pip(python, *arguments):
    subprocess.run([sys.executable, "-m", "pip", "--python", python, *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    pip(sys.executable, "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture
def git_url():
    """This installs what is committed."""
    return f"git+{ROOT.as_uri()}"


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(wheel):
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "rules", "vtt"]
    source = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == set(source)


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_install_into_an_empty_environment_serves_a_table(request, tmp_path, source):
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pinned = ["--constraint", ROOT / "constraints.txt"]
    pip(tmp_path / "env", "install", "--quiet", *pinned, request.getfixturevalue(source))

    home = tmp_path / "Zoë's home"
    env = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    env |= {"HOME": str(home), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home), "PYTHONUTF8": "1"}
    options = {"cwd": tmp_path, "env": env, "encoding": "utf-8", "stdout": subprocess.PIPE}
    play = [scripts / "interject", "play", "--no-browser", "--port=0"]

    lacking = subprocess.run([*play, "--server=uvicorn"], stderr=subprocess.PIPE, **options)
    assert 'pip install ".[uvicorn]"' in lacking.stderr

    with subprocess.Popen(play, **options) as server:
        try:
            folder = re.search(r"data in (.+)\. Ctrl-C", server.stdout.readline())[1]
            assert Path(folder).is_relative_to(home.resolve())
            play_at(server.stdout.readline().removeprefix("GM: ").strip())
        finally:
            server.kill()


def play_at(link):
    origin = link.partition("/enter/")[0]
    with httpx.Client(base_url=origin, follow_redirects=True, trust_env=False) as gm:
        page = gm.get(link).raise_for_status()
        files = re.findall(r'(?:src|href)="([^"]+\.(?:js|css|svg|woff2))"', page.text)
        assert {Path(file).suffix for file in files} >= {".js", ".css"}
        for file in files:
            assert file.startswith("/static/")
            gm.get(file).raise_for_status()
        cookies = {"Cookie": f"interject_session={gm.cookies['interject_session']}"}

    address = f"{page.url.copy_with(scheme='ws')}live/"
    with connect(address, origin=origin, additional_headers=cookies, proxy=None) as socket:
        snapshot = json.loads(socket.recv(30))
        assert snapshot["scenes"][snapshot["scene"]]["tokens"]
        command = {"id": "1" * 32, "name": "say", "fields": {"text": "/roll 2d6 # Installed"}}
        socket.send(json.dumps({"type": "command", **command}))
        while (frame := json.loads(socket.recv(30)))["type"] != "update":
            assert not frame.get("refusal")
        assert "Installed" in frame["lines"][0]


def test_every_installed_package_is_pinned():
    frozen = [sys.executable, "-m", "pip", "freeze", "--exclude-editable"]
    installed = subprocess.check_output(frozen, text=True).split()
    assert set(installed) <= set((ROOT / "constraints.txt").read_text().split())
