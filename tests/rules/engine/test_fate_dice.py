"""Real Fate dice are typed as their signs."""

import pytest

from rules.engine.errors import Refused
from rules.engine.events import Roll
from rules.engine.rolling import with_faces


def typed(notation, text):
    blank = Roll(label="", by=None, notation=notation, dice=(), natural=0)
    return with_faces(blank, text).natural


@pytest.mark.parametrize("text", ["- 0 + +", "−0++", "-1, 0, +1, +1"])
def test_signs_are_read_however_they_are_spaced(text):
    assert typed("4dF", text) == 1


def test_they_mix_with_other_dice():
    assert typed("2dF+d20", "+ + 17") == 19


def test_a_bare_1_is_not_taken_for_a_minus():
    with pytest.raises(Refused, match=r"as -, 0 or \+"):
        typed("2dF", "1 1")
