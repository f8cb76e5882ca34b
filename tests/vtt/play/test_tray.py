import re

from rules.engine import commands
from rules.engine.runner import Answer
from vtt.play.commands.asking import RequestRoll


def turn_of(sitting, character):
    for _ in range(40):
        if sitting.snapshot(sitting.gm)["tokens"][character.id]["acting"]:
            return
        sitting.do(commands.EndTurn())
    raise AssertionError(f"{character.name} never gets a turn")


def test_an_attack_with_nobody_in_reach_offers_the_way_to_seen_foes_only(sit):
    sitting = sit("world_saga")
    hero, (hidden, *seen) = sitting.party[0], sitting.foes
    sitting.do(commands.Hide(characters=(hidden.id,), hidden=True))
    turn_of(sitting, hero)
    form = sitting.get(sitting.ada, f"character/{hero.id}/action/strike/").text
    offered = set(re.findall(r'data-approach="(\w+)"', form))
    assert offered
    assert offered <= {foe.id for foe in seen}
    assert hidden.id not in form


def test_a_turn_cannot_be_ended_from_the_tray_while_the_scene_waits(sit):
    sitting = sit("world_saga")
    hero = sitting.party[0]
    turn_of(sitting, hero)
    assert "End turn" in sitting.tray(sitting.ada, hero.id)
    sitting.do(RequestRoll(characters=(hero.id,), check=""))
    assert "End turn" in sitting.tray(sitting.ada, hero.id)
    sitting.do(commands.Improvise(character=hero.id, words="leap"))
    assert "End turn" not in sitting.tray(sitting.ada, hero.id)


def test_the_gm_is_told_when_every_foe_is_down(sitting):
    *others, last = (foe.id for foe in sitting.foes)
    sitting.do(commands.Adjust(characters=tuple(others), change=-99))
    assert "Every foe is down" not in sitting.snapshot(sitting.gm)["panels"]["roster"]
    sitting.do(commands.Adjust(characters=(last,), change=-99))
    assert "Every foe is down" in sitting.snapshot(sitting.gm)["panels"]["roster"]


def test_overrule_is_never_ticked_for_the_gm(sitting):
    waiting = next(each for each in sitting.foes if not sitting.situation().may_act(each))
    form = sitting.get(sitting.gm, f"character/{waiting.id}/action/hit/").text
    (box,) = re.findall(r'<input[^>]*name="overrule"[^>]*>', form)
    assert "checked" not in box
    assert "Hit: Not their turn." in form


def test_a_dodge_is_forecast_for_its_player_without_the_attackers_numbers(sit):
    sitting = sit("action_points")
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(commands.SetValue(character=hero.id, path="sheet.ap", value="8"))
    sitting.do(commands.SetValue(character=foe.id, path="sheet.ap", value="8"))
    sitting.do(commands.Place(character=foe.id, at=hero.at.shifted(1, 0)))
    aim = {"target": [hero.id]}
    sitting.do(commands.Take(character=foe.id, action="melee", entries=aim, overrule=True))
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="dodge"))
    (prompt,) = sitting.prompts()
    path = f"character/{hero.id}/prompt/{prompt.id}/forecast/"
    assert "2 AP" in sitting.get(sitting.ada, path).text
    assert "To avoid it" not in sitting.get(sitting.ada, path).text
    assert "To avoid it" in sitting.get(sitting.gm, path).text
    taken = {"in-to": f"{hero.at.x + 1},{hero.at.y}"}
    assert "someone is standing there" in sitting.get(sitting.ada, path, **taken).text
    assert sitting.get(sitting.ben, path).status_code == 403
    assert sitting.prompts() == [prompt]
