"""The saves of one spell of typing are one undo step."""

from uuid import uuid4

import pytest

from rules.engine import commands as rules
from rules.engine.errors import Refused
from vtt.play import commands
from vtt.play.models import LogEntry, UndoStep

OWN_ACTION = "own_0123456789ab"


def type_in(sitting, seat, character, *texts, path="name", spell="first"):
    for text in texts:
        edit = rules.SetValue(character=character.id, path=path, value=text)
        commands.submit(seat, uuid4(), edit, typing=spell)


def names(sitting):
    return [each.name for each in sitting.party]


def test_a_spell_of_typing_is_one_step_that_keeps_only_its_first_and_last_text(sitting):
    hero, before, steps = sitting.party[0], sitting.state, UndoStep.objects.count()
    for text in ("B", "Bri", "Brigid"):
        response = sitting.client(sitting.ada).post(
            f"{sitting.ada.get_absolute_url()}do/set_value/",
            {"character": hero.id, "path": "name", "value": text},
            headers={"Idempotency-Key": uuid4().hex, "Interject-Typing": "first"},
        )
        assert response.status_code == 204
    assert UndoStep.objects.count() == steps + 1
    assert len(UndoStep.objects.first().parts) == 1
    assert sitting.undo_buttons(sitting.ada).undo.label == "Brigid: Name changed"
    sitting.undo(sitting.ada)
    assert sitting.state == before
    sitting.redo(sitting.ada)
    assert names(sitting)[0] == "Brigid"


def test_two_who_type_at_once_make_a_step_each(sitting):
    (first, second, *_), before, steps = sitting.party, names(sitting), UndoStep.objects.count()
    for text in ("A", "Ab", "Abe"):
        type_in(sitting, sitting.ada, first, text)
        type_in(sitting, sitting.ben, second, f"{text}l")
    assert UndoStep.objects.count() == steps + 2
    sitting.undo(sitting.ada)
    assert names(sitting)[:2] == [before[0], "Abel"]
    sitting.undo(force=True)
    assert names(sitting) == before


def test_a_player_cannot_take_back_what_the_gm_wrote_in_the_middle_of_their_typing(sitting):
    hero = sitting.party[0]
    type_in(sitting, sitting.ada, hero, "A")
    type_in(sitting, sitting.gm, hero, "The GM’s")
    type_in(sitting, sitting.ada, hero, "Abe")
    with pytest.raises(Refused, match="changed again"):
        sitting.undo(sitting.ada)


def test_another_spell_another_field_or_typing_on_after_an_undo_is_a_new_step(sitting):
    hero = sitting.party[0]
    type_in(sitting, sitting.gm, hero, "A")
    type_in(sitting, sitting.gm, hero, "Ab", "Abe", spell="second")
    type_in(sitting, sitting.gm, hero, "Spy", path="sheet.background", spell="second")
    sitting.undo()
    assert (names(sitting)[0], sitting.party[0].sheet) == ("Abe", hero.sheet)
    sitting.undo()
    type_in(sitting, sitting.gm, hero, "Al", "Alf", spell="second")
    sitting.undo()
    assert names(sitting)[0] == "A"


def test_what_the_log_tells_of_joins_no_spell(sitting):
    type_in(sitting, sitting.ada, sitting.party[0], "3", "4", path="sheet.skill")
    sitting.undo(sitting.ada)
    assert sitting.party[0].sheet.skill == 3


def test_typing_in_a_custom_action_floods_neither_undo_nor_the_log(sitting):
    sitting.do(rules.CopyAction(key=OWN_ACTION, original="hit", name="Haymaker"))
    before, lines = sitting.state, LogEntry.objects.count()
    for text in ("Up", "Upper", "Uppercut"):
        edit = rules.EditAction(key=OWN_ACTION, verb="set_value", path="name", value=text)
        commands.submit(sitting.gm, uuid4(), edit, typing="first")
    assert LogEntry.objects.count() == lines
    assert sitting.undo_buttons().undo.label == "Uppercut: Name changed"
    sitting.undo()
    assert sitting.state == before


def test_an_edit_in_a_row_is_not_named_after_the_name_that_it_replaces(sitting):
    hero = sitting.party[0]
    item, skill = hero.sheet.items[0], hero.sheet.skills[0]
    type_in(sitting, sitting.gm, hero, "Flask of doom!", path=f"sheet.items.{item.id}.name")
    assert sitting.undo_buttons().undo.label == f"{hero.name}: Name in Inventory changed"
    type_in(sitting, sitting.gm, hero, "9", path=f"sheet.skills.{skill.id}.rank")
    assert f"Rank of “{skill.name}” changed from" in sitting.undo_buttons().undo.label


def test_a_conditions_count_is_not_written_over_unseen(sitting):
    hero = sitting.party[0]
    sitting.do(rules.Mark(characters=(hero.id,), name="Soaked", level=2))
    fields = {"character": hero.id, "condition": sitting.party[0].conditions[0].id}

    def retime(part, value, seen):
        return sitting.send(sitting.gm, "retime", part=part, value=value, seen=seen, **fields)

    assert retime("count", "3", "").status_code == 204
    assert retime("count", "5", "").json()["theirs"] == "3"
    assert retime("level", "4", "2").status_code == 204
    soaked = sitting.party[0].conditions[0]
    assert (soaked.level, soaked.until.count) == (4, 3)
    assert retime("count", "", "3").status_code == 204
    assert sitting.party[0].conditions[0].until is None


def test_only_gms_are_told_that_the_bestiary_or_the_encounters_changed(sitting):
    heard = len(sitting.frames(sitting.ada))
    sitting.send(sitting.gm, "save_bestiary_entry", character=sitting.foes[0].id)
    sitting.send(sitting.gm, "save_encounter", name="Ambush")
    changed = [frame["changed"] for frame in sitting.frames(sitting.gm)[-2:]]
    assert changed == [["bestiary"], ["encounters"]]
    assert len(sitting.frames(sitting.ada)) == heard
