import pytest

from rules.engine.commands import EndFight, Mark
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.break_rpg.conditions import Status


def wager(arena, dice, **terms):
    arena.take("ann", "attack_stunt", target="orc", effect="prone")
    arena.answer(None, "offer", **terms)
    arena.answer("ann", "accept", dice=dice)


def trick(arena, ruling, dice=(), by="ann", target="orc", effect="blinded", words="", **terms):
    arena.take(by, "combat_trick", target=target, effect=effect, words=words)
    arena.answer(None, ruling, dice=dice, **terms)


def test_a_stunt_that_hits_deals_damage_and_its_result(duel):
    wager(duel, [10])
    assert (duel.hearts("orc"), duel["orc"].has(Status.PRONE)) == (2, True)


def test_a_stunt_that_misses_brings_the_agreed_failure(duel):
    wager(duel, [9], failure_effect="blinded")
    assert duel["ann"].has(Status.BLINDED)
    assert (duel.hearts("orc"), duel["orc"].conditions) == (3, [])


def test_a_critical_stunt_takes_an_extra_heart_with_no_choice(duel):
    wager(duel, [20])
    assert (duel.asked, duel.hearts("orc"), duel["orc"].has(Status.PRONE)) == ([], 1, True)


def test_a_critically_failed_stunt_costs_a_heart_as_well(duel):
    wager(duel, [1])
    duel.answer("ann", "heart")
    assert (duel.hearts("ann"), duel["ann"].has(Status.PRONE)) == (2, True)


def test_the_gm_can_accept_a_counter(duel):
    duel.take("ann", "attack_stunt")
    duel.answer(None, "offer", failure_effect="disarmed")
    duel.answer("ann", "counter", failure_effect="pushed")
    duel.answer(None, "offer", dice=[5])
    assert duel["ann"].at == Point(3, 5)


def test_haggling_goes_back_and_forth_but_not_for_ever(duel):
    duel.take("ann", "attack_stunt")
    for _ in range(2):
        duel.answer(None, "offer", failure_effect="disarmed")
        duel.answer("ann", "counter", failure_effect="pushed")
    duel.answer(None, "offer", failure_effect="disarmed")
    assert [option.value for option in duel.question("ann").options] == ["accept", "plain"]


@pytest.mark.parametrize("refuser", [None, "ann"])
def test_no_agreement_makes_it_a_plain_attack(duel, refuser):
    duel.take("ann", "attack_stunt")
    if refuser:
        duel.answer(None, "offer")
    duel.answer(refuser, "plain", dice=[10])
    assert (duel.hearts("orc"), duel["orc"].conditions, duel["orc"].sheet.wise_to) == (2, [], [])


def test_the_same_stunt_again_is_at_a_disadvantage(duel):
    wager(duel, [5], failure_effect="words")
    duel.turn_of("ann")
    assert duel.odds("ann", "attack_stunt")["To hit"] == "30.2%"
    wager(duel, [15, 5])
    assert duel.hearts("orc") == 3


def test_the_gm_can_waive_or_forbid_a_repeated_stunt(duel):
    wager(duel, [5], failure_effect="words")
    duel.turn_of("ann")
    wager(duel, [5], failure_effect="words", repeat="altered")
    duel.turn_of("ann")
    duel.take("ann", "attack_stunt")
    duel.answer(None, "offer", repeat="useless", dice=[10])
    assert (duel.hearts("orc"), duel["orc"].has(Status.PRONE)) == (2, False)


@pytest.mark.parametrize(("face", "blinded"), [(12, False), (13, True)])
def test_a_trick_by_check_needs_21_and_deals_no_damage(duel, face, blinded):
    trick(duel, "check", [face])
    assert (duel["orc"].has(Status.BLINDED), duel.hearts("orc")) == (blinded, 3)


def test_blinded_lasts_until_the_victims_next_turn(duel):
    trick(duel, "works")
    assert duel["orc"].has(Status.BLINDED)
    duel.end_turn()
    assert not duel["orc"].has(Status.BLINDED)


@pytest.mark.parametrize(("dice", "worked"), [([15, 14], True), ([15, 15], False), ([12], False)])
def test_a_trick_by_contest_must_pass_and_beat_the_target(duel, dice, worked):
    trick(duel, "contest", dice)
    assert duel["orc"].has(Status.BLINDED) is worked


def test_the_gm_can_rule_a_trick_impossible(duel):
    trick(duel, "impossible")
    assert duel["orc"].conditions == []


def test_only_ones_own_repeat_diminishes(melee):  # L103
    trick(melee, "works")
    melee.end_turn()
    melee["orc"].conditions = []
    trick(melee, "works", by="bo")
    assert melee["orc"].has(Status.BLINDED)
    melee.turn_of("ann")
    trick(melee, "check", [18, 3])
    assert not melee["orc"].has(Status.BLINDED)


def test_the_house_can_make_anyones_repeat_diminish(melee):
    melee.state.house.shared_returns = True
    trick(melee, "check", [2])
    melee.end_turn()
    trick(melee, "check", [18, 3], by="bo")
    assert not melee["orc"].has(Status.BLINDED)


def test_a_stunt_from_a_critical_is_fresh_for_a_second_hero(melee):  # L31, L103
    for name in ("ann", "bo"):
        melee.take(name, "attack", target="orc", dice=[20])
        melee.answer(name, "stunt", effect="blinded")
        melee.state.house.exposed_advantage = False
        melee.end_turn()
    assert (melee.hearts("orc"), melee.log.count("Orc is Blinded")) == (1, 2)


def test_a_trick_that_the_gm_has_ruled_out_stays_so(duel):  # L104
    trick(duel, "works")
    duel.turn_of("ann")
    trick(duel, "check", repeat="useless")
    duel.turn_of("ann")
    trick(duel, "check")
    assert duel.events[-1].text == "Orc has seen that before, and it does not work."


def test_a_stunt_takes_effect_on_someone_whom_its_damage_knocks_out(duel):  # L75
    duel["orc"].sheet.hearts = 1
    duel.take("ann", "attack_stunt", effect="pushed")
    duel.answer(None, "offer")
    duel.answer("ann", "accept", dice=[10, 11])
    assert (duel["orc"].has(Status.OUT_COLD), duel["orc"].at) == (True, Point(8, 5))


@pytest.mark.parametrize(
    ("ruling", "repeat", "worked"),
    [("works", "diminished", False), ("works", "altered", True), ("check", "useless", False)],
)
def test_a_repeat_with_no_roll_fails_unless_the_gm_allows_it(duel, ruling, repeat, worked):
    trick(duel, "works")
    duel.turn_of("ann")
    trick(duel, ruling, repeat=repeat)
    assert duel["orc"].has(Status.BLINDED) is worked


def test_another_trick_or_another_target_is_fresh(melee):
    melee["imp"].at = Point(6, 6)
    trick(melee, "works")
    melee.end_turn()
    trick(melee, "works", by="bo", effect="snared")
    melee.end_turn()
    trick(melee, "works", by="cy", target="imp")
    assert melee["imp"].has(Status.BLINDED)
    melee.end_turn()
    assert melee.why_not("orc", "move") == "Snared"


def test_words_alone_are_required_and_remembered_however_they_are_typed(duel):
    with pytest.raises(Refused, match="Say in words"):
        duel.take("ann", "combat_trick", effect="words")
    trick(duel, "works", effect="words", words="Look, a dragon!")
    assert duel["orc"].marked(Status.HAMPERED)[0].note == "Look, a dragon!"
    duel.turn_of("ann")
    trick(duel, "works", effect="words", words="look  a DRAGON")
    assert not duel["orc"].has(Status.HAMPERED)


def test_targets_forget_when_the_fight_ends(duel):
    trick(duel, "works")
    duel.do(EndFight())
    assert duel["orc"].sheet.wise_to == []


def test_a_push_stops_at_whoever_is_behind(melee):
    melee["imp"].at = Point(8, 5)
    trick(melee, "works", effect="pushed")
    assert melee["orc"].at == Point(7, 5)


def test_a_brief_blinding_does_not_cure_a_lasting_one(duel):  # L95
    duel.do(Mark(characters=("orc",), name="Blinded", rounds=9))
    trick(duel, "works")
    duel.end_turn()
    assert duel["orc"].has(Status.BLINDED)


def test_two_tricks_in_words_both_hold(melee):  # L88
    trick(melee, "works", effect="words", words="Belt cut")
    melee.end_turn()
    trick(melee, "works", by="bo", effect="words", words="Boots tied")
    assert [mark.note for mark in melee["orc"].marked(Status.HAMPERED)] == [
        "Belt cut",
        "Boots tied",
    ]
