import subprocess
import sys
from itertools import repeat

import msgspec
import pytest

from rules.dice import DiceError, Die, ScriptedChance, SeededChance, SystemChance, Throw, roll


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("2d6+3", [4, 2], "2d6+3 [4, 2] = 9"),
        ("d4-d8", [1, 8], "d4-d8 [1, 8] = -7"),
        ("1+2*d6", [5], "1+2*d6 [5] = 11"),
        ("10-(d6-1)*2", [4], "10-(d6-1)*2 [4] = 4"),
        ("7", [], "7 = 7"),
        ("4d6kh3", [3, 1, 6, 1], "4d6kh3 [3, 1, 6, (1)] = 10"),
        ("2d20kl", [17, 4], "2d20kl1 [(17), 4] = 4"),
        ("3d6dh1", [2, 6, 3], "3d6dh1 [2, (6), 3] = 5"),
        ("3d6dl1", [2, 6, 3], "3d6dl1 [(2), 6, 3] = 9"),
        ("2d6!", [6, 6, 1, 3], "2d6! [6!, 6!, 1, 3] = 16"),
        ("2d6!kh1", [5, 6, 2], "2d6!kh1 [(5), 6!, 2] = 8"),
        ("2d6!kl1", [5, 6, 2], "2d6!kl1 [5, (6!), (2)] = 5"),
        ("2d66kh1", [2, 6, 3, 1], "2d66kh1 [(2), (6), 3, 1] = 31"),
    ],
)
def test_a_throw_shows_every_die_and_the_total(text, faces, line):
    chance = ScriptedChance(faces)
    assert str(roll(text, chance)) == line
    assert chance.left == []


def test_d66_d3_and_percentile_ask_for_the_right_dice():
    throw = roll("d66+d3+d%", ScriptedChance([3, 5, 2, 100]))
    assert throw.dice == (Die(6, 3), Die(6, 5), Die(3, 2), Die(100, 100))
    assert throw.total == 35 + 2 + 100


def test_faces_leave_out_dropped_dice():
    assert roll("3d6kh2", ScriptedChance([4, 1, 5])).faces == (4, 5)


def test_a_throw_survives_being_stored():
    throw = roll("2d6!kl1", ScriptedChance([6, 1, 2]))
    assert msgspec.json.decode(msgspec.json.encode(throw), type=Throw) == throw


def test_a_die_that_never_stops_exploding_is_refused():
    with pytest.raises(DiceError, match="exploded too often"):
        roll("d6!", ScriptedChance(repeat(6, 1000)))


def test_typed_dice_that_run_out_say_which_die_is_missing():
    with pytest.raises(DiceError, match="another d8"):
        roll("d6+d8", ScriptedChance([3]))


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_typed_face_that_does_not_fit_is_refused_and_stays_unused(face):
    chance = ScriptedChance([2, face, 4])
    with pytest.raises(DiceError, match=f"1 to 6, so it cannot be {face}"):
        roll("2d6", chance)
    assert chance.left == [face, 4]


def test_the_seed_decides_the_roll():
    assert roll("20d20", SeededChance(1)) == roll("20d20", SeededChance(1))
    assert roll("20d20", SeededChance(1)) != roll("20d20", SeededChance(2))


@pytest.mark.parametrize("chance", [SystemChance(), SeededChance(0)])
def test_every_face_comes_up_and_no_other(chance):
    assert set(roll("1000d6", chance).faces) == {1, 2, 3, 4, 5, 6}


def test_rolling_loads_neither_icepool_nor_django():
    script = (
        "import sys; from rules.dice import SystemChance, roll; roll('d6', SystemChance());"
        "print({'icepool', 'django'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
