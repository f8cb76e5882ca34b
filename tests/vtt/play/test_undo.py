from uuid import UUID

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from rules.engine.state import Side
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.base import Forbidden, NeedsConsent
from vtt.play.commands.characters import CreateCharacter
from vtt.play.commands.scenes import RemoveScene
from vtt.play.commands.seating import Assign
from vtt.play.commands.talk import Note, Say
from vtt.play.commands.undo import Undo
from vtt.play.models import OFF_SCENE

LINE = ((1, 1), (5, 3))


def face(sitting, by=None, scene=None):
    step = sitting.undo_buttons(by, scene).undo
    return step and step.label


def set_value(character, field, value):
    return c.SetValue(character=character.id, path=f"sheet.{field}", value=str(value))


def improvise(sitting):
    """Opens a prompt that holds up the scene."""
    sitting.do(c.Improvise(character=sitting.party[0].id, words="leap"))


@pytest.fixture
def calm(sitting):
    sitting.do(c.EndFight())
    return sitting


@pytest.mark.parametrize("change", [-100, 100])
def test_undoing_an_overkill_or_a_capped_heal_is_exact(sitting, change):
    hero = sitting.party[0]
    sitting.do(set_value(hero, "stamina", 3))
    before = sitting.state
    sitting.do(c.Adjust(characters=(hero.id,), change=change))
    assert sitting.state != before
    sitting.undo()
    assert sitting.state == before


def test_undo_after_a_slipped_drag_takes_back_the_drag_and_not_the_attack(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(c.Adjust(characters=(foe.id,), change=-3))
    before = sitting.state
    sitting.do(c.Place(character=hero.id, at=Point(0, 0)))
    assert face(sitting) == f"Move {hero.name}"
    sitting.undo()
    assert sitting.state == before


@pytest.mark.parametrize(
    "command",
    [
        lambda foes: c.Sketch(points=LINE, by_gm=True),
        lambda foes: c.DrawWall(points=((1, 1), (2, 2), (3, 1))),
        lambda foes: c.PaintFog(reveal=False, brush="stroke", points=LINE),
        lambda foes: c.SetScene(path="columns", value="48"),
        lambda foes: c.Hide(characters=foes, hidden=True),
        lambda foes: c.Remove(characters=foes),
        lambda foes: c.SetSide(characters=foes, side=Side.NPC),
        lambda foes: c.MoveSeveral(
            places=tuple(c.Place(character=each, at=Point(n, 0)) for n, each in enumerate(foes))
        ),
    ],
)
def test_each_gesture_is_one_step_that_can_be_redone(sitting, command):
    before = sitting.state
    sitting.do(command(tuple(foe.id for foe in sitting.foes)))
    after, label = sitting.state, face(sitting)
    assert after != before
    sitting.undo()
    assert (sitting.state, face(sitting)) == (before, None)
    assert sitting.undo_buttons().redo.label == label
    sitting.redo()
    assert sitting.state == after


def test_redo_brings_back_the_lines_and_the_open_prompt(sitting):
    improvise(sitting)
    [prompt] = sitting.prompts()
    sitting.undo()
    assert not sitting.prompts()
    assert "undone Dame Odile tries" in sitting.log(sitting.ben)
    sitting.redo()
    assert "undone" not in sitting.log(sitting.ben)
    sitting.do(Answer(prompt=prompt.id, choice="yes"))
    assert "It works for Dame Odile" in sitting.log(sitting.ben)


def test_an_action_is_undone_whole_however_far_its_prompts_have_got(sitting):
    before = sitting.state
    improvise(sitting)
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="roll", entries={"check": ["luck"]}))
    assert sitting.state != before
    sitting.undo()
    assert (sitting.state, face(sitting)) == (before, None)


def test_a_slip_during_a_prompt_is_undone_and_the_prompt_stays(sitting):
    improvise(sitting)
    before, prompts = sitting.state, sitting.prompts()
    sitting.do(c.Remove(characters=(sitting.foes[0].id,)))
    sitting.do(c.DrawWall(points=LINE))
    sitting.undo()
    sitting.undo()
    assert (sitting.state, sitting.prompts()) == (before, prompts)
    sitting.do(Answer(prompt=prompts[0].id, choice="yes"))
    assert "It works" in sitting.log(sitting.gm)


def test_an_edit_made_during_a_prompt_outlives_an_undo_of_the_action(sitting):
    improvise(sitting)
    sitting.do(set_value(sitting.party[0], "skill", 9), by=sitting.ada)
    sitting.do(Say(text="Ouch"), by=sitting.ada)
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="yes"))
    sitting.undo()
    assert sitting.party[0].sheet.skill == 9
    assert "undone" not in next(x for x in sitting.snapshot(sitting.ben)["lines"] if "Ouch" in x)


def test_a_new_step_ends_redo_but_a_players_doodle_does_not(sitting):
    sitting.do(c.Operate(control="draw"))
    sitting.undo()
    sitting.do(c.Sketch(points=LINE), by=sitting.ada)
    assert sitting.undo_buttons().redo
    sitting.do(c.DrawWall(points=LINE))
    assert sitting.undo_buttons().redo is None


def test_redo_does_not_write_over_a_players_later_edit(sitting):
    hero = sitting.party[0]
    sitting.do(set_value(hero, "stamina", 5))
    sitting.undo()
    sitting.do(set_value(hero, "stamina", 7), by=sitting.ada)
    with pytest.raises(Refused, match="changed the same thing"):
        sitting.redo()


def test_a_second_click_on_undo_takes_back_nothing_more(sitting):
    for _ in range(2):
        sitting.do(c.Operate(control="draw"))
    click = Undo(step=UUID(sitting.undo_buttons().undo.key))
    sitting.do(click)
    with pytest.raises(Refused, match="moved on"):
        sitting.do(click)


def test_a_removed_character_comes_back_with_their_player_and_notes(sitting):
    hero = sitting.party[0].id
    sitting.do(Note(character=hero, text="Owes Wick a shilling"), by=sitting.ada)
    sitting.do(c.Remove(characters=(hero,)))
    sitting.undo()
    assert "Owes Wick a shilling" in sitting.get(sitting.ada, f"character/{hero}/").text


def test_undoing_a_secret_tells_the_players_nothing(calm):
    sent = len(calm.frames(calm.ada))
    calm.do(c.AddCreatures(creature=calm.now.game.bestiary[0].name, hidden=True))
    calm.undo()
    calm.redo()
    assert len(calm.frames(calm.ada)) == sent


def test_each_requested_roll_is_a_step_and_the_request_is_another(sitting):
    before = sitting.state
    sitting.do(RequestRoll(characters=tuple(each.id for each in sitting.party[:2]), check="luck"))
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="roll"), by=sitting.ada)
    sitting.undo()
    assert (sitting.state, len(sitting.prompts())) == (before, 2)
    sitting.undo()
    assert (sitting.prompts(), face(sitting)) == ([], None)


# What a player made


def test_the_gm_is_asked_before_a_players_edit_or_drawing_goes(sitting):
    for command in (set_value(sitting.party[0], "skill", 9), c.Sketch(points=LINE)):
        before = sitting.state
        sitting.do(command, by=sitting.ada)
        with pytest.raises(NeedsConsent, match="Ada’s"):
            sitting.undo()
        sitting.undo(force=True)
        assert sitting.state == before


def test_the_gm_is_asked_before_a_new_character_goes_and_redo_brings_back_the_notes(sitting):
    sitting.do(CreateCharacter(name="Mab"), by=sitting.ada)
    mab = sitting.named("Mab").id
    sitting.do(Note(character=mab, text="A long backstory"), by=sitting.ada)
    with pytest.raises(NeedsConsent, match="Ada’s character Mab, with their notes"):
        sitting.undo()
    sitting.undo(force=True)
    sitting.redo()
    assert "A long backstory" in sitting.get(sitting.ada, f"character/{mab}/").text


def test_the_gm_is_asked_about_their_own_character_once_a_player_has_taken_it(sitting):
    sitting.do(CreateCharacter(name="Mab"))
    sitting.do(Assign(character=sitting.named("Mab").id, seat=sitting.ben.id.hex))
    with pytest.raises(NeedsConsent, match="character Mab"):
        sitting.undo()


# A player's own Undo


def test_a_player_takes_back_their_own_drag_from_under_the_steps_of_others(calm):
    hero, wick = calm.party[:2]
    calm.do(c.Drag(character=hero.id, path=(hero.at.shifted(1, 0),)), by=calm.ada)
    calm.do(set_value(wick, "skill", 9), by=calm.ben)
    assert face(calm, calm.ada) == f"Move {hero.name}"
    calm.undo(calm.ada)
    assert (calm.party[0].at, calm.party[1].sheet.skill) == (hero.at, 9)
    assert "Skill" in face(calm)
    calm.redo(calm.ada)
    assert calm.party[0].at == hero.at.shifted(1, 0)


def test_a_player_cannot_take_back_a_roll_nor_the_step_of_another(calm):
    calm.do(set_value(calm.party[0], "skill", 9), by=calm.ada)
    calm.do(c.RollCheck(character=calm.party[0].id, check="luck"), by=calm.ada)
    assert (face(calm, calm.ada), face(calm, calm.ben)) == (None, None)
    roll = UUID(calm.undo_buttons().undo.key)
    for seat in (calm.ada, calm.ben):
        with pytest.raises(Refused, match="moved on"):
            calm.do(Undo(step=roll, force=True), by=seat)
    with pytest.raises(Forbidden):
        calm.do(Undo(step=roll, back_to=roll), by=calm.ada)


def test_a_player_cannot_take_back_a_drag_once_a_fight_has_begun(calm):
    hero = calm.party[0]
    calm.do(c.Drag(character=hero.id, path=(hero.at.shifted(1, 0),)), by=calm.ada)
    calm.do(c.StartFight())
    with pytest.raises(Refused, match="Ask the GM"):
        calm.undo(calm.ada)


def test_a_player_cannot_take_back_an_edit_to_dodge_later_harm(sitting):
    hero = sitting.party[0]
    sitting.do(set_value(hero, "stamina", 10), by=sitting.ada)
    sitting.do(c.Adjust(characters=(hero.id,), change=-5))
    with pytest.raises(Refused, match="changed again"):
        sitting.undo(sitting.ada, force=True)


# Scenes


def test_undo_keeps_to_the_scene_on_the_screen(sitting):
    home, cellar = sitting.scene, sitting.add_scene()
    sitting.do(c.DrawWall(points=LINE), scene=cellar)
    sitting.do(c.Operate(control="draw"), scene=home)
    drawn = sitting.state["scenes"][home]
    assert face(sitting, scene=cellar) == "Draw a wall"
    sitting.undo(scene=cellar)
    assert not sitting.situation(cellar).board.walls
    assert sitting.state["scenes"][home] == drawn


@pytest.mark.parametrize("end", [0, 1])
def test_a_journey_is_undone_from_either_end(sitting, end):
    scenes = sitting.scene, sitting.add_scene()
    before = sitting.state
    sitting.send_to(scenes[1], sitting.party[1])
    sitting.undo(scene=scenes[end])
    assert sitting.state == before
    assert [face(sitting, scene=each) for each in scenes] == [None, None]


def test_undo_stops_at_a_journey_that_the_other_scene_has_built_on(sitting):
    home, cellar, wick = sitting.scene, sitting.add_scene(), sitting.party[1]
    sitting.send_to(cellar, wick)
    sitting.do(c.StartFight(), scene=cellar)
    with pytest.raises(Refused, match="Play on The cellar has gone on"):
        sitting.undo(scene=home, force=True)


def test_an_edit_of_someone_on_no_scene_is_undone_where_it_was_made(sitting):
    hero = sitting.party[0]
    sitting.send_to(OFF_SCENE, hero)
    sitting.do(set_value(hero, "skill", 9), by=sitting.ada)
    sitting.undo(sitting.ada)
    sitting.do(set_value(hero, "skill", 8))
    sitting.undo()
    assert sitting.named(hero.name).sheet.skill == hero.sheet.skill


def test_a_removed_scene_comes_back_with_all_that_was_on_it(sitting):
    cellar = sitting.add_scene()
    sitting.do(c.DrawWall(points=LINE), scene=cellar)
    sitting.send_to(cellar, sitting.foes[0])
    before = sitting.state
    sitting.do(RemoveScene(key=cellar), scene=cellar)
    assert cellar not in sitting.now.index.scenes
    sitting.undo()
    assert sitting.state == before


# Rewind


def test_rewind_restores_every_place_and_number_and_lists_them(calm):
    hero, wick = calm.party[:2]
    before, away = calm.state, hero.at.shifted(1, 0)
    calm.do(c.Drag(character=hero.id, path=(away,)), by=calm.ada)
    oldest = UUID(calm.undo_buttons().undo.key)
    calm.do(c.Place(character=wick.id, at=hero.at))
    calm.do(set_value(wick, "stamina", 2))
    after = calm.state
    preview = calm.get(calm.gm, f"dashboard/rewind/{oldest}/").text
    assert f"({away.x:g}, {away.y:g}) → ({hero.at.x:g}, {hero.at.y:g})" in preview
    assert f"({hero.at.x:g}, {hero.at.y:g}) → ({wick.at.x:g}, {wick.at.y:g})" in preview
    assert f"Stamina 2 → {wick.sheet.stamina}" in preview
    calm.undo(back_to=oldest)
    assert calm.state == before
    calm.redo()
    assert calm.state == after
