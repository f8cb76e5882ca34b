import re

import pytest

from rules.engine.errors import Refused
from vtt.play import log
from vtt.play.commands.talk import Say


def last_line(sitting, seat):
    return sitting.snapshot(seat)["lines"][-1]


@pytest.mark.parametrize(
    "typed", ["/roll 2d6+1", "/r 2D6 + 1", " /ROLL2d6+1 ", "/r 2d6+1 # for luck"]
)
def test_a_roll_shows_its_dice_and_their_total(sitting, typed):
    sitting.do(Say(text=typed), by=sitting.ada)
    line = last_line(sitting, sitting.ben)
    faces = [int(face) for face in re.findall(r'class="die d6">(\d)', line)]
    assert len(faces) == 2
    assert f"= {sum(faces) + 1}" in line


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("/roll", "Try /roll"),
        ("/roll d1!", ""),
        ("/dance", "no /dance"),
        ("/w Nobody hi", "Ada"),
        ("/w Ada", "Try"),
    ],
)
def test_what_cannot_be_read_is_refused_and_never_said_aloud(sitting, typed, reason):
    before = sitting.log(sitting.gm)
    with pytest.raises(Refused, match=reason or None):
        sitting.do(Say(text=typed), by=sitting.ben)
    assert sitting.log(sitting.gm) == before


def test_a_whisper_goes_to_the_longest_name_that_fits(sitting):
    ben = sitting.seat("Ben")
    sitting.do(Say(text="/w ben ægir: psst"), by=sitting.ada)
    assert ("psst" in sitting.log(sitting.ben), "psst" in sitting.log(ben)) == (True, False)


def test_a_whisper_to_one_of_two_namesakes_is_refused(sitting):
    sitting.seat("ada")
    with pytest.raises(Refused, match="Two people"):
        sitting.do(Say(text="/w Ada psst"), by=sitting.ben)


def test_markup_stays_text(sitting):
    sitting.do(Say(text="<img src=x onerror=alert(1)> & {{ 7 }}"), by=sitting.ada)
    assert "&lt;img src=x onerror=alert(1)&gt; &amp; {{ 7 }}" in last_line(sitting, sitting.gm)


def test_earlier_lines_come_a_page_at_a_time(sitting, monkeypatch):
    monkeypatch.setattr(log, "PAGE", 2)
    for number in range(5):
        sitting.do(Say(text=f"Line {number}"))
    oldest = re.search(r"line-(\w{32})", sitting.snapshot(sitting.ada)["lines"][0])[1]
    assert re.findall(r"Line \d", sitting.get(sitting.ada, f"log/{oldest}/").text) == [
        "Line 1",
        "Line 2",
    ]
