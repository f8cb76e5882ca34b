"""A running install is backed up, and the copy is played on."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

from tests.cluster.hosts import run
from tests.servers import Server, environment
from tests.vtt.campaign.keeping import unpacked

pytestmark = pytest.mark.slow

FORMAT_1 = Path(__file__).with_name("format-1.zip")


def say(client, url, text):
    headers = {"Idempotency-Key": uuid4().hex, "X-CSRFToken": client.cookies["interject_csrf"]}
    assert client.post(f"{url}do/say/", data={"text": text}, headers=headers).status_code == 204


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """An install whose first command was an import."""
    folder = tmp_path_factory.mktemp("original")
    done = run(environment(folder), "import_table", FORMAT_1)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "data")


def test_a_backup_of_a_running_server_is_restored_and_played_on(folder, tmp_path):
    first, backup = Server(folder), tmp_path / "backup"
    with closing(sqlite3.connect(first.folder / "interject.sqlite3")) as database:
        (key,) = database.execute("SELECT key FROM tables_seat WHERE name = 'Ada'").fetchone()
    with httpx.Client(follow_redirects=True, trust_env=False) as ada:
        with first:
            seat = ada.get(f"{first.url}/return/{key}/").url.path
            say(ada, first.url + seat, "Before the backup")
            first.run("backup", str(backup))
            say(ada, first.url + seat, "After the backup")
        assert (backup / "secret-key").read_text() == (first.folder / "secret-key").read_text()
        assert backup.stat().st_mode & 0o077 == 0
        assert "is not empty" in run(environment(first.folder), "backup", str(backup)).stderr
        with Server(backup) as restored:
            say(ada, restored.url + seat, "Restored")
            restored.run("export_table", "Salt & Ash / Тройка", str(tmp_path / "a.zip"))
    was, now = (unpacked(file.read_bytes()) for file in (FORMAT_1, tmp_path / "a.zip"))
    said = [text in now["log_entry.jsonl"] for text in (b"Before the", b"After the", b"Restored")]
    assert said == [True, False, True]
    assert all(now[name] == data for name, data in was.items() if name.startswith("pictures/"))


@pytest.mark.parametrize("lost", ["uploads", "uploads/tables/*/pictures/*/*"])
def test_a_backup_that_lacks_uploads_is_kept_but_fails(folder, tmp_path, lost):
    backup = tmp_path / "backup"
    next(folder.glob(lost)).rename(tmp_path / "elsewhere")
    done = run(environment(folder), "backup", str(backup))
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "incomplete" in line
    assert "of “Salt & Ash / Тройка”" in line
    assert (backup / "interject.sqlite3").exists()


def test_there_is_no_backup_of_nothing(tmp_path):
    done = run(environment(tmp_path / "typo"), "backup", str(tmp_path / "backup"))
    assert "There is no install in" in done.stderr
    assert not list(tmp_path.iterdir())
