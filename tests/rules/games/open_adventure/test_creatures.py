"""The creatures of `npcs/`, the Challenges of `challenges/`, and equipment."""

import pytest

from rules.engine.actions import unavailable
from rules.engine.bosses import Boss, Part
from rules.engine.commands.content import StartEntry
from rules.engine.effects.language import GameTest, Harm, Outcome, Script
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.open_adventure import GAME, scores
from rules.games.open_adventure.kinds import CHALLENGE, LINEAGE
from rules.games.open_adventure.sheet import ArmorClass, Gear, Kind, Range, Trait, Weapon
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Edge, Perk, Talent
from tests.rules.games.open_adventure.support import carried, ready


def roll_high(t):
    t.chance.die = lambda sides: min(sides - 1, 5)


def settle(t):
    while t.prompts:
        t.answer(t.asked[0])


@pytest.mark.parametrize("creature", GAME.bestiary, ids=lambda each: each.name)
def test_every_creature_attacks_and_uses_what_it_can(t, creature):
    roll_high(t)
    t.add("It", creature.sheet, (4, 5), foe=True)
    start = t.state
    arms = [each for each in creature.sheet.weapons if "area" not in each.keys]
    for weapon in arms:
        t.state = start
        t.take("it", "attack", target="ann", weapon=weapon.id)
        assert f"({weapon.name})" in t.log
    abilities = [each for each in t.situation.actions_of(t["it"]) if each.id.startswith("ability")]
    assert arms or any(each.attack for each in abilities)
    for action in abilities:
        t.state, t.pauses = start, []
        if not unavailable(t.situation, t["it"], action):
            told = len(t.events)
            t.take("it", action.id, area=(6, 5), place=(2, 2), path=[(3, 5)])
            settle(t)
            assert action.name in " ".join(event.text for event in t.events[told:])


def test_kobolds_and_wolves_fight_better_together(t):
    for name, alone, together in (("Kobold", 4, 5), ("Wolf", 5, 6)):
        t.creature(name, (4, 5), "A")
        assert t.score("a", "attack", target="ann") == alone
        t.creature(name, (4, 4), "B")
        assert t.score("a", "attack", target="ann") == together
        del t.state.characters["b"]


def test_three_bandits_have_courage(t):
    for count, armor in enumerate((0, 0, 1)):
        t.creature("Bandit", (1, count), f"B{count}")
        assert scores.armor(t.situation, t["b0"], Kind.SPIRIT) == armor


def test_orcs_hate_elves(t):
    t.creature("Orc", (4, 5), "Raider")
    t["ann"].sheet.abilities = GAME.content.get(LINEAGE, "elf").copy().abilities
    assert [t.score("raider", "attack", target=each) for each in ("ann", "bo")] == [6, 5]


@pytest.mark.parametrize(
    ("name", "types", "lost"),
    [("Skeleton", "", 4), ("Skeleton", "piercing", 2), ("Ghost", "", 0), ("Ghost", "magic", 8)],
)
def test_what_a_weapon_counts_as_decides_what_it_does(t, name, types, lost):
    full = t.creature(name, (4, 5), "It").sheet.stats.points
    t["ann"].sheet.weapons = [Weapon(types=types)]
    t.take("ann", "attack", target="it", dice=[8, 2])
    assert t.stats("it").points == full - lost


def test_a_zombie_gets_up_twice(t):
    t.creature("Zombie", (4, 5))
    for points in (4, 2, 0):
        t.stats("zombie").points = 0
        t.operate("round")
        assert t.stats("zombie").points == points


def test_a_zombies_bite_infects_by_the_points_lost(t):
    t.creature("Zombie", (4, 5))
    t.take("zombie", "grab", target="ann", dice=[5])
    t.use("zombie", "Infectious Bite", dice=[5, 3])
    assert (t.stats("ann").points.body, t["ann"].has("own:infected")) == (9 - 4, True)
    assert t["ann"].has(Status.GRABBED)


def test_a_troll_regenerates_against_the_round(t):
    t.creature("Troll", (1, 1)).sheet.stats.points = 10
    t.fight()
    t.turn_of("troll")
    t.use("troll", "Regenerate", dice=[7])
    assert t.stats("troll").points == 10 + 7 - 1


def test_the_dragon_has_two_major_actions(t):
    t.creature("Ancient Red Dragon", (4, 5), "Dragon")
    assert [scores.defense(t.situation, t["dragon"], kind) for kind in Kind] == [8, 18, 5]
    roll_high(t)
    t.start_fight()
    assert t.state.fight.active == "dragon"
    for target in ("ann", "bo"):
        t.take("dragon", "attack", target=target)
    assert t.state.fight.active != "dragon"


def test_a_bosss_part_is_hit_and_destroyed_apart(t):
    t["orc"].sheet.boss = numbered(Boss(parts=[Part(name="Arm", health=3)]))
    t.fight()
    (arm,) = (each.id for each in t.situation.present if each.part_of)
    t.take("ann", "attack", target=arm, dice=[7])
    assert t.stats("orc").points == 12
    assert not any(each.part_of and not GAME.is_down(each) for each in t.situation.present)


def begin(t, name):
    t.do(StartEntry(kind="challenge", entry=name))
    return t.state.local.challenges[-1]


@pytest.mark.parametrize("entry", GAME.content.of(CHALLENGE), ids=lambda each: each.id)
def test_every_challenge_can_be_failed_and_overcome(t, entry):
    challenge = begin(t, entry.id)
    challenge.secret = False
    way = next(each for each in challenge.approaches if each.reduces)
    picked = f"{challenge.id}/{way.id}"
    assert t.forecast("ann", "overcome", challenge=picked)["Difficulty"] == str(way.difficulty)
    t.chance.die = lambda sides: 2
    t.take("bo", "overcome", challenge=picked)
    t.operate("round")
    faces = iter([8, 8, 8, 2])
    t.chance.die = lambda sides: next(faces)
    t.take("ann", "overcome", challenge=picked)
    assert t.state.local.challenges[0].points == 0


def test_an_avalanche_buries_the_party_after_four_rounds(t):
    begin(t, "survive-the-avalanche").points = 3
    for _ in range(5):
        t.operate("round")
    assert t.stats("ann").points.body == t.stats("bo").points.body == 9 - 3
    assert t.why_not("ann", "overcome")


def test_a_spiked_pit_hurts_twice(t):
    t.operate("set_off", challenge=begin(t, "trap-spiked-pit").id, targets=["ann"], dice=[7, 4])
    assert t.stats("ann").points.body == 9 - (12 - 7) - (6 - 4)


def test_fireblood_burns_until_an_antitoxin_is_drunk(t):
    t.operate("set_off", challenge=begin(t, "poison-fireblood").id, targets=["ann"])
    t.operate("round")
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (8, 9)
    assert t.forecast("ann", "attack")["Fireblood"] == "+1 DS"
    t["bo"].sheet.gear = numbered([carried("Antitoxin (vial)")])
    t.use("bo", "Antitoxin", target="ann")
    assert (t["ann"].conditions, t["bo"].sheet.gear) == ([], [])


def test_a_disarmed_weapon_is_picked_up_for_a_minor_action(t):
    t["orc"].sheet.weapons = numbered([ready("Mace")])
    t.fight()
    t.take("ann", "disarm", dice=[2, 7])
    t.take("ann", "equip")
    assert ([each.name for each in t["ann"].sheet.in_hand], t.state.scene.piles) == (["Mace"], [])
    assert t.state.fight.active == "bo"


def test_damage_spoils_a_weapon_and_a_shield(t):
    t["ann"].sheet.weapons, t["ann"].sheet.gear = [ready("Mace")], [ready("Medium shield")]
    t["ann"].sheet.weapons[0].damage, t["ann"].sheet.gear[0].damage = 7, 3
    assert t.forecast("ann", "attack")["Damaged"] == "+2 DS"
    assert t.forecast("orc", "attack", target="ann")["Body Defense"] == "3"


def test_a_longsword_parries_and_is_versatile(t):
    t["ann"].sheet.weapons = [ready("Longsword")]
    assert t.forecast("orc", "attack", target="ann")["Body Defense"] == "4"
    t.take("ann", "attack", dice=[5])
    assert t.stats("orc").points == 12 - (5 - 3 + 1 + 1)


def test_a_copys_outcome_knows_the_effect(t):
    script = Script(outcomes=(Outcome(effects=(Harm("@die", "mind"),)),))
    t.invent("Sear", script, base="attack")
    t.take("ann", "sear", dice=[5])
    assert t.stats("orc").points == 12 - 2 - 2


def test_fireblood_lowers_the_most_body_points_until_it_is_cured(t):
    t.operate("set_off", challenge=begin(t, "poison-fireblood").id, targets=["ann"])
    for control in ("round", "round", "rest_hour"):
        t.operate(control)
    assert (t.stats("ann").points.body, t.stats("ann").full(Kind.BODY)) == (7, 7)
    t["bo"].sheet.gear = numbered([carried("Antitoxin (vial)")])
    t.use("bo", "Antitoxin", target="ann")
    assert (t.stats("ann").points.body, t.stats("ann").full(Kind.BODY)) == (7, 9)


def test_curing_a_poison_does_not_stabilize_the_dying(t):
    t.operate("set_off", challenge=begin(t, "poison-fireblood").id, targets=["ann"])
    t.stats("ann").points.body = 1
    t.operate("round", dice=[1])
    t["bo"].sheet.gear = numbered([carried("Antitoxin (vial)")])
    t.use("bo", "Antitoxin", target="ann")
    assert {each.key for each in t["ann"].conditions} == {Status.DYING, Status.PRONE}


def test_a_treat_lifts_filth_fever_for_a_day(t):
    fever = begin(t, "disease-filth-fever")
    t.operate("set_off", challenge=fever.id, targets=["ann"], dice=[3])
    t.take("bo", "overcome", challenge=f"{fever.id}/{fever.approaches[1].id}", dice=[6])
    assert "Filth fever" not in t.forecast("ann", "attack")
    t.operate("round")
    assert t.forecast("ann", "attack")["Filth fever"] == "+1 DS"
    assert t.state.local.challenges[0].points == 5


@pytest.fixture
def arm(t):
    t["orc"].sheet.boss = numbered(Boss(parts=[Part(name="Arm", health=9)]))
    t.fight()
    return next(each.id for each in t.situation.present if each.part_of)


def test_a_part_has_what_the_boss_wears_and_resists(t, arm):
    t["orc"].sheet.gear = numbered([Gear(protection=2, worn_as=ArmorClass.LIGHT, held=True)])
    t["orc"].sheet.abilities = numbered([Talent(perks=(Perk(Edge.RESISTS_MUNDANE),))])
    t.take("ann", "attack", target=arm, dice=[7])
    assert t.stats(arm).points == 9 - (7 - 3 - 2) // 2


@pytest.mark.parametrize("action", ["grab", "shove"])
def test_a_part_cannot_be_moved_by_itself(t, arm, action):
    with pytest.raises(Refused, match="Target"):
        t.take("ann", action, target=arm)


def test_a_part_hides_with_the_boss(t, arm):  # L370
    t.mark("orc", Status.HIDING)
    assert t.why_not("ann", "attack")


def test_a_boss_opposes_a_sneak_once(t, arm):  # L658
    assert t.forecast("ann", "sneak")["Opposed Reaction"] == "d6!"


def test_a_part_dives_with_the_boss(t, arm):  # L74
    t["orc"].at = t[arm].at = Point(12, 5)
    t["ann"].sheet.weapons = numbered([Weapon(trait=Trait.AREA, range=Range.STONE_THROW)])
    t.take("ann", "attack_area", at=(12, 5), dice=[8, 1, 4])
    assert (t.stats("orc").points, t.stats(arm).points) == (12, 9)


def test_a_difficulty_from_the_boldest_foe_is_as_secret_as_that_foe(t):
    roar = Script(roll=GameTest("presence", difficulty="@boldest_foe"))
    t["ann"].sheet.abilities = numbered([Talent(name="Roar", script=roar)])
    t.use("ann", "Roar", dice=[6])
    assert t.events[-1].text == "Ann tries Roar: success."  # The players are not told the 5.
