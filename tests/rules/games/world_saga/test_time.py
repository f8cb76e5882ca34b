"""Exploration, Journey and Sojourn: declarations, stores, clocks and limits."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Adjust, OpenSample
from rules.engine.errors import Refused
from rules.games.world_saga.sheet import Armour, Injury, Kit
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Mode, Skill, Tool
from rules.games.world_saga.world import Piece, Writing
from tests.rules.games.world_saga.support import Saga, ordinary, paragon


def party(mode, hero=None, *, ally=False):
    saga = Saga()
    saga.add("Hero", hero or paragon(), (5, 5))
    if ally:
        saga.add("Ally", ordinary(), (4, 5))
    saga.local.mode = mode
    return saga


def panel(saga, title):
    found = next(each for each in saga.game.panels(saga.situation) if each.title == title)
    return {saga.state.say(item.label, to_gm=False): item.detail for item in found.items}


def wound(saga, who):
    saga.do(Adjust(characters=(who,), change=-10))


def test_the_tray_follows_the_mode():
    saga = party(Mode.EXPLORATION)
    assert {"search", "bluff"} <= saga.tray("hero")
    assert not {"strike", "hunt", "brew", "breathe"} & saga.tray("hero")
    saga.operate("journey")
    assert {"guide", "hunt", "cook"} <= saga.tray("hero")
    saga.operate("sojourn")
    assert "brew" in saga.tray("hero")


def test_a_day_of_travel_ends_in_a_cooked_meal():
    saga = Saga()
    saga.do(OpenSample(sample="long_fen"))
    ids = {character.name: character.id for character in saga.situation.party}
    plans = {"Bram": "Cook", "Teasel": "Hunt", "Isaure": "Forage", "Granny Osk": "Guide"}
    for name, action in plans.items():
        saga.take(ids[name], action.lower())
    assert panel(saga, "Declared") == plans
    guide, hunt, forage, cook, rests = [5, 5], [5, 5, 3], [2], [5], [2] * 4
    saga.operate("next_day", dice=guide + hunt + forage + cook + rests)
    stores = saga.world.stores
    assert saga.local.journey.hexes == 4
    assert (stores.meat, stores.hide, stores.vegetables) == (0, 1, 3)
    assert (stores.dry_rations, stores.water) == (8, 12)
    assert saga.rolls("Resilience")[0].bonus == 8 + 4
    assert panel(saga, "Journey")["Time"] == "Day 2, Morning, 06:00"


def test_a_declaration_waits_for_a_step_that_is_long_enough_and_can_be_changed():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "quarry")
    saga.take("hero", "forage")
    saga.take("hero", "refocus")
    saga.operate("next_activity", dice=[5])
    assert panel(saga, "Declared") == {"Hero": "Forage"}
    saga.operate("next_period", dice=[2])
    assert (saga.world.stores.vegetables, saga.world.stores.stone) == (1, 0)


def test_the_gm_can_clear_the_declarations():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "forage")
    saga.operate("clear")
    assert panel(saga, "Declared") == {"Hero": "Nothing yet"}


@pytest.mark.parametrize(("dice", "fed"), [([2, 5], True), ([19], False)])
def test_a_meal_can_be_declared_on_an_empty_larder(dice, fed):
    saga = party(Mode.JOURNEY)
    saga.take("hero", "cook")
    saga.take("hero", "forage")
    saga.operate("next_period", dice=dice)
    assert saga["hero"].sheet.today.fed == fed
    assert ("Needs 1 Meat or Vegetables or Grain" in saga.log) != fed


def test_cooking_without_tools_is_at_minus_two():
    saga = party(Mode.JOURNEY, ordinary())
    saga.world.stores.grain = 1
    saga.at_once("hero", "cook", dice=[2])
    assert saga.target_number("(Culinary)") == 6


@pytest.mark.parametrize(("road", "hexes"), [(True, 2), (False, 0)])
def test_a_trek_needs_a_guide_or_a_road(road, hexes):
    saga = party(Mode.JOURNEY)
    saga.local.land.road = road
    saga.take("hero", "trek")
    saga.operate("next_period")
    assert saga.local.journey.hexes == hexes


def test_past_two_periods_everyone_marches_at_minus_two_and_then_minus_four():
    saga = party(Mode.JOURNEY, ordinary(), ally=True)
    saga.local.land.road = True
    for dice in ([], [], [2, 2], [2, 2]):
        saga.take("hero", "guide")
        saga.operate("next_period", dice=dice)
    assert [roll.bonus for roll in saga.rolls("Athletics")] == [6, 6, 4, 4]
    assert (saga.local.journey.hexes, saga.conditions("hero")) == (8, {"Weary"})


def test_a_lost_guide_leads_off_in_a_random_direction():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "guide")
    saga.operate("next_period", dice=[20, 4])
    assert "wanders 2 hexes straight back" in saga.log


def test_the_hungry_and_the_sleepless_are_weary():
    saga = party(Mode.JOURNEY)
    saga.world.stores.dry_rations = 0
    saga.operate("next_day", dice=[5])
    assert saga.conditions("hero") == {"Weary"}
    saga = party(Mode.JOURNEY)
    saga.state.house.travel.rest_unasked = False
    saga.operate("next_day")
    assert (saga.conditions("hero"), saga.world.stores.dry_rations) == ({"Weary"}, 11)


@pytest.mark.parametrize(("kits", "target"), [([], 8 + 2 - 4), ([Kit(tool=Tool.TENT)], 8 + 2)])
def test_rest_depends_on_the_campsite_and_on_weather_without_a_tent(kits, target):
    saga = party(Mode.JOURNEY, ordinary(kits=kits))
    saga.local.land.foul_weather = True
    saga.take("hero", "camp")
    saga.operate("next_day", dice=[5, 2, 19])
    assert saga.target_number("Resilience") == target
    assert "Something finds the camp." in saga.log.replace(saga.public_log, "")


def test_reflect_comes_once_and_only_straight_after_a_full_sleep():
    saga = party(Mode.JOURNEY)
    assert "reflect" not in saga.tray("hero")
    saga.operate("next_day", dice=[5])
    saga.at_once("hero", "reflect", dice=[5])
    with pytest.raises(Refused, match="Once a day"):
        saga.take("hero", "reflect")
    saga.operate("next_activity")
    assert "reflect" not in saga.tray("hero")


def test_breathe_can_be_repeated_for_an_hour():
    saga = party(Mode.EXPLORATION)
    wound(saga, "hero")
    for _ in range(6):
        saga.take("hero", "breathe")
        saga.operate("next_activity", dice=[2])
    assert (saga.stamina("hero"), "breathe" in saga.tray("hero")) == (22, False)


def test_an_interrupted_breather_cannot_be_resumed():
    saga = party(Mode.EXPLORATION)
    wound(saga, "hero")
    saga.take("hero", "breathe")
    saga.operate("next_activity", dice=[2])
    saga.operate("next_activity")
    assert "breathe" not in saga.tray("hero")


def test_an_expert_mends_two_with_one_roll_and_each_only_once():
    healer = ordinary(training={Skill.HEALING: 4}, kits=[Kit(tool=Tool.HEALER)])
    saga = party(Mode.EXPLORATION, healer, ally=True)
    wound(saga, "hero")
    wound(saga, "ally")
    saga.take("hero", "mend", targets=["hero", "ally"])
    saga.operate("next_activity", dice=[9])
    assert (saga.stamina("hero"), saga.stamina("ally")) == (19, 19)
    assert "mend" not in saga.tray("hero")


def test_an_injury_is_treated_once_a_day_and_heals_by_the_day():
    saga = party(Mode.JOURNEY, ally=True)
    saga["ally"].sheet.injuries = [Injury("Arm", 2), Injury("Leg", 5)]
    saga.take("hero", "treat")
    saga.operate("next_period", dice=[2, 2])
    assert (saga.target_number("Healing"), "treat" in saga.tray("hero")) == (16, False)
    saga.operate("next_day", dice=[2, 2])
    assert panel(saga, "Countdowns") == {"Ally: Leg": "Recovery Days: 4"}
    assert "treat" in saga.tray("hero")


def test_a_keg_ferments_day_by_day():
    saga = party(Mode.SOJOURN)
    with pytest.raises(Refused, match="Needs 1 Empty Kegs"):
        saga.take("hero", "brew")
    stores = saga.world.stores
    stores.empty_kegs, stores.grain, stores.vegetables = 1, 6, 5
    saga.take("hero", "brew")
    saga.operate("next_day", dice=[1, 1, 5])
    assert panel(saga, "Countdowns") == {"Keg": "Fermenting Days: 1"}
    assert panel(saga, "Stores") == {"Vegetables": "1", "Dry Rations": "12", "Water": "2"}
    saga.operate("next_day", dice=[5, 5])
    assert (saga.world.stores.alcohol, saga.world.stores.empty_kegs) == (8, 1)


def test_fine_alcohol_steadies_the_nerves_for_an_activity():
    saga = party(Mode.EXPLORATION, ordinary())
    saga.world.stores.fine_alcohol, saga["hero"].sheet.tolerances.courage = 1, 0
    saga.take("hero", "drink")
    saga.operate("fear", dice=[19])
    assert saga.target_number("Resolve") == 10
    assert saga.conditions("hero") == {"Merry 2", "Emboldened 1"}
    assert "Hopeless" not in [each.title for each in saga.game.badges(saga.situation, saga["hero"])]
    saga.operate("next_activity")
    assert not saga.conditions("hero")


def test_a_finished_smoker_serves_until_the_party_moves_on():
    saga = party(Mode.JOURNEY)
    saga.local.camp.pitched, saga.world.stores.wood = True, 4
    saga.take("hero", "build", project="smoker")
    saga.operate("next_period", dice=[5])
    assert (saga.local.camp.smoker, saga.world.stores.wood, saga.local.buildings) == (True, 0, [])
    saga.take("hero", "guide")
    saga.operate("next_period", dice=[5])
    assert not saga.local.camp.smoker


def test_a_crafted_item_spends_its_material_once_and_joins_the_pack():
    saga = party(Mode.SOJOURN)
    saga.world.stores.leather = 3
    plan = {"name": "Boots", "craft": Skill.TEXTILES, "days": 3, "material": "leather", "units": 2}
    saga.at_once("hero", "create", dice=[5], **plan)
    assert panel(saga, "Countdowns") == {"Boots": "Crafting Days: 1"}
    saga.at_once("hero", "create", dice=[2])
    assert (saga["hero"].sheet.pack[0].name, saga.world.stores.leather) == ("Boots", 1)
    assert len(saga.rolls("(Textiles)")) == 2


def test_a_repair_takes_one_dent_out_of_an_allys_armour():
    saga = party(Mode.EXPLORATION, ally=True)
    saga["ally"].sheet.armour = Armour("Mail", 4, dents=2)
    saga.at_once("hero", "repair", dice=[5])
    assert saga["ally"].sheet.armour.dents == 1


def test_ensnaring_without_supplies_costs_the_tools_and_nimble_pursuers_lose_nothing():
    saga = party(Mode.JOURNEY)
    saga.local.journey.tracking = 5
    saga.at_once("hero", "ensnare", dice=[5, 10])
    assert (saga["hero"].sheet.kit(Tool.ENSNARING), saga.local.journey.tracking) == (None, 5)


def test_a_written_piece_helps_once():
    saga = party(Mode.SOJOURN, ordinary())
    saga.world.writings = [Writing(Piece.PERFORMANCE, 3)]
    saga.at_once("hero", "entertain", written=True, dice=[5])
    assert (saga.target_number("Perform"), saga.world.writings) == (11, [])


def test_doubtful_food_may_afflict_someone_in_secret():
    saga = party(Mode.JOURNEY)
    saga.world.stores.doubtful_vegetables = 1
    saga.at_once("hero", "cook", dice=[1, 1, 5])
    assert saga["hero"].marked(Is.AFFLICTED)[0].secret
    assert "Afflicted" not in saga.public_log


def test_a_remedy_helps_with_the_nights_test_against_an_affliction():
    saga = party(Mode.SOJOURN, ally=True)
    saga.mark("ally", Is.AFFLICTED)
    saga.take("hero", "remedy")
    saga.operate("next_day", dice=[12, 2, 2, 11])
    assert (saga.target_number("Resilience"), saga.conditions("ally")) == (12, set())


def what_players_see(action, die, *, afflicted=False):
    saga = party(Mode.EXPLORATION, ally=True)
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    if afflicted:
        saga.mark("ally", Is.AFFLICTED, secret=True)
    saga.take("hero", action, target="ally" if action == "diagnose" else "foe")
    opposed = action not in ("diagnose", "examine", "recall")
    saga.operate("next_activity", dice=[die, *[19] * opposed])
    waited = saga.asked
    if waited:
        saga.answer(None, words="It was the butler.")
    marks = [mark for c in saga.situation.present for mark in c.conditions if not mark.secret]
    marks = [replace(mark, id="") for mark in marks]  # Ids are salted, and say nothing.
    return [event for event in saga.events if not event.secret], marks, waited


@pytest.mark.parametrize(
    ("action", "die"),
    [
        *((action, 1) for action in ("bluff", "impersonate", "impress", "coerce", "reason")),
        ("examine", 20),
        ("recall", 20),
    ],
)
def test_an_outcome_that_deceives_looks_just_like_a_success(action, die):
    deceived = what_players_see(action, die)
    assert deceived == what_players_see(action, 12)
    assert not any(event.rolls for event in deceived[0])


@pytest.mark.parametrize("afflicted", [True, False])
def test_a_wrong_diagnosis_looks_like_a_right_one_of_the_opposite_case(afflicted):
    wrong = what_players_see("diagnose", 20, afflicted=afflicted)
    assert wrong == what_players_see("diagnose", 7, afflicted=not afflicted)
