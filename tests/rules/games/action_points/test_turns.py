import pytest

from rules.engine.commands import AddCreatures, Adjust, CreateCharacter, Remove
from rules.engine.errors import Refused
from rules.engine.state import CustomAction
from rules.games.action_points import GAME
from rules.games.action_points.sheet import Cover, Hiding
from tests.rules.games.action_points.support import SWORD, Field, duel, rolls, sheet


def opening_ap(field):
    return [character.sheet.ap for character in field.state.characters.values()]


def test_the_highest_initiative_opens_with_4_ap_halved_for_every_12_lower():
    field = Field()
    for row, name in enumerate("ABCDE"):
        field.add(name, sheet(perception=10 if name == "A" else 0), (1, row))
    field.start_fight(rolls(40, 39, 38, 26, 14))
    assert opening_ap(field) == [4, 4, 2, 1, 1]
    assert field.turn == "a"


def test_an_ambush_adds_its_margin_to_initiative_and_so_costs_the_victims_ap():
    field = Field()
    field.add("Ann", sheet(perception=4), (1, 1))
    field.add("Orc", sheet(stealth=24), (9, 1), foe=True)
    field.add("Imp", sheet(stealth=16), (9, 2), foe=True)
    field.operate("ambush", side="foe", dice=rolls(40, 26, 30, 30))  # 40 + 20 beats 32 + 4 by 24
    assert opening_ap(field) == [1, 4, 4]


def test_a_side_that_is_all_sneaking_ambushes_by_itself_and_a_failure_costs_nobody():
    field = Field()
    field.add("Ann", sheet(hiding=Hiding(50, Cover.LOCAL)), (1, 1))
    field.add("Orc", sheet(), (9, 1), foe=True)
    field.start_fight(rolls(20, 30, 30))
    assert "seen coming" in field.log
    assert opening_ap(field) == [4, 4]


def test_a_hidden_foes_initiative_does_not_show_in_the_partys_ap():
    field = Field()
    field.add("Ann", sheet(), (1, 1))
    field.add("Orc", sheet(), (9, 1), foe=True, hidden=True)
    field.start_fight(rolls(10, 60))
    assert opening_ap(field) == [4, 4]


def test_ap_carry_over_and_grow_by_4_a_round_up_to_12():
    field = duel(ap=3, orc_ap=10)
    field.end_turn()
    field.end_turn()
    assert (field.state.fight.round, opening_ap(field)) == (2, [7, 12])


def test_a_turn_ends_with_the_last_ap_and_those_with_none_are_skipped():
    field = duel(ap=4)
    field.take("ann", "melee", dice=rolls(3))
    assert "Orc lets the turn go by" in field.log
    assert (field.state.fight.round, field.turn) == (2, "ann")


def test_the_order_goes_on_when_the_active_character_is_removed_or_everyone_is_down():
    field = duel(orc_ap=4)
    field.do(Remove(characters=("ann",)))
    field.end_turn()
    assert field.turn == "orc"
    field.do(Adjust(characters=("orc",), change=-100))
    field.end_turn()
    assert field.turn is None


def test_a_latecomer_rolls_for_a_place_and_opening_ap():
    field = duel()
    field.do(AddCreatures(creature="Fire-eater"), dice=rolls(18))
    assert opening_ap(field)[-1] == 2


def test_an_action_that_cannot_be_paid_for_says_so():
    field = duel(ap=4)
    with pytest.raises(Refused, match="Needs 8 AP"):
        field.take("ann", "melee", variation="called_shot")
    field["ann"].sheet.ap = 3
    assert field.why_not("ann", "melee") == "Needs 4 AP"


def test_a_watcher_strikes_a_foe_who_comes_close_and_pays_from_the_same_pool():
    field = duel(apart=3, ap=5, orc_ap=4)
    field.take("ann", "watch", when="adjacent", response="melee")
    field.take("orc", "run", path=[(3, 5)])
    field.answer("ann", "now")
    field.answer("orc", "pass", dice=rolls(36))
    assert (field["ann"].sheet.ap, field["orc"].sheet.health) == (1, 45)


def test_a_foes_ap_are_for_the_gm_alone():
    field = duel(orc_ap=3)
    rows = GAME.panels(field.situation)[0].items
    assert [field.state.say(row.detail, to_gm=False) for row in rows] == ["12 AP", ""]
    assert [field.state.say(row.detail, to_gm=True) for row in rows] == ["12 AP", "3 AP"]


def test_running_out_of_wind_costs_12_until_a_breath_is_caught():
    field = duel(sheet(SWORD, wind=2))
    field.take("ann", "melee", dice=rolls(3))
    assert field.forecast("ann", "melee")["Winded"] == "-12"
    field.take("ann", "catch_breath")
    assert (field["ann"].sheet.wind, field["ann"].sheet.ap) == (3, 7)
    assert "Winded" not in field.forecast("ann", "melee")


def test_a_new_character_takes_a_calling_a_talent_and_gear():
    field = Field()
    choices = {"calling": ["hunter"], "talent": ["bows"], "weapon": ["axe"], "armor": ["mail"]}
    field.do(CreateCharacter(name="Ann", entries=choices))
    made = field.situation.party[0].sheet
    assert (made.skills.bows, made.weapons[-1].name, made.armor.rating) == (30, "Axe", 15)


def test_a_custom_defence_is_offered_beside_the_printed_ones():
    field = duel(orc_ap=1)
    changes = {"name": "Sidestep", "cost": 1}
    field.state.custom_actions = [CustomAction(id="sidestep", base="dodge", changes=changes)]
    field.take("ann", "melee")
    assert field.question("orc").offers("sidestep").hint.split(" · ")[0] == "1 AP"


def test_sneakers_whom_everyone_has_noticed_spring_no_ambush():  # L16
    field = Field()
    field.add("Ann", sheet(hiding=Hiding(0, Cover.NONE, noticed={"orc": 0})), (1, 1))
    field.add("Orc", sheet(), (9, 1), foe=True)
    field.start_fight(rolls(30, 30))
    assert "ambush" not in field.log
