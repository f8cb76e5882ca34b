import json
import warnings

import pytest
from PIL import Image

from rules.engine.commands import CopyAction
from tests.vtt.campaign.keeping import at, download, import_on_host, packed, unpacked
from tests.vtt.maps.making import encoded, upload
from vtt.library.commands.bestiary import AddFoes, SaveBestiaryEntry
from vtt.library.commands.encounters import DropEncounter, SaveEncounter
from vtt.library.commands.entries import AddEntry, EditEntry, TakeEntry
from vtt.library.models import Encounter
from vtt.maps.models import Picture
from vtt.packs.commands import RemovePack
from vtt.play.models import LoadedPack
from vtt.scenes.commands import DeleteUnusedPictures

FACE = encoded(Image.new("RGB", (120, 80), "green"))
CALL = {"name": "Call", "script": {"effects": [{"type": "summon", "creature": "Zzyzx"}]}}
SHOUT = {"base": "blank", "changes": {"name": "Shout"}}


@pytest.fixture
def sitting(sit):
    return sit("troika")


def pack(name="Ours", game="troika", actions=(), **entries):
    heading = {"format": "interject-pack", "version": 1, "game": game, "name": name}
    return json.dumps(heading | {"entries": entries, "actions": actions}).encode()


def load(sitting, data):
    return upload(sitting, "pack.zip", data, purpose="pack", to="packs/uploads/")


def get(sitting, seat, path):
    return sitting.client(seat).get(seat.get_absolute_url() + path)


def made(sitting, *parts):
    response = get(sitting, sitting.gm, "packs/download/?name=Made&part=" + "&part=".join(parts))
    with warnings.catch_warnings(action="ignore"):  # This client reads a stream synchronously.
        return b"".join(response)


def own_names(sitting, source="Ours"):
    return [each.name for each in sitting.now.game.content if each.source == source]


def action_names(sitting):
    return [each.changes["name"] for each in sitting.now.shared.custom_actions]


def test_a_library_goes_to_another_table_with_its_portraits_and_actions(sit, sitting):
    foe = sitting.foes[0]
    upload(sitting, "face.png", FACE, purpose="portrait", target=foe.id)
    sitting.do(SaveBestiaryEntry(character=foe.id))
    sitting.do(AddEntry(key="a1", kind="ability", name="Whistle"))
    sitting.do(CopyAction(key="own_000000000001", original="blank", name="Shout"))
    data = made(sitting, "bestiary", "own-ability", "actions")
    assert json.loads(unpacked(data)["pack.json"])["entries"]["ability"] == [
        {"id": "a1", "name": "Whistle"}
    ]

    other = sit("troika", None)
    assert load(other, data).message == "Made is loaded: 1 ability, 1 creature, 1 action."
    other.do(DeleteUnusedPictures())
    [entry] = [each for each in other.now.game.content if each.picture]
    other.do(AddFoes(creature=entry.id))
    [arrived] = other.foes
    assert (arrived.name, arrived.sheet.skill) == (foe.name, foe.sheet.skill)
    assert Picture.objects.filter(table=other.table, key=arrived.portrait).exists()
    assert action_names(other) == ["Shout"]
    picture = f"compendium/picture/{entry.picture}/"
    assert [get(other, seat, picture).status_code for seat in (other.gm, other.ada)] == [200, 404]


def test_a_pack_is_replaced_by_its_namesake_and_removed_with_its_actions(sitting):
    load(sitting, pack(creature=[{"name": "Zzyzx"}], ability=[CALL], actions=[SHOUT]))
    assert (sorted(own_names(sitting)), action_names(sitting)) == (["Call", "Zzyzx"], ["Shout"])
    leaning = load(sitting, pack(ability=[CALL]))
    assert "Ability “Call”" in leaning.message
    job = load(sitting, pack(creature=[{"name": "Yeti"}], actions=[SHOUT]))
    assert "takes the place" in job.message
    assert (own_names(sitting), action_names(sitting)) == (["Yeti"], ["Shout"])
    sitting.do(RemovePack(key=LoadedPack.objects.get().key))
    assert (own_names(sitting), action_names(sitting)) == ([], [])


BAD_PACKS = [
    (pack(game="break_rpg"), "this table plays Troika!"),
    (pack(creature=[{"name": "Ox"}, {"name": "Yak", "skill": "high"}]), "Creature “Yak”"),
    (pack(creature=[{"name": "Ox", "picture": "ox.png"}]), "“Ox”: There is no file “ox.png”"),
    (pack(creature=[{"name": "Ox"}], actions=[SHOUT | {"base": "x"}]), "Action “Shout”"),
    (pack(actions=[SHOUT | {"changes": {"name": str(n)}} for n in range(101)]), "at most 100"),
    (packed({"notes.txt": b""}), "one file called pack.json"),
    (packed({"pack.json": pack()})[:-30], "cut short"),
]


def test_a_bad_pack_loads_nothing(sitting):
    for data, message in BAD_PACKS:
        job = load(sitting, data)
        assert job.status == "failed", message
        assert message in job.message
    assert (own_names(sitting), action_names(sitting)) == ([], [])
    assert not LoadedPack.objects.exists()


def test_a_zipped_folder_loads_with_its_pictures(sitting):
    manifest = b"\xef\xbb\xbf" + pack(creature=[{"name": "Ox", "picture": "art/Ox.PNG"}])
    job = load(sitting, packed({"My pack/pack.json": manifest, "My pack/art/ox.png": FACE}))
    assert job.message == "Ours is loaded: 1 creature."
    assert Picture.objects.filter(table=sitting.table).count() == 1


def test_a_pack_that_no_other_table_could_load_is_not_made(sitting):
    load(sitting, pack(creature=[{"name": "Zzyzx"}], ability=[CALL]))
    sitting.do(AddEntry(key="a1", kind="ability", original="call"))
    assert (
        "no other table could load it. Ability “Call copy”" in made(sitting, "own-ability").decode()
    )
    assert made(sitting, "own-ability", LoadedPack.objects.get().key).startswith(b"PK")


@pytest.mark.django_db(transaction=True)
def test_an_archive_keeps_packs_and_own_entries_and_what_outlived_a_pack(sitting, tmp_path):
    load(sitting, pack("Gone", creature=[{"name": "Zzyzx"}], ability=[CALL]))
    sitting.do(TakeEntry(character=sitting.foes[0].id, kind="ability", entry="call"))
    sitting.do(SaveEncounter(name="Ambush"))
    sitting.do(RemovePack(key=LoadedPack.objects.get().key))
    load(sitting, pack(creature=[{"name": "Yeti", "skill": 9}]))
    sitting.do(AddEntry(key="a1", kind="ability", name="Whistle"))
    sitting.do(EditEntry(key="a1", verb="set_value", path="secret", value="on"))
    (file := tmp_path / "table.zip").write_bytes(download(sitting)[1].data)

    moved = at(sitting, import_on_host(file))
    assert list(moved.now.game.content) == list(sitting.now.game.content)
    moved.do(DropEncounter(key=Encounter.objects.get(table=moved.table).key))
    assert len(moved.foes) == 2 * len(sitting.foes)
