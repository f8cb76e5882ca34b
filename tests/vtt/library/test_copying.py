"""A character comes back the same from an encounter, the bestiary and a file."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image

from rules.engine.commands import CopyAction, EndFight, GiveAction, Place, Remove, SetValue, Take
from rules.engine.runner import Answer
from rules.engine.state import Character as RulesCharacter
from rules.engine.state import Side
from tests.vtt.campaign.keeping import at, command, import_on_host
from tests.vtt.library.test_character_files import upload as import_file
from tests.vtt.maps.conftest import storage  # noqa: F401
from tests.vtt.maps.making import RED, encoded, upload
from vtt.library.commands.bestiary import AddFoes, SaveBestiaryEntry
from vtt.library.commands.encounters import DropEncounter, SaveEncounter
from vtt.library.models import BestiaryEntry, Encounter
from vtt.library.portable import Placed
from vtt.maps.models import Picture
from vtt.play.commands.talk import Note
from vtt.play.models import Character
from vtt.scenes.commands import DeleteUnusedPictures

OWN = "own_000000000001"


@pytest.fixture
def foe(sitting):
    """With one of everything."""
    key = sitting.foes[1].id
    picture = encoded(Image.new("RGB", (300, 300), RED))
    upload(sitting, "face.png", picture, purpose="portrait", target=key)
    for each in (
        SetValue(character=key, path="name", value="Zzyzx"),
        SetValue(character=key, path="colour", value="plum"),
        SetValue(character=key, path="sheet_open", value="on"),
        Note(character=key, text="Fears bells"),
        CopyAction(key=OWN, original="hit", name="Gore", for_everyone=False),
        GiveAction(key=OWN, character=key, given=True),
    ):
        sitting.do(each)
    return sitting.named("Zzyzx")


def delete_with_their_pictures(sitting):
    sitting.do(Remove(characters=tuple(each.id for each in sitting.foes)))
    sitting.do(DeleteUnusedPictures())
    assert not Picture.objects.exists()


def assert_same(sitting, foe):
    back = sitting.named("Zzyzx")
    assert (back.sheet, back.colour, back.sheet_open) == (foe.sheet, "plum", True)
    assert Character.objects.get(table=sitting.table, key=back.id).notes == "Fears bells"
    served = sitting.get(sitting.gm, f"art/portrait/{back.portrait}.webp").content
    assert Image.open(BytesIO(served)).getpixel((9, 9)) == pytest.approx(RED, abs=8)
    table = sitting.situation()
    gorers = [c for c in table.present if "Gore" in [each.name for each in table.actions_of(c)]]
    assert {each.name.removesuffix(" 2") for each in gorers} == {"Zzyzx"}


def test_every_field_of_a_character_is_copied_or_belongs_to_play():
    of_play = {"id", "spotted_at", "unmet", "conditions", "readied", "standing", "gone"}
    of_play |= {"height", "known", "part_of", "uses", "glow", "dark_sight", "dim_sight"}
    assert set(RulesCharacter.__struct_fields__) - set(Placed.__struct_fields__) == of_play


def test_from_an_encounter(sitting, foe):
    sitting.do(SaveEncounter(name="Ambush"))
    delete_with_their_pictures(sitting)
    sitting.do(DropEncounter(key=Encounter.objects.get().key))
    assert_same(sitting, foe)
    assert Character.objects.filter(removed=False).exclude(notes="").count() == 1


def test_from_an_encounter_in_an_archive(sitting, foe, tmp_path):
    sitting.do(SaveEncounter(name="Ambush"))
    delete_with_their_pictures(sitting)
    saved = Encounter.objects.get()
    saved.foes[1]["portrait"] = b64encode(b64decode(saved.foes[1]["portrait"]) + b"<b>").decode()
    saved.save()
    command("export_table", sitting.table.id, tmp_path / "a.zip")
    moved = at(sitting, import_on_host(tmp_path / "a.zip"))
    assert b"<b>" not in b64decode(Encounter.objects.get(table=moved.table).foes[1]["portrait"])
    moved.do(DropEncounter(key=saved.key))
    assert_same(moved, foe)


def test_from_an_encounter_while_an_action_waits(sitting, foe):
    sitting.do(SaveEncounter(name="Ambush", clear=True))
    sitting.do(EndFight())
    sitting.do(SetValue(path="options.real_dice", value="on"))
    sitting.do(AddFoes(creature=sitting.now.game.bestiary[0].name, name="Stray"))
    sitting.do(Place(character=sitting.foes[0].id, at=sitting.party[0].at.shifted(0, 1)))
    sitting.do(Take(character=sitting.foes[0].id, action="hit"))
    assert sitting.prompts()
    sitting.do(DropEncounter(key=Encounter.objects.get().key))
    sitting.do(Answer(prompt=sitting.prompts()[0].id))
    assert_same(sitting, foe)


def test_from_the_bestiary_at_another_table(sit, sitting, foe):
    sitting.do(SaveBestiaryEntry(character=foe.id))
    delete_with_their_pictures(sitting)
    other = sit()
    before = other.state
    other.do(AddFoes(creature=BestiaryEntry.objects.get().key, count=2))
    assert_same(other, foe)
    assert Picture.objects.count() == 1
    other.undo()
    assert other.state == before


def test_from_a_file_at_another_table(sit, sitting, foe):
    file, other = sitting.get(sitting.gm, f"library/characters/{foe.id}/").getvalue(), sit()
    assert import_file(other, other.gm, file, side="foe").status_code == 204
    assert_same(other, foe)


def test_a_players_file_adds_no_action_to_the_table_and_says_so(sit, sitting, foe):
    file, other = sitting.get(sitting.gm, f"library/characters/{foe.id}/").getvalue(), sit()
    assert import_file(other, other.ada, file).status_code == 204
    assert not other.situation().state.custom_actions
    assert "custom actions: Gore" in other.log(other.ada)


@pytest.fixture
def convert(sitting, foe):
    """A foe with the GM's notes, who has joined the party and gained a player's."""
    sitting.send(sitting.gm, "set_side", characters=foe.id, side="party")
    sitting.send(sitting.gm, "assign", character=foe.id, seat=sitting.ben.id.hex)
    sitting.do(Note(character=foe.id, text="Owes 5"), by=sitting.ben)
    return foe


def notes_of(sitting, name):
    rows = Character.objects.filter(table=sitting.table, key=sitting.named(name).id)
    return rows.values_list("notes", "notes_set_aside").get()


@pytest.mark.parametrize(
    ("side", "notes"),
    [(Side.PARTY, ("Owes 5", "Fears bells")), (Side.FOE, ("Fears bells", "Owes 5"))],
)
def test_both_texts_keep_their_owners_on_either_side(sit, sitting, convert, side, notes):
    file, other = sitting.get(sitting.gm, f"library/characters/{convert.id}/").getvalue(), sit()
    import_file(other, other.gm, file, side=side.value)
    sitting.do(SaveBestiaryEntry(character=convert.id))
    other.do(AddFoes(creature=BestiaryEntry.objects.get().key, name="Copy", side=side))
    assert notes_of(other, "Zzyzx") == notes_of(other, "Copy") == notes


def test_an_encounter_keeps_the_notes_that_are_set_aside(sitting, convert):
    sitting.send(sitting.gm, "set_side", characters=convert.id, side="foe")
    sitting.do(SaveEncounter(name="Ambush", clear=True))
    sitting.do(DropEncounter(key=Encounter.objects.get().key))
    assert notes_of(sitting, "Zzyzx") == ("Fears bells", "Owes 5")


def test_a_players_download_lacks_the_gms_notes(sitting, convert):
    file = sitting.get(sitting.ben, f"library/characters/{convert.id}/").getvalue()
    assert (b"Owes 5" in file, b"Fears bells" in file) == (True, False)


def test_a_bestiary_entry_shows_the_gms_notes(sitting, convert):
    sitting.do(SaveBestiaryEntry(character=convert.id))
    page = sitting.get(sitting.gm, f"library/bestiary/{BestiaryEntry.objects.get().key}/").text
    assert ("Owes 5" in page, "Fears bells" in page) == (False, True)
