"""The pack against the reference document, and against a transcription of it as JSON."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import rules.games.troika
from rules.engine.content import id_for
from rules.games.troika import GAME
from rules.games.troika.backgrounds import BACKGROUND
from rules.games.troika.kinds import CREATURE, ITEM, OOPS, SPELL
from rules.games.troika.weapons import DAMAGE_ROWS, read_row
from tests.sources import source_files

CONTENT = GAME.content
JSON, SRD = "klrkdekira/troika-system-json", "maxlambertini/troika-srd-typst"


def transcribed(folder):
    return [json.loads(text) for text in source_files(JSON, f"objects/{folder}").values()]


def chapter(number):
    (text,) = source_files(SRD, f"chap0{number}.typ").values()
    return " ".join(text.replace("\\", "").replace("’", "'").split())


def test_each_background_has_its_number_and_ranks():
    ours = {each.value.number: each for each in CONTENT.of(BACKGROUND)}
    theirs = transcribed("backgrounds")
    assert sorted(ours) == [each["id"] for each in theirs]
    for source in theirs:
        entry = ours[source["id"]]
        kit, chosen = entry.value, [each.skills for each in entry.value.choices]
        ranks = Counter((id_for(each.name), each.rank) for each in (*kit.skills, *kit.spells))
        ranks.update(("random", each.rank) for each in kit.random_spells)
        for row in source["advancedSkills"] + source.get("spells", []):
            if row["name"].startswith("Fighting in"):
                assert {skill.rank for (skill,) in chosen} == {row["rank"]}
            else:
                ranks[id_for(row["name"]), row["rank"]] -= 1
        assert (id_for(entry.name), set(ranks.values())) == (id_for(source["name"]), {0})


def test_each_background_has_its_ammunition_and_its_rolled_possessions():
    parts = re.split(r"=== (\d\d) ", chapter(2))
    for number, text in zip(parts[1::2], parts[2::2], strict=True):
        kit = next(e.value for e in CONTENT.of(BACKGROUND) if e.value.number == int(number))
        listed = text.split("==== Possessions")[1].split("==== Advanced")[0]
        counts = re.findall(r"\b(\d+) (?:Silver Arrows|Arrows|Bolts|Plasmic|Vials)", listed)
        assert sorted(i.count for i in kit.items if i.count > 1) == sorted(map(int, counts))
        dice = [each.count or each.price for each in kit.rolled_items]
        dice += [kit.provisions] * ("d" in kit.provisions)
        assert dice == [each.replace("1d", "d") for each in re.findall(r"\d*d6", listed)]


def test_each_creature_has_its_stat_line_and_mien():
    """The transcription has the Notule wrong, and calls six armed creatures unarmed."""
    entries = chapter(5).split("== Bestiary")[1].split(" === ")[1:]
    assert len(entries) == 36
    for text in entries:
        line = CONTENT.get(CREATURE, text.split(" <")[0]).value
        for name in ("Skill", "Stamina", "Initiative", "Armour"):
            assert getattr(line, name.lower()) == int(re.search(rf"{name} (\d+)", text)[1])
        assert "+ " + line.mien.replace(", ", " + ") in text
        ways = re.search(r"Damage as (.+?) (?:====|#)", text)[1].replace("Medium", "Modest")
        rows = {each.lower().replace(" ", "_") for each in ways.split(" or ")}
        armed = rows & {"weapon", "super_weapon"} and not DAMAGE_ROWS[line.melee].natural
        assert armed or rows & {line.melee, line.ranged}
        assert bool(line.abilities or line.spells) == (" Special " in text) or line.abilities[
            0
        ].name in ("Borrowed voice", "Demon")


def test_each_spell_has_its_cost_damage_and_place_among_the_random_ones():
    theirs, text = transcribed("spells"), chapter(4)
    assert len(theirs) == len(CONTENT.of(SPELL)) == 74
    for source in theirs:
        cost = CONTENT.get(SPELL, source["name"]).value.cost
        assert cost == source["cost"] or source["name"] in ("Undo", "Zed")
    for name in ("Fire Bolt", "Jolt"):
        row = re.search(rf"{name} \(1\).*?\[damage\](.*?)\)", text)[1]
        assert read_row(CONTENT.get(SPELL, name).value.damage) == read_row(row)
    table = json.loads(*source_files(JSON, "objects/tables/random-spell-table.json").values())
    numbered = {each.value.number: each.name for each in CONTENT.of(SPELL) if each.value.number}
    assert numbered == {each["roll"]: each["result"] for each in table["entries"]}


def test_each_range_and_duration_of_a_spell_is_in_its_rules():
    for name, text in re.findall(r"=== ([A-Z][\w' ]+) \([^)]*\) <[^>]*>(.*?)(?====|$)", chapter(4)):
        spell = CONTENT.get(
            SPELL, name.removeprefix("Exchange ") if name.count("Exch") > 1 else name
        ).value
        effects = list(spell.script.every_effect())
        counts = {getattr(each, "count", "") for each in effects}
        for count in re.findall(r"(\d+d6|\d+) (?:minutes|rounds|hours)", text):
            assert count.replace("1d", "d") in counts or name == "Posthumous Vitality", name
        for metres in re.findall(r"(\d+) metres", text)[:1]:
            aim = spell.script.aim
            assert f"{metres} m" in (f"{spell.reach} m", aim.reach, aim.radius), name


def test_every_oops_and_every_item_is_there_at_any_price_that_is_given():
    table = json.loads(*source_files(JSON, "objects/tables/oops-table.json").values())
    assert [e.value.number for e in CONTENT.of(OOPS)] == [e["roll"] for e in table["entries"]]
    for source in transcribed("items"):
        entry = CONTENT.find(ITEM, source["name"]) or CONTENT.get(ITEM, source["name"][:-1])
        for price in re.findall(r"\d+", str(source.get("value", ""))):
            assert entry.value.price == int(price)


def runs(text):
    words = re.findall(r"[a-z0-9]+", re.sub(r"['’]", "", text.lower()))
    return {" ".join(words[start : start + 6]) for start in range(len(words) - 5)}


def prose(value, key=""):
    """Names and lists of moods carry over as they are."""
    if isinstance(value, str) and key not in ("name", "mien", "damage"):
        yield value
    for name, each in value.items() if isinstance(value, dict) else ():
        yield from prose(each, name)
    for each in value if isinstance(value, list) else ():
        yield from prose(each, key)


@pytest.mark.parametrize(
    ("repository", "folder"), [(JSON, "objects"), (SRD, "."), ("Cussa/fvtt-troika", "src/packs")]
)
def test_no_six_words_running_are_shared_with_a_source(repository, folder):
    theirs = set().union(*map(runs, source_files(repository, folder).values()))
    packs = Path(rules.games.troika.__file__).with_name("content").glob("*.json")
    ours = [text for path in packs for text in prose(json.loads(path.read_bytes()))]
    assert len(ours) > 1000 < len(theirs)
    assert not set().union(*map(runs, ours)) & theirs
