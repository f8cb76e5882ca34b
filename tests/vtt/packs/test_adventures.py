import json
import re
import warnings
from io import BytesIO
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from rules.engine import commands as c
from rules.engine.grids import Point
from tests.vtt.journal.writing import png, read, write, zipped
from tests.vtt.maps.making import encoded, small_rooms, upload
from tests.vtt.packs.test_pack_files import FACE, load
from vtt.journal import pictures
from vtt.journal.models import Page
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.models import Encounter
from vtt.maps import files, tiles
from vtt.maps.models import Picture
from vtt.play.commands.talk import Note
from vtt.play.models import Character, LoadedPack

MANUAL = Path(__file__).parents[3] / "docs" / "formats.md"


def download(sitting, **ticked):
    response = sitting.get(sitting.gm, "packs/download/", name="Hotel", adventure="on", **ticked)
    with warnings.catch_warnings(action="ignore"):  # This client reads a stream synchronously.
        return b"".join(response)


def scene_named(sitting, name):
    (scene,) = (each for each in sitting.now.scenes.values() if each.board.name == name)
    return scene


def test_an_adventure_goes_to_another_table_with_its_map_pins_and_cast(sit):
    here, there = sit("troika"), sit("troika", None)
    scene = upload(here, "Rooms.dd2vtt", small_rooms()).result["scene"]
    address = pictures.keep(here.table.id, png((8, 8)))
    lobby = write(here, "Lobby", f"![]({address}) %%Mine%%", folder="Hotel/1", shown=True)
    other = write(here, "Next week", folder="Later")
    write(here, "Clues", folder="Hotel", by=here.ada)
    here.send_to(scene, here.party[0], foe := here.foes[0], at=Point(2, 2))
    upload(here, "face.png", FACE, purpose="portrait", target=foe.id)
    for command in (
        Note(character=foe.id, text="Fears bells"),
        c.AddPin(page=lobby, x=1.5, y=1),
        c.AddPin(page=other, x=2, y=1),
        c.PaintTerrain(kind="water", points=((1, 1), (3, 2))),
        c.DrawLowWall(points=((1, 4), (3, 4))),
        c.DrawDoor(start=(5, 0), end=(5, 1), window=True),
        c.AddLight(x=3, y=1),
        c.SetScene(path="lighting", value="dim"),
        SaveEncounter(name="Ambush"),
    ):
        here.do(command, scene=scene)
    file = download(here, folder="Hotel", scene=scene, encounters="on")
    heard = len(there.frames(there.ada))
    assert load(there, file).message == "The adventure brings 1 page, 1 scene, 1 encounter."

    page = Page.objects.get(table=there.table)
    assert (page.name, page.folder, page.text[-8:]) == ("Lobby", "Hotel/1", "%%Mine%%")
    assert "<img" in read(there, there.gm, page.key).text
    assert (read(there, there.ada, page.key).status_code, there.frames(there.ada)[heard:]) == (
        404,
        [],
    )
    old, new = scene_named(here, "Rooms"), scene_named(there, "Rooms")
    for name in ("walls", "doors", "fog", "lighting", "columns", "name_told"):
        assert getattr(new.board, name) == getattr(old.board, name)
    assert [(each.x, each.y) for each in new.board.layers.lights.values()] == [(3, 1)]
    assert new.board.layers.terrain == old.board.layers.terrain != {}
    assert new.board.layers.low_walls == old.board.layers.low_walls != {}
    assert replace(new.board.backdrop, picture="a") == replace(old.board.backdrop, picture="a")
    assert [(p.page, p.x) for p in new.board.layers.pins.values()] == [(page.key, 1.5)]
    (was,), (copy,) = ([x for x in s.characters.values() if x.is_foe] for s in (old, new))
    assert (copy.name, copy.at, len(new.characters)) == (was.name, was.at, 1)
    assert Character.objects.get(key=copy.id).notes == "Fears bells"
    assert there.get(there.gm, f"art/portrait/{copy.portrait}.webp").status_code == 200
    assert there.undo_buttons(scene=new.board.id).undo is None

    assert "keeps 1 scene from an earlier load" in load(there, file).message
    assert [model.objects.filter(table=there.table).count() for model in (Page, Encounter)] == [
        1,
        1,
    ]


def test_a_boss_that_is_written_in_mid_fight_does_not_bring_its_parts_as_foes(sit):
    here, there = sit("troika"), sit("troika", None)
    cast, boss = sorted(each.name for each in here.foes), here.foes[0].id
    here.do(c.AddRow(character=boss, path="sheet.boss.parts"))
    here.do(c.AddRow(character=boss, path="sheet.boss.parts"))
    scene = here.now.scenes[here.now.on_air]
    assert any(each.part_of for each in scene.characters.values())
    load(there, download(here, scene=scene.board.id))
    brought = scene_named(there, scene.board.name).characters.values()
    assert sorted(each.name for each in brought) == cast


def test_a_map_of_several_tiles_is_put_together_again(sit):
    here, there = sit("troika"), sit("troika", None)
    image = Image.new("RGB", (700, 600), "red")
    image.paste("blue", (512, 512, 700, 600))
    load(there, download(here, scene=upload(here, "Map.png", encoded(image)).result["scene"]))
    folder = files.picture_folder(there.table.id, scene_named(there, "Map").board.backdrop.picture)
    whole = Image.open(BytesIO(tiles.whole(folder, tiles.Tile(1, 0, 0)))).convert("RGB")
    assert whole.size == (350, 300)
    assert whole.getpixel((100, 100)) == pytest.approx((255, 0, 0), abs=8)
    assert whole.getpixel((330, 290)) == pytest.approx((0, 0, 255), abs=8)


def by_hand(**second_scene):
    section = MANUAL.read_text("utf-8").partition("## An adventure")[2]
    pack = json.loads(re.search(r"```json\n(.*?)```", section, re.S)[1])
    pack["adventure"]["scenes"] += [{"name": "Attic"} | second_scene] if second_scene else []
    return zipped({"Hotel/pack.json": json.dumps(pack), "Hotel/maps/ground.png": png((120, 80))})


def test_the_manuals_adventure_loads(sit):
    sitting = sit("troika", None)
    assert load(sitting, by_hand()).status == "done"
    scene = scene_named(sitting, "Ground floor")
    (mab,) = scene.characters.values()
    assert (mab.name, mab.side, mab.at, mab.sheet.stamina) == ("Old Mab", "npc", Point(4, 4), 8)
    assert (scene.board.backdrop.columns, scene.board.backdrop.width) == (12, 120)


def test_a_bad_adventure_names_its_scene_and_loads_nothing(sit, storage):
    sitting = sit("troika", None)
    for scene, cause in (
        ({"map": "none.png"}, "no file “none.png”"),
        ({"pins": [{"page": "Roof", "x": 1, "y": 1}]}, "no such page"),
        ({"board": {"colums": 3}}, "colums"),
        ({"board": {"floor": [{"ground": "grass", "shape": "POLY"}]}}, "cannot be read"),
        ({"cast": [{"creature": "porter", "side": "party"}]}, "of the party"),
        ({"board": {"piles": [{"at": [1, 1], "items": [{"goes_to": "x"}]}]}}, "not an item"),
        ({"settings": {"stack": {}}}, "no setting “stack”"),
        ({"cast": [{"creature": "nobody"}]}, "no such creature"),
    ):
        message = load(sitting, by_hand(**scene)).message
        assert (message[:14], cause in message) == ("Scene “Attic”:", True), message
    assert not any(model.objects.exists() for model in (Page, Encounter, LoadedPack, Picture))
    assert (len(sitting.now.index.scenes), list(storage.rglob("*.png"))) == (1, [])


@pytest.mark.parametrize(
    ("game", "rows"), [("action_points", "locks"), ("open_adventure", "challenges")]
)
def test_what_a_game_keeps_for_a_scene_goes_with_it(sit, game, rows):
    here, there = sit(game, None), sit(game, None)
    here.do(c.SetScene(path="name", value="The vault"))
    here.do(c.AddRow(path=f"local.{rows}"))
    (row,) = getattr(here.situation().local, rows)
    here.do(c.SetValue(path=f"local.{rows}.{row.id}.difficulty", value="17"))
    assert load(there, download(here, scene=here.scene)).status == "done"
    assert [each.difficulty for each in getattr(scene_named(there, "The vault").local, rows)] == [
        17
    ]
