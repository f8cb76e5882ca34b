"""What each audience gets of a scene that has a picture and no map."""

import json

import pytest
from PIL import Image

from rules.engine import commands as c
from rules.engine import line
from rules.games import GAMES
from tests.vtt.campaign.keeping import at, command, import_on_host
from tests.vtt.maps.looking import add_lurker, known_map
from tests.vtt.maps.making import encoded, upload
from tests.vtt.packs.test_adventures import download, scene_named
from tests.vtt.packs.test_pack_files import load
from tests.vtt.sitting import Replica
from vtt.play import history
from vtt.play.audiences import PUBLIC
from vtt.play.models import Commit


def painting(sitting):
    picture = encoded(Image.new("RGB", (600, 400), "red"))
    return upload(sitting, "Inn.png", picture, target="picture").result["scene"]


def test_a_painting_and_a_scene_with_no_picture_start_as_picture_scenes(sitting):
    for scene, has_picture in ((painting(sitting), True), (sitting.add_scene(picture=True), False)):
        sitting.send_to(scene, *sitting.party)
        frame = sitting.snapshot(sitting.ada)
        assert (frame["data"]["scene"]["is_picture"], frame["data"]["scene"]["lines"]) == (1, 0)
        assert all(f'data-face="{each.id}"' in frame["panels"]["cast"] for each in sitting.party)
        assert ("no-picture" not in frame["panels"]["cast"]) == has_picture
        assert bool(known_map(sitting)["backdrop"]) == has_picture


def test_what_the_fog_hid_stays_secret_and_undo_brings_the_map_back(rooms):
    lurker = add_lurker(rooms, (8, 1))
    rooms.do(c.AddPile(key="c0ffee", x=8, y=2))
    before = rooms.state
    screens = [Replica(rooms, seat) for seat in (rooms.gm, rooms.ada)]
    rooms.do(c.ShowAs(picture=True))
    rooms.do(c.PutInPlace(characters=(lurker,), place=2))
    rooms.do(c.GoToPlace(character=rooms.party[0].id, place=-line.FAR), by=rooms.ada)

    for screen in screens:
        screen.assert_true_to_the_table()
    assert "Zzyzx" in screens[0].parts["panels"]["cast"]
    public = json.dumps([rooms.frames(rooms.ada), rooms.frames(PUBLIC), rooms.snapshot(rooms.ada)])
    assert not [word for word in ("Zzyzx", lurker, "c0ffee", "Part way") if word in public]
    assert (known_map(rooms)["walls"], known_map(rooms)["doors"]) == ([], {})

    for _ in range(3):
        rooms.undo()
    assert rooms.state == before
    assert known_map(rooms)["clear"] is not None


def test_a_replay_has_the_cast_as_it_was(sitting):
    foe = sitting.foes[0]
    sitting.do(c.ShowAs(picture=True))
    revision = Commit.objects.filter(table=sitting.table.id).latest("revision").revision
    sitting.do(c.PutInPlace(characters=(foe.id,)))

    def place_of_foe(revision):
        places = history.seen_at(sitting.table.id, revision).cast.places
        return [p.title for p in places for side in p.sides if foe.id in dict(side)]

    assert (place_of_foe(revision), place_of_foe(revision + 1)) == (
        ["Near"],
        ["Far off, foes’ side"],
    )


@pytest.mark.parametrize("game", GAMES)
def test_no_form_asks_for_a_square(sit, game):
    sitting = sit(game)
    sitting.do(c.ShowAs(picture=True))
    hero, table = sitting.party[0], sitting.situation()
    path = f"character/{hero.id}/action/{table.game.move_action(table, hero)}/"
    form = sitting.get(sitting.gm, path).text
    assert ("Fall back" in form, 'data-pick="path"' in form) == (True, False)


def test_a_picture_scene_travels_in_a_pack_with_whoever_is_far_off(sit):
    here, there = sit("troika"), sit("troika", None)
    scene, foes = painting(here), here.foes[:2]
    here.send_to(scene, *foes)
    here.do(c.PutInPlace(characters=(foes[0].id,)), scene=scene)
    load(there, download(here, scene=scene))
    copy = scene_named(there, "Inn")
    assert (copy.board.is_picture, copy.board.backdrop.width) == (True, 600)
    assert {each.name: each.at.x for each in copy.characters.values()} == {
        foes[0].name: line.FAR,
        foes[1].name: 0,
    }


def test_an_archive_keeps_the_picture_scene_and_the_map_behind_it(rooms, tmp_path):
    doors, square = rooms.situation().board.doors, rooms.party[0].at
    rooms.do(c.ShowAs(picture=True))
    command("export_table", rooms.table.id, tmp_path / "a.zip")
    moved = at(rooms, import_on_host(tmp_path / "a.zip"))
    assert moved.state == rooms.state
    moved.do(c.ShowAs(picture=False))
    assert (moved.situation().board.doors, moved.party[0].at) == (doors, square)
