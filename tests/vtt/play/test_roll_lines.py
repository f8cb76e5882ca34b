"""A roll's dice, modifier and total add up wherever its line is shown."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from rules import dice
from rules.engine import commands as c
from vtt.audience import recap
from vtt.play import draft, log
from vtt.play.audiences import PUBLIC
from vtt.play.seen import RollSeen


@pytest.mark.parametrize(
    ("notation", "faces", "working"),
    [
        ("2d6", (1, 3), ""),
        ("2d6-7", (2, 2), "− 7"),
        ("2d20kh1+5", (4, 17), "+ 5"),
        ("d6!+1", (6, 2), "+ 1"),
        ("2dF+1", (1, 1), "+ 1"),
        ("2d6>4", (4, 5), "counting dice showing over 4"),
        ("d6/2", (3,), "as d6/2"),
        ("d66", (3, 5), "as d66"),
        ("d20-d4", (10, 3), "as d20-d4"),
    ],
)
def test_the_working_leads_from_the_dice_to_the_total(notation, faces, working):
    throw = dice.roll(notation, dice.ScriptedChance(faces))
    roll = RollSeen(
        name="",
        label="",
        notation=notation,
        dice=throw.dice,
        total=throw.total,
        modifiers=(),
        target=None,
    )
    assert roll.working == working


@pytest.fixture
def roll_for_a_foe(sit, monkeypatch):
    """3d20 show 1, 2 and 3, and the foe's modifiers come to +40."""
    sitting = sit("action_points")
    foe = sitting.foes[0]

    def roll():
        monkeypatch.setattr(draft, "chance", dice.ScriptedChance([1, 2, 3]))
        modifier = 40 - foe.sheet.skills.perception
        sitting.do(c.RollCheck(character=foe.id, check="perception", modifier=modifier))

    return sitting, roll


def test_a_foes_roll_adds_up_for_everyone_and_names_no_modifier(roll_for_a_foe):
    sitting, roll = roll_for_a_foe
    roll()
    line = log.line(log.page(sitting.now, PUBLIC)[-1], is_gm=False)
    broadcast = strip_tags(render_to_string("audience/parts/rolls.html", {"line": line}))
    for shown in (sitting.log(sitting.ada), broadcast, recap._block(line)):
        assert re.search(r"1,? 2,? 3 \\?\+ 40 \\?= 46", shown)
        assert "Circumstances" not in shown
    assert "Circumstances" in sitting.log(sitting.gm)


def test_the_review_says_what_the_dice_came_to_and_then_the_total(roll_for_a_foe):
    sitting, roll = roll_for_a_foe
    sitting.do(c.SetValue(path="options.review", value="on"))
    roll()
    assert "3d20 came to 6, and +40 makes 46." in sitting.prompts()[0].question.text


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("/roll 1d8[cold iron] + 2 for the hag", "1d8[cold iron]+2"),
        ("/r 6d6 cs>4 to sneak", "6d6>4"),
        ("/r 4 dF", "4dF"),
        ("It burns for [[1d8[fire]]].", "1d8[fire]"),
        ("I get [[3W6]] and no more.", "3d6"),
        ("That is [[5d10>=7]] hits.", "5d10>=7"),
    ],
)
def test_chat_rolls_dice_as_other_games_write_them(sitting, typed, notation):
    assert sitting.send(sitting.ada, "say", text=typed).status_code == 204
    [roll] = log.line(log.page(sitting.now, PUBLIC)[-1], False).rolls
    assert roll.notation == notation
