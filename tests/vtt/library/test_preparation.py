import pytest

from rules.engine.commands import Adjust, CopyAction, EndFight, Hide
from rules.engine.errors import Refused
from rules.games import GAMES
from tests.vtt.shortcuts import add_co_gm
from vtt.library.commands.bestiary import (
    AddFoes,
    CopyToBestiary,
    DeleteBestiaryEntry,
    EditBestiaryEntry,
    SaveBestiaryEntry,
)
from vtt.library.commands.encounters import DropEncounter, SaveEncounter
from vtt.library.encounters import staged
from vtt.library.models import BestiaryEntry, Encounter
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.base import NeedsConsent


def placed(characters):
    return [(c.name, c.at, c.hidden, c.size) for c in characters if not c.in_party]


@pytest.mark.parametrize("game", GAMES)
def test_an_encounter_is_dropped_as_it_was_saved_and_undone_in_one_step(sit, game):
    sitting = sit(game)
    sitting.do(EndFight())
    sitting.do(Hide(characters=(sitting.foes[-1].id,), hidden=True))
    foes = sitting.foes
    sitting.do(SaveEncounter(name="Zzyzx ambush", clear=True))
    before = sitting.state
    assert not sitting.foes

    sitting.do(DropEncounter(key=Encounter.objects.get().key, fight=True))
    assert placed(sitting.foes) == placed(foes)
    assert sitting.situation().state.fight
    assert "Zzyzx" not in sitting.log(sitting.ada)
    sitting.undo()
    assert sitting.state == before


@pytest.mark.parametrize("game", GAMES)
def test_an_encounter_is_staged_with_no_fight_begun_and_the_table_untouched(sit, game):
    sitting = sit(game)
    sitting.do(SaveEncounter(name="Ambush"))
    sitting.do(AddFoes(creature=GAMES[game].bestiary[0].name, name="Stray"))
    sitting.do(RequestRoll(characters=(sitting.party[0].id,), check=""))
    before = sitting.state
    state = staged(Encounter.objects.get(), sitting.situation())
    assert state.fight is None
    assert placed(state.characters.values()) == placed(sitting.foes[:-1])
    assert [c.id for c in state.characters.values() if c.in_party] == [c.id for c in sitting.party]
    assert sitting.state == before


def test_saving_over_an_encounter_asks_first(sitting):
    sitting.do(SaveEncounter(name="Ambush"))
    with pytest.raises(NeedsConsent):
        sitting.do(SaveEncounter(name=" ambush"))
    sitting.do(SaveEncounter(name="ambush", force=True))
    assert Encounter.objects.count() == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_foe_is_edited_and_added_at_another_table_unhurt(sit, game):
    first, second = sit(game), sit(game, sample=None)
    foe = first.foes[0]
    first.do(Adjust(characters=(foe.id,), change=-1))
    first.do(SaveBestiaryEntry(character=foe.id))
    key = BestiaryEntry.objects.get().key
    first.do(EditBestiaryEntry(key=key, verb="set_value", path="name", value="Ægir 竜"))
    assert "Ægir 竜" in second.get(second.gm, "add-foes/").text
    assert "edit_bestiary_entry" in second.get(second.gm, f"library/bestiary/{key}/").text

    second.do(AddFoes(creature=key, count=2))
    assert [each.name for each in second.foes] == ["Ægir 竜", "Ægir 竜 2"]
    health = GAMES[game].pools(second.situation(), second.foes[0])[0]
    assert health.value == health.maximum


def test_a_bestiary_entry_has_the_bounds_of_a_sheet(sitting):
    sitting.do(SaveBestiaryEntry(character=sitting.foes[0].id))
    key = BestiaryEntry.objects.get().key
    with pytest.raises(Refused, match="Skill: give a whole number"):
        sitting.do(EditBestiaryEntry(key=key, verb="set_value", path="sheet.skill", value="10000"))


def test_a_co_gm_and_the_owner_keep_separate_bestiaries(sitting):
    co_gm = add_co_gm(sitting)
    sitting.do(SaveBestiaryEntry(character=sitting.party[0].id))
    sitting.do(SaveBestiaryEntry(character=sitting.party[1].id), by=co_gm)
    owners, theirs = BestiaryEntry.objects.all()
    for path in ("add-foes/", "library/bestiary/"):
        page = sitting.get(co_gm, path).text
        assert theirs.key in page
        assert owners.key not in page
    assert sitting.get(co_gm, f"library/bestiary/{owners.key}/").status_code == 404
    for command in (DeleteBestiaryEntry(key=owners.key), AddFoes(creature=owners.key)):
        with pytest.raises(Refused):
            sitting.do(command, by=co_gm)


def test_the_library_is_closed_to_players(sitting):
    for path in ("library/", "library/bestiary/", "library/actions/"):
        assert sitting.get(sitting.ada, path).status_code == 403
    assert (
        sitting.send(sitting.ada, "save_bestiary_entry", character=sitting.foes[0].id).status_code
        == 403
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_custom_action_has_a_form_and_shows_in_the_tray(sit, game):
    sitting, key = sit(game), "own_000000000001"
    hero, table = sitting.party[0], sitting.situation()
    attack = next(a for a in GAMES[game].actions if a.attack and a.listed(table, hero))
    sitting.do(CopyAction(key=key, original=attack.id, name="Haymaker"))
    assert 'id="field-name"' in sitting.get(sitting.gm, f"library/actions/{key}/").text
    assert "Haymaker" in sitting.get(sitting.ada, f"character/{hero.id}/actions/").text


@pytest.mark.parametrize(("edits", "arrives_with"), [({}, 40), ({"stamina": "3"}, 3)])
def test_a_bestiary_creature_that_was_at_full_stamina_stays_so(sit, edits, arrives_with):
    sitting = sit(sample=None)
    sitting.do(CopyToBestiary(creature=GAMES["troika"].bestiary[0].name))
    key = BestiaryEntry.objects.get().key
    for field, value in (edits | {"max_stamina": "40"}).items():
        sitting.do(EditBestiaryEntry(key=key, verb="set_value", path=f"sheet.{field}", value=value))
    sitting.do(AddFoes(creature=key))
    assert (sitting.foes[0].sheet.stamina, sitting.foes[0].sheet.max_stamina) == (arrives_with, 40)
