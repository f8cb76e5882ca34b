"""A data folder that this version cannot use is refused in one line, and left as it was."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.cluster.hosts import run
from tests.cluster.services import program
from tests.servers import INTERJECT, Server, environment
from vtt.hosting.storage import DATABASE_FILE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A folder with a table, and an archive of that table."""
    folder = tmp_path_factory.mktemp("original")
    with Server(folder) as server:
        [(name,)] = query(folder, "SELECT name FROM tables_table")
    server.run("export_table", name, str(folder / "table.zip"))
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "data")


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        return database.execute(sql, values).fetchall()


def record_migration(folder, app, name):
    insert = "INSERT INTO django_migrations (app, name, applied) VALUES (?, ?, '2030-01-01')"
    query(folder, insert, app, name)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def refusal(result):
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    "command",
    [
        "play --port=0 --no-browser",
        "serve --port=0",
        "migrate",
        "owner_link",
        "export_table any {folder}/new.zip",
        "import_table {folder}/table.zip",
    ],
)
def test_a_database_from_a_later_version_is_refused_by_every_command(folder, command):
    record_migration(folder, "play", "9999_later")
    before = contents(folder)
    line = refusal(run(environment(folder), *(w.format(folder=folder) for w in command.split())))
    assert "later version" in line
    assert "play.9999_later" in line
    assert contents(folder) == before


def test_a_later_version_is_also_known_by_an_app_that_it_added(folder):
    record_migration(folder, "weather", "0001_initial")
    assert "later version" in refusal(run(environment(folder), "migrate"))


def test_a_later_version_of_a_library_is_no_reason_to_refuse(folder):
    record_migration(folder, "axes", "9999_later")
    assert run(environment(folder), "owner_link").returncode == 0


@pytest.mark.parametrize("command", ["play --port=0 --no-browser", "serve --port=0", "owner_link"])
def test_an_empty_secret_key_is_named_and_not_replaced(folder, command):
    (folder / "secret-key").write_text("\n")
    assert "secret-key is empty" in refusal(run(environment(folder), *command.split()))
    assert (folder / "secret-key").read_text() == "\n"


def test_an_empty_secret_key_does_not_matter_when_the_environment_gives_one(folder):
    (folder / "secret-key").write_text("")
    assert run(environment(folder, INTERJECT_SECRET_KEY="k" * 50), "owner_link").returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
@pytest.mark.parametrize("part", [".", DATABASE_FILE, "locks/migrating", "last-address"])
def test_a_read_only_folder_or_file_is_named(folder, part):
    command = [*INTERJECT, "play", "--port=0", "--no-browser"]
    if os.geteuid() == 0:  # Root would write regardless.
        command = [program("setpriv"), "--bounding-set=-dac_override", *command]
    (folder / part).chmod(0o500)
    result = subprocess.run(
        command, env=environment(folder), capture_output=True, text=True, timeout=90
    )
    (folder / part).chmod(0o700)
    assert f"{folder / part} is read-only" in refusal(result)
