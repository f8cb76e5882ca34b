import re

import pytest

from rules.engine.errors import Refused
from vtt.play import log
from vtt.play.commands.talk import Say
from vtt.play.writing import changing
from vtt.tables.models import Seat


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


UNREADABLE = [
    ("/roll", "Try /roll"),
    ("/roll d1!", ""),
    ("/dance", "no /dance"),
    ("/ц GM psst", "no /ц. Try"),
    ("/шепот GM psst", "no /шепот. Try"),
    ("/-w GM psst", "Try"),
    ('/"w" GM psst', "Try"),
    ("/ 2 each", "Try"),
    ("Hello\n/ц GM psst", "Try"),
    ("/w Ada /w GM psst", "one person"),
    ("/w Nobody hi", "Ada"),
    ("/w Ada", "Try"),
    ("\\wisper Ada psst", "no /wisper"),
    ("Hello\n/w Ada psst", "of its own"),
    ("/roll 1d20 + strength", "missing"),
    ("/roll 2d6 r1", "Write ro1 to reroll once"),
    ("/roll 2d6 d8", ""),
    ("la\n" * 41, "40 lines"),
]


def test_what_cannot_be_read_is_refused_and_never_said_aloud(sitting, subtests):
    before = sitting.log(sitting.gm)
    for typed, reason in UNREADABLE:
        with subtests.test(typed), pytest.raises(Refused, match=reason or None):
            sitting.do(Say(text=typed), by=sitting.ben)
    assert sitting.log(sitting.gm) == before


def test_a_whisper_goes_to_the_longest_name_that_fits(sitting):
    ben = sitting.seat("Ben")
    sitting.do(Say(text="/w ben ægir: psst"), by=sitting.ada)
    assert ("psst" in sitting.log(sitting.ben), "psst" in sitting.log(ben)) == (True, False)


def test_a_whisper_to_one_of_two_namesakes_is_refused(sitting):
    """No new seat may take a name twice, but a table from 0.1.0 may have two."""
    cy = sitting.seat("Cy")
    with changing(sitting.table.id) as draft:
        Seat.objects.filter(id=cy.id).update(name="ada")
        draft.stale = True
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


def test_a_mistyped_whisper_is_still_a_whisper(sitting):
    for start in ("\\w", "/ w", "//w", "\\ W", "\u200b/w", "＼whisper", "／ｗ", "/\u200bw"):
        sitting.do(Say(text=f"{start} Ada psst"), by=sitting.ben)
        assert "psst" not in sitting.log(sitting.gm), start
    assert sitting.log(sitting.ada).count("psst") == 8


@pytest.mark.parametrize("typed", ["\\o/", "1 / 2 each", "and/or w Ada"])
def test_other_slashes_are_chat(sitting, typed):
    sitting.do(Say(text=typed), by=sitting.ben)
    assert typed in sitting.log(sitting.gm)


@pytest.mark.parametrize(
    ("typed", "notation", "comment"),
    [
        ("1d20+5 to hit", "1d20+5", "to hit"),
        ("2d6 + 1 damage #2", "2d6+1", "damage #2"),
        ("4d6 kh 3 (Сила)", "4d6kh3", "(Сила)"),
        ("2d6 + d8 x 1 knife, 2d6 next", "2d6+d8*1", "knife, 2d6 next"),
        ("2d6#3rd try", "2d6", "3rd try"),
    ],
)
def test_words_after_the_dice_are_a_comment(sitting, typed, notation, comment):
    sitting.do(Say(text=f"/roll {typed}"), by=sitting.ada)
    line = last_line(sitting, sitting.ben)
    assert f'"line-text">{comment}<' in line
    assert f"{notation} shows" in line


def test_paragraphs_stay_paragraphs(sitting):
    sitting.do(Say(text="One.\r\n\r\n \r\nTwo,\nand three."), by=sitting.ada)
    line = last_line(sitting, sitting.ben)
    assert 'One.</span></p>\n<div class="line-more"><p>Two,<br>and three.</p>' in line
