import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.vtt.journal.writing import as_read
from vtt.markup.escaping import escaped
from vtt.markup.parsing import parse, parse_line
from vtt.markup.rendering import Renderer
from vtt.markup.secrets import has_secrets, without_secrets
from vtt.markup.tables import tables_of


def html(source):
    return Renderer().render(parse(source))


@pytest.mark.parametrize(
    "secret",
    [
        ":::secret\nZzyzx\n\nZzyzx\n:::",
        "::: Secret\nZzyzx\n:::",
        ":::gm Zzyzx :::",
        ":::secret\n:::note\nZzyzx\n:::\nZzyzx\n:::",
        ":::secret\n```\nZzyzx\n:::",
        "  :::secret\n  Zzyzx\n  :::",
        "> [!secret]- Zzyzx\n> Zzyzx\nZzyzx",
        ">[!GM]\n>\n> Zzyzx",
        "%%Zzyzx%%",
        "- %%Zzyzx%%",
        "%%\nZzyzx\n\n# Zzyzx %%a%% Zzyzx\n%%",
    ],
)
def test_a_secret_leaves_no_trace_and_the_gm_sees_it_marked(secret):
    source = f"Before\n\n{secret}\n\nAfter"
    assert without_secrets(source) == "Before\n\nAfter"
    assert "Zzyzx" not in html(source).partition('class="secret-')[0]
    assert html(source).count("Zzyzx") == secret.count("Zzyzx")


def test_a_secret_within_a_line_leaves_no_gap():
    assert without_secrets("A door %%trapped%% of oak%%, rotten%%.") == "A door of oak."


@pytest.mark.parametrize(
    "source",
    [
        "Open %%new, and %%Zzyzx%% more",
        "Open %%new\n\nand %%Zzyzx%%",
        "Open %%new\n\n%%\nZzyzx\n%%",
        "Open\n:::secret\nnew\n\n:::secret\nZzyzx\n:::\nmore",
    ],
)
def test_a_secret_that_is_half_typed_lays_no_other_open(source):
    assert without_secrets(source).strip() == "Open"


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) ![a](https://example.com/a.png) ![a](//example.com/a.png)",
        '[a](https://example.com/"onclick="alert(1)) [[a|<img src=x>]]',
        '| a |\n| :-: |\n| b |\n\n```"><script>\n<script>\n```',
    ],
)
def test_nothing_runs_is_styled_or_is_fetched(source):
    drawn = html(source)
    assert not [
        bad for bad in ("<script", "<img", 'href="java', '"onclick', "style=") if bad in drawn
    ]


PIECES = [*"ab1 \n#*_-+=>|[]()`~%:!&;<\\.^", "[!secret]", ":::secret", "1. ", "amp", "<br>", "\t"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
@example("# 1\n1. *a* _b_ [[c]] `d` ==e== ~~f~~\n\n\n\n    g &amp; ^block\n---\n| h |\n|---|")
@example("100%% sure\n:::secret\n> [!secret]\n- [ ] x<br>y")
def test_plain_text_reads_the_same_once_it_is_escaped(text):
    text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    source = escaped(text)
    assert not has_secrets(source)
    assert without_secrets(source) == source
    assert [line.rstrip() for line in as_read(html(source)).split("\n")] == text.split("\n")


def test_ordinary_prose_needs_no_escapes():
    text = "Meet at 5:30 - bring rope (50 ft), snake_case & 10% more!\nDon't be late."
    assert escaped(text) == text


def test_dice_are_found_in_a_sentence():
    tokens = parse_line("2d6+1, d20, 3D6 x 10, d% or [[/r 1d4 # gems]]; not road6, d0 or room D3.")
    found = [token.meta["notation"] for token in tokens if token.type == "dice"]
    assert found == ["2d6+1", "d20", "3d6*10", "d100", "1d4"]


D66 = "\n".join(f"{n}. Row" for n in range(1, 37))
HEAD = "| --- | --- |\n"


@pytest.mark.parametrize(
    ("source", "name", "dice", "ends"),
    [
        ("## Sky (d4)\n\n1. A\n1. B\n1. C\n1. D", "Sky", "d4", [(n, n) for n in (1, 2, 3, 4)]),
        ("Roll 2d2:\n\n1. A\n2. B\n3. C", "Page", "2d2", [(2, 2), (3, 3), (4, 4)]),
        ("# d6 Sky\n1. A\n2-5. B\n6. C", "Sky", "d6", [(1, 1), (2, 5), (6, 6)]),
        ("# d6 Sky\n- 1-3: A\n- 4-6: B", "Sky", "d6", [(1, 3), (4, 6)]),
        ("**Sky, d6**\n1–3 A\nand more\n4–6 B", "Sky", "d6", [(1, 3), (4, 6)]),
        (f"| d% | R |\n{HEAD}| 01-95 | A |\n| 96-00 | B |", "Page", "d100", [(1, 95), (96, 100)]),
        (f"| 2d6+1 | R |\n{HEAD}| 6 or less | A |\n| 7+ | B |", "Page", "2d6+1", [(3, 6), (7, 13)]),
        (f"| Roll | R |\n{HEAD}| 2-6 | A |\n| 7 to 12 | B |", "Page", "2d6", [(2, 6), (7, 12)]),
        (f"| Roll | R |\n{HEAD}| 11-36 | A |\n| 41-66 | B |", "Page", "d66", [(11, 36), (41, 66)]),
        (f"| R | d10 |\n{HEAD}| A | 1-9 |\n| B | 0 |", "Page", "d10", [(1, 9), (10, 10)]),
        (
            f"| d% | R |\n{HEAD}| 00-49 | A |\n| 50-99 | B |",
            "Page",
            "d100",
            [(1, 49), (100, 100), (50, 99)],
        ),
        (f"| d66 | R |\n{HEAD}| 1-1 | A |\n| 2-1 | B |", "Page", "d66", [(11, 11), (21, 21)]),
        ("| d4 | R | | |\n|-|-|-|-|\n| 1-2 | A | 3-4 | B |", "Page", "d4", [(1, 2), (3, 4)]),
        ("| d4 | 1 | 2-4 |\n|-|-|-|\n| Sky | A | B |", "Page", "d4", [(1, 1), (2, 4)]),
        ("# 2d6 Sky\n\n**2-7** A\n\n**8-12** B\n\nMore", "Sky", "2d6", [(2, 7), (8, 12)]),
        ("- Hall\n- Sky (d2)\n  1. A\n  2. B", "Sky", "d2", [(1, 1), (2, 2)]),
        ("# d4 Sky\n1. A\n2. B\n3. C", "Sky", "d4", [(1, 1), (2, 2), (3, 3)]),
        ("# Sky\n:::secret\n# Xyzzy\n:::\nd2\n1. A\n2. B", "Sky", "d2", [(1, 1), (2, 2)]),
        (f"# d2 Sky %%{'Xyzzy ' * 60}%%\n1. A\n2. B", "Sky", "d2", [(1, 1), (2, 2)]),
        ("| d2 Sky |\n| --- |\n| A |\n| B |", "Sky", "d2", [(1, 1), (2, 2)]),
        (
            "| d4 | R | d4 | R |\n|-|-|-|-|\n| 1 | A | 3 | C |\n| 2 | B | 4 | D |",
            "Page",
            "d4",
            [(n, n) for n in (1, 2, 3, 4)],
        ),
    ],
)
def test_a_table_or_a_list_with_a_die_is_a_random_table(source, name, dice, ends):
    (table,) = tables_of(source, "Page")
    assert (table.name, table.dice, [row[:2] for row in table.rows]) == (name, dice, ends)


def test_a_list_of_36_under_d66_is_numbered_in_tens_and_units():
    (table,) = tables_of(f"# d66\n{D66}", "Page")
    assert [row.low for row in table.rows][4:8] == [15, 16, 21, 22]


@pytest.mark.parametrize(
    "source",
    [
        "The trap deals 2d6 harm. Then:\n\n1. The door shuts\n2. Water rises",
        f"| Level | XP |\n{HEAD}| 1 | 0 |\n| 2 | 300 |",
        f"| Weapon | 1d6 |\n{HEAD}| Axe | yes |\n| Bow | no |",
    ],
)
def test_other_lists_and_tables_are_left_alone(source):
    assert tables_of(source, "Page") == []


def test_tables_that_stand_side_by_side_are_rolled_apart():
    source = "# Folk\n|d2|Name|d3|Job|\n|-|-|-|-|\n|1|A|1|X|\n|2|B|2|Y|\n|||3|Z|"
    found = [(t.name, t.dice, [row.text for row in t.rows]) for t in tables_of(source, "Page")]
    assert found == [("Folk: Name", "d2", ["A", "B"]), ("Folk: Job", "d3", ["X", "Y", "Z"])]


def test_the_bar_in_a_link_does_not_end_its_cell():
    (table,) = tables_of(f"| d2 | R |\n{HEAD}| 1-2 | Go [[Cellar|down]] now |", "Page")
    assert table.rows[0].text == "Go [[Cellar|down]] now"


def test_a_small_text_cannot_make_a_huge_table():
    source = "|" * 300 + "\n" + "|-" * 299 + "|\n" + "a\n" * 200
    assert len(parse(source)) < len(source)
