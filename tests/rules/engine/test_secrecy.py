import pytest

from rules.engine.events import Roll
from rules.engine.play import Play
from rules.engine.tape import Tape


@pytest.fixture
def play(table):
    return Play(table.game, table.state, Tape("salt", table.chance))


def test_a_private_part_of_a_foes_line_goes_to_the_gm_alone(play):
    for who in (play.character("orc"), play.character("ann")):
        play.tell(f"{who} drinks. It heals {who.private(4.5, 'some')}.{who.private(' Now 9!')}")
    orc, ann = play.events
    assert (orc.text, orc.aside) == ("Orc drinks. It heals some.", "It heals 4.5. Now 9!")
    assert (ann.text, ann.aside) == ("Ann drinks. It heals 4.5. Now 9!", "")


def test_private_words_are_safe_in_any_text(play):
    refusal = f"Needs {play.character('orc').private(7, 'more')}"
    assert play.state.say(refusal, to_gm=False) == "Needs more"
    assert play.state.say(refusal, to_gm=True) == "Needs 7"


def test_a_line_about_a_sheet_and_private_dice_are_as_secret_as_the_sheet(play):
    orc = play.character("orc")
    roll = Roll(label="Speed", by="orc", notation="3d20", dice=(), natural=31, private=True)
    play.tell("It rests.", sheet_of=orc)
    play.tell("It hurries.", roll)
    orc.sheet_open = True
    play.tell("It hurries.", roll, sheet_of=orc)
    assert [(e.secret, len(e.rolls)) for e in play.events] == [(True, 0), (False, 0), (False, 1)]
    assert "3d20" in play.events[1].aside
