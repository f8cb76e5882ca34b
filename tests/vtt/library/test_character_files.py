import json
from base64 import b64encode
from copy import deepcopy
from io import BytesIO
from urllib.parse import unquote
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from rules.engine.commands import SetValue
from rules.engine.errors import Refused
from rules.engine.rows import numbered
from rules.engine.state import Side
from rules.games import GAMES
from tests.vtt.maps.making import HEIC, encoded
from vtt.library import files
from vtt.library.portable import Portable
from vtt.play.commands.talk import Note
from vtt.play.models import Character

TROIKA = GAMES["troika"]


def upload(sitting, seat, data, **form):
    return sitting.client(seat).post(
        f"{seat.get_absolute_url()}library/characters/",
        {"file": SimpleUploadedFile("hero.json", data), **form},
        headers={"Idempotency-Key": uuid4().hex},
    )


def a_file(**sheet):
    hero = TROIKA.samples[0].cast[0].creature
    file = json.loads(files.write(TROIKA, Portable(name=hero.name, sheet=hero.sheet)))
    file["character"]["sheet"] |= sheet
    return file


def read(file):
    return files.read(TROIKA, json.dumps(file).encode())[0]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_ready_made_character_reads_back_unchanged(game):
    cast = [role.creature for sample in game.samples for role in sample.cast]
    for creature in (*game.bestiary, *cast):
        kept = Portable(name=creature.name, size=creature.size, sheet=creature.sheet)
        back, _ = files.read(game, files.write(game, kept))
        assert back.stored() == numbered(deepcopy(kept)).stored()


@pytest.mark.parametrize("version", [1, "1", 2])
def test_a_file_written_by_hand_needs_few_fields(version):
    """With version 1, this is the example in 0.1.0's manual."""
    file = {
        "format": "interject-character",
        "version": version,
        "game": "troika",
        "character": {"name": "Wick", "size": 1, "sheet": {"type": "Adventurer", "skill": 5}},
        "notes": "Owes the conductor five pence.",
    }
    character, _ = files.read(TROIKA, json.dumps(file).encode())
    assert (character.name, character.sheet.skill) == ("Wick", 5)
    assert (character.player_notes, character.gm_notes) == (file["notes"], "")
    foe, _ = files.read(TROIKA, json.dumps(file).encode(), Side.FOE)
    assert (foe.player_notes, foe.gm_notes) == ("", file["notes"])


def test_a_player_carries_a_character_and_its_notes_to_another_table(sit):
    first, second = sit(), sit(sample=None)
    hero = first.party[0]
    first.do(SetValue(character=hero.id, path="name", value="Ægir/竜"))
    first.do(Note(character=hero.id, text="Owes 5"))
    download = first.get(first.ada, f"library/characters/{hero.id}/")
    assert unquote(download["Content-Disposition"]).endswith("Ægir 竜.json")

    assert upload(second, second.ben, download.getvalue()).status_code == 204
    (arrived,) = second.party
    row = Character.objects.get(table=second.table)
    assert (arrived.name, arrived.sheet) == ("Ægir/竜", hero.sheet)
    assert (row.seat, row.notes) == (second.ben, "Owes 5")


def test_a_file_is_only_for_whoever_plays_the_character(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    for seat, character in ((sitting.ben, hero), (sitting.ada, foe), (sitting.spectators, hero)):
        assert sitting.get(seat, f"library/characters/{character.id}/").status_code == 403
    data = json.dumps(a_file()).encode()
    assert upload(sitting, sitting.ada, data, side="foe").status_code == 403
    assert upload(sitting, sitting.spectators, data).status_code == 403


def test_the_games_own_importers_are_tried(sit):
    sitting = sit(sample=None)
    numbers = {"skill": {"value": 3}, "stamina": {"value": 4, "max": 4}}
    actor = {"name": "Gremlin", "type": "npc", "system": numbers, "items": []}
    assert upload(sitting, sitting.gm, json.dumps(actor).encode(), side="foe").status_code == 204
    assert [(foe.name, foe.sheet.stamina) for foe in sitting.foes] == [("Gremlin", 4)]


def test_text_is_cleaned_as_if_it_were_typed():
    character = read(a_file(background=" \x02abc\x03Monkey\x00monger ", skill="5"))
    assert (character.sheet.background, character.sheet.skill) == ("abcMonkeymonger", 5)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (a_file() | {"version": 3}, "newer Interject"),
        (a_file() | {"version": 0}, "version should be 1 to 2"),
        (a_file() | {"game": "break_rpg"}, "is for BREAK!!"),
        (a_file(skill=10**4), r"sheet\.skill"),
        (a_file(pence=10**7), r"sheet\.pence"),
        (a_file(Stamina=3), "Unknown field `Stamina`"),
        (a_file(skills=[{}] * 201), r"sheet\.skills"),
        (a_file(skills=[{"name": "\x00"}]), r"skills\[0\]\.name"),
        ({"hello": 1}, "not an Interject character file"),
        ([], "not a character"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_with_the_cause(file, reason):
    with pytest.raises(Refused, match=reason):
        read(file)


@pytest.mark.parametrize("data", [b"", b"\xff\xfe{\x00", b'{"format":' + b"[" * 100_000])
def test_other_files_are_refused(data):
    with pytest.raises(Refused, match="That file is"):
        files.read(TROIKA, data)


def test_a_picture_given_as_a_character_file_gets_a_plain_message(sitting):
    for data in (encoded(Image.new("RGB", (8, 8))), HEIC):
        assert upload(sitting, sitting.ada, data).text.startswith("That is a picture, not a")
    assert "codec" not in upload(sitting, sitting.ada, b"%PDF\xe2\xe3").text


def test_what_an_import_leaves_out_is_told_to_whoever_imports_it(sitting):
    numbers = {"skill": {"value": 3}, "stamina": {"value": 4}, "luck": {"value": 7}}
    actor = {"name": "Gremlin", "type": "pc", "system": numbers, "effects": [{"name": "Cursed"}]}
    assert upload(sitting, sitting.ada, json.dumps(actor).encode()).status_code == 204
    assert "Effects left behind: Cursed" in sitting.log(sitting.ada)
    assert "Cursed" not in sitting.log(sitting.ben)


def test_a_portrait_is_written_again_or_left_out_by_name():
    file, picture = a_file(), encoded(Image.new("RGB", (300, 400))) + b"<script>"
    file["character"]["portrait"] = b64encode(picture).decode()
    portrait = read(file).portrait
    image = Image.open(BytesIO(portrait))
    assert (image.format, image.size, b"<script>" in portrait) == ("WEBP", (256, 256), False)

    file["character"]["portrait"] = b64encode(b"<svg/>").decode()
    character, (remark,) = files.read(TROIKA, json.dumps(file).encode())
    assert (character.portrait, "portrait is left out" in remark) == (b"", True)


@pytest.mark.parametrize(
    "action",
    [
        {"id": "hit", "base": "hit"},
        {"id": "own_000000000001", "base": "fly"},
        {"id": "own_000000000001", "base": "hit", "changes": {"name": ""}},
    ],
)
def test_a_custom_action_that_the_game_could_not_make_is_refused(action):
    file = a_file()
    file["character"]["own_actions"] = [action]
    with pytest.raises(Refused):
        read(file)
