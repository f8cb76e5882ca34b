"""NPCs are talked to, healed and slipped past, but are nobody's foe."""

import pytest

from rules.engine.commands import Adjust
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.world_saga.sheet import Injury
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Mode
from tests.rules.games.world_saga.support import ordinary, paragon
from tests.rules.games.world_saga.test_time import panel, party


def inn(mode=Mode.EXPLORATION):
    saga = party(mode, paragon(Group.AXES))
    saga.add("Host", ordinary(Group.AXES), (6, 5), side=Side.NPC)
    return saga


def test_an_npc_has_no_turn_engages_nobody_and_is_no_target():
    saga = inn()
    saga.start_fight(dice=[10])
    assert list(panel(saga, "Initiative")) == ["Hero"]
    assert "Engaged" not in [each.title for each in saga.game.badges(saga.situation, saga["hero"])]
    with pytest.raises(Refused, match="Nobody to use it on"):
        saga.take("hero", "strike")
    with pytest.raises(Refused, match="No ally"):
        saga.take("hero", "motivate")


@pytest.mark.parametrize(
    ("action", "dice", "condition"),
    [("reason", [7, 19], "Swayed"), ("direct", [7, 19], "Obeying"), ("steal", [20], "Suspicious")],
)
def test_an_npc_can_be_swayed_ordered_about_and_robbed(action, dice, condition):
    saga = inn()
    saga.take("hero", action, target="host")
    saga.operate("next_activity", dice=dice)
    assert saga.conditions("host") == {condition}


def test_an_npc_can_be_mended_without_showing_by_how_much():
    saga = inn()
    saga.do(Adjust(characters=("host",), change=-10))
    saga.at_once("hero", "mend", targets=["host"], dice=[7])
    assert saga.stamina("host") == 17
    assert "Host recovers some Stamina." in saga.public_log


def test_an_npcs_injuries_are_as_secret_as_the_sheet():
    saga = inn(Mode.JOURNEY)
    saga["host"].sheet.injuries = [Injury()]
    assert "treat" not in saga.tray("hero")
    saga["host"].sheet_open = True
    assert "treat" in saga.tray("hero")


def test_an_npc_may_notice_a_sneak():
    saga = inn()
    saga.mark("hero", Is.HIDDEN)
    saga.take("hero", "sneak", path=(4, 5), dice=[2, 7])
    assert "Host notices." in saga.log
    assert not saga["hero"].has(Is.HIDDEN)


def test_a_trap_catches_an_npc():
    saga = inn()
    saga.trap(Side.PARTY, (7, 5))
    saga.at_once("host", "balance", path=(8, 5), dice=[5, 19, 4])
    assert (saga["host"].at, saga.stamina("host")) == (Point(7, 5), 14)


def test_an_npc_eats_none_of_the_partys_stores():
    saga = inn(Mode.JOURNEY)
    saga.operate("next_day", dice=[5])
    assert (saga.world.stores.dry_rations, saga.world.stores.water) == (11, 11)
