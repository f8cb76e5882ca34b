import re

import pytest
from django.test import Client

from rules.engine.commands import AddProgress
from tests.vtt.journal.writing import read
from tests.vtt.packs.test_adventures import download, scene_named
from tests.vtt.packs.test_pack_files import load
from vtt.journal.models import Page
from vtt.lobby import adventures
from vtt.play import loading
from vtt.tables.models import Table


@pytest.fixture
def star(sit):
    sitting = sit("troika", None)
    job = load(sitting, adventures.shipped()["star-in-arrears"].zipped().getvalue())
    assert job.status == "done", job.message
    return sitting


def test_the_lobby_opens_it_with_a_party_on_its_first_scene(db, owner):
    client = Client()
    client.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    assert "Run the adventure: The Star in Arrears" in client.get("/").text
    assert client.get(client.post("/adventures/star-in-arrears/").url).status_code == 200
    table = loading.current(Table.objects.get().id)
    scenes = table.index.scenes
    assert list(scenes.values()) == ["The Landing", "The Keeper's House", "The Lamp Gallery"]
    assert (table.index.party_scenes, len(table.index.party)) == ([table.on_air], 4)
    first = loading.with_scenes(table, table.on_air).scenes[table.on_air]
    assert (first.board.name, first.undo.to_undo(None)) == ("The Landing", None)


def test_its_links_lead_somewhere_its_tables_roll_and_players_can_look_up_nothing(star):
    pages = Page.objects.filter(table=star.table)
    assert sum(len(page.table_names) for page in pages) == 2
    for page in pages:
        shown = read(star, star.gm, page.key).text.partition("<article")[2]
        assert not re.findall(r"\[\[|dangling", shown), page.name
    assert "Wick Gremlin" in star.get(star.gm, "journal/", q="gremlin").text
    assert "Wick Gremlin" not in star.get(star.ada, "journal/", q="gremlin").text


def test_it_goes_on_to_another_table_with_its_picture_scene_and_clocks(star, sit):
    there = sit("troika", None)
    there.do(AddProgress(name="the night mail", segments=2))
    landing = scene_named(star, "The Landing")
    message = load(there, download(star, scene=landing.board.id, clocks="on")).message
    assert message == "The adventure brings 1 scene, 1 track, 1 clock."
    copy = scene_named(there, "The Landing")
    assert (copy.board.is_picture, copy.board.track) == (True, landing.board.track)
    assert [(c.name, c.at) for c in copy.characters.values()] == [
        (c.name, c.at) for c in landing.characters.values()
    ]
    assert [(c.name, c.segments, c.secret) for c in there.now.shared.progress] == [
        ("the night mail", 2, False),
        ("Mrs Tallow's resolve", 3, True),
    ]
    assert "resolve" not in str(there.frames(there.ada))
