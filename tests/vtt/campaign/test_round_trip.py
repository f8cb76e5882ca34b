import re
from pathlib import Path
from random import Random
from threading import Thread

import msgspec
import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection
from django.test import Client

from rules.engine import bots
from rules.engine.commands import AddCreatures, AddPile, Place, StockItem
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.campaign.keeping import (
    WHISPER,
    at,
    command,
    download,
    import_on_host,
    send,
    unpacked,
)
from tests.vtt.maps.stored import maps_of
from vtt.audience.models import Night
from vtt.campaign.archive import layout, writing
from vtt.play import history
from vtt.play.audiences import PUBLIC
from vtt.play.commands.talk import Say
from vtt.play.models import TableState
from vtt.tables.models import Seat, Table

FORMAT_1 = Path(__file__).with_name("format-1.zip")

# Each model's row, and those of its fields that an import makes afresh.
EXPORTED = {
    "tables.Table": (layout.Manifest, "owner join_key"),
    "tables.Seat": (layout.SeatRecord, "status user key"),
    "play.TableState": (
        layout.TableStateRecord,
        "format chat_bytes sequences index_version content_version",
    ),
    "play.LoadedPack": (layout.LoadedPackRecord, "version size"),
    "play.OwnEntry": (layout.OwnEntryRecord, "version size"),
    "play.Scene": (layout.SceneRecord, "version layers_version"),
    "play.LayerItem": (layout.LayerItemRecord, ""),
    "play.Token": (layout.TokenRecord, "character"),
    "play.PausedAction": (layout.PausedActionRecord, "key asked"),
    "play.Character": (layout.CharacterRecord, ""),
    "play.UndoStep": (layout.UndoStepRecord, ""),
    "play.Commit": (layout.CommitRecord, "command_id"),
    "play.LogEntry": (layout.LogEntryRecord, ""),
    "maps.Picture": (layout.PictureRecord, "size"),
    "sound.Track": (layout.TrackRecord, "content_type size seconds"),
    "maps.ExploredMap": (layout.ExploredMapRecord, ""),
    "library.Encounter": (layout.EncounterRecord, ""),
    "journal.Page": (layout.PageRecord, "open_text words open_words table_names"),
    "journal.PageVersion": (layout.PageVersionRecord, ""),
    "journal.PagePicture": (layout.PagePictureRecord, "size created_at"),
    "journal.AiredHandout": (layout.AiredHandoutRecord, ""),
    "audience.BroadcastSettings": (layout.BroadcastSettingsRecord, ""),
    "audience.Night": (layout.NightRecord, "key"),
}
# Each with the word by which the user is told.
LEFT_OUT = {
    "library.BestiaryEntry": "Bestiaries",
    "maps.Upload": "Uploads",
    "jobs.Job": "jobs",
    "campaign.ClosedTable": "link",
    "television.Television": "link",
}


def leads_to_table(model, seen=()):
    targets = [each.related_model for each in model._meta.fields if each.is_relation]
    return model is Table or any(
        leads_to_table(each, (*seen, model)) for each in targets if each not in seen
    )


def test_every_model_and_field_of_a_table_is_exported_or_named_as_left_out():
    models = {each._meta.label: each for each in apps.get_models() if leads_to_table(each)}
    assert models.keys() == EXPORTED.keys() | LEFT_OUT.keys()
    for label, (row, afresh) in EXPORTED.items():
        meta = models[label]._meta
        fields = {each.name for each in (*meta.fields, *meta.many_to_many)} - {"id", "table"}
        assert fields - set(row.__struct_fields__) == set(afresh.split()), label
    assert all(word in " ".join(layout.LEFT_OUT) for word in LEFT_OUT.values())


def pauses(sitting):
    return {key: scene.pauses for key, scene in sitting.now.scenes.items()}


def screen(sitting, seat):
    """Without what an import makes afresh: the ids of seats and undo steps, and counters."""
    frame = sitting.snapshot(seat)
    del frame["now"], frame["sequence"]
    return re.sub(r"[0-9a-f]{8}-?([0-9a-f]{4}-?){3}[0-9a-f]{12}", "", str(frame))


def test_a_table_exported_mid_prompt_comes_back_whole_and_plays_on(campaign, tmp_path):
    command("export_table", "  salt & ASH / тройка", tmp_path / "a.zip")
    moved = at(campaign, import_on_host(tmp_path / "a.zip"))
    assert moved.table.name == "Salt & Ash / Тройка"
    assert (moved.state, pauses(moved)) == (campaign.state, pauses(campaign))
    for who in ("gm", "ada", "ben"):
        assert screen(moved, getattr(moved, who)) == screen(campaign, getattr(campaign, who))
    assert moved.log(PUBLIC) == campaign.log(PUBLIC)
    assert [WHISPER in moved.log(each) for each in (*moved.seats, PUBLIC)] == [
        False,
        True,
        True,
        False,
    ]
    assert "Zzyzx" not in screen(moved, moved.ada)
    hero, explored = moved.named("Ægir 竜"), moved.now.scenes[moved.scene].explored
    for path in (
        f"art/portrait/{hero.portrait}.webp",
        f"art/explored/{explored}/0-0-0.webp",
        "journal/pages/abc/def.webp",
    ):
        there = moved.get(moved.ada, path)
        assert (there.status_code, there.content) == (200, campaign.get(campaign.ada, path).content)
    assert moved.get(moved.ben, "journal/pages/abc/").status_code == 404
    for read in (history.seen_at, history.time_of):
        assert read(moved.table.id, 9) == read(campaign.table.id, 9)

    command("export_table", moved.table.id, tmp_path / "b.zip")
    first, second = (unpacked((tmp_path / name).read_bytes()) for name in ("a.zip", "b.zip"))
    assert second["commit.jsonl"].startswith(first["commit.jsonl"])
    assert maps_of(moved.table.id) == maps_of(campaign.table.id)
    made_anew = {"manifest.json", "table_state.jsonl", "commit.jsonl", "explored_map.jsonl"}
    for name in (first | second).keys() - made_anew:
        read = msgspec.json.Decoder().decode_lines if name.endswith(".jsonl") else bytes
        assert read(first[name]) == read(second[name]), name

    moved.do(Answer(prompt=moved.prompts()[0].id), by=moved.ada)
    moved.undo()
    assert campaign.prompts()
    campaign.undo()
    assert moved.state == campaign.state
    assert moved.named("Ægir 竜").readied.words == "When he blinks"


def test_a_split_party_keeps_its_secrets_and_its_undo_and_redo(sitting, tmp_path):
    home, cellar, start = sitting.scene, sitting.add_scene(), sitting.state
    sitting.send_to(cellar, sitting.party[1])
    sitting.do(AddCreatures(creature=sitting.now.game.bestiary[0].name, name="Zzyzx"), scene=cellar)
    sitting.do(Place(character=sitting.named("Zzyzx").id, at=Point(9, 9)))
    end = sitting.state
    sitting.undo(scene=cellar)
    command("export_table", sitting.table.id, tmp_path / "a.zip")
    moved, exported = at(sitting, import_on_host(tmp_path / "a.zip")), sitting.state

    assert ["Zzyzx" in moved.log(each) for each in (*moved.seats, PUBLIC)] == [1, 0, 1, 0]
    moved.redo(scene=cellar)
    assert moved.state == end
    for scene in (cellar, cellar, home):
        moved.undo(scene=scene, force=True)
    assert (moved.state, sitting.state) == (start, exported)
    assert sitting.undo_buttons(scene=cellar).redo


def test_a_secret_chest_and_the_stash_survive_the_move(sitting, tmp_path):
    sitting.do(AddPile(key="c0ffee", x=1, y=1, chest=True, secret=True))
    for place in ("c0ffee", "stash"):
        sitting.do(StockItem(entry="Sword", to=place))
    command("export_table", sitting.table.id, tmp_path / "a.zip")
    moved = at(sitting, import_on_host(tmp_path / "a.zip"))

    state = moved.situation().state
    assert [store.items[0].name for store in (state.stash, *state.scene.piles)] == ["Sword"] * 2
    assert moved.state == sitting.state
    assert moved.snapshot(moved.ada)["data"]["piles"] == []


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_a_fight_of_any_game_survives_the_move(sit, game, tmp_path):
    sitting, random = sit(game), Random(1)
    for step in range(25):
        if step > 5 and sitting.prompts():
            break
        for idea in bots.ideas(sitting.situation(), sitting.prompts(), random):
            try:
                sitting.do(idea)
            except Refused:
                continue
            break
    command("export_table", sitting.table.id.hex, tmp_path / "a.zip")
    moved = at(sitting, import_on_host(tmp_path / "a.zip"))
    assert (moved.state, pauses(moved)) == (sitting.state, pauses(sitting))
    for prompt in moved.prompts()[:1]:
        moved.do(Answer(prompt=prompt.id))
        assert prompt not in moved.prompts()


def test_a_download_holds_no_link_and_no_whisper_between_players(campaign, django_user_model):
    page, response = download(campaign)
    assert "Whispers between players" in page.text
    assert "Salt%20%26%20Ash%20%D0%A2" in response["Content-Disposition"]
    everything = b"".join(unpacked(response.data).values()).decode(errors="replace")
    keys = {*Seat.objects.values_list("key", flat=True), Night.objects.get().key} - {None}
    keys.add(campaign.table.join_key)
    assert "Can I trust him?" in everything
    assert not [secret for secret in (WHISPER, *keys) if secret in everything]

    other, client = django_user_model.objects.create(username="Other"), Client()
    client.force_login(other, "django.contrib.auth.backends.ModelBackend")
    assert client.get(response.request["PATH_INFO"]).status_code == 404
    assert client.post(f"/tables/{campaign.table.id}/export/").status_code == 404
    job = send(client, response.data)
    assert "Whispers between players" in client.get(job.get_absolute_url()).text
    assert campaign.client(campaign.gm).get(job.get_absolute_url()).status_code == 404
    moved = at(campaign, other.tables.get())
    assert not keys & {moved.table.join_key, *moved.table.seats.values_list("key", flat=True)}
    assert moved.table.nights.get().key is None
    assert Client().get(f"/return/{moved.ada.key}/", follow=True).status_code == 200
    assert moved.now.player_of(moved.named("Ægir 竜").id) == moved.ada


def test_play_goes_on_during_an_export_which_holds_one_revision(campaign, tmp_path):
    def talk():
        campaign.do(Say(text="Meanwhile"))
        connection.close()

    def interrupt(writer):
        talker = Thread(target=talk)
        talker.start()
        talker.join()
        return seats(writer)

    revision, seats = TableState.objects.get().revision, writing._Writer._seats
    with pytest.MonkeyPatch.context() as patch, (tmp_path / "a.zip").open("wb") as file:
        patch.setattr(writing._Writer, "_seats", interrupt)
        manifest = writing.write(campaign.table.id, file, whispers=True)
    assert "Meanwhile" in campaign.log(campaign.gm)
    assert manifest.rows["commit.jsonl"] == revision
    assert b"Meanwhile" not in unpacked((tmp_path / "a.zip").read_bytes())["log_entry.jsonl"]


def test_an_archive_of_format_1_still_opens_and_plays(sitting):
    """The fixture is never made again: every later version must open it as it is."""
    moved = at(sitting, import_on_host(FORMAT_1))
    assert "Ægir 竜" in moved.log(moved.ada)
    (prompt,) = moved.prompts()
    assert "It was asking Ægir 竜" in prompt.question.note
    moved.do(Answer(prompt=prompt.id))
    assert moved.situation().in_fight
    assert moved.named("Ægir 竜").readied.words == "When he blinks"


def test_the_command_lists_the_tables_and_replaces_no_file(sit, tmp_path):
    one, two, file = sit().table, sit().table, tmp_path / "a.zip"
    for typed, problem in (("Pepper", "No table is"), (one.name, "2 tables are")):
        with pytest.raises(CommandError, match=rf"(?s){problem} called.*{two.id}.*{one.id}"):
            command("export_table", typed, file)
    file.write_text("precious")
    with pytest.raises(CommandError, match="Add --force"):
        command("export_table", one.id, file)
    assert file.read_text() == "precious"
