from uuid import uuid4

import pytest

from rules.engine.commands import (
    Adjust,
    EndFight,
    Hide,
    Mark,
    Remove,
    Retime,
    SetValue,
    StandDown,
    StartFight,
    Take,
)
from rules.engine.errors import Refused
from rules.engine.statuses import Until
from rules.games import GAMES
from vtt.dashboard import rewinding
from vtt.dashboard.commands import HurtOrHeal
from vtt.play import cache
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.undo import Undo
from vtt.play.models import Scene


def ids(characters):
    return tuple(character.id for character in characters)


@pytest.mark.parametrize("game", GAMES)
def test_every_pool_of_every_combatant_is_shown_and_can_be_set(sit, game):
    sitting = sit(game)
    page, table = sitting.get(sitting.gm, "dashboard/").text, sitting.situation()
    assert all(f"combatant-{each.id}" in page for each in table.present)
    for who in (sitting.party[0], sitting.foes[0]):
        for pool in table.game.pools(table, who):
            assert f"pool-{who.id}-{pool.path}" in page
            sitting.do(SetValue(character=who.id, path=f"sheet.{pool.path}", value="1"))
        assert {p.value for p in table.game.pools(table, sitting.named(who.name))} == {1}


def test_the_queue_names_who_is_awaited(sitting):
    sitting.do(RequestRoll(characters=ids(sitting.party[:3]), check=""))
    page = sitting.get(sitting.gm, "dashboard/").text
    assert all(f"<b>{name}</b> (" in page for name in ("Ada", "Ben Ægir", "You"))


def test_the_dashboard_is_the_gms_alone(sitting):
    for seat in (sitting.ada, sitting.spectators):
        for path in ("dashboard/", "dashboard/rewind/", f"dashboard/rewind/{uuid4()}/"):
            assert sitting.get(seat, path).status_code == 403


def test_several_are_hurt_or_hidden_in_one_step(sitting):
    before, foes = sitting.state, sitting.foes
    sitting.do(HurtOrHeal(characters=ids(foes), amount=2))
    assert [f.sheet.stamina for f in sitting.foes] == [f.sheet.stamina - 2 for f in foes]
    sitting.do(Hide(characters=ids([*sitting.party, *foes]), hidden=True))
    assert all(foe.hidden for foe in sitting.foes)
    for _ in range(2):
        sitting.undo()
    assert sitting.state == before


def test_a_timer_is_changed_in_place(sitting):
    hero = sitting.party[0]
    sitting.do(Mark(characters=(hero.id,), name="Soaked"))
    (soaked,) = sitting.party[0].conditions
    sitting.do(Retime(character=hero.id, condition=soaked.id, part="count", value=3))
    assert sitting.party[0].conditions[0].until == Until("round", count=3)
    with pytest.raises(Refused, match="already ended"):
        sitting.do(Retime(character=hero.id, condition="gone", part="count", value=1))


def test_a_rewind_reaches_the_start_of_the_fight_and_says_what_it_undoes(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(EndFight())
    sitting.do(StartFight())
    at_the_start = sitting.state
    sitting.do(Adjust(characters=(hero.id,), change=-3))
    sitting.do(Mark(characters=(hero.id,), name="Soaked"))
    sitting.do(Remove(characters=(foe.id,)))
    newest, _, damage, start, _ = rewinding.recent_steps(sitting.now, sitting.scene)
    assert start.label == "The fight begins."

    stamina = hero.sheet.stamina
    assert dict(rewinding.preview(sitting.now, sitting.scene, damage.key).differences) == {
        sitting.situation().board.name: [f"{foe.name} is back in the fight"],
        hero.name: [f"Stamina {stamina - 3} → {stamina}", "no longer Soaked"],
        foe.name: [f"comes back, at ({foe.at.x:g}, {foe.at.y:g})"],
    }
    assert "Rewind 3 steps?" in sitting.get(sitting.gm, f"dashboard/rewind/{damage.key}/").text
    sitting.do(Undo(step=newest.key, back_to=damage.key))
    assert sitting.state == at_the_start
    late = sitting.get(sitting.gm, f"dashboard/rewind/{damage.key}/")
    assert (late.status_code, "already been undone" in late.text) == (200, True)
    assert "do/undo/" not in late.text


def test_a_held_token_is_listed_and_can_be_cancelled(sitting):
    hero = next(each for each in sitting.party if each.name.startswith("Wick"))
    scene = Scene.objects.get(key=sitting.scene)
    scene.local["stack"]["bag"].remove(hero.id)
    scene.local["stack"]["hand"] = hero.id
    scene.save()
    cache.clear()
    sitting.do(Take(character=hero.id, action="aim"))
    assert "Holds a token to Aim" in sitting.get(sitting.gm, "dashboard/").text
    sitting.do(StandDown(character=hero.id))
    assert sitting.situation().local.stack.spent == [hero.id]
    assert "Holds a token to Aim" not in sitting.get(sitting.gm, "dashboard/").text


def test_a_delayed_turn_is_listed_and_can_be_cancelled(sit):
    sitting = sit("world_saga")
    waiting = sitting.situation().state.fight.active
    sitting.do(Take(character=waiting, action="delay"))
    assert 'data-fires="step_in"' in sitting.get(sitting.gm, "dashboard/").text
    sitting.do(StandDown(character=waiting))
    order = sitting.situation().fight.order
    assert not order.delaying
    assert waiting in order.done
