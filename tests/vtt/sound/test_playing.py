import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.vtt.audience.watching import let_pass
from tests.vtt.campaign.keeping import at, command, import_on_host
from tests.vtt.packs.test_adventures import download, scene_named
from tests.vtt.packs.test_pack_files import load
from tests.vtt.sitting import Replica
from tests.vtt.sound.hearing import add, fetch
from vtt.audience.commands import SetAudience
from vtt.campaign import backups, closing
from vtt.play.audiences import PUBLIC
from vtt.play.commands.scenes import PutOnAir
from vtt.sound import tracks
from vtt.sound.commands import DeleteTrack, PlayTrack, RenameTrack, SetSceneTrack, StopTrack
from vtt.sound.models import Track


def hearers(sitting, key):
    seats = {"Ada": sitting.ada, "Ben": sitting.ben, "public": sitting.spectators}
    return [name for name, seat in seats.items() if fetch(sitting, seat, key).status_code == 200]


def heard(sitting, seat):
    return sitting.snapshot(seat)["data"]["sound"]


def test_a_scenes_track_reaches_only_those_who_are_shown_it(sitting):
    key, cellar = add(sitting), sitting.add_scene()
    sent = len(sitting.frames(sitting.ada))
    sitting.do(SetSceneTrack(value=key), scene=cellar)
    assert (hearers(sitting, key), sitting.frames(sitting.ada)[sent:]) == ([], [])
    sitting.send_to(cellar, sitting.party[1])
    assert hearers(sitting, key) == ["Ben"]
    assert [heard(sitting, seat)["loop"] for seat in (sitting.ada, sitting.ben)] == ["", key]
    sitting.do(PutOnAir(key=cellar))
    assert hearers(sitting, key) == ["Ben", "public"]
    sitting.do(SetSceneTrack(), scene=cellar)
    assert hearers(sitting, key) == []
    sitting.undo(scene=cellar)
    assert hearers(sitting, key) == ["Ben", "public"]
    sitting.do(RenameTrack(key=key, value="The count sleeps"))
    assert "The count" not in str([sitting.frames(who) for who in (sitting.ben, PUBLIC)])


def test_the_gm_plays_for_everyone_wherever_they_are(sitting, monkeypatch):
    rain, drums, bell = (add(sitting, f"tone.{kind}") for kind in ("ogg", "mp3", "wav"))
    sitting.do(SetSceneTrack(value=rain))
    sitting.send_to("", sitting.party[1])
    screens = [Replica(sitting, seat) for seat in sitting.seats]
    screens.append(Replica(sitting, sitting.gm, sitting.add_scene()))
    step = sitting.undo_buttons().undo
    sitting.do(PlayTrack(key=drums, loop=True))
    sitting.do(PlayTrack(key=bell))
    for screen in screens:
        screen.assert_true_to_the_table()
    everyone = ["Ada", "Ben", "public"]
    assert [hearers(sitting, key) for key in (rain, drums, bell)] == [[], everyone, everyone]
    assert sitting.undo_buttons().undo == step

    sitting.do(StopTrack(key=drums))
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert [hearers(sitting, key) for key in (rain, drums, bell)] == [["Ada", "public"], [], []]


def test_spectators_hear_a_track_after_their_delay_and_not_in_a_break(sitting):
    key = add(sitting)
    sitting.do(SetAudience(delay=60))
    let_pass(100)
    sitting.do(SetSceneTrack(value=key))
    assert hearers(sitting, key) == ["Ada", "Ben"]
    let_pass(100)
    assert "public" in hearers(sitting, key)
    sitting.do(SetAudience(back_soon=True))
    assert "public" not in hearers(sitting, key)


def test_a_deleted_track_stops_and_its_file_goes(sitting, storage):
    key = add(sitting)
    for each in (SetSceneTrack(value=key), PlayTrack(key=key), DeleteTrack(key=key)):
        sitting.do(each)
    assert heard(sitting, sitting.ada) == {"loop": "", "once": None}
    assert not list(storage.rglob("sound"))
    add(sitting)
    closing.purge(sitting.table.id)
    assert not list(storage.rglob("sound"))


def test_a_deleted_track_that_undo_brings_back_can_be_taken_off_the_scene(sitting):
    key = add(sitting)
    for each in (SetSceneTrack(value=key), SetSceneTrack(), DeleteTrack(key=key)):
        sitting.do(each)
    sitting.undo()
    assert "A deleted track" in sitting.get(sitting.gm, "sound/").text
    sitting.do(SetSceneTrack())
    assert "A deleted track" not in sitting.get(sitting.gm, "sound/").text


def test_a_backup_has_the_tracks_and_tells_of_one_that_is_lost(sitting, storage, monkeypatch):
    monkeypatch.setattr(backups, "_is_sqlite", lambda: False)
    monkeypatch.setattr(backups, "_dump_postgresql", lambda file: None)
    path = tracks.path(sitting.table.id, add(sitting))
    with TemporaryDirectory() as folder:
        whole, lacking = Path(folder, "whole"), Path(folder, "lacking")
        assert not backups.back_up(whole)
        assert (whole / storage.name / path).read_bytes() == (storage / path).read_bytes()
        (storage / path).unlink()
        assert backups.back_up(lacking) == {sitting.table.name: 1}


def test_tracks_travel_in_an_archive(sitting, tmp_path):
    key = add(sitting)
    sitting.do(PlayTrack(key=key, loop=True))
    command("export_table", sitting.table.id, tmp_path / "a.zip")
    moved = at(sitting, import_on_host(tmp_path / "a.zip"))
    assert Track.objects.get(table=moved.table).name == "The count awakes"
    assert fetch(moved, moved.ada, key).data == fetch(sitting, sitting.ada, key).data


def test_tracks_travel_in_an_adventure(sit):
    here, there = sit("troika"), sit("troika", None)
    key, cellar = add(here), here.add_scene("Crypt")
    add(here, "tone.mp3", "Bell.mp3")
    here.do(SetSceneTrack(value=key), scene=cellar)
    message = load(there, download(here, scene=cellar)).message
    assert message == "The adventure brings 1 scene, 1 track."
    assert scene_named(there, "Crypt").board.track == key
    assert fetch(there, there.gm, key).data == fetch(here, here.gm, key).data
    load(there, download(here, tracks="on"))
    names = Track.objects.filter(table=there.table).values_list("name", flat=True)
    assert list(names) == ["The count awakes", "Bell"]
