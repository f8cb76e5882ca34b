"""Packs, for a small game whose kinds do not change with any real game's."""

import json
from io import StringIO
from typing import Annotated

import pytest
from django.core.management import call_command
from msgspec import Meta, Struct, field

from rules.engine import entries, packs
from rules.engine.abilities import Abilities
from rules.engine.content import Content, EntryKind, creature_kind, refers_to
from rules.engine.entries import forms, spreadsheets
from rules.engine.entries.facts import in_words
from rules.engine.errors import Refused
from rules.engine.items import Item
from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.engine.slots import Slot
from rules.games import GAMES


class Heft(Labelled):
    LIGHT = "light", "Light"
    TWO_HANDED = "two_handed", "In both hands"


class Tool(Item, kw_only=True):
    heft: Annotated[Heft, Meta(title="Heft")] = Heft.LIGHT


class Health(Struct):
    now: Annotated[int, Meta(title="Health", ge=0)] = 5
    most: Annotated[int, Meta(title="Full health", ge=1)] = 5


class Beast(Struct):
    might: Annotated[int, Meta(title="Might", ge=0, le=9)] = 1
    health: Annotated[Health, Meta(title="Body")] = field(default_factory=Health)
    tools: Annotated[list[Tool], Meta(title="Tools")] = []
    abilities: Abilities = []


class Pet(Row):
    creature: Annotated[str, refers_to("creature", "Creature")] = ""


class Trade(Struct):
    pets: Annotated[list[Pet], Meta(title="Pets")] = []
    rare: Annotated[bool, Meta(title="Rare")] = False


CREATURE = creature_kind(Beast, {"health.now": "health.most"})
TOOL = EntryKind("tool", "Tool", "Tools", Tool, goes_to="tools")
TRADE = EntryKind("trade", "Trade", "Trades", Trade)


@pytest.fixture
def game():
    game = GAMES["troika"].with_content(Content())
    game.entry_kinds = {each.key: each for each in (CREATURE, TOOL, TRADE)}
    game.samples = GAMES["troika"].samples
    return game


def file(**listed):
    heading = {"format": "interject-pack", "version": 1, "game": "troika", "name": "Ours"}
    return json.dumps(heading | {"entries": listed}).encode()


def loaded(game, **listed):
    found = packs.load(game, [packs.parse(file(**listed))], game.content)
    return game.with_content(Content([*game.content, *found]))


def stock(game):
    return game.stock_for(Slot.at(Beast(), "tools"))


def summoning(creature):
    return {"name": "Call", "script": {"effects": [{"type": "summon", "creature": creature}]}}


def test_an_entry_copies_and_names_others_that_come_later(game):
    ogre = {
        "name": "Ogre’s Mother",
        "health": {"now": 12},
        "tools": ["maul", {"from": "Maul", "count": 2}],
        "abilities": [summoning("Cave Rat")],
    }
    tools = [{"name": "Maul", "description": "Heavy.", "heft": "two_handed"}]
    game = loaded(game, creature=[ogre, {"name": "Cave Rat"}], tool=tools)
    sheet = game.content.get(CREATURE, "ogres-mother").value
    assert sheet.health == Health(12, 12)
    assert [(t.description, t.heft, t.count) for t in sheet.tools] == [
        ("Heavy.", Heft.TWO_HANDED, 1),
        ("Heavy.", Heft.TWO_HANDED, 2),
    ]
    assert sheet.abilities[0].script.effects[0].creature == "cave-rat"
    assert list(stock(game)) == ["maul"]
    part = in_words(game, game.content.get(CREATURE, "ogres-mother"), to_gm=True)
    assert part.facts == [("Might", "1"), ("Body: Health", "12")]
    assert "Cave Rat" in dict(part.lists)["Abilities"][0].script


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ({"creature": [{"name": "Ogre", "might": 10}]}, r"Creature “Ogre”.*<= 9.*`might`"),
        ({"creature": [{"name": "Ogre", "mihgt": 1}]}, r"Creature “Ogre”.*Unknown field `mihgt`"),
        ({"creature": [{"name": "Ogre"}, {}]}, r"Creature number 2.*`name`"),
        ({"creature": [{"name": "Ogre", "tools": ["axe"]}]}, r"“Ogre”.*no tool called “axe”"),
        ({"creature": [{"name": "Ogre", "abilities": [summoning("ogr")]}]}, r"“Ogre”.*no “ogr”"),
        ({"trade": [{"name": "Carter", "pets": [{"creature": "ox"}]}]}, r"“Carter”.*no “ox”"),
        ({"tool": [{"name": "Axe"}, {"name": "axe"}]}, r"Tool “axe”.*Another has the id"),
        ({"tool": [{"name": "Axe", "from": "axe"}]}, r"“Axe”.*copied from itself"),
        ({"spell": []}, r"no kind of entry “spell”. It has: creature, tool, trade"),
    ],
)
def test_a_bad_pack_is_refused_with_the_entry_and_the_cause(game, listed, message):
    with pytest.raises(Refused, match=message):
        loaded(game, **listed)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged or not a pack"),
        (b"[" * 100_000, "damaged or not a pack"),
        (file().decode().encode("utf-16"), "UTF-8"),
        (file().replace(b'"version": 1', b'"version": 2'), "newer Interject"),
        (file().replace(b"interject-pack", b"interject-character"), "not an Interject pack"),
        ('{\n"name": "é",\n}'.encode(), "trailing comma.*line 3"),
        (file().replace(b'"entries"', b'"entires"'), "entires"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_no_pack_says_why(data, message):
    with pytest.raises(Refused, match=message):
        packs.parse(data)


def test_copies_of_copies_are_bounded(game):
    big = {"name": "Big", "abilities": [{"name": "A", "description": "x" * 2000}] * 50}
    hoarders = [{"name": f"Ogre {n}", "tools": ["big"] * 200} for n in range(50)]
    with pytest.raises(Refused, match="too large"):
        loaded(game, tool=[big], creature=hoarders)


def test_players_are_offered_no_secret_entry(game):
    game = loaded(
        game, tool=[{"name": "Axe"}, {"name": "Bomb", "secret": True}], creature=[{"name": "Ox"}]
    )
    assert list(stock(game)) == ["axe"]
    assert [each.id for each in game.for_players.content] == ["axe"]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_games_own_content_reads_back_as_it_is_written(game):
    listed = {
        key: [entries.written(kind, each) for each in game.content.every(kind)]
        for key, kind in game.entry_kinds.items()
    }
    pack = packs.parse(file(**listed).replace(b'"troika"', json.dumps(game.id).encode(), 1))
    again = Content(packs.load(game, [pack], Content()))
    for entry in game.content:
        kind = game.kind(entry.kind)
        assert entries.written(kind, again.get(kind, entry.id)) == entries.written(kind, entry)
        assert in_words(game, entry, to_gm=True).name == entry.name


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_kind_starts_blank_and_takes_a_row_with_only_a_name(game):
    for kind in game.entry_kinds.values():
        [entry] = pasted(
            game, kind, "\t".join(spreadsheets.columns(game, kind).values()) + "\nOurs"
        )
        stored = entries.stored(kind, entries.check(game, entry))
        assert entries.decode(game, kind, stored, "").name == "Ours"


def pasted(game, kind, text):
    lines = spreadsheets.read(game, kind, text).lines
    return [
        spreadsheets.Filler(game, kind).filled(forms.blank(kind, "a", "?"), line) for line in lines
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tMight\tHealth\tTools\nOgre, the Elder\t4\t12\tMaul; 3 Rocks",
        "Name\tMight\tHealth\tTools\nOgre, the Elder\t4\t12\tMaul; 3 Rocks\nTotal:\t4\t12",
        'name,might,now,tools\r\n"Ogre, the Elder",4,12,"maul, Rocks x3"\r\n',
        "\ufeffOur beasts;;;\n;;;\n NAME ; Might ;Health;Tools\n\n"
        'Ogre, the Elder;+4;12;"Maul\nRocks (3)"\n;;;',
    ],
)
def test_rows_read_alike_however_they_were_saved(game, text):
    game = loaded(game, tool=[{"name": "Maul", "heft": "two_handed"}])
    [ogre] = pasted(game, CREATURE, text)
    assert (ogre.name, ogre.value.might, ogre.value.health) == (
        "Ogre, the Elder",
        4,
        Health(12, 12),
    )
    tools = [(each.name, each.count, each.heft) for each in ogre.value.tools]
    assert tools == [("Maul", 1, Heft.TWO_HANDED), ("Rocks", 3, Heft.LIGHT)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Axe,light", "row of headings"),
        ("Name,Heft", "no rows under"),
        ("Name,Heft\n,light", "Row 2 has no name"),
        ("Name,Heft\nAxe, old,light", "Row 2 has more cells"),
        ("Name,Heft\nAxe,vast", "“vast” is none of Light, In both hands"),
        ("Name,Price\nAxe,ten", "whole number"),
        ("Name\nH\ufffdche", "UTF-8"),
    ],
)
def test_bad_rows_say_why(game, text, message):
    with pytest.raises(Refused, match=message):
        pasted(game, TOOL, text)


def test_the_content_command_lists_numbers_under_the_sheets_names():
    call_command("content", "troika", "--json", stdout=(printed := StringIO()))
    creature = next(each for each in json.loads(printed.getvalue()) if each["kind"] == "creature")
    sheet = GAMES["troika"].creature(creature["id"]).sheet
    for name in ("skill", "stamina", "initiative", "armour"):
        assert creature[name] == getattr(sheet, name)
    call_command("content", "troika", stdout=(printed := StringIO()))
    assert f"| Creature | {creature['name']} | Skill {sheet.skill}," in printed.getvalue()
