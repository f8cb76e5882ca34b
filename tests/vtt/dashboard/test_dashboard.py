from copy import deepcopy

import pytest

from rules.engine.commands import (
    Adjust,
    EndFight,
    Mark,
    Remove,
    RequestRoll,
    Retime,
    SetValue,
    StandDown,
    StartFight,
    Take,
)
from rules.engine.errors import Refused
from rules.engine.state import Until
from rules.games import GAMES
from vtt.dashboard import rewinding
from vtt.dashboard.orders import HideSeveral, HurtOrHeal
from vtt.play.orders.undo import Undo
from vtt.play.writing import changing


def ids(characters):
    return tuple(character.id for character in characters)


@pytest.mark.parametrize("game", GAMES)
def test_every_pool_of_every_combatant_is_shown_and_can_be_set(sit, game):
    sitting = sit(game)
    page, table = sitting.get(sitting.gm, "dashboard/").text, sitting.now.situation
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
        for path in ("dashboard/", "dashboard/rewind/", "dashboard/rewind/1/"):
            assert sitting.get(seat, path).status_code == 403


def test_several_are_hurt_or_hidden_in_one_step(sitting):
    before, foes = sitting.now.data, sitting.foes
    sitting.do(HurtOrHeal(characters=ids(foes), amount=2))
    assert [f.sheet.stamina for f in sitting.foes] == [f.sheet.stamina - 2 for f in foes]
    sitting.do(HideSeveral(characters=ids([*sitting.party, *foes]), hidden=True))
    assert all(foe.hidden for foe in sitting.foes)
    for _ in range(2):
        sitting.do(Undo(newest=sitting.now.undoable.id))
    assert sitting.now.data == before


def test_a_timer_is_changed_in_place(sitting):
    hero = sitting.party[0]
    sitting.do(Mark(characters=(hero.id,), name="Soaked"))
    sitting.do(Retime(character=hero.id, row=0, name="Soaked", count=3))
    assert sitting.party[0].conditions[0].until == Until("round", count=3)
    with pytest.raises(Refused, match="has ended or moved"):
        sitting.do(Retime(character=hero.id, row=0, name="Prone", count=1))


def test_a_rewind_reaches_the_start_of_the_fight_and_says_what_it_undoes(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(EndFight())
    sitting.do(StartFight())
    at_the_start = sitting.now.data
    sitting.do(Adjust(characters=(hero.id,), change=-3))
    sitting.do(Mark(characters=(hero.id,), name="Soaked"))
    sitting.do(Remove(character=foe.id))
    newest, _, damage, start = rewinding.recent_actions(sitting.now)
    assert start.label == "The fight begins."

    stamina = hero.sheet.stamina
    assert dict(rewinding.preview(sitting.now, damage.id).differences) == {
        hero.name: [f"Stamina {stamina - 3} → {stamina}", "no longer Soaked"],
        foe.name: ["comes back"],
    }
    assert "Rewind 3 actions?" in sitting.get(sitting.gm, f"dashboard/rewind/{damage.id}/").text
    sitting.do(Undo(newest=newest.id, back_to=damage.id))
    assert sitting.now.data == at_the_start
    assert sitting.get(sitting.gm, f"dashboard/rewind/{damage.id}/").status_code == 404


def test_a_held_token_is_listed_and_can_be_cancelled(sitting):
    hero, data = sitting.party[0], deepcopy(sitting.now.data)
    data["world"]["stack"]["bag"].remove(hero.id)
    data["world"]["stack"]["held"] = {hero.id: hero.id}
    with changing(sitting.table.id) as draft:
        draft.put(data, None)
    assert "Holds a token to Aim" in sitting.get(sitting.gm, "dashboard/").text
    sitting.do(StandDown(character=hero.id))
    assert sitting.now.state.world.stack.spent == [hero.id]
    assert "Holds a token to Aim" not in sitting.get(sitting.gm, "dashboard/").text


def test_a_delayed_turn_is_listed_and_can_be_cancelled(sit):
    sitting = sit("world_saga")
    waiting = sitting.now.state.fight.active
    sitting.do(Take(character=waiting, action="delay"))
    assert 'data-fires="step_in"' in sitting.get(sitting.gm, "dashboard/").text
    sitting.do(StandDown(character=waiting))
    order = sitting.now.state.world.order
    assert not order.delaying
    assert waiting in order.done
