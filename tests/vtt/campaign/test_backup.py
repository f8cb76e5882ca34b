"""A running install is backed up, and the copy is played on."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

from tests.cluster.hosts import environment, run
from tests.cluster.services import Postgres, program
from tests.servers import Server
from tests.vtt.campaign.keeping import unpacked

pytestmark = pytest.mark.slow

FORMAT_1 = Path(__file__).with_name("format-1.zip")


def say(client, url, text):
    headers = {"Idempotency-Key": uuid4().hex, "X-CSRFToken": client.cookies["interject_csrf"]}
    assert client.post(f"{url}do/say/", data={"text": text}, headers=headers).status_code == 204


def test_a_backup_of_a_running_server_is_restored_and_played_on(tmp_path):
    first, backup = Server(tmp_path / "first"), tmp_path / "backup"
    first.run("import_table", str(FORMAT_1))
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


def test_a_backup_of_postgresql_is_restored(tmp_path):
    restore, backup = program("pg_restore"), tmp_path / "backup"
    with Postgres("-c", "fsync=off") as postgres:
        env = environment(tmp_path / "first", **postgres.variables())
        for words in (["import_table", str(FORMAT_1)], ["backup", str(backup)]):
            done = run(env, *words)
            assert done.returncode == 0, done.stderr
        shutil.rmtree(tmp_path / "first")
        postgres.query("CREATE DATABASE restored")
        env = environment(backup, **postgres.variables("restored"))
        command = [restore, "--dbname", env["DATABASE_URL"], backup / "interject.dump"]
        subprocess.run(command, env=env, check=True)
        done = run(env, "export_table", "Salt & Ash / Тройка", str(tmp_path / "a.zip"))
        assert done.returncode == 0, done.stderr
    was, now = (unpacked(file.read_bytes()) for file in (FORMAT_1, tmp_path / "a.zip"))
    assert all(name in now for name in was if name.startswith("pictures/"))
    assert now["log_entry.jsonl"].count(b"\n") == was["entry.jsonl"].count(b"\n")


@pytest.mark.parametrize("lost", ["uploads", "uploads/tables/*/pictures/*/*"])
def test_a_backup_that_lacks_uploads_is_kept_but_fails(tmp_path, lost):
    install, backup = Server(tmp_path / "install"), tmp_path / "backup"
    install.run("import_table", str(FORMAT_1))
    next(install.folder.glob(lost)).rename(tmp_path / "elsewhere")
    done = run(environment(install.folder), "backup", str(backup))
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "incomplete" in line
    assert "of “Salt & Ash / Тройка”" in line
    assert (backup / "interject.sqlite3").exists()


def test_there_is_no_backup_of_nothing(tmp_path):
    done = run(environment(tmp_path / "typo"), "backup", str(tmp_path / "backup"))
    assert "There is no install in" in done.stderr
    assert not list(tmp_path.iterdir())
