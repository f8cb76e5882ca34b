"""The pack's numbers against the book's."""

import re

import pytest

from rules.engine.content import CREATURE
from rules.games.open_adventure import GAME, scores
from rules.games.open_adventure.kinds import CHALLENGE, ITEM, LINEAGE, PROFESSION, WEAPON
from rules.games.open_adventure.sheet import Attribute, Kind
from tests.sources import source_files

COPPER = {"cp": 1, "sp": 10, "gp": 100}


def pages(folder):
    """The text of each entry, without its marks, by the name of its file."""
    found = source_files("richardanaya/openadventure-okf", folder)
    return {
        name: re.sub(r"\*|\[|\]\([^)]*\)", "", text)
        for path, text in found.items()
        if not re.match("index|overview|creating", name := path.rpartition("/")[2][:-3])
    }


def rows(text):
    lines = (line.strip("| ").split("|") for line in text.splitlines() if line.startswith("|"))
    return {first.strip(" :"): [each.strip() for each in rest] for first, *rest in lines}


def number(text):
    return int(found[0]) if (found := re.match(r"\+?\d+", text)) else 0


@pytest.mark.parametrize(
    ("folder", "kind"),
    [
        ("rules/modus-operandi", "profession"),
        ("rules/lineages", "lineage"),
        ("rules/cultures", "culture"),
        ("rules/backgrounds", "background"),
        ("rules/character-creation/exceptional-abilities", "exceptional_ability"),
        ("spells", "spell"),
        ("npcs", "creature"),
        ("challenges", "challenge"),
    ],
)
def test_every_entry_is_there_in_our_own_words(folder, kind):
    book = {name.removesuffix("-epic-npc"): text for name, text in pages(folder).items()}
    ours = [each for each in GAME.content if each.kind == kind and each.source == GAME.name]
    assert {each.id for each in ours} == set(book)
    assert not [each.id for each in ours if each.description[:40] in book[each.id]]


def test_stat_blocks_and_their_attacks(t):
    for name, text in pages("npcs").items():
        if not (entry := GAME.content.find(GAME.entry_kinds[CREATURE], name)):
            continue
        sheet, table = t.add("It", entry.copy(), (4, 5), foe=True).sheet, rows(text)
        points, reaction = re.search(r"Points: (\d+)\s+Reaction: (\d+)", text).groups()
        assert (sheet.stats.maximum, sheet.stats.reaction) == (int(points), int(reaction))
        ours = {
            "Attributes": [sheet.stats.attributes[kind] for kind in Kind],
            "Defenses": [scores.defense(t.situation, t["it"], kind) for kind in Kind],
            "Armor": [sheet.armor_for(kind) for kind in Kind],
        }
        assert ours == {row: list(map(number, table[row])) for row in ours}, name
        for weapon in sheet.weapons:
            if line := re.search(rf"(?i){weapon.name} \((?:Melee|Ranged).*?AS (\d+)", text):
                score = t.score("it", "attack", target="ann", weapon=weapon.id)
                assert score == int(line[1]), (name, weapon.name)


def test_every_price_and_weapon():
    listed = [row for text in pages("rules/equipment").values() for row in rows(text).items()]
    priced = [(n, row, m) for n, row in listed if row and (m := re.match(r"(\d+) (.p)", row[0]))]
    assert len(priced) == len(GAME.content.of(WEAPON)) + len(GAME.content.of(ITEM))
    for name, row, cost in priced:
        weapon = GAME.content.find(WEAPON, name)
        item = (weapon or GAME.content.get(ITEM, name)).value
        assert item.price == int(cost[1]) * COPPER[cost[2]], name
        if weapon:
            attack = number(row[2]) * (-1 if "DS" in row[2] else 1)
            assert (item.attack, item.parry, item.effect) == (attack, *map(number, row[3:5]))


def test_professions_and_lineages():
    for name, text in pages("rules/modus-operandi").items():
        mo, table = GAME.content.get(PROFESSION, name).value, rows(text)
        defenses = ", ".join(filter(None, (mo.favored_defense, mo.second_defense)))
        assert defenses == table["Defense Training"][0].lower()
        assert mo.favored_recovery.label == table["Favored Recovery"][0]
        assert table["Spellcaster"] == [f"Yes ({mo.casts_with.label})" if mo.spellcaster else "No"]
    for name, text in pages("rules/lineages").items():
        lineage = GAME.content.get(LINEAGE, name).value
        for each in Attribute:
            span = f"{getattr(lineage.least, each)}/{getattr(lineage.most, each)}"
            assert f"{each.label} | {span}" in text


def test_challenges():
    for name, text in pages("challenges").items():
        challenge, table = GAME.content.get(CHALLENGE, name).value, rows(text)
        assert challenge.points == challenge.maximum == int(table["Challenge Points"][0])
        for trait, ours in (("Timed", challenge.timed), ("Escalating", challenge.escalation)):
            assert ours == number(table["Traits"][0].partition(f"{trait} (")[2])
        for way in challenge.approaches:
            assert re.search(rf"{way.name} \(?DS {way.difficulty}\b", table["Actions"][0])
