from fractions import Fraction
from html import unescape
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rules import dice
from rules.engine import commands
from tests.vtt.audience.watching import end_and_share
from vtt.audience import ranges
from vtt.audience.commands import StartNight
from vtt.audience.models import Night
from vtt.audience.recap import Recap, escape
from vtt.audience.spreads import DicePool, Spread
from vtt.play import draft
from vtt.play.commands.talk import Say
from vtt.play.models import Commit

PIECES = [*"\\`*_[]()<>&#|~!-+=.:1 \na竜", "amp;", "<b>", "http://", "    "]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_markdown_shows_a_users_text_as_typed(text):
    (_, inline, _) = MarkdownIt().enable(["table", "strikethrough"]).parse(escape(text))
    assert [(each.type, each.content) for each in inline.children] == [
        ("text", " ".join(text.split()))
    ]


def test_the_file_keeps_the_titles_script_and_leaves_out_what_was_undone(sitting):
    sitting.do(StartNight(title='Тройка: "竜"/1'))
    sitting.do(Say(text="[click](http://x) <b>"), by=sitting.ada)
    hero = sitting.party[0]
    check = sitting.now.game.checks(sitting.situation(), hero)[0].id
    sitting.do(commands.RollCheck(character=hero.id, check=check))
    sitting.undo()
    link = end_and_share(sitting)

    file = link.get("recap.md")
    assert file["Content-Disposition"].endswith(f"filename*=utf-8''{quote('Тройка 竜 1.md')}")
    shown = MarkdownIt().render(file.text)
    assert "<strong>Ada:</strong> [click](http://x) &lt;b&gt;" in shown
    assert hero.name not in unescape(shown)
    assert "| Ada | " in file.text
    assert "&lt;b&gt;" in link.get("recap/").text


def test_each_players_rolls_are_tallied_before_modifiers(sitting, monkeypatch):
    sitting.do(StartNight())
    monkeypatch.setattr(draft, "chance", dice.ScriptedChance([3, 4, 6, 1, 20, 2, 6, 5, 1, 1]))
    for text, seat in [
        ("/roll 2d6+5", sitting.ada),
        ("/roll 2d6", sitting.ada),
        ("/roll 2d20kh1", sitting.ben),
        ("/roll d6!", sitting.ben),
        ("/gmroll 2d6", sitting.ada),
    ]:
        sitting.do(Say(text=text), by=seat)
    recap = Recap.public(ranges.of_night(Night.objects.get(), delayed=False))
    assert {
        (player, str(spread.pool)): dict(spread.tally)
        for player, spreads in recap.spreads
        for spread in spreads
    } == {
        ("Ada", "2d6"): {7: 2},
        ("Ben Ægir", "d20"): {20: 1, 2: 1},
        ("Ben Ægir", "d6"): {6: 1, 5: 1},
    }


@pytest.mark.parametrize(("has_ids", "counted"), [(True, 1), (False, 0)])
def test_a_foe_with_a_heros_name_does_not_roll_for_the_player(sitting, has_ids, counted):
    """History from 0.1.0 has no ids, and so cannot say whose either roll was."""
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(commands.SetValue(character=foe.id, path="name", value=hero.name))
    sitting.do(StartNight())
    for each in (hero, foe, foe):
        check = sitting.now.game.checks(sitting.situation(), each)[0].id
        sitting.do(commands.RollCheck(character=each.id, check=check))
    for commit in () if has_ids else Commit.objects.filter(public__update__has_key="lines"):
        for roll in (roll for line in commit.public["update"]["lines"] for roll in line["rolls"]):
            del roll["by"]
        commit.save()
    recap = Recap.public(ranges.of_night(Night.objects.get(), delayed=False))
    assert [roll.name for each in recap.lines for roll in each.line.rolls] == [hero.name] * 3
    assert sum(spread.rolls for _, spreads in recap.spreads for spread in spreads) == counted


def test_the_expected_spread_of_two_dice_is_the_triangle():
    spread = Spread(DicePool(2, 6))
    spread.tally[7] = 5
    ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert [bar.expected for bar in spread.bars] == [Fraction(5 * each, 36) for each in ways]


@pytest.mark.parametrize(
    "pool", [DicePool(1, 1), DicePool(1, 100), DicePool(1, 999_983), DicePool(6, 20)]
)
def test_a_wide_spread_is_grouped_and_loses_nothing(pool):
    spread = Spread(pool)
    spread.tally[pool.count * pool.sides] = 3
    assert len(spread.drawing) <= 20
    assert sum(bar.expected for bar in spread.bars) == spread.bars[-1].rolled == 3
