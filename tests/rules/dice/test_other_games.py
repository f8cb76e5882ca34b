"""Dice as other games write them. Each expected value was worked out by hand."""

from fractions import Fraction

import pytest

from rules.dice import ScriptedChance, chance_at_least, roll


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("4dF+1", [1, 2, 3, 3], "4dF+1 [−, 0, +, +] = 2"),
        ("3d10>=7", [7, 6, 10], "3d10>=7 [7, 6, 10] = 2, counting dice showing 7 or more"),
        ("3d6cs>4", [4, 5, 6], "3d6>4 [4, 5, 6] = 2, counting dice showing over 4"),
        ("d6!cs>=5", [6, 5], "d6!cs>=5 [6!, 5] = 2, counting dice showing 5 or more"),
        ("2d6ro<3", [2, 1, 3], "2d6ro<3 [(2), 1, 3] = 4"),
        ("2d6rr<3", [2, 1, 3, 4], "2d6rr<3 [(2), (1), 3, 4] = 7"),
        ("(d6+2)/2", [5], "(d6+2)/2 [5] = 3"),
        ("(d6-4)/2", [1], "(d6-4)/2 [1] = -2"),
        ("4d6d1", [3, 1, 4, 5], "4d6dl1 [3, (1), 4, 5] = 12"),
        ("1W8[Feuer]", [8], "1d8[Feuer] [8] = 8"),
    ],
)
def test_a_roll_reads_as_it_was_counted(text, faces, line):
    assert str(roll(text, ScriptedChance(faces))) == line


@pytest.mark.parametrize(
    ("text", "at_least", "chance"),
    [
        ("4dF", 1, Fraction(31, 81)),
        ("5d10>=7", 1, 1 - Fraction(6, 10) ** 5),
        ("6d6cs>4", 6, Fraction(1, 3) ** 6),
        ("d6!cs>=5", 2, Fraction(1, 6) * Fraction(1, 3)),
        ("d6ro1", 2, Fraction(35, 36)),
        ("d6rr<3", 6, Fraction(1, 4)),
        ("d6!rr6", 5, Fraction(1, 5)),
        ("d6/2", 3, Fraction(1, 6)),
        ("d6!/2", 4, Fraction(1, 6) * Fraction(5, 6)),
        ("2d20kl>=11", 1, Fraction(1, 4)),
        ("d1000000>500000", 1, Fraction(1, 2)),
    ],
)
def test_the_odds_are_exact(text, at_least, chance):
    assert chance_at_least(text, at_least) == chance
