"""What Windows does differently, brought about here. Nothing in this file runs on Windows."""

import os
import platform
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests.cluster.services import program
from tests.servers import INTERJECT, ROOT, Server, environment, migrated
from vtt.hosting import shell

WINDOWS_SELECT = """
import selectors

class SelectSelector(selectors.SelectSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)

selectors.DefaultSelector = SelectSelector
"""
HEALTH = b"GET /health/ HTTP/1.1\r\nHost: localhost\r\n\r\n"


def is_served(client):
    try:
        client.sendall(HEALTH)
        return client.recv(4096).startswith(b"HTTP/1.1 200")
    except ConnectionError:
        return False


@pytest.mark.slow
def test_daphne_turns_away_the_sockets_that_select_cannot_hold(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WINDOWS_SELECT)
    with Server(tmp_path / "data", env={"PYTHONPATH": str(tmp_path)}) as server:
        with ExitStack() as stack:
            clients = [
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
                for _ in range(520)
            ]
            assert [is_served(clients[n]) for n in (519, 500, 499, 0)] == [False, False, True, True]
            for client in clients[:500]:
                client.shutdown(socket.SHUT_WR)
                while client.recv(4096):
                    pass
        assert httpx.get(f"{server.url}/health/", trust_env=False, timeout=60).status_code == 200
        assert "--server uvicorn" in server.errors.read_text()


@pytest.mark.slow
def test_output_into_a_file_keeps_letters_that_the_code_page_lacks(tmp_path):
    env = environment(migrated(tmp_path), PYTHONIOENCODING="cp1252")
    archive = ROOT / "tests/vtt/campaign/format-1.zip"
    output = subprocess.check_output([*INTERJECT, "import_table", archive], env=env)
    assert "Тройка" in output.decode()


def test_a_command_for_windows_quotes_spaces_and_signs(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    words = (r"C:\Users\Zoë\python.exe", "--data-dir", r"D:\My tables", "uvicorn<0.59")
    expected = r'C:\Users\Zoë\python.exe --data-dir "D:\My tables" "uvicorn<0.59"'
    assert shell.command_line(*words) == expected


def make(folder, *words):
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    command = [program("make"), "--file", ROOT / "Makefile", *words]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).touch()
    return tmp_path


def old_python(file):
    """This Python, made to say that it is 3.10."""
    file.parent.mkdir(parents=True, exist_ok=True)
    pretend = "import sys; sys.version_info = (3, 10, 12)"
    file.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{pretend}; $2"\n')
    file.chmod(0o755)
    return file


def test_an_old_python_gets_one_line_and_leaves_no_environment(checkout):
    done = make(checkout, "run", f"PYTHON={old_python(checkout / 'python3.10')}")
    [line] = (done.stdout + done.stderr).splitlines()
    assert "needs Python 3.11 or later" in line
    assert done.returncode
    assert not (checkout / ".venv").exists()


def test_an_environment_that_an_old_python_left_is_made_again(checkout):
    old_python(checkout / ".venv/bin/python")
    for name in ("pyvenv.cfg", "bin/pip", "installed"):
        (checkout / ".venv" / name).touch()
    steps = make(checkout, "--dry-run", "run", f"PYTHON={sys.executable}").stdout
    assert "venv --clear" in steps
    assert "pip install" in steps


def test_make_finds_the_programs_where_windows_keeps_them(checkout):
    steps = make(checkout, "--dry-run", "run", "OS=Windows_NT", f"PYTHON={sys.executable}").stdout
    assert ".venv/Scripts/interject play" in steps
    assert ".venv/Scripts/python -m pip install" in steps
