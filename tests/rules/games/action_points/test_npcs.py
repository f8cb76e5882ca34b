"""Those who are on nobody's side."""

from rules.engine.state import Side
from rules.games.action_points import awareness
from rules.games.action_points.sheet import Armor, Cover, Hiding, Launch, Material, Missile
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import SWORD, alone, duel, rolls, sheet


def with_miller(field, at=(2, 6), **fields):
    field.add("Miller", sheet(**fields), at, side=Side.NPC)
    return field


def test_an_npc_is_nobodys_target():
    field = with_miller(duel(sheet(SWORD), apart=5))
    assert field.why_not("ann", "melee") == "Nobody in reach"


def test_a_burst_catches_an_npc_who_is_asked_nothing():
    field = duel(sheet(Missile("Pot", Launch.FLASK, damage=27)), apart=3)
    with_miller(field, (5, 6), ap=12)
    field.take("ann", "throw", dice=rolls(50))
    assert (field["miller"].sheet.health < 100, field.asked) == (True, [])


def test_tending_an_npc_keeps_their_health_secret():
    assert with_miller(alone()).why_not("ann", "tend_wounds") is None
    field = with_miller(alone(), health=50)
    field.take("ann", "tend_wounds", target="miller", dice=rolls(50))
    (tended,) = field["miller"].marked(Status.TENDED)
    assert (tended.level, tended.secret) == (50 - 32 - 12, True)
    assert "+6" not in field.public_log


def test_an_npcs_armor_can_be_repaired():
    field = with_miller(alone(), armor=Armor(Material.CLOTH, 2, 6))
    field.take("ann", "repair_armor", target="miller", dice=rolls(30))
    assert field["miller"].sheet.armor.rating == 3


def test_an_npc_must_notice_a_sneaker_even_another_npc():
    field = with_miller(alone())
    assert "Unseen by Miller" in field.forecast("ann", "sneak")
    thief = field.add("Thief", sheet(hiding=Hiding(60, Cover.LOCAL)), (9, 9), side=Side.NPC)
    assert awareness.penalty(field["miller"], thief) is None
