"""Installed as a user installs it, with nothing of the checkout in reach."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin
from websockets.sync.client import connect

from tests.servers import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.install]

CONSTRAINTS = ROOT / "constraints.txt"
PINNED = ["--constraint", CONSTRAINTS]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
OTHER_SYSTEMS = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin"]


def uv(*arguments, cwd=ROOT, **variables):
    command = [find_uv_bin(), *arguments]
    return subprocess.check_output(command, cwd=cwd, env=os.environ | variables, text=True)


def pins(listing):
    requirements = map(Requirement, listing.splitlines())
    return {f"{canonicalize_name(each.name)}{each.specifier}" for each in requirements}


def pip(python, *arguments):
    subprocess.run([sys.executable, "-m", "pip", "--python", python, *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    pip(sys.executable, "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    return wheel


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(wheel):
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "rules", "vtt"]
    source = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == set(source)


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("system", OTHER_SYSTEMS)
def test_every_dependency_has_a_wheel_and_a_pin(system, python):
    """Without a wheel, an install needs a compiler."""
    resolved = uv(
        *("pip", "compile", "pyproject.toml", "--extra=cluster", "--extra=uvicorn", *PINNED),
        *("--only-binary=:all:", f"--python-platform={system}", f"--python-version={python}"),
        *("--no-annotate", "--no-header"),
        MACOSX_DEPLOYMENT_TARGET="14.0",
    )
    assert pins(resolved) <= pins(CONSTRAINTS.read_text())


def test_the_wheel_serves_a_table(tmp_path, wheel):
    venv.create(tmp_path / "env", with_pip=True)
    pip(tmp_path / "env", "install", "--quiet", *PINNED, wheel)
    serves_a_table(tmp_path, tmp_path / "env" / SCRIPTS)
    adds_uvicorn_as_it_says(tmp_path, tmp_path / "env" / SCRIPTS)


def test_the_readmes_command_installs_what_is_committed(tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
    [command] = re.findall(r"^uv (tool install .*)", (ROOT / "README.md").read_text(), re.M)
    folders = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    uv(*shlex.split(command), cwd=tmp_path / "clone", UV_PYTHON_DOWNLOADS="never", **folders)
    shutil.rmtree(tmp_path / "clone")
    serves_a_table(tmp_path, tmp_path / "bin")
    adds_uvicorn_as_it_says(tmp_path, tmp_path / "bin")


def test_the_lowest_allowed_versions_serve_a_table(tmp_path):
    uv("venv", f"--python={sys.executable}", tmp_path / "env")
    # For a checkout, unlike for a wheel, its dependencies count as direct ones.
    lowest = ("--resolution=lowest-direct", "--requirements=pyproject.toml")
    extras = ("--extra=cluster", "--extra=uvicorn")
    uv("pip", "install", f"--python={tmp_path / 'env'}", *lowest, *extras, ".")
    assert "autobahn==24.4.2" in uv("pip", "freeze", f"--python={tmp_path / 'env'}")
    for server in ("daphne", "uvicorn"):
        serves_a_table(tmp_path / server, tmp_path / "env" / SCRIPTS, f"--server={server}")


def play(folder, scripts, *options):
    """The process of `interject play`, with its home in that folder."""
    home = folder / "Zoë's home"
    home.mkdir(parents=True, exist_ok=True)
    env = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    env |= {"HOME": str(home), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home), "PYTHONUTF8": "1"}
    command = [scripts / "interject", "play", "--no-browser", "--port=0", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, cwd=folder, env=env, encoding="utf-8", **pipes)


def serves_a_table(folder, scripts, *options):
    with play(folder, scripts, *options) as server:
        try:
            greeting = server.stdout.readline()
            assert (data := re.search(r"data in (.+)\. Ctrl-C", greeting)), greeting
            assert Path(data[1]).is_relative_to(folder.resolve())
            play_at(server.stdout.readline().removeprefix("GM: ").strip())
        finally:
            server.kill()


def adds_uvicorn_as_it_says(folder, scripts):
    with play(folder, scripts, "--server=uvicorn") as lacking:
        command = lacking.stdout.read().partition("Run: ")[2]
    path = os.pathsep.join([os.environ["PATH"], str(Path(find_uv_bin()).parent)])
    subprocess.run(command, shell=True, check=True, cwd=folder, env=os.environ | {"PATH": path})
    serves_a_table(folder / "uvicorn", scripts, "--server=uvicorn")


def play_at(link):
    origin = link.partition("/enter/")[0]
    with httpx.Client(base_url=origin, follow_redirects=True, trust_env=False) as gm:
        page = gm.get(f"{link}?at-once").raise_for_status()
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
    assert pins(subprocess.check_output(frozen, text=True)) <= pins(CONSTRAINTS.read_text())
