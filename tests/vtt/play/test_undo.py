import pytest

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from vtt.play.orders.base import NeedsConsent
from vtt.play.orders.talk import Note, Say
from vtt.play.orders.undo import Undo


def undo(sitting, **options):
    sitting.do(Undo(newest=sitting.now.undoable.id, **options))


@pytest.mark.parametrize("change", [-100, 100])
def test_undoing_an_overkill_or_a_capped_heal_is_exact(sitting, change):
    hero = sitting.party[0].id
    sitting.do(commands.SetValue(character=hero, path="sheet.stamina", value="3"))
    before = sitting.now.state
    sitting.do(commands.Adjust(characters=(hero,), change=change))
    assert sitting.now.state != before
    undo(sitting)
    assert sitting.now.state == before


@pytest.mark.parametrize("answered", [0, 1, 2])
def test_an_action_is_undone_whole_however_far_its_prompts_have_got(sitting, answered):
    before = sitting.now.state
    sitting.do(
        commands.RequestRoll(characters=tuple(c.id for c in sitting.party[:2]), check="luck")
    )
    for prompt in sitting.now.prompts[:answered]:
        sitting.do(Answer(prompt=prompt.id, choice="roll"))
    undo(sitting)
    assert (sitting.now.state, sitting.now.pause, sitting.now.undoable) == (before, None, None)


def test_chat_and_a_players_own_edits_outlive_an_undo(sitting):
    hero = sitting.party[0]
    sitting.do(commands.Adjust(characters=(hero.id,), change=-5))
    sitting.do(commands.SetValue(character=hero.id, path="sheet.skill", value="9"), by=sitting.ada)
    sitting.do(Say(text="Ouch"), by=sitting.ada)
    undo(sitting)
    sheet = sitting.party[0].sheet
    assert (sheet.stamina, sheet.skill) == (hero.sheet.stamina, 9)
    assert [line.count("undone") > 0 for line in sitting.snapshot(sitting.ben)["lines"][-4:]] == [
        True,
        False,
        False,
        False,
    ]


def test_the_gm_is_asked_before_a_later_change_is_lost(sitting):
    hero = sitting.party[0]
    sitting.do(commands.Adjust(characters=(hero.id,), change=-5))
    sitting.do(
        commands.SetValue(character=hero.id, path="sheet.stamina", value="1"), by=sitting.ada
    )
    with pytest.raises(NeedsConsent, match=f"{hero.name}’s stamina"):
        undo(sitting)
    undo(sitting, force=True)
    assert sitting.party[0].sheet.stamina == hero.sheet.stamina


def test_a_second_click_on_undo_takes_back_nothing_more(sitting):
    for _ in range(2):
        sitting.do(commands.Operate(control="draw"))
    click = Undo(newest=sitting.now.undoable.id)
    sitting.do(click)
    with pytest.raises(Refused, match="moved on"):
        sitting.do(click)


def test_a_removed_character_comes_back_with_their_player_and_notes(sitting):
    hero = sitting.party[0].id
    sitting.do(Note(character=hero, text="Owes Wick a shilling"), by=sitting.ada)
    sitting.do(commands.Remove(character=hero))
    undo(sitting)
    assert "Owes Wick a shilling" in sitting.get(sitting.ada, f"character/{hero}/").text


def test_undoing_a_secret_tells_the_players_nothing(sitting):
    sent = len(sitting.frames(sitting.ada))
    sitting.do(commands.AddCreatures(creature=sitting.now.game.bestiary[0].name, hidden=True))
    undo(sitting)
    assert len(sitting.frames(sitting.ada)) == sent


def test_placing_a_token_is_not_an_action_to_undo(sitting):
    sitting.do(commands.Place(character=sitting.party[0].id, at=Point(1, 1)))
    assert sitting.now.undoable is None


def test_someone_removed_during_a_prompt_comes_back_with_that_action(sitting):
    before = sitting.now.state
    sitting.do(commands.RequestRoll(characters=(sitting.party[0].id,), check="skill"))
    sitting.do(commands.Remove(character=sitting.party[1].id))
    undo(sitting)
    assert sitting.now.state == before
