import pytest
from django.core.management import load_command_class


@pytest.fixture
def interject(capsys):
    """Run a command as the shell does, and return what it printed."""

    def run(line):
        argv = ["interject", *line.split()]
        load_command_class("rules", argv[1]).run_from_argv(argv)
        return capsys.readouterr().out.splitlines()

    return run


def test_roll_prints_a_line_for_each_roll(interject):
    assert interject("roll 2d1+3 --times 3") == ["2d1+3 [1, 1] = 5"] * 3


@pytest.mark.parametrize(
    ("words", "total"),
    [("2d1 + 3", 5), ("-d1", -1), ("-2d1+7", 5), ("5 -d1 -1", 3), ("- (d1)", -1), ("-- -d1", -1)],
)
def test_roll_takes_unquoted_words_and_a_leading_minus(interject, words, total):
    (line,) = interject(f"roll {words}")
    assert line.endswith(f"= {total}")


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("3d20 --at-least 50", "3d20 at least 50: 3.575%"),
        ("--at-least 8 2d6 + 1", "2d6+1 at least 8: about 58.333%"),
        ("-d4 --at-least -2", "-d4 at least -2: 50.000%"),
        ("d6 --at-least 7", "d6 at least 7: 0.000%"),
        ("d6! --at-least 100", "d6! at least 100: about 0.000%"),
    ],
)
def test_odds_ends_in_the_percentage(interject, words, line):
    assert interject(f"odds {words}") == [line]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("roll", "EXPR"),
        ("roll 2d6 3", "between them"),
        ("roll d1!", "for ever"),
        ("roll d6 --times 0", "--times must be"),
        ("roll d6 --times 100001", "--times must be"),
        ("roll d6 --times many", "invalid int"),
        ("roll 1000d6 --times 1001", "too many dice"),
        ("odds d6", "--at-least"),
        ("odds d6!-d6! --at-least 1", "exactly"),
    ],
)
def test_an_error_is_one_line_and_a_non_zero_exit(interject, capsys, line, reason):
    with pytest.raises(SystemExit) as stopped:
        interject(line)
    printed = capsys.readouterr()
    assert stopped.value.code == 1
    assert printed.out == ""
    (message,) = printed.err.splitlines()
    assert reason in message
