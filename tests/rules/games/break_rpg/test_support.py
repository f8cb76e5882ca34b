import pytest

from rules.engine.commands import EndFight, Hide, Mark, RollCheck
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Speed
from tests.rules.games.break_rpg.support import Arena


def rating(arena, target):
    return arena.odds("orc", "attack", target=target)["Defense Rating"]


def assist(arena, by, ally, ruling="works", dice=(), **terms):
    arena.take(by, "tactical_assist", target=ally, words="A leg up")
    arena.answer(None, ruling, dice=dice, **terms)
    arena.end_turn()


def test_defend_adds_two_until_the_defenders_next_turn(duel):
    duel.take("ann", "defend")
    duel.end_turn()
    assert rating(duel, "ann") == "12"
    duel.turn_of("orc")
    assert rating(duel, "ann") == "10"


def test_only_two_defenders_count(melee):
    for name in ("ann", "bo", "cy"):
        melee.take(name, "defend", target="ann")
        melee.end_turn()
    assert rating(melee, "ann") == "14"


def test_defending_needs_the_ward_within_five_feet(melee):
    melee.end_turn()
    with pytest.raises(Refused, match="Out of reach"):
        melee.take("bo", "defend", target="cy")
    melee.take("bo", "defend", target="ann")
    melee.take("bo", "move", path=(5, 3))
    melee.turn_of("orc")
    assert rating(melee, "ann") == "10"


def test_a_hidden_foe_shows_itself_to_defend_a_visible_one():
    arena = Arena(imp=(7, 5), orc=(6, 5), ann=(5, 5))
    arena.do(Hide(characters=("imp",), hidden=True))
    arena.take("imp", "defend", target="orc")
    assert not arena["imp"].hidden


@pytest.mark.parametrize(
    ("helpers", "shift", "bonus"),
    [
        (["ann"], 0, 2),
        (["ann", "bo"], 0, 4),
        (["ann"], 4, 4),
        (["ann"], -2, 0),
        (["ann"], -4, -2),
        (["ann", "bo"], -2, 2),
    ],
)
def test_attack_assists_stack_as_bonuses_do(melee, helpers, shift, bonus):
    for helper in helpers:
        melee.take(helper, "attack_assist", target="orc", ally="cy")
        melee.end_turn()
    if melee.active != "cy":
        melee.end_turn()
    melee.take("cy", "attack", shift=shift, dice=[10])
    assert melee.last_roll.bonus == bonus


def test_an_attack_assist_helps_any_roll_against_that_foe_for_one_turn(melee):
    melee["imp"].at = Point(6, 4)
    melee.take("ann", "attack_assist", target="orc", ally="bo")
    melee.end_turn()
    assert melee.odds("bo", "attack", target="imp")["To hit"] == "55.0%"
    melee.take("bo", "combat_trick", target="orc")
    melee.answer(None, "check", dice=[11])
    assert melee["orc"].has(Status.PRONE)
    melee.end_turn()
    assert not melee["bo"].has(Status.OPENING)


def test_a_tactical_assist_makes_an_impossible_attack_possible(melee):
    assist(melee, "ann", "bo", "check", [13], boon="reach")
    melee.take("bo", "attack", target="imp", dice=[10])
    assert melee.hearts("imp") == 2


def test_a_tactical_assist_can_be_a_contest(melee):
    assist(melee, "ann", "bo", "contest", [15, 16], rival="orc")
    assert not melee["bo"].has(Status.HELPED)


@pytest.mark.parametrize("first", ["bo", "cy"])
def test_assists_chain_hand_to_hand_or_onto_one_ally(melee, first):
    assist(melee, "ann", first)
    assist(melee, "bo", "cy", boon="advantage")
    assert melee["cy"].level(Status.HELPED) == 2
    melee.take("cy", "attack", dice=[2, 12])
    assert melee.hearts("orc") == 2


def test_one_failed_link_breaks_the_whole_chain(melee):
    assist(melee, "ann", "cy", boon="reach")
    assist(melee, "bo", "cy", "check", [12])
    assert not melee["cy"].has(Status.HELPED)


@pytest.mark.parametrize(
    ("speed", "squares"), [(Speed.AVERAGE, 3), (Speed.FAST, 6), (Speed.VERY_FAST, 6)]
)
def test_speed_sets_the_move_and_extra_move_adds_fifteen_feet(speed, squares):
    arena = Arena(ann=(0, 0), orc=(0, 9))
    arena["ann"].sheet.speed = speed
    with pytest.raises(Refused, match="the most is"):
        arena.take("ann", "move", path=(squares + 1, 0))
    with pytest.raises(Refused, match="the most is"):
        arena.take("ann", "extra_move", path=(squares + 4, 0))
    arena.take("ann", "extra_move", path=(squares + 3, 0))
    assert (arena["ann"].at, arena.active) == (Point(squares + 3, 0), "orc")


def test_the_slow_need_extra_move(duel):
    duel["ann"].sheet.speed = Speed.SLOW
    assert duel.why_not("ann", "move") == "Slow: it takes an Extra Move"
    assert duel.game.move_action(duel.situation, duel["ann"]) == "extra_move"
    duel.take("ann", "extra_move", path=(2, 5))
    assert duel["ann"].at == Point(2, 5)


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (8, "Ann fails the Grit Check."),
        (9, "Ann passes the Grit Check."),
        (18, "Ann passes the Grit Check."),
        (19, "Ann passes the Grit Check with a critical success."),
    ],
)
def test_a_check_passes_on_21_and_is_critical_on_31(duel, face, told):
    duel["ann"].sheet.aptitudes.grit = 12
    duel.do(RollCheck(character="ann", check="grit"), dice=[face])
    assert duel.events[-1].text == told


def test_checks_and_contests_can_be_made_outside_a_fight(duel):
    duel.do(EndFight())
    assert duel.why_not("ann", "attack") == "Only in a fight"
    duel.take("ann", "check", shift=2, edge="advantage", dice=[3, 11])
    assert duel.last_roll.total == 21
    # Faces 13 to 20 pass, and beat 12 to 19 of the rival's faces: 124 of 400.
    assert duel.odds("ann", "contest")["To win"] == "31.0%"
    duel.take("ann", "contest", dice=[14, 13])
    assert duel.events[-1].text == "Orc resists, and Ann wins the Contest."


def test_hidden_foes_helping_each_other_say_nothing_in_public():
    arena = Arena(imp=(7, 5), orc=(6, 5), ann=(0, 0))
    for name in ("imp", "orc"):
        arena.do(Hide(characters=(name,), hidden=True))
    before = arena.public_log
    assist(arena, "imp", "orc", "impossible")
    assert arena.public_log == before


@pytest.mark.parametrize("first", ["bo", "cy"])
def test_every_link_of_a_chain_holds(melee, first):  # L133, L135
    assist(melee, "ann", first, boon="reach")
    assist(melee, "bo", "cy", boon="advantage")
    melee.take("cy", "attack", target="imp", dice=[2, 12])
    assert melee.hearts("imp") == 2


def test_outside_a_fight_an_assist_helps_one_roll_even_a_rivals(melee):
    melee.do(EndFight())
    melee.take("ann", "tactical_assist", target="bo", words="Braces the table")
    melee.answer(None, "works", boon="advantage")
    melee.take("cy", "contest", targets="bo", dice=[15, 2, 3])
    assert not melee["bo"].has(Status.HELPED)


def test_someone_snared_has_no_movement_to_stand_up_with(duel):
    duel.do(Mark(characters=("ann",), name=Status.PRONE.label))
    duel.do(Mark(characters=("ann",), name=Status.SNARED.label))
    duel.take("ann", "stand_up")
    assert duel.active == "orc"


def test_a_ward_who_has_left_the_defenders_side_is_not_defended_on_coming_back(melee):  # L48
    melee.take("ann", "defend", target="bo")
    melee.end_turn()
    melee.take("bo", "move", path=[(5, 3), (5, 4)])
    melee.turn_of("orc")
    assert rating(melee, "bo") == "10"


@pytest.mark.parametrize(("chain", "left"), [(True, 0), (False, 1)])
def test_a_helper_who_goes_down_takes_their_whole_chain_with_them(melee, chain, left):  # L135
    assist(melee, "ann", "cy", boon="reach")
    melee.take("bo", "tactical_assist", target="cy", words="Steadies them", chain=chain)
    melee.answer(None, "works")
    melee.do(Mark(characters=("ann",), name="Out Cold"))
    assert len(melee["cy"].marked(Status.HELPED)) == left
