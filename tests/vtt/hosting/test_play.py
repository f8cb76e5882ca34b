"""The `interject` command, run as people run it."""

import os
import shutil
import signal
import socket
import sqlite3
import stat
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx
import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.servers import INTERJECT, ROOT, migrated
from vtt.accounts.links import at_once

pytestmark = pytest.mark.slow

OWN_STORAGE = {"DATABASE_URL": "", "REDIS_URL": ""}


def run(*arguments, **variables):
    environment = os.environ | OWN_STORAGE | variables
    return subprocess.run(
        [*INTERJECT, *map(str, arguments)], capture_output=True, text=True, env=environment
    )


@contextmanager
def playing(folder):
    """A running server, and the links that it printed."""
    command = [*INTERJECT, "play", "--port", "0", "--no-browser", "--data-dir", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=os.environ | OWN_STORAGE, **pipes) as process:
        try:
            links = {}
            while (line := process.stdout.readline()) and "--host" not in line:
                audience, found, link = line.strip().partition(": ")
                if found:
                    links[audience] = link
            assert links, process.stderr.read()
            yield process, links
        finally:
            process.kill()


def rows(file, sql):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(sql).fetchall()


def browser():
    return httpx.Client(follow_redirects=True, trust_env=False)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server") / "my tables?"
    with playing(folder) as (_, links):
        yield folder, links, urlsplit(links["GM"]).netloc


def test_a_first_start_prints_three_links_that_work(server):
    _, links, _ = server
    assert list(links) == ["GM", "Players", "Spectators"]
    with browser() as gm, browser() as stranger:
        assert "Sign in here" in stranger.get(links["GM"]).text
        table = gm.get(at_once(links["GM"])).raise_for_status()
        assert table.url.path.startswith("/seat/")
        assert stranger.get(links["GM"]).status_code == 403
        assert "Your name" in stranger.get(links["Players"]).text
        assert stranger.get(links["Spectators"]).status_code == 200


def test_static_files_are_served_with_no_build_step(server):
    *_, host = server
    with browser() as visitor:
        assert "--interrupt" in visitor.get(f"http://{host}/static/css/theme.css").text


def test_owner_link_signs_in_at_the_address_last_served(server):
    folder, _, host = server
    link = run("owner_link", INTERJECT_DATA_DIR=str(folder)).stdout.removeprefix("GM: ").strip()
    assert urlsplit(link).netloc == host
    with browser() as gm:
        assert "My tables" in gm.get(at_once(link)).text


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
def test_the_data_and_the_secret_key_are_private(server):
    folder, *_ = server
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    for name in ("secret-key", "interject.sqlite3"):
        assert stat.S_IMODE((folder / name).stat().st_mode) == 0o600


def test_an_oversized_request_is_refused_before_it_is_sent(server):
    *_, host = server
    connection = HTTPConnection(host, timeout=20)
    connection.request("POST", "/", b"x", {"Content-Length": str(settings.MAX_REQUEST_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_socket_to_nowhere_is_refused(server):
    *_, host = server
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{host}/nowhere/", origin=f"http://{host}", proxy=None)


@pytest.fixture
def ctrl_c():
    """A shell's background job ignores SIGINT, and a server would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(os.name != "posix", reason="signals are POSIX's")
@pytest.mark.usefixtures("ctrl_c")
def test_it_stops_cleanly_logs_no_key_and_keeps_its_table_links_and_sessions(tmp_path):
    with browser() as gm:
        with playing(migrated(tmp_path)) as (process, links):
            table = gm.get(at_once(links["GM"])).url
            assert gm.post(links["Players"]).status_code == 403
            assert gm.get(links["Spectators"] + "typo").status_code == 404
            process.send_signal(signal.SIGINT)
            output, log = process.communicate(timeout=20)
        assert (process.returncode, output) == (0, "")
        assert "/join/[key]/" in log
        assert "Traceback" not in log
        assert not any(link.split("/")[-2] in log for link in links.values())

        with playing(tmp_path) as (process, later):
            assert list(later) == ["GM", "Players", "Spectators"]
            for audience in ("Players", "Spectators"):
                assert urlsplit(later[audience]).path == urlsplit(links[audience]).path
            assert gm.get(table.copy_with(port=urlsplit(later["GM"]).port)).status_code == 200
            process.terminate()
            assert process.wait(timeout=20) == 0


def test_a_start_with_two_tables_prints_the_links_of_neither(tmp_path):
    with playing(migrated(tmp_path)):
        run("import_table", ROOT / "tests/vtt/campaign/format-1.zip", "--data-dir", tmp_path)
    with playing(tmp_path) as (_, links):
        assert list(links) == ["GM"]


@pytest.mark.skipif(os.name != "posix", reason="signals are POSIX's")
def test_sqlite_keeps_its_log_open_during_play_and_all_data_in_one_file_afterwards(tmp_path):
    folder = migrated(tmp_path / "data")
    with playing(folder) as (process, links), browser() as gm:
        gm.get(at_once(links["GM"])).raise_for_status()
        assert (folder / "interject.sqlite3-wal").stat().st_size > 0
        process.terminate()
        assert process.wait(timeout=20) == 0
    copy = shutil.copy(folder / "interject.sqlite3", tmp_path)
    assert rows(copy, "SELECT count(*) FROM django_session") == [(1,)]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ([], "already in use"),
        (["--game", "chess"], "no game 'chess'"),
        (["--port", "70000"], "65535"),
        (["--public-url", "example.org"], "must look like"),
    ],
)
def test_a_bad_start_is_one_line_and_creates_nothing(tmp_path, options, reason):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("play", "--data-dir", tmp_path / "data", "--port", port, *options)
    [line] = result.stderr.splitlines()
    assert reason in line
    assert (result.returncode, result.stdout) == (1, "")
    assert not (tmp_path / "data").exists()


def test_a_command_that_needs_no_data_creates_none(tmp_path):
    assert run("roll", "2d6", "--data-dir", tmp_path / "data").returncode == 0
    assert not (tmp_path / "data").exists()


def test_owner_link_makes_the_first_owner_behind_a_public_url(tmp_path):
    result = run("owner_link", "--data-dir", tmp_path, "--public-url", "https://table.example.org")
    assert result.stdout.startswith("GM: https://table.example.org/enter/")
