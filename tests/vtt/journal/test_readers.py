import json

import pytest
from django.core.management import CommandError, call_command

from tests.shared_files import shared_file
from tests.vtt.journal.writing import png, zipped
from vtt.journal import limits
from vtt.markup.secrets import without_secrets


@pytest.fixture
def inspect(tmp_path):
    def inspect(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return json.loads(call_command("inspect_notes", tmp_path / name, "--json"))

    return inspect


def sample(name):
    return json.loads(call_command("inspect_notes", shared_file("notes", name), "--json"))


def rows(table):
    return [(row["low"], row["high"], row["text"]) for row in table["rows"]]


def test_a_foundry_roll_table():
    (table,) = sample("foundry-table-wand-of-wonder.json")["tables"]
    assert (table["name"], table["dice"], len(table["rows"])) == ("Wand of Wonder", "1d100", 22)
    assert (rows(table)[0], rows(table)[-1][:2]) == ((1, 5, "You cast Slow."), (98, 100))
    assert rows(table)[4][2].endswith("take 1d6 psychic damage.")


def test_a_foundry_journal():
    found = sample("foundry-journal-dm-tools.json")
    titles = ["Traps", "Diseases", "Madness", "Objects", "Poisons", "Magic Items", "Monsters"]
    assert ([page["title"] for page in found["pages"]], found["tables"]) == (titles, [])
    assert found["pages"][0]["text"].startswith("Traps can be found almost anywhere.")
    assert "| Malice | Inhaled | 250 gp |" in found["pages"][4]["text"]
    assert not [page for page in found["pages"] if "@" in page["text"] or "<" in page["text"]]


def test_a_markdown_table_that_runs_past_its_die():
    (table,) = sample("catastrophic-failures.md")["tables"]
    assert (table["dice"], len(table["rows"]), rows(table)[-1][:2]) == ("d100", 60, (119, 120))
    assert rows(table)[3] == (7, 8, "All the food you are carrying rots and becomes inedible.")


def test_obsidians_numbered_lists():
    tables = sample("33 - Random Town Events.md")["tables"]
    assert [(table["dice"], len(table["rows"])) for table in tables] == [("1d20", 20)] * 4
    assert (tables[0]["name"], rows(tables[0])[-1]) == ("Town Sentiments", (20, 20, "Suspicious"))


def test_an_obsidian_note_is_named_after_its_file():
    found = sample("Beastmaster's Trial.md")
    assert ([page["title"] for page in found["pages"]], found["tables"]) == (
        ["Beastmaster's Trial"],
        [],
    )


WEATHER = [(1, 3, "Rain, then hail"), (4, 5, "Fog"), (6, 6, "Frogs")]


@pytest.mark.parametrize(
    "text",
    [
        'd6,Result\n1-3,"Rain, then hail"\n4-5,Fog\n6,Frogs\n',
        "\ufeffsep=;\r\nWeather;\r\n;\r\nRoll;Text\r\n1 – 3;Rain, then hail\r\n4–5;Fog\r\n6;Frogs",
        "1-3\tRain, then hail\n4-5\tFog\n6.0\tFrogs",
        ',Text,Min,Max\n,"Rain, then hail",1.0,3.0\n,Fog,4,5\n,Frogs,6,',
        "Result;Weight\nRain, then hail;3\nFog;2\nFrogs;1",
        "Result;D6\nRain, then hail;1-3\nFog;4-5\nFrogs;6",
    ],
)
def test_a_spreadsheet_as_people_save_it(inspect, text):
    (table,) = inspect("Weather.CSV", text)["tables"]
    assert (table["name"], table["dice"], rows(table)) == ("Weather", "d6", WEATHER)


def test_a_column_of_names_is_numbered(inspect):
    (table,) = inspect("a.csv", "Name\nAnn\nBo\nCy\n")["tables"]
    assert (table["dice"], rows(table)) == ("d3", [(1, 1, "Ann"), (2, 2, "Bo"), (3, 3, "Cy")])


BOOK = """HOTEL GUESTS
d6 Who is there
1 A porter who has lost
2 trunks and his tem-
per.
2-3 A duchess with
1d6 hounds. She tips
10 pence.
4
Nobody.
5–6 The ﬁre brigade, here for
7 days.

Smells (d4)
1. Soap
2. Soup
3. Smoke
4. Sulphur
"""


def test_tables_from_a_book_with_their_lines_wrapped(inspect):
    guests, smells = inspect("a.txt", BOOK)["tables"]
    assert (guests["name"], guests["dice"], smells["name"]) == ("HOTEL GUESTS", "d6", "Smells")
    assert rows(guests) == [
        (1, 1, "A porter who has lost 2 trunks and his temper."),
        (2, 3, "A duchess with 1d6 hounds. She tips 10 pence."),
        (4, 4, "Nobody."),
        (5, 6, "The fire brigade, here for 7 days."),
    ]


def test_a_missing_row_is_pointed_out(inspect):
    found = inspect("a.txt", "d6 Sky\n1 Sun\n2 Rain\n4 Fog\n5 Hail")
    assert found["remarks"] == ["The table “Sky” has no row for 3, 6."]


def test_what_other_programs_hide_comes_in_as_a_secret(inspect):
    content = (
        '<p>Open</p><section class="secret"><p>Zzyzx</p></section><script>alert(1)</script>'
        '<section class="secret revealed"><p>Told <span class="secret">Zzyzx</span></p></section>'
    )
    entry = {"name": "Hall", "pages": [{"name": "Hall", "text": {"content": content}}]}
    note = "---\nowner: Zzyzx\n---\nOpen <!-- Zzyzx -->\n\n<div>Told</div>"
    for name, data in (("a.json", json.dumps(entry)), ("a.md", note)):
        (page,) = inspect(name, data)["pages"]
        assert page["text"].count("Zzyzx") == 2
        assert without_secrets(page["text"]).split() == ["Open", "Told"]


def test_a_zipped_vault(inspect):
    vault = {
        "Hotel/Floors/Room 1.md": "![[map.png|300]] ![a](../art/map.png) ![b](https://e.com/b.png)",
        "Hotel/art/map.png": png((8, 8)),
        "Hotel/Latin.md": "é".encode("latin-1"),
        "Hotel/rules.pdf": "",
        "Hotel/.obsidian/app.json": "{}",
        "Hotel/.trash/Old.md": "",
        "__MACOSX/Hotel/._Room 1.md": b"\0",
    }
    found = inspect("a.zip", zipped(vault))
    (page,) = found["pages"]
    assert (page["folder"], page["title"], found["pictures"]) == ("Hotel/Floors", "Room 1", 1)
    assert page["text"].count("(picture:") == 2
    assert all(name in " ".join(found["remarks"]) for name in ("Latin.md", "rules.pdf", "b.png"))


def test_a_long_note_is_split_outside_its_secrets(inspect):
    filler = "Words and words.\n\n" * 3000
    found = inspect("a.md", f"{filler}:::secret\n{filler.replace('Words', '# Zzyzx')}:::\n\nEnd")
    assert [page["title"] for page in found["pages"]] == ["a", "a (2)"]
    assert not [page for page in found["pages"] if "Zzyzx" in without_secrets(page["text"])]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", "x", "Save a spreadsheet as CSV"),
        ("a.md", "", "empty"),
        ("a.csv", "d6,é".encode("cp1252"), "CSV UTF-8"),
        ("a.csv", "d6,Result\n1,A\n3-Feb,B\n4-6,C", "the date “3-Feb”"),
        ("a.csv", "d6,Result\n1,A\nsome,B\n4-6,C", "“some” stands where a number"),
        ("a.csv", "d6,Result\n" + "1,A\n" * 5001, "a table holds 5,000"),
        ("a.csv", "d6,Result\n1-3,\n4-6,", "each with its result"),
        ("a.json", '{"name": "An actor"}', "no Foundry journal"),
        ("a.json", '{"name": ', "not valid JSON"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.html", "<b>" * 3000, "nested too deeply"),
        ("a.zip", "PK", "not a zip"),
        ("a.zip", zipped({"a.md": "a" * (limits.MAX_IMPORTED_BYTES + 1)}), "over 32 MB"),
        ("a.zip", zipped({f"{n}.md": "" for n in range(5001)}), "holds 5,000"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_with_the_cause(inspect, name, data, cause):
    with pytest.raises(CommandError, match=cause):
        inspect(name, data)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Names.txt", "d4 Names d4 Names\n1 Al 3 Cy\n2 Bo 4 Di"),
        ("Names.txt", "d4 Names\n1.Al\n2.Bo\n3.Cy\n4.Di"),
        ("Names.txt", "Names (d4): 1. Al; 2. Bo; 3. Cy; 4. Di"),
        ("Names.txt", "d4 Names\n1 Al\n2 Bo\n3 Cy\n4 Di\n\nThe chapter goes on."),
        ("Names.txt", "d4\tWho\n1\tAl\n2\tBo\n3\tCy\n4\tDi"),
        ("Names.csv", "Roll;Who;Roll;Who\n1;Al;3;Cy\n2;Bo;4;Di"),
    ],
)
def test_one_table_in_the_shapes_that_books_give_it(inspect, name, text):
    (table,) = inspect(name, text)["tables"]
    assert (table["name"], table["dice"]) == ("Names", "d4")
    assert rows(table) == [(1, 1, "Al"), (2, 2, "Bo"), (3, 3, "Cy"), (4, 4, "Di")]


@pytest.mark.parametrize(
    "hidden", ["[//]: # (Xyzzy)", '<div class="secret">\n\n<div>A</div>\n\nXyzzy\n\n</div>']
)
def test_what_markdown_hides_elsewhere_is_a_secret(inspect, hidden):
    (page,) = inspect("a.md", f"{hidden}\n\nHall")["pages"]
    assert ("Xyzzy" in page["text"], without_secrets(page["text"])) == (True, "Hall")
