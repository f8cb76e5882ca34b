from html import escape

import pytest

from vtt.markup import chat


def html(text, *totals):
    return "".join(chat.draw(text, totals, with_journal=True))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*a* **b** ~~c~~ `d`", "<em>a</em> <strong>b</strong> <s>c</s> <code>d</code>"),
        ("Take:\n- rope", "<li>rope</li>"),
        ("See https://example.org/a_(b).", 'href="https://example.org/a_(b)"'),
        ("(https://example.org/a)", 'href="https://example.org/a"'),
        ("[a map](https://example.org)", 'rel="noopener noreferrer">a map</a>'),
        ('[[The "Lobby"]]', 'data-look-up="The &quot;Lobby&quot;"'),
        ("<script>alert(1)</script>", "&lt;script&gt;"),
        ("[a](javascript:alert(1))", "[a](javascript:alert(1))"),
    ],
)
def test_light_markdown(text, expected):
    assert expected in html(text)


@pytest.mark.parametrize(
    "text",
    ["# 1 fan", "100%% sure %%", "what ^this", "[note]: here", "2d6 * 3 * 4", "a_b_c", "---"],
)
def test_what_only_a_page_would_read_as_markup_stays_as_typed(text):
    assert html(text) == text


def test_no_picture_is_fetched():
    assert "<img" not in html("![](https://example.org/a.png)")


def test_only_dice_in_brackets_are_rolled_and_each_total_takes_its_place():
    text = "2d6, `[[d4]]`, [[ d20+1 ]] and\n\n> **[[/r 3D6]]** [[Add]] [[12]]"
    assert chat.dice_in(text) == ["d20+1", "3d6"]
    assert html(text, 17, 9).index(">17<") < html(text, 17, 9).index(">9<")


@pytest.mark.parametrize("typed", ["2*3*4", "3d6*10 or 2d6*100", "5.", "-", ">:(", "~~~hello"])
def test_what_only_looks_like_markdown_is_shown_as_typed(typed):
    assert chat.draw(typed, [], with_journal=False) == (escape(typed), "")
