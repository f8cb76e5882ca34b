"""The upgrade itself: starting on a 0.1.0 folder, being interrupted, and games that are missing."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
from django.core.management import CommandError, call_command

from rules import games
from rules.dice import ScriptedChance
from rules.engine.changes import plain
from rules.engine.commands import Take
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from tests.cluster.hosts import run
from tests.releases.comparing import assert_kept
from tests.releases.installs import RELEASE, Upgraded, connected, expected, unpack
from tests.servers import ROOT, Server, environment, new_install
from tests.vtt.campaign.keeping import command
from tests.vtt.sitting import Post
from vtt.hosting.storage import DATABASE_FILE
from vtt.library import files
from vtt.library.models import BestiaryEntry
from vtt.play import broadcast, cache, draft, loading
from vtt.tables.models import Table
from vtt.upgrades import database, format_2

pytestmark = pytest.mark.slow


def query(file, sql):
    with closing(sqlite3.connect(file)) as line, line:
        return line.execute(sql).fetchall()


@pytest.fixture
def folder(tmp_path, django_db_blocker, monkeypatch):
    """An empty data folder, whose database this thread uses."""
    monkeypatch.setattr(broadcast, "get_channel_layer", Post)
    with django_db_blocker.unblock(), connected(tmp_path):
        yield tmp_path
    cache.clear()


def test_play_starts_on_a_0_1_0_folder_and_goes_on_with_its_fight(tmp_path):
    shown = expected("sqlite")["break_rpg-paused"]
    keys = {seat["name"]: seat["key"] for seat in shown["seats"]}
    gm_seat = next(seat["id"] for seat in shown["seats"] if seat["name"] == "GM")
    file = unpack("sqlite/data.zip", tmp_path) / DATABASE_FILE
    state = "SELECT state FROM play_ledger ORDER BY table_id"
    of_table = f"table_id = '{shown['id'].replace('-', '')}'"
    fight = f"SELECT fight FROM play_scene WHERE {of_table} AND fight IS NOT NULL"
    before = query(file, state)

    with Server(tmp_path) as server, httpx.Client(follow_redirects=True, trust_env=False) as gm:

        def send(name, **form):
            token = gm.cookies["interject_csrf"]
            headers = {"Idempotency-Key": uuid4().hex, "X-CSRFToken": token}
            response = gm.post(
                f"{server.url}/seat/{gm_seat}/do/{name}/", data=form, headers=headers
            )
            assert response.status_code == 204, response.text

        assert "break_rpg-paused" in gm.get(server.gm_link).text
        assert gm.get(f"{server.url}/seat/{gm_seat}/").status_code == 200
        upgraded = json.loads(query(file, fight)[0][0])
        assert set(upgraded.pop("order")["scores"]) == set(upgraded["members"])
        assert upgraded == shown["fight"]
        send("answer", prompt="upgraded", choice="ok")
        send("end_turn")
        assert json.loads(query(file, fight)[0][0])["active"] != shown["fight"]["active"]
        link = f"{server.url}/return/{keys['Ada']}/"
        assert httpx.get(link, follow_redirects=True, trust_env=False).status_code == 200
    assert server.errors.read_text() == ""
    assert query(tmp_path / database.COPY_FILE, state) == before


def test_an_interrupted_upgrade_changes_no_data_and_is_taken_up_again(folder, monkeypatch):
    file = unpack("sqlite/data.zip", folder) / DATABASE_FILE
    characters = query(file, "SELECT data FROM play_character ORDER BY id")

    def interrupt(old):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(format_2, "keyframe", interrupt)
        with pytest.raises(KeyboardInterrupt):
            call_command("migrate", verbosity=0)
    assert query(file, "SELECT data FROM play_character ORDER BY id") == characters
    assert query(file, "SELECT * FROM play_token") == []

    # A game that goes missing keeps its tables and bestiaries until it is back.
    for rows in ("tables_table", "library_bestiaryentry"):
        query(file, f"UPDATE {rows} SET game = 'away' WHERE game = 'troika'")
    done = run(environment(folder), "migrate")
    assert done.returncode == 0
    assert "“troika-fight” is not upgraded yet" in done.stderr
    assert "break_rpg" not in done.stderr
    assert query(folder / database.COPY_FILE, "SELECT count(*) FROM play_ledger") == [(12,)]
    table = Table.objects.get(name="troika-fight")
    with pytest.raises(Refused, match="format 1"):
        loading.current(table.id)
    with pytest.raises(CommandError, match="format 1"):
        command("export_table", table.id, folder / "a.zip")

    for model in (Table, BestiaryEntry):
        model.objects.filter(game="away").update(game="troika")
    call_command("migrate", verbosity=0)
    shown = expected("sqlite")["troika-fight"]
    situation = loading.current(table.id, shown["scene"]).situation(shown["scene"])
    assert plain(situation.state.local.stack.contributions) == shown["world"]["stack"]["stakes"]
    assert not BestiaryEntry.objects.filter(data__has_key="format").exists()
    assert table.commit_set.count() == shown["revision"] + 1


def test_brawl_needs_no_upgrade_steps_and_may_be_installed_afterwards(folder, monkeypatch, request):
    unpack("brawl.zip", folder)
    assert "brawl is not installed" in run(environment(folder), "migrate").stderr

    (folder / "games" / "brawl").mkdir(parents=True)
    listing = Path(ROOT, "tests/vtt/play/brawl-0.1.0.txt").read_bytes()
    (folder / "games" / "brawl" / "__init__.py").write_bytes(listing)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(folder / "games")])
    games._folders.cache_clear()
    request.addfinalizer(games._folders.cache_clear)
    request.addfinalizer(lambda: sys.modules.pop("rules.games.brawl"))
    call_command("migrate", verbosity=0)

    table = Upgraded(Table.objects.get(), None, imported=False)
    (prompt,) = table.prompts()
    assert "It was asking Nell: “Duck?”" in prompt.question.note
    assert [each.label for each in table.named("Nell").conditions] == ["Winded"]
    table.do(Answer(prompt=prompt.id))
    monkeypatch.setattr(draft, "chance", ScriptedChance([6]))
    table.do(Take(character=table.named("Thug").id, action="punch"))
    table.do(Answer(prompt=table.prompts()[0].id, choice="duck"), by=table.ada)
    assert table.named("Nell").sheet.nerve == 0


def test_a_new_install_keeps_no_copy():
    assert not (new_install() / database.COPY_FILE).exists()


@pytest.mark.parametrize("file", sorted(RELEASE.glob("sqlite/characters/*")), ids=lambda f: f.stem)
def test_a_character_file_opens_as_the_same_character_and_is_written_anew(file):
    game, old = games.GAMES[file.stem], json.loads(file.read_bytes())
    character, _ = files.read(game, file.read_bytes())
    assert (character.name, character.player_notes) == (old["character"]["name"], old["notes"])
    assert_kept(game.id, old["character"], character)
    written = files.write(game, character)
    assert json.loads(written)["version"] == 2
    assert files.read(game, written) == (character, [])


@pytest.mark.parametrize("file", sorted(RELEASE.glob("sqlite/characters/*")), ids=lambda f: f.stem)
def test_a_wrong_value_anywhere_in_an_old_sheet_is_read_or_refused(file):
    game, old, refused = games.GAMES[file.stem], json.loads(file.read_bytes()), 0

    def places(value):
        for key in value if isinstance(value, dict) else range(min(len(value), 1)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    for holder, key in places(old["character"]):
        right = holder[key]
        for holder[key] in (None, 7, "x", [[]], {"x": {}}):
            try:
                files.read(game, json.dumps(old).encode())
            except Refused:
                refused += 1
        holder[key] = right
    assert refused > 50
