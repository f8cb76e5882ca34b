"""A party that is split over scenes, and characters who leave in the middle of something."""

import copy

import msgspec
import pytest

from rules.engine import runner
from rules.engine.commands import EndTurn, Operate, Remove, RemoveRow, StartFight
from rules.engine.commands.travelling import CatchUp, Depart
from rules.engine.lights import Lighting
from rules.engine.runner import Answer
from rules.games.world_saga.sheet import Injury
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Mode
from rules.games.world_saga.world import Keg, Project
from tests.rules.games.world_saga.support import Loaded, Saga, duel, ordinary, paragon
from tests.rules.games.world_saga.test_time import panel, party


def split(mode=Mode.JOURNEY):
    here, there = party(mode), Saga()
    there.add("Scout", paragon(), (5, 5))
    there.local.mode = mode
    return here, there


def pass_time(here, there, control, *, dice=(), dice_there=()):
    """Press a button on one scene, and have the other follow as the server would."""
    here.chance.faces.extend(dice)
    request = Operate(control=control)
    outcome = runner.run(here.game, here.state, (), request, chance=here.chance, salt="time")
    assert not here.chance.faces
    here.state, there.state.world = outcome.state, copy.deepcopy(outcome.state.world)
    for span in outcome.elapsed:
        there.do(CatchUp(span=span), dice=dice_there, attended=False)
    here.state.world = copy.deepcopy(there.world)


def test_a_fight_leaves_nothing_in_what_the_scenes_share():
    saga = duel()
    saga.take("hero", "drop")
    saga.do(EndTurn())
    assert (len(saga.lying), saga.state.fight.order.done) == (1, ["hero", "foe"])
    assert saga.world == Saga().world


def test_each_scene_has_its_own_mode_and_light():
    here, there = split(Mode.EXPLORATION)
    there.state.world = here.world
    here.operate("sojourn")
    here.state.scene.lighting = Lighting.DARK
    assert "brew" in here.tray("hero") - there.tray("scout")
    assert there.state.scene.lighting is Lighting.BRIGHT


def test_a_day_passes_once_and_everyone_sleeps_and_eats_once():
    here, there = split()
    there["scout"].sheet.injuries = [Injury("Arm", 3)]
    pass_time(here, there, "next_day", dice=[5], dice_there=[5])
    world = here.world
    assert (world.day, world.activities, world.steps) == (2, 0, 1)
    assert (world.stores.dry_rations, world.stores.water) == (10, 10)
    assert (there.stamina("scout"), there["scout"].sheet.injuries[0].left) == (40, 2)
    assert "reflect" in there.tray("scout")
    pass_time(here, there, "next_day", dice=[5], dice_there=[5])
    assert len(there.rolls("Resilience")) == 2


def test_what_is_declared_elsewhere_takes_the_same_period():
    here, there = split()
    here.take("hero", "forage")
    there.take("scout", "guide")
    pass_time(here, there, "next_period", dice=[2], dice_there=[5])
    assert (here.world.activities, here.world.stores.vegetables) == (36, 1)
    assert (here.local.journey.hexes, there.local.journey.hexes) == (0, 2)
    assert (here["hero"].sheet.today.periods, there["scout"].sheet.today.periods) == (0, 1)


def test_a_meal_feeds_only_those_on_the_scene():
    here, there = split()
    here.world.stores.meat = 1
    here.take("hero", "cook")
    pass_time(here, there, "next_day", dice=[5, 5], dice_there=[5])
    assert (here.world.stores.meat, here.world.stores.dry_rations) == (0, 11)
    assert not here["hero"].sheet.today.fed


def test_a_night_elsewhere_neither_rests_nor_wakes_those_in_a_fight():
    here, there = party(Mode.JOURNEY), duel()
    there.mark("foe", Is.UNCONSCIOUS)
    order = there.state.fight.order
    pass_time(here, there, "next_day", dice=[5])
    assert (there.active, there.state.fight.order, there.stamina("hero")) == ("hero", order, 20)
    assert (there.conditions("hero"), there.conditions("foe")) == (set(), {"Unconscious"})
    assert here.world.stores.dry_rations == 10


def test_a_keg_ferments_once_a_day_and_its_brewer_taps_it():
    here, there = split(Mode.SOJOURN)
    here.world.kegs = [Keg(days=2, brewer="scout", id="ale")]
    pass_time(here, there, "next_day", dice=[5], dice_there=[5])
    assert here.world.kegs[0].days == 1
    pass_time(here, there, "next_day", dice=[5], dice_there=[5, 5])
    assert (here.world.kegs, here.world.stores.alcohol) == ([], 8)
    assert "Scout taps the keg" in there.log


def test_a_keg_whose_brewer_is_nowhere_is_tapped_a_day_later():
    saga = party(Mode.SOJOURN)
    saga.world.kegs = [Keg(days=1, brewer="nobody", id="ale")]
    saga.operate("next_day", dice=[5])
    saga.operate("next_day", dice=[5, 5])
    assert saga.world.stores.alcohol == 8


def test_whoever_leaves_a_fight_leaves_only_a_spent_turn_and_takes_no_clock_along():
    saga = party(Mode.JOURNEY, ally=True)
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.take("hero", "forage")
    saga.fight()
    saga.take("hero", "exploit", dice=[2])
    outcome = runner.run(
        saga.game, saga.state, (), Depart(characters=("hero",)), chance=saga.chance, salt="go"
    )
    outcome.state.fight.order.done.remove("hero")
    outcome.state.local.imperilled.remove("hero")
    assert b"hero" not in msgspec.json.encode((outcome.state.local, outcome.state.fight))
    assert outcome.departed[0].conditions == []


def test_a_guide_who_has_left_no_longer_holds_the_post():
    saga = party(Mode.JOURNEY, ally=True)
    saga.take("hero", "guide")
    saga.do(Depart(characters=("hero",)))
    saga.take("ally", "guide")
    assert panel(saga, "Declared") == {"Ally": "Guide"}
    assert [plan.character for plan in saga.local.declarations] == ["ally"]


@pytest.mark.parametrize("removed", ["hero", "ally"])
def test_someone_removed_during_initiative_gets_no_place(removed):
    saga = party(Mode.EXPLORATION, ally=True)
    saga.state.options.real_dice, saga.chance = True, Loaded()
    saga.do(StartFight())
    saga.do(Remove(characters=(removed,)))
    while saga.prompts:
        saga.do(Answer(prompt=saga.prompts[0].id))
    assert removed.encode() not in msgspec.json.encode(saga.local)
    assert saga.active == ({"hero", "ally"} - {removed}).pop()


def test_a_weapon_is_not_wrested_from_someone_who_has_left_with_it():
    saga = duel(paragon(Group.AXES), ordinary(Group.FLAILS))
    saga.take("hero", "disarm", dice=[16, 19, 3])
    saga.do(Remove(characters=("foe",)))
    saga.chance = Loaded()
    saga.answer("hero", "take")
    assert (len(saga["hero"].sheet.weapons), saga.lying) == (1, [])


def test_a_project_that_another_scene_finishes_meanwhile_is_not_made_twice():
    saga = party(Mode.SOJOURN)
    saga.world.crafts = [Project("Helm", days=1, id="helm")]
    saga.state.options.real_dice = True
    saga.at_once("hero", "create", project="helm")
    saga.world.crafts = []
    saga.answer("hero", dice=[5])
    assert (saga.asked, saga["hero"].sheet.pack) == ([], [])


def test_a_declaration_keeps_to_its_project_among_namesakes():
    saga = party(Mode.SOJOURN)
    saga.world.crafts = [Project("Helm", days=9, id=key) for key in "abc"]
    saga.take("hero", "create", project="b")
    saga.do(RemoveRow(path="world.crafts", row="a"))
    saga.operate("next_day", dice=[5, 5])
    assert [(project.id, project.days) for project in saga.world.crafts] == [("b", 7), ("c", 9)]


def test_two_can_begin_one_amenity_together():
    saga = party(Mode.JOURNEY, ally=True)
    saga.local.camp.pitched, saga.world.stores.wood = True, 4
    for who in ("hero", "ally"):
        saga.take(who, "build", project="smoker")
    saga.operate("next_period", dice=[2, 2])
    assert (saga.local.camp.smoker, saga.world.stores.wood) == (True, 0)


def test_a_leavers_declaration_and_cover_stay_behind():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "forage")
    saga.mark("hero", Is.COVER)
    leaving = Depart(characters=("hero",))
    outcome = runner.run(saga.game, saga.state, (), leaving, chance=saga.chance, salt="away")
    assert (outcome.state.local.declarations, outcome.departed[0].conditions) == ([], [])
