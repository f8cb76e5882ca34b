import re

import pytest

from rules.dice import ScriptedChance
from tests.vtt.journal.writing import read, write
from vtt.journal.models import Page
from vtt.play import draft
from vtt.play.audiences import PUBLIC
from vtt.play.models import LogEntry


def table(dice, *rows):
    return f"| {dice} | Result |\n|-|-|\n" + "\n".join(f"| {row} |" for row in rows)


@pytest.fixture
def roll(sitting, monkeypatch):
    """Rolls a page's first table as its form would, and returns the line."""

    def roll(key, *faces, by=None, **form):
        monkeypatch.setattr(draft, "chance", ScriptedChance(faces))
        seat = by or sitting.gm
        shown = re.search(r"table&quot;: &quot;(\w+)", read(sitting, seat, key).text)[1]
        assert sitting.send(seat, "roll_table", key=key, table=shown, **form).status_code == 204
        return LogEntry.objects.last().event

    return roll


@pytest.mark.parametrize(
    ("dice", "rows", "faces", "modifier", "result"),
    [
        ("d66", ["11-34 | A", "35 | B", "36-66 | C"], (3, 5), "", "B"),
        ("d66", ["11-16 | A", "21-66 | B"], (1, 6), "+1", "B"),
        ("d100", ["01-99 | A", "00 | B"], (100,), "", "B"),
        ("d100", ["1-100 | A", "101-120 | B"], (95,), "+ 6", "B"),
        ("2d6", ["2 | A", "3-12 | B"], (1, 2), "−5", "A"),
        ("2d6+1", ["3-7 | A", "8-13 | B"], (3, 4), "", "B"),
        ("d6", ["1-4 | A", "3-6 | B"], (3,), "", "A; B"),
        ("d6", ["1-2 | A", "4-6 | B"], (3,), "", "no row has 3"),
        ("d2", ["1-2 | [[2d6]] rats, for 1d4 days"], (1, 2, 3, 4), "", "5 rats, for 1d4 (4) days"),
    ],
)
def test_a_roll_gives_its_row(sitting, roll, dice, rows, faces, modifier, result):
    line = roll(write(sitting, "Omens", table(dice, *rows)), *faces, modifier=modifier)
    assert line["text"].endswith(f"rolls on Omens: {result}")


def test_a_row_rolls_other_tables_but_not_a_page_that_merely_has_one(sitting, roll):
    write(sitting, "Lists", "# d2 Moods\n1. sad\n2. glad\n\n# d2 Hats\n1. fez\n2. cap")
    write(sitting, "Porter", "He is tall. " * 20 + "\n# d2 Lies\n1. one\n2. two")
    key = write(sitting, "Guests", table("d2", "1-2 | A [[Moods]] [[Porter]] in a [[Lists#Hats]]"))
    assert roll(key, 1, 2, 1)["text"].endswith(": A glad Porter in a fez")


def test_a_table_that_rolls_itself_comes_to_an_end(sitting, roll):
    key = write(sitting, "Again", table("d2", "1-2 | [[Again]] [[Again]] [[Again]]"))
    assert len(roll(key, *[1] * 100)["rolls"]) == 40


def test_a_secret_roll_is_for_the_roller_and_the_gm(sitting, roll):
    key = write(sitting, "Omens", table("d2", "1 | Zzyzx", "2 | Xyzzy"), shown=True)
    roll(key, 1, secret="true")
    roll(key, 2, secret="true", by=sitting.ada)
    heard = [re.findall("Zzyzx|Xyzzy", sitting.log(who)) for who in (*sitting.seats, PUBLIC)]
    assert heard == [["Zzyzx", "Xyzzy"], ["Xyzzy"], [], []]


def test_an_open_roll_keeps_the_secrets_of_its_row(sitting, roll):
    hidden = ":::secret\n# d2 Traps\n1. Zzyzx\n2. Zzyzx\n:::"
    text = f"{table('d2', '1-2 | A chest %%Zzyzx [[1d20]] `x`%% with [[Traps]]')}\n\n{hidden}"
    key = write(sitting, "Finds", text, shown=True)
    line = roll(key, 1, 17, 1)
    assert line["text"].endswith(": A chest with Traps")
    assert (line["aside"], len(line["rolls"])) == ("Traps: Zzyzx Zzyzx 17 x", 1)
    line = roll(key, 1, by=sitting.ada)
    assert (line["text"], line["aside"]) == ("Ada rolls on Finds: A chest with Traps", "")
    assert "Zzyzx" not in sitting.log(sitting.ada) + sitting.log(PUBLIC)


def test_a_player_cannot_reach_the_gms_tables_through_their_own(sitting, roll):
    write(sitting, "Plots", table("d2", "1-2 | Zzyzx"))
    key = write(sitting, "Mine", table("d2", "1-2 | [[Plots]]"), by=sitting.ada)
    assert roll(key, 1, by=sitting.ada)["text"] == "Ada rolls on Mine: Plots"
    assert roll(key, 1)["text"].endswith("rolls on Mine: Plots")


def test_a_pasted_table_becomes_a_page(sitting, roll):
    text = "Sky (d6)\r\n1-3 Rain that\r\ngoes on\r\n4-6 Fog"
    assert sitting.send(sitting.gm, "paste_table", key="abc", text=text).status_code == 204
    assert (Page.objects.get().name, roll("abc", 2)["text"][-17:]) == ("Sky", "Rain that goes on")
    assert "No table" in sitting.send(sitting.gm, "paste_table", key="def", text="Words").text


def test_a_secret_that_runs_over_cells_is_not_told_as_the_row_beside(sitting, roll):
    text = "|d4|R|d4|R|\n|-|-|-|-|\n|1|%%A|3|Xyzzy%%|\n|2|B|4|D|"
    assert "Xyzzy" not in roll(write(sitting, "Omens", text), 3)["text"]
