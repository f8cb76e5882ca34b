import pytest

from rules.dice import DiceError, parse


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (" 2 D 6 + 3\n", "2d6+3"),
        ("d20", "d20"),
        ("D%", "d%"),
        ("02d06+01", "2d6+1"),
        ("+2d6", "2d6"),
        ("- d4", "-d4"),
        ("d20 + -1", "d20-1"),
        ("d20 - -1", "d20+1"),
        ("2d6 − 1", "2d6-1"),
        ("2d6 – 1", "2d6-1"),
        ("2d6—1", "2d6-1"),
        ("3d6 × 10", "3d6*10"),
        ("3D6X10", "3d6*10"),
        ("２Ｄ６＋３", "2d6+3"),
        ("（ｄ６！）ｘ２", "(d6!)*2"),
        ("\ufeff2d6\u00a0+\u200b3\u3000", "2d6+3"),
        ("4d6 k 3", "4d6kh3"),
        ("2d20KL", "2d20kl1"),
        ("4d6dl", "4d6dl1"),
        ("4d6kh3!", "4d6!kh3"),
        ("1000d6", "1000d6"),
        ("4df", "4dF"),
        ("3W6 + 2", "3d6+2"),
        ("4d6d1", "4d6dl1"),
        ("5d10 ≥ 7", "5d10>=7"),
        ("6d6cs>4", "6d6>4"),
        ("6d6cs6", "6d6=6"),
        ("5d10>=7!", "5d10!cs>=7"),
        ("2d6ro", "2d6ro1"),
        ("4d6kh3 RR < 3", "4d6rr<3kh3"),
        ("(2d6+1) ÷ 2", "(2d6+1)/2"),
        ("1D8 [ Fire  x2 ] + 3[Str]", "1d8[Fire x2]+3[Str]"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, tidy):
    assert str(parse(typed)) == tidy
    assert parse(typed) == parse(tidy)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \u200b", "nothing to roll"),
        ("fireball", "Cannot read 'fireball'"),
        ("2d6 3", "Cannot read '3' after '2d6'"),
        ("2d6\u200b3", "Cannot read '3' after '2d6'"),
        ("1 0d6", "between them"),
        ("2d6²", "Cannot read '²'"),
        ("8d6 d4", "dl or dh"),
        ("2d6r<3", "Write ro<3 to reroll once, or rr<3 to reroll until it stands"),
        ("5d10!>7", "write d10!cs>7"),
        ("2d6>=7", "counts dice, not their total"),
        ("d20+5>=15", "stands straight after them"),
        ("d6rr<7", "never stand"),
        ("d6ro<1", "none would be rerolled"),
        ("d100rr<100", "one face in 20"),
        ("d6rr<6!", "explode for ever"),
        ("d66ro1", "neither rerolled nor counted"),
        ("4dF!", "cannot explode"),
        ("d6/0", "divided by 0"),
        ("6/d6", "nothing by dice"),
        ("d6[]", "A label is"),
        ("d6[\x02a\x03]", "A label is"),
        ("1.5d6", "Cannot read '.5d6'"),
        ("d6!!", "explode in only one way"),
        ("2d6+", "missing after"),
        ("(2d6", "not closed"),
        ("d6*d6", "not by other dice"),
        ("d0", "at least one side"),
        ("0d6", "at least one die"),
        ("d1!", "for ever"),
        ("d66!", "cannot explode"),
        ("2d6kh3", "Cannot keep 3 of 2"),
        ("2d6kl0", "Cannot keep 0 of 2"),
        ("2d6dl2", "Cannot drop 2 of 2"),
        ("2001d6", "too many dice"),
        ("1500d6+1500d6", "too many dice"),
        ("1001d66", "too many dice"),
        ("d1000001", "too many sides"),
        ("9" * 400, "number is too large"),
        ("d6*1000000*1000000", "total could be too large"),
        ("(" * 21 + "1" + ")" * 21, "nested too deeply"),
        pytest.param("9" * 100_000, "too long", id="endless digits"),
    ],
)
def test_a_refusal_names_its_cause(typed, reason):
    with pytest.raises(DiceError, match=reason):
        parse(typed)


def test_a_refusal_spells_out_control_characters():
    with pytest.raises(DiceError) as refusal:
        parse("d6\n\x1b[2J\nmore")
    assert str(refusal.value).isprintable()
