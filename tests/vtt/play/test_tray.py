import re

from rules.engine import commands
from vtt.play.commands.characters import RequestRoll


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
    assert "End turn" in sitting.get(sitting.ada, f"character/{hero.id}/tray/").text
    sitting.do(RequestRoll(characters=(hero.id,), check=""))
    assert "End turn" in sitting.get(sitting.ada, f"character/{hero.id}/tray/").text
    sitting.do(commands.Improvise(character=hero.id, words="leap"))
    assert "End turn" not in sitting.get(sitting.ada, f"character/{hero.id}/tray/").text


def test_the_gm_is_told_when_every_foe_is_down(sitting):
    *others, last = (foe.id for foe in sitting.foes)
    sitting.do(commands.Adjust(characters=tuple(others), change=-99))
    assert "Every foe is down" not in sitting.snapshot(sitting.gm)["panels"]["roster"]
    sitting.do(commands.Adjust(characters=(last,), change=-99))
    assert "Every foe is down" in sitting.snapshot(sitting.gm)["panels"]["roster"]
