import re

import pytest
from msgspec.structs import replace
from PIL import Image

from rules.engine.commands import AlignGrid
from rules.engine.grids import Point
from tests.vtt.maps.making import bring_party, encoded, small_rooms, upload
from vtt.maps.models import Picture, Upload
from vtt.play.audiences import PUBLIC
from vtt.play.commands.scenes import PutOnAir
from vtt.play.commands.talk import Say
from vtt.scenes.commands import DeleteUnusedPictures, DropPortrait

PICTURE = encoded(Image.new("RGB", (300, 200)))


def stored(storage):
    return [path for path in storage.rglob("*") if path.is_file()]


def test_a_picture_of_several_chunks_becomes_a_scene_that_the_players_hear_nothing_of(sitting):
    heard = len(sitting.frames(sitting.ada))
    noise = encoded(Image.effect_noise((1500, 1000), 60))
    assert len(noise) > 2**20
    job = upload(sitting, "forêt_15x10.png", noise)
    scene = sitting.situation(job.result["scene"]).board
    assert (scene.name, scene.columns, scene.rows) == ("forêt", 15, 10)
    assert len(sitting.frames(sitting.ada)) == heard
    assert not Upload.objects.exists()


def test_a_file_without_a_picture_says_so_and_takes_one_later(sitting):
    job = upload(sitting, "rooms.uvtt", small_rooms() | {"image": "../maps/rooms.jpg"})
    assert "4 walls" in job.message
    assert "no picture" in job.message
    upload(sitting, "art.png", PICTURE, purpose="backdrop", target=job.result["scene"])
    backdrop = sitting.situation(job.result["scene"]).board.backdrop
    assert (backdrop.width, backdrop.columns, backdrop.rows) == (300, 12, 6)


@pytest.mark.parametrize(
    ("data", "fields", "message"),
    [
        (PICTURE[:-200], {}, "damaged"),
        (PICTURE, {"purpose": "backdrop", "target": "gone"}, "no longer there"),
    ],
    ids=["damaged", "its scene is gone"],
)
def test_a_failed_import_leaves_nothing_behind(sitting, storage, data, fields, message):
    job = upload(sitting, "crypt.png", data, **fields)
    assert message in job.message
    assert len(sitting.now.index.scenes) == 1
    assert [*stored(storage), *Picture.objects.all(), *Upload.objects.all()] == []


def test_a_file_that_is_too_large_is_refused_before_any_is_sent(sitting, settings):
    about = {"name": "vast.png", "size": 300 * 2**20, "purpose": "scene"}
    url = f"{sitting.gm.get_absolute_url()}uploads/"
    assert "the most is 256 MB" in sitting.client(sitting.gm).post(url, about).text
    settings.MAX_PICTURE_BYTES = 100
    assert "past 0 MB" in upload(sitting, "crypt.png", PICTURE).text


def test_a_player_uploads_only_a_portrait_and_only_their_own(sitting):
    own, other = (character.id for character in sitting.party[:2])
    portrait = {"seat": sitting.ada, "purpose": "portrait"}
    assert upload(sitting, "a.png", PICTURE, seat=sitting.ada).status_code == 403
    assert upload(sitting, "a.png", PICTURE, target=other, **portrait).status_code == 403
    assert upload(sitting, "a.png", PICTURE, target=own, **portrait).status == "done"
    key = sitting.party[0].portrait
    assert sitting.get(sitting.ben, f"art/portrait/{key}.webp").status_code == 200


def test_files_go_when_they_are_unused_or_their_table_does(sitting, storage):
    hero = sitting.party[0].id
    upload(sitting, "crypt.png", PICTURE)
    tiles = stored(storage)
    upload(sitting, "a.png", PICTURE, purpose="portrait", target=hero)
    sitting.do(DropPortrait(character=hero), by=sitting.ada)
    sitting.do(DeleteUnusedPictures())
    assert stored(storage) == tiles
    sitting.table.delete()
    assert not stored(storage)


@pytest.mark.parametrize("walled", [True, False])
def test_a_picture_of_the_same_size_takes_the_place_of_one_that_was_lined_up(sitting, walled):
    file = ("rooms.dd2vtt", small_rooms()) if walled else ("a.png", PICTURE)
    scene = upload(sitting, *file).result["scene"]
    sitting.do(AlignGrid(start=Point(1.3, 1.4), end=Point(3.6, 3.7), across=3), scene=scene)
    before = sitting.situation(scene).board
    night = encoded(Image.new("RGB", (before.backdrop.width, before.backdrop.height), "navy"))
    upload(sitting, "night.png", night, purpose="backdrop", target=scene)
    after = sitting.situation(scene).board
    assert after.backdrop.picture != before.backdrop.picture
    assert replace(after.backdrop, picture=before.backdrop.picture) == before.backdrop
    assert replace(after, backdrop=before.backdrop) == before


def test_the_portrait_of_someone_on_no_scene_is_not_unused(sitting):
    hero = sitting.party[0]
    upload(sitting, "a.png", PICTURE, purpose="portrait", target=hero.id)
    sitting.send_to("", hero)
    sitting.do(DeleteUnusedPictures())
    key = sitting.named(hero.name).portrait
    assert sitting.get(sitting.ada, f"art/portrait/{key}.webp").status_code == 200


def test_the_portrait_on_an_old_line_of_chat_is_not_unused(sitting):
    hero = sitting.party[0].id
    upload(sitting, "a.png", PICTURE, purpose="portrait", target=hero)
    key = sitting.party[0].portrait
    for command in (Say(text="Hello", voice=hero), DropPortrait(character=hero)):
        sitting.do(command, by=sitting.ada)
    sitting.do(DeleteUnusedPictures())
    assert sitting.get(sitting.ben, f"art/portrait/{key}.webp").status_code == 200


def test_the_players_are_told_a_files_name_only_when_the_gm_chooses(sitting):
    scene = upload(sitting, "lich-tomb.dd2vtt", small_rooms()).result["scene"]
    bring_party(sitting, scene, (1, 1))
    sitting.do(PutOnAir(key=scene))

    def knows(seat, audience):
        pages = (sitting.snapshot(seat), sitting.get(seat).text) if seat else ()
        return "lich tomb" in str((pages, sitting.frames(audience), sitting.log(audience)))

    assert knows(sitting.gm, sitting.gm)
    assert (knows(sitting.ada, sitting.ada), knows(None, PUBLIC)) == (False, False)
    sitting.send(sitting.gm, "set_scene", on=scene, path="name_told", value="on")
    assert sitting.snapshot(sitting.ada)["data"]["scenes"] == {scene: "lich tomb"}
    assert knows(None, PUBLIC)


def test_the_gms_list_of_scenes_follows_the_deleting_of_pictures(sitting):
    sitting.do(DeleteUnusedPictures())
    (changed,) = sitting.frames(sitting.gm)[-1]["changed"]
    follows = re.search(r'data-follows="(.*?)"', sitting.get(sitting.gm, "scenes/").text)
    assert changed in follows[1].split()


@pytest.mark.parametrize(
    ("size", "kept"), [((600, 400), True), ((200, 133), True), ((300, 300), False)]
)
def test_a_picture_of_the_same_shape_stays_lined_up(sitting, size, kept):
    scene = upload(sitting, "day.png", encoded(Image.new("RGB", (300, 200)))).result["scene"]
    sitting.do(AlignGrid(start=Point(0.3, 0.3), end=Point(2.3, 2.3), across=3), scene=scene)
    old = sitting.situation(scene).board.backdrop
    upload(sitting, "night.png", encoded(Image.new("RGB", size)), purpose="backdrop", target=scene)
    new = sitting.situation(scene).board.backdrop
    assert (new.width, new.height) == size
    assert ((new.left, new.top, new.columns) == (old.left, old.top, old.columns)) == kept
