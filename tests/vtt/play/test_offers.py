"""What the tray shows, and what it leaves to the list of all actions."""

import re
from collections import Counter

import pytest

from rules.engine import commands
from rules.engine.actions import Action
from rules.engine.grids import Point
from rules.engine.likely import OWN, REST
from rules.engine.situation import Situation
from rules.engine.state import Side
from rules.games import GAMES
from tests.vtt.play.test_tray import turn_of


def tray(sitting, character, seat=None, **pick):
    return sitting.tray(seat or sitting.gm, character.id, **pick)


def shown(html):
    return re.findall(r'data-action="(\w+)"', html)


@pytest.mark.parametrize("game", GAMES)
def test_the_tray_follows_the_turn_and_the_fight(sit, game):
    sitting = sit(game)
    hero, table = sitting.party[0], sitting.situation()
    actions = {action.id: action for action in table.actions_of(hero)}
    likely = table.game.likely
    assert {*likely.in_a_fight, *likely.outside_a_fight} <= {*actions, OWN, REST}
    assert set(likely.rolls) <= {check.id for check in table.game.checks(table, hero)}

    waiting = next(each for each in table.party if not table.may_act(each))
    off_turn = tray(sitting, waiting)
    theirs = {action.id: action for action in table.actions_of(waiting)}
    assert all(theirs[key].anytime or theirs[key].offered_when for key in shown(off_turn))
    assert "do/roll_check/" in off_turn
    assert "Not their turn" not in off_turn

    sitting.do(commands.EndFight())
    talking = tray(sitting, hero)
    assert shown(talking)
    assert not any(actions[key].attack for key in shown(talking))
    assert "do/roll_check/" in talking
    assert "unavailable" not in talking


def test_on_turn_the_attack_leads_and_what_is_spent_leaves_in_order(sit):
    sitting = sit("break_rpg")
    hero = sitting.party[0]
    turn_of(sitting, hero)
    before = shown(tray(sitting, hero))
    assert before[:2] == ["attack", "move"]
    assert len(before) == 8
    sitting.do(commands.Take(character=hero.id, action="defend"))
    after = shown(tray(sitting, hero))
    assert after[0] == "move"
    assert not {"attack", "defend"} & set(after)
    listing = sitting.get(sitting.gm, f"character/{hero.id}/actions/").text
    assert re.search(r"<span>Attack</span> <small>No Action left", listing)


@pytest.mark.parametrize("game", ["action_points", "world_saga"])
def test_off_turn_a_hero_is_shown_their_defences(sit, game):
    sitting = sit(game)
    waiting = next(each for each in sitting.party if not sitting.situation().may_act(each))
    assert "dodge" in shown(tray(sitting, waiting))


def test_within_a_turn_nothing_changes_its_place(sit):
    sitting = sit("break_rpg")
    hero = sitting.party[0]
    turn_of(sitting, hero)
    before, turn = shown(tray(sitting, hero)), sitting.situation().turn
    sitting.do(commands.Take(character=hero.id, action="defend"))
    after = tray(sitting, hero, turn=turn, slots=[*before, "no such action"])
    slots = re.findall(r'data-(action|gap)="(\w+)"', after)
    assert (slots[:2], len(slots)) == ([("gap", "attack"), ("action", "move")], 8)
    assert set(shown(after)) == set(shown(tray(sitting, hero)))
    assert "data-gap" not in tray(sitting, hero, turn="an earlier one", slots=before)


def test_a_favourite_comes_first_but_waits_for_the_turn(sit):
    sitting = sit("open_adventure")
    hero = next(each for each in sitting.party if not sitting.situation().may_act(each))
    starred = {"favourites": ["swim", "no such action"]}
    assert "swim" not in shown(tray(sitting, hero, **starred))
    turn_of(sitting, hero)
    assert shown(tray(sitting, hero, **starred))[:2] == ["swim", "attack"]


@pytest.mark.parametrize("game", ["open_adventure", "world_saga"])
@pytest.mark.parametrize("page", [None, "actions/", "action/balance/"])
def test_no_form_is_built_twice(sit, game, page, monkeypatch):
    sitting = sit(game)
    hero, built, form = sitting.party[0], Counter(), Action.form
    turn_of(sitting, hero)

    def counted(action, table, actor):
        built[action.id] += 1
        return form(action, table, actor)

    monkeypatch.setattr(Action, "form", counted)
    sitting.get(sitting.gm, f"character/{hero.id}/{page}") if page else tray(sitting, hero)
    assert set(built.values()) == {1}


def test_outside_a_fight_a_crowd_adds_no_targets_to_work_out(sit, monkeypatch):
    sitting = sit("open_adventure")
    sitting.do(commands.EndFight())
    asked, why_not = [], Situation._why_not
    monkeypatch.setattr(Situation, "_why_not", lambda *args: asked.append(1) or why_not(*args))

    def targets_with_more():
        sitting.do(commands.AddCreatures(creature="Wrecker", count=20))
        asked.clear()
        tray(sitting, sitting.party[0])
        return len(asked)

    assert 0 < targets_with_more() == targets_with_more()


def test_hidden_neighbours_change_nothing_in_a_players_tray(sit):
    sitting = sit("world_saga")
    hero = sitting.party[0]
    sitting.do(commands.EndFight())
    before = tray(sitting, hero, sitting.ada)
    creature = sitting.now.game.bestiary[0].name
    for side in (Side.FOE, Side.NPC):
        at = {"x": hero.at.x, "y": hero.at.y}
        sitting.do(commands.AddCreatures(creature=creature, count=9, hidden=True, side=side, **at))
    assert tray(sitting, hero, sitting.ada) == before


def test_targets_out_of_reach_are_counted_and_come_last(sit):
    sitting = sit("break_rpg")
    hero, near = sitting.party[0], sitting.foes[-1]
    sitting.do(commands.Place(character=near.id, at=Point(hero.at.x + 1, hero.at.y)))
    turn_of(sitting, hero)
    form = sitting.get(sitting.ada, f"character/{hero.id}/action/attack/").text
    within, beyond = form.split('class="far-targets"')
    assert near.id in within
    assert "data-far" not in within
    assert f"{beyond.count('data-far')} out of reach" in beyond
