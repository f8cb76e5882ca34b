"""Archives as they come back from people, from bad disks and from worse intentions."""

from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2

import pytest
from django.core.management import CommandError
from PIL import Image

from tests.vtt.campaign.keeping import command, edited, import_on_host, packed, send, unpacked
from tests.vtt.maps.making import encoded
from vtt import zips
from vtt.campaign.models import ArchiveUpload
from vtt.tables.models import Table

pytestmark = pytest.mark.sweep

WHOLE = Path(__file__).with_name("format-1.zip").read_bytes()
MEMBERS = unpacked(WHOLE)
TILE = next(name for name in MEMBERS if name.endswith(".png"))


def change(name, path, value):
    return packed(edited(MEMBERS, name, path, value))


def without(name):
    return packed({each: data for each, data in MEMBERS.items() if each != name})


@pytest.fixture
def bring(transactional_db, tmp_path):
    def bring(data):
        (tmp_path / "table.zip").write_bytes(data)
        return import_on_host(tmp_path / "table.zip")

    return bring


def assert_nothing_is_left(storage):
    assert not Table.objects.exists()
    assert not [path for path in storage.rglob("*") if path.is_file()]


def test_an_archive_zipped_again_by_a_mac_or_by_windows_opens(bring, tmp_path):
    mac = {"Ma table/": b"", "Ma table/.DS_Store": b"\0", "__MACOSX/Ma table/._manifest.json": b""}
    mac |= {f"Ma table/{name}": data for name, data in MEMBERS.items()}
    windows = {f"table/{name}".replace("/", "\\"): data for name, data in MEMBERS.items()}
    for members in (mac, windows, MEMBERS | {"../../escaped": b"", "pictures/../escaped": b""}):
        assert bring(packed(members)).picture_set.count() == 3
    assert not list(tmp_path.rglob("escaped"))


def test_a_bad_archive_is_refused_with_the_cause_and_leaves_nothing(bring, storage):
    lines = MEMBERS["entry.jsonl"].splitlines(keepends=True)
    cases = [
        (b"", "The file is empty"),
        (b"Dear diary", "not a zip file"),
        (WHOLE[:-300], "cut short"),
        (without("manifest.json"), "has no manifest.json"),
        (packed({"table.zip": WHOLE}), "It holds another zip"),
        (packed({"manifest.json": b'{"id": "a-module"}'}), "not an Interject table"),
        (packed(MEMBERS, ZIP_BZIP2), "unusual compression"),
        (change("manifest.json", "format", 3), "newer Interject: it has format 3"),
        (change("manifest.json", "game", "chess"), "plays “chess”"),
        (packed(MEMBERS | {"entry.jsonl": b" " * 70_000_000}), "over 250 times its size"),
        (packed(MEMBERS | {"entry.jsonl": b"".join(lines[1:])}), "entry.jsonl does not have"),
        (without("night.jsonl"), "night.jsonl is missing"),
        (without(TILE), f"{TILE} is missing"),
        (packed(MEMBERS | {TILE: b"<svg/>"}), "not a whole picture"),
        (packed(MEMBERS | {TILE: encoded(Image.new("1", (5000, 5000)))}), "over 512 pixels"),
        (change("picture.jsonl", "key", "../../x"), r"picture.jsonl, line 1: .*\$.key"),
        (change("picture.jsonl", "files", ["../x.png"]), r"\$.files"),
        (change("scene.jsonl", "data.backdrop.picture", "../../x"), r"\$.backdrop.picture"),
        (change("scene.jsonl", "data.walls", "LINE ("), "a shape cannot be read"),
        (change("character.jsonl", "data.sheet", 7), "character.jsonl, line 1: .*wrong form"),
        (change("character.jsonl", "seat", 99), "there is no seat 99"),
        (change("seat.jsonl", "is_owner", False), "the GM's seat"),
        (change("commit.jsonl", "keyframe", None), "commit.jsonl, line 1"),
        (change("commit.jsonl", "revision", 2), "revision 1 is missing"),
        (change("ledger.jsonl", "state.scene", "nowhere"), "the scene in play is missing"),
        (change("ledger.jsonl", "pause.prompts", [{}]), "ledger.jsonl, line 1: 'question' is"),
        (change("character.jsonl", "data.sheet.luck", 7), "line 1: Unknown field `luck`"),
        (change("chart.jsonl", "explored", "LINE ("), "chart.jsonl, line 1: a shape cannot be"),
    ]
    for data, cause in cases:
        with pytest.raises(CommandError, match=cause):
            bring(data)
        assert_nothing_is_left(storage)


def test_a_bad_archive_of_format_2_is_refused_too(campaign, bring, tmp_path):
    command("export_table", campaign.table.id, tmp_path / "a.zip")
    members = unpacked((tmp_path / "a.zip").read_bytes())

    def step(*path, **sides):
        return [{"at": 1, "changes": [{"path": path, **sides}]}]

    board = ("scenes", campaign.scene, "board")
    cases = [
        ("table_state.jsonl", "on_air", "nowhere", "the scene on air"),
        ("table_state.jsonl", "shared.house.luck", 1, "Unknown field `luck`"),
        ("table_state.jsonl", "undo_clock", 0, "later than the table's undo clock"),
        ("table_state.jsonl", "revision", 1, "the commits end at"),
        ("scene.jsonl", "fight", {"members": ["nobody"]}, "someone in the fight is missing"),
        ("layer_item.jsonl", "data", "a wall", "layer_item.jsonl, line 1"),
        ("layer_item.jsonl", "scene", "nowhere", "there is no scene"),
        ("character.jsonl", "token.scene", "nowhere", "there is no scene"),
        ("character.jsonl", "token.size", 99, r"\$.size"),
        ("character.jsonl", "side", "pirate", r"\$.side"),
        ("undo_step.jsonl", "player", 99, "there is no seat 99"),
        ("undo_step.jsonl", "parts", step(), "a table does not have"),
        ("undo_step.jsonl", "parts", step("seats", "a"), "a table does not have"),
        ("undo_step.jsonl", "parts", step("places", "a", before=[]), "a missing scene"),
        ("undo_step.jsonl", "parts", step("characters", "a", before={"id": "b"}), "changes an id"),
        ("undo_step.jsonl", "parts", step(*board, "floor", before=[{"shape": "("}]), "a shape"),
        ("paused_action.jsonl", "step", 999, "there is no undo step 999"),
        ("paused_action.jsonl", "pause.start", "{}", "paused_action.jsonl, line 1"),
        ("paused_action.jsonl", "pause.command", '["fly", {}]', "unknown command"),
        ("log_entry.jsonl", "witnesses", ["nobody"], "there is no character"),
        ("explored_map.jsonl", "drawn", "AAAA", "line 1: an explored map is damaged"),
        ("explored_map.jsonl", "depth", 1, "line 1: an explored map is missing"),
    ]
    for *edit, cause in cases:
        with pytest.raises(CommandError, match=cause):
            bring(packed(edited(members, *edit)))
        assert Table.objects.count() == 1


def test_a_flipped_bit_is_refused_or_changes_nothing(bring):
    random, refused = Random(1), 0
    for _ in range(25):
        data = bytearray(WHOLE)
        data[-random.randrange(1, random.choice([1500, len(data)]))] ^= 1 << random.randrange(8)
        try:
            table = bring(data)
        except CommandError:
            refused += 1
        else:
            assert table.logentry_set.count() == len(MEMBERS["entry.jsonl"].splitlines())
    assert Table.objects.count() == 25 - refused < 20


def test_an_oversized_archive_is_refused_before_it_is_read(bring, settings, monkeypatch):
    settings.MAX_PICTURE_BYTES = 100
    with pytest.raises(CommandError, match="pictures take 1 MB"):
        bring(WHOLE)
    monkeypatch.setattr(zips, "MAX_LIST_BYTES", 500)
    with pytest.raises(CommandError, match="too many files"):
        bring(WHOLE)


def test_a_browser_hears_the_cause_too(transactional_db, client, owner, storage):
    client.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    huge = client.post("/imports/", {"name": "table.zip", "size": 8 * 2**30})
    assert (huge.status_code, huge.text) == (422, "The file is 8192 MB, and the most is 7168 MB.")
    job = send(client, without(TILE))
    assert f"{TILE} is missing" in client.get(job.get_absolute_url()).text
    assert not ArchiveUpload.objects.exists()
    assert_nothing_is_left(storage)
