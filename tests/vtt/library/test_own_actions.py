from rules.engine.commands import EditAction
from vtt.play.audiences import PUBLIC

KEY = "own_000000000001"


def test_an_action_for_one_creature_is_unknown_to_the_rest_of_the_table(sitting):
    gm, hero, (foe, other, *_) = sitting.gm, sitting.party[0], sitting.foes

    def in_tray(seat, character):
        return "Zzyzx" in sitting.get(seat, f"character/{character.id}/actions/").text

    sitting.send(gm, "copy_action", key=KEY, original="hit", name="Zzyzx", for_everyone="false")
    sitting.do(EditAction(key=KEY, verb="set_value", path="summary", value="A bite."))
    assert f"holder-{foe.id}" in sitting.get(gm, f"library/actions/{KEY}/").text
    sitting.send(gm, "give_action", key=KEY, character=foe.id, given="true")
    assert in_tray(gm, foe)
    assert (in_tray(gm, other), in_tray(sitting.ada, hero)) == (False, False)
    assert sitting.get(sitting.ada, f"character/{hero.id}/action/hit/").status_code == 200
    assert sitting.get(sitting.ada, f"character/{hero.id}/action/{KEY}/").status_code == 404
    giving = sitting.send(sitting.ada, "give_action", key=KEY, character=hero.id, given="true")
    assert giving.status_code == 403
    assert "Zzyzx" in sitting.log(gm)
    assert "Zzyzx" not in str((sitting.frames(sitting.ada), sitting.frames(PUBLIC)))

    sitting.send(gm, "share_action", key=KEY, for_everyone="true")
    assert in_tray(sitting.ada, hero)
