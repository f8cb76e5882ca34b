"""Clauses of the fighting actions, where they meet other rules."""

import pytest

from rules.engine.commands import EndFight, EndTurn, RollCheck
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import Values
from rules.engine.scenery import Door
from rules.games.world_saga import creation
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Skill
from tests.rules.games.world_saga.support import Saga, apart, duel, ordinary, paragon


def beaten(hero=None, foe=None):
    saga = duel(hero, foe or ordinary(Group.AXES))
    saga["foe"].sheet.tolerances.stamina = 0
    return saga


def test_a_foe_surrenders_on_their_own_turn_and_lets_go():  # L190
    saga = beaten()
    saga.mark("hero", Is.GRAPPLED, by="foe")
    saga.take("hero", "demand", dice=[5, 19])
    assert (saga.conditions("foe"), saga.lying) == ({"Cowed"}, [])
    saga.do(EndTurn(), dice=[5])
    assert (saga.conditions("foe"), saga.conditions("hero")) == ({"Surrendered"}, set())
    assert (len(saga.lying), saga.active) == (1, "hero")


def test_a_demand_is_met_if_the_fight_ends_first():  # L190
    saga = beaten()
    saga.take("hero", "demand", demand=Is.FLEEING, dice=[5, 19])
    saga.do(EndFight())
    assert (saga.conditions("foe"), saga.lying) == ({"Fleeing"}, [])


@pytest.mark.parametrize(
    ("groups", "x", "held", "offered"),
    [
        ((), 6, False, True),
        ((), 9, False, False),
        ((Group.AXES,), 9, False, True),
        ((Group.AXES,), 9, True, False),
        ((Group.BOWS,), 9, True, True),
    ],
)
def test_a_demand_needs_the_means_to_harm(groups, x, held, offered):  # L187
    saga = beaten(ordinary(*groups))
    saga["foe"].at = Point(x, 5)
    if held:
        saga.mark("hero", Is.GRAPPLED)
    assert ("demand" in saga.tray("hero")) == offered


def test_some_foes_cannot_be_commanded():  # L188
    saga = beaten(foe=ordinary(unyielding=True))
    saga.take("hero", "demand", dice=[5, 19])
    assert not saga.conditions("foe")


def test_a_prisoner_can_be_coerced():  # L190, L370
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.mark("foe", Is.SURRENDERED)
    saga.at_once("hero", "coerce", target="foe", dice=[5, 19])
    assert saga["foe"].has(Is.SWAYED)


def flurry_against_a_readied(response):
    saga = Saga()
    saga.add("Ally", paragon(Group.AXES), (7, 5))
    saga.add("Foe", paragon(Group.SMALL_BLADES), (6, 5), foe=True)
    saga.add("Hero", ordinary(), (6, 6))
    saga.fight().take("ally", "ready", when="hits_ally", response=response)
    saga.take("foe", "flurry", target="hero", dice=[7, 19])
    return saga


def test_a_shove_after_the_first_blow_of_a_flurry_prevents_the_second():  # L173, L602
    saga = flurry_against_a_readied("shove")
    saga.answer("ally", "now", dice=[5, 19])
    options = saga.question("ally").options
    saga.answer("ally", next(o.value for o in options if o.label == "Northwest"), dice=[3, 19])
    assert (len(saga.rolls("(Small Blades)")), saga.stamina("hero")) == (1, 16)


def test_so_does_a_disarm():  # L429, L602
    saga = flurry_against_a_readied("disarm")
    saga.answer("ally", "now", dice=[16, 19, 3])
    saga.answer("ally", "take", dice=[3, 19])
    assert len(saga.rolls("(Small Blades)")) == 1


def test_a_grapple_is_an_attack_to_whoever_is_ready_for_one():  # L55, L159
    saga = duel()
    saga.take("hero", "ready", when="attacks_me", response="strike")
    saga.take("foe", "grapple")
    assert saga.asked == ["hero"]


def test_what_needs_a_hold_cannot_be_readied():  # L161
    saga = duel(ordinary())
    saga.mark("foe", Is.GRAPPLED, by="hero")
    with pytest.raises(Refused, match="choose one of those offered"):
        saga.take("hero", "ready", response="wrestle")


@pytest.mark.parametrize("action", ["grapple", "shove", "trip", "disarm", "frighten", "remark"])
def test_a_struggle_or_a_shout_ends_hiding(action):  # L486
    saga = duel(foe=ordinary(Group.AXES))
    saga.mark("hero", Is.HIDDEN)
    saga.take("hero", action, dice=[19])
    assert not saga["hero"].has(Is.HIDDEN)


def test_deflect_counts_against_a_disarm():  # L425, L428
    saga = duel(foe=ordinary(Group.AXES))
    saga.take("hero", "deflect")
    saga.do(EndTurn())
    saga.take("foe", "disarm", dice=[2, 5])
    assert saga.target_number("Parry") == 10


def test_the_last_attention_is_stressful_even_if_the_act_is_foiled():  # L7
    saga = duel(paragon(), ordinary(Group.AXES))
    saga["foe"].sheet.tolerances.attention = 1
    saga.take("hero", "ready", when="acts", response="shove")
    saga.take("foe", "trip")
    saga.answer("hero", "now", dice=[5, 19])
    saga.answer("hero")
    assert ("Trip is lost" in saga.log, saga.conditions("foe")) == (True, {"Stressed"})


def test_greater_cover_helps_against_a_blast():  # L286
    saga = apart()
    saga.mark("hero", Is.COVER)
    saga.take("hero", "shelter")
    for check in ("blast", "reflexes"):
        saga.do(RollCheck(character="hero", check=check), dice=[2])
    assert [roll.bonus for roll in saga.rolls("Reflexes")] == [12, 8]


@pytest.mark.parametrize(("lore", "target"), [(Skill.CULTURE, 8), (Skill.GEOLOGY, 12)])
def test_the_foe_decides_the_lore_of_a_devise(lore, target):  # L414
    saga = duel(ordinary(training={Skill.GEOLOGY: 4}), ordinary(lore=lore))
    saga.take("hero", "devise", skill=Skill.GEOLOGY, dice=[19])
    assert saga.target_number(lore.label) == target


def test_a_broken_door_stands_open():  # L107
    saga = apart()
    saga.state.scene.doors["gate"] = Door(start=Point(5, 5), end=Point(5, 6), locked=True)
    saga.take("hero", "break", dice=[5])
    door = saga.state.scene.doors["gate"]
    assert (door.open, door.locked) == (True, False)


def test_a_new_character_has_only_so_many_points():
    defaults = {field.name: field.prefilled for field in creation.inputs(duel().situation)}
    table = Saga().situation

    def make(score):
        entries = defaults | {name: [str(score)] for name in creation.ATTRIBUTES[:6]}
        return creation.make(table, Values(table.read(list(creation.inputs(table)), entries, None)))

    assert make(9).tolerances.max_stamina == 13
    with pytest.raises(Refused, match="add up to 96, and the most is 78"):
        make(12)
