"""Undo, Redo and Rewind with other scenes, requested rolls, sides and dice."""

from uuid import UUID

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Abandon, Answer
from rules.engine.state import Side
from vtt.dashboard import rewinding
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.base import NeedsConsent
from vtt.play.commands.scenes import PutOnAir, RemoveScene
from vtt.play.commands.seating import Assign
from vtt.play.models import OFF_SCENE


@pytest.fixture
def calm(sitting):
    sitting.do(c.EndFight())
    sitting.home, sitting.cellar = sitting.scene, sitting.add_scene()
    sitting.hero, sitting.wick = sitting.party[:2]
    return sitting


def differences(sitting, scene):
    step = UUID(sitting.undo_buttons(scene=scene).undo.key)
    return dict(rewinding.preview(sitting.now, scene, step).differences)


def test_redo_does_not_remove_a_scene_that_the_party_has_come_to(calm):
    calm.send_to(calm.add_scene("The attic"), calm.wick)
    calm.do(RemoveScene(key=calm.cellar), scene=calm.home)
    calm.undo(scene=calm.home)
    calm.send_to(calm.cellar, calm.wick)
    with pytest.raises(Refused, match="party are on that scene"):
        calm.redo(scene=calm.home)


@pytest.mark.parametrize(
    "ending",
    [
        lambda calm, prompt: calm.do(Abandon(prompt=prompt)),
        lambda calm, prompt: calm.do(Answer(prompt=prompt, choice="roll"), by=calm.ben),
        lambda calm, prompt: calm.do(Answer(prompt=prompt, choice="decline"), by=calm.ben),
        lambda calm, prompt: calm.send_to(calm.cellar, calm.wick),
    ],
)
@pytest.mark.parametrize("real_dice", ["true", "false"])
def test_a_requested_roll_is_owed_again_once_its_end_is_undone(calm, ending, real_dice):
    calm.do(c.SetValue(path="options.real_dice", value=real_dice))
    calm.do(RequestRoll(characters=(calm.wick.id,), check="luck"))
    [asked] = calm.prompts()
    ending(calm, asked.id)
    after = calm.prompts(calm.home)
    calm.undo(scene=calm.home)
    assert calm.prompts() == [asked]
    calm.redo(scene=calm.home)
    assert calm.prompts(calm.home) == after != [asked]


def test_nobody_is_pulled_out_of_their_open_action_on_another_scene(calm):
    calm.send_to(calm.cellar, calm.wick)
    calm.do(c.Improvise(character=calm.wick.id, words="leap"), by=calm.ben)
    with pytest.raises(Refused, match="has gone on"):
        calm.undo(scene=calm.home)


def test_a_player_cannot_roll_again_by_undoing_the_edit_that_set_the_roll_off(sit):
    sitting = sit("open_adventure")
    hero = sitting.party[0]
    body = sitting.now.game.pools(sitting.situation(), hero)[0]
    sitting.do(c.Adjust(characters=(hero.id,), change=-body.value - 1), by=sitting.ada)
    assert sitting.undo_buttons(sitting.ada).undo is None
    with pytest.raises(NeedsConsent, match="Ada’s"):
        sitting.undo()


def test_a_player_is_not_offered_the_drag_that_found_a_foe(calm):
    for command in (
        c.DrawWall(points=((10, 0), (10, 7))),
        c.SetScene(path="fog", value="sight"),
        c.AddCreatures(creature=calm.now.game.bestiary[0].name, name="Lurker"),
    ):
        calm.do(command, scene=calm.cellar)
    calm.do(c.Place(character=calm.named("Lurker").id, at=Point(12, 1)))
    calm.send_to(calm.cellar, calm.wick, at=Point(8, 1))
    calm.do(c.Drag(character=calm.wick.id, path=(Point(8, 2),)), by=calm.ben)
    assert calm.undo_buttons(calm.ben).undo
    calm.do(c.Drag(character=calm.wick.id, path=(Point(8, 8), Point(12, 8))), by=calm.ben)
    assert calm.undo_buttons(calm.ben).undo is None


def test_an_edit_made_off_scene_is_undone_after_its_character_has_come_back(calm):
    boss = calm.foes[0]
    calm.send_to(OFF_SCENE, boss)
    calm.do(c.Adjust(characters=(boss.id,), change=-1), scene=calm.cellar)
    calm.undo(scene=calm.home)
    calm.undo(scene=calm.cellar)
    assert calm.named(boss.name) == boss


def test_the_gm_is_asked_before_someone_comes_back_to_a_taken_square(calm):
    calm.send_to(calm.cellar, calm.wick)
    calm.do(c.Place(character=calm.hero.id, at=calm.wick.at))
    assert "Two on one square" in differences(calm, calm.cellar)
    with pytest.raises(NeedsConsent, match=f"Wick comes back to where {calm.hero.name} now"):
        calm.undo(scene=calm.cellar)


def test_the_gm_is_asked_before_a_players_character_leaves_the_party(calm):
    convert = calm.foes[0].id
    calm.do(c.SetSide(characters=(convert,), side=Side.PARTY))
    calm.do(Assign(character=convert, seat=calm.ada.id.hex))
    with pytest.raises(NeedsConsent, match="Ada’s character"):
        calm.undo()


def test_undo_leaves_on_air_the_scene_that_the_gm_put_there(calm):
    calm.do(PutOnAir(key=calm.cellar))
    calm.send_to(calm.cellar, calm.wick)
    calm.undo(scene=calm.cellar)
    assert calm.now.on_air == calm.cellar


def test_the_preview_lists_changes_to_fights_on_every_scene(sitting):
    home, name, foe = sitting.scene, sitting.situation().board.name, sitting.foes[0]
    sitting.do(c.LeaveFight(character=foe.id))
    assert differences(sitting, home)[name] == [f"{foe.name} is back in the fight"]
    cellar = sitting.add_scene()
    sitting.send_to(cellar, *sitting.party)
    assert differences(sitting, cellar)[name] == ["back to round 1"]
