"""Those who are on nobody's side."""

import pytest

from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.open_adventure.sheet import Range, Trait, Weapon
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import hero, stat_block


@pytest.fixture(autouse=True)
def miller(t):
    t.add("Miller", stat_block(), (4, 5), side=Side.NPC)


def offered(t, actor, action):
    (target, *_) = t.situation.actions[action].inputs(t.situation, t[actor])
    return [option.value for option in target.options]


@pytest.mark.parametrize("actor", ["ann", "orc"])
@pytest.mark.parametrize("action", ["attack", "grab", "shove", "harry"])
def test_an_npc_is_nobodys_target(t, actor, action):
    assert "miller" not in offered(t, actor, action)


@pytest.mark.parametrize("action", ["manipulate", "deceive", "detect_motive", "defend", "disguise"])
def test_an_npc_can_be_talked_to_and_helped(t, action):
    assert "miller" in offered(t, "ann", action)


def test_an_npc_can_be_healed_and_is_offered_whether_hurt_or_not(t):
    assert offered(t, "ann", "recovery") == offered(t, "ann", "treat_wounds") == ["miller"]
    t.stats("miller").points = 5
    t.take("ann", "recovery", target="miller", dice=[4])
    assert t.stats("miller").points == 5 + 4 - 1  # With a Drawback for having no healer's kit.


def test_an_npcs_defense_is_secret(t):
    t.take("ann", "manipulate", target="miller", dice=[7])
    assert t["miller"].has(Status.PERSUADED)
    assert "needing" not in t.public_log


def test_an_npc_opposes_a_sneak(t):
    t.take("ann", "sneak", dice=[2, 5, 4])
    assert t["miller"].has(Status.ALERTED)


def test_an_area_catches_an_npc(t):
    t.add(
        "Cy", hero(weapons=[Weapon(range=Range.STONE_THROW, effect=1, trait=Trait.AREA)]), (5, 12)
    )
    t["miller"].at = Point(14, 12)
    t.mark("miller", Status.GRABBED)
    t.take("cy", "attack_area", at=(14, 12), dice=[7])
    assert t.stats("miller").points == 12 - (7 - 6 + 1)
