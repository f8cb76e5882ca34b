from fractions import Fraction

import pytest

from rules import dice
from rules.dice import DiceError, chance_at_least, distribution


@pytest.mark.parametrize(
    ("text", "n", "chance"),
    [
        ("2d6", 7, Fraction(21, 36)),
        ("3d20", 50, Fraction(286, 8000)),
        ("2d20kh1", 20, 1 - Fraction(19, 20) ** 2),
        ("4d6dl1", 18, Fraction(21, 1296)),
        ("d66", 17, Fraction(5, 6)),
        ("100d6", 600, Fraction(1, 6**100)),
        ("1999d1+d2", 2001, Fraction(1, 2)),
        ("1000d6", 1000, 1),
        ("1000d6", 6001, 0),
        ("d6!", 7, Fraction(1, 6)),
        ("d6!", 8, Fraction(5, 36)),
        ("d6!", 121, Fraction(1, 6**20)),
        ("2d6!kl1", 13, Fraction(1, 36) ** 2),
        ("20-d6!", 8, Fraction(35, 36)),
        ("d6!*0+d4", 4, Fraction(1, 4)),
    ],
)
def test_odds_are_exact(text, n, chance):
    assert chance_at_least(text, n) == chance


def test_a_distribution_counts_the_ways_to_each_total():
    assert dict(distribution("2d3*2-1")) == {3: 1, 5: 2, 7: 3, 9: 2, 11: 1}


def test_exploding_dice_have_no_finite_distribution():
    with pytest.raises(DiceError, match="no highest roll"):
        distribution("d6!")


def test_explosions_on_both_sides_of_a_minus_are_refused():
    with pytest.raises(DiceError, match="both added and subtracted"):
        chance_at_least("d6!-d6!", 1)


@pytest.mark.parametrize(
    ("text", "n"),
    [
        ("2000d1000", 10**6),
        ("d1000000", 5),
        ("500d20kh250", 4000),
        ("500d300kh2", 500),
        ("d6!", 10**6),
        pytest.param("d6!", 10**400, id="endless target"),
        ("d1000+d1000*1000+d1000*1000000", 10**8),
    ],
)
def test_odds_that_would_take_too_long_are_refused(text, n):
    with pytest.raises(DiceError, match="too long"):
        chance_at_least(text, n)


def test_any_question_about_several_rolls_has_exact_odds():
    assert dice.chance_that(lambda a, b: a > b, "d6", "d6") == Fraction(15, 36)
    assert dice.chance_that(lambda a: Fraction(a, 4), "d2") == Fraction(3, 8)


def test_a_contest_may_have_several_rivals_a_floor_and_exploding_dice():
    assert dice.chance_to_beat("d6", ["d6", "d6"]) == Fraction(55, 216)
    assert dice.chance_to_beat("d6", ["d6"], by=0, at_least=6) == Fraction(1, 6)
    assert dice.chance_to_beat("d6!", ["8"]) == Fraction(1, 6) * Fraction(4, 6)
