"""Requested and opposed rolls in each game. Lines are those of the game's `core.md`."""

from copy import deepcopy

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.content import Content, Entry
from rules.engine.errors import Refused
from rules.engine.sandbox import Sandbox
from rules.engine.state import Side
from rules.games import GAMES
from rules.games.break_rpg.sheet import Aptitude
from rules.games.open_adventure import training
from rules.games.open_adventure.sheet import Hero
from rules.games.troika.sheet import Skill
from tests.rules.harness import Table, entries


def two(game, prepare):
    """Ann of the party and Orc, a foe, each with a sample hero's sheet that is then prepared."""
    table = Table(game := GAMES[game])
    hero = next(each for each in game.samples[0].cast if each.side is Side.PARTY).creature.sheet
    for name, x in (("Ann", 1), ("Orc", 2)):
        sheet = deepcopy(hero)
        prepare(sheet)
        table.add(name, sheet, (x, 1), foe=name == "Orc")
    return table


def ask(table, check, dice, modifier=0, **values):
    table.do(c.AskRoll(character="ann", check=check, modifier=modifier, entries=entries(values)))
    table.answer("ann", "roll", dice=dice)
    return table.events[-1].text


def oppose(table, check, dice, **fields):
    table.do(c.Oppose(character="ann", check=check, rival="orc", rival_check=check, **fields))
    table.answer("ann", "roll", dice=dice)
    return table.events[-1].text.partition(":")[0]


@pytest.fixture
def troika():
    def prepare(sheet):
        sheet.skill, sheet.luck, sheet.items = 5, 9, []
        sheet.skills = [Skill(name="SNEAK", rank=2)]

    return two("troika", prepare)


@pytest.mark.parametrize(
    ("check", "dice", "verdict"),
    [
        ("advanced:sneak", [3, 4], "SNEAK and succeeds"),  # L26: 5 + 2
        ("advanced:sneak", [4, 4], "SNEAK and fails"),
        ("advanced:sleight_of_hand", [2, 3], "Sleight of Hand and succeeds"),  # L26: 5 + 0
        ("advanced:sleight_of_hand", [3, 3], "Sleight of Hand and fails"),
    ],
)
def test_troika_rolls_under_skill_and_any_rank(troika, check, dice, verdict):
    assert ask(troika, check, dice) == f"Ann tests {verdict}."


def test_troika_offers_the_skills_of_a_pack(troika):
    added = Entry(kind="skill", id="x", name="Lift Repair", value=Skill(name="Lift Repair"))
    troika.game = troika.game.with_content(Content([*troika.game.content, added]))
    assert troika.game.asking.skills(troika.situation)["advanced:lift_repair"] == "Lift Repair"
    assert ask(troika, "advanced:lift_repair", [3, 3], modifier=1).endswith("succeeds.")


@pytest.mark.parametrize(
    ("dice", "verdict", "ticked"),
    [
        ([4, 4, 3, 4], "Ann wins", True),  # L25, L26
        ([3, 4, 4, 4], "Orc wins", False),
        ([3, 4, 5, 2], "Nobody wins on a tie", False),
    ],
)
def test_troika_rolls_versus(troika, dice, verdict, ticked):
    assert oppose(troika, "advanced:sneak", dice) == verdict
    assert troika["ann"].sheet.skills[0].ticked is ticked


def test_troika_spends_luck_unless_the_roll_is_blind(troika):
    troika.do(c.RollFor(characters=("ann",), check="luck", blind=True), dice=[1, 2])
    assert (troika["ann"].sheet.luck, troika.public_log) == (9, "")
    oppose(troika, "luck", [1, 2, 3, 4])
    assert troika["ann"].sheet.luck == 8  # L27


@pytest.fixture
def break_rpg():
    return two("break_rpg", lambda sheet: setattr(sheet.aptitudes, Aptitude.INSIGHT, 10))


def test_break_counts_a_bonus_and_advantage(break_rpg):
    assert "fails" in ask(break_rpg, "insight", [10])  # L20
    assert "passes" in ask(break_rpg, "insight", [2, 9], shift=2, edge="advantage")  # L22, L24


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ([12, 11], "Ann wins"),  # L21
        ([10, 11], "Orc wins"),
        ([10, 2], "Nobody wins since both fail the Check"),
        ([15, 15], "Orc wins on a tie"),
    ],
)
def test_break_holds_a_contest(break_rpg, dice, verdict):
    assert oppose(break_rpg, "insight", dice) == verdict


def test_break_gives_each_side_its_own_bonus_and_follows_the_house_on_ties(break_rpg):
    break_rpg.state.house.ties_to_actor = True
    given = entries({"shift": 2, "rival_shift": -2})
    assert oppose(break_rpg, "insight", [11, 15], entries=given) == "Ann wins on a tie"


def test_action_points_meets_or_beats_a_dc_or_a_rival():
    table = two("action_points", lambda sheet: setattr(sheet.skills, "lore", 12))
    assert ask(table, "lore", [11, 11, 11], dc=45).endswith("DC 45, and succeeds.")  # L10
    assert ask(table, "lore", [11, 11, 10], dc=45).endswith("fails.")
    assert oppose(table, "lore", [10] * 6) == "Ann wins on a tie"  # L10, L19
    assert oppose(table, "lore", [10] * 6, rival_modifier=1) == "Orc wins"


@pytest.fixture
def saga():
    def prepare(sheet):
        sheet.attributes.intelligence, sheet.training = 8, []

    return two("world_saga", prepare)


def test_world_saga_tests_an_untrained_skill_at_its_attribute(saga):
    assert ask(saga, "geology", [7]).endswith(": Success.")  # L38, L23
    assert ask(saga, "geology", [7], modifier=-2).endswith(": Failure.")  # L34


@pytest.mark.parametrize(
    ("dice", "modifier", "verdict"),
    [
        ([5, 4], 0, "Ann wins"),  # L31
        ([2, 9], 0, "Ann wins"),
        ([5, 5], 0, "Orc wins on a tie"),
        ([9, 9], 0, "Orc wins on a tie"),
        ([8, 8], 0, "Orc wins on a tie"),
        ([8, 10], 4, "Ann wins with a Critical Success"),
    ],
)
def test_world_saga_makes_an_opposed_test(saga, dice, modifier, verdict):
    assert oppose(saga, "geology", dice, rival_modifier=modifier) == verdict


@pytest.fixture
def adventure():
    def prepare(sheet):
        assert isinstance(sheet.stats, Hero)
        sheet.stats.attributes.coordination = sheet.stats.attributes.strength = 3
        sheet.stats.mo_score, sheet.stats.story_points = 1, 0
        sheet.training, sheet.abilities, sheet.gear, sheet.weapons = [], [], [], []

    return two("open_adventure", prepare)


def test_open_adventure_adds_the_mo_only_for_the_trained(adventure):
    def dice():
        return adventure.events[-1].rolls[0].roll.notation

    assert ask(adventure, "action:sneak", [6]).endswith("needing 6: success.")  # L19
    assert dice() == "d8!"  # L17, L23
    adventure["ann"].sheet.training.append(training.row("sneak", "Sneak"))
    assert ask(adventure, "action:sneak", [9], -1, ds=9).endswith("needing 10: failure.")  # L18
    assert dice() == "d10!"
    ask(adventure, "strength_mo", [9], 1)
    assert dice() == "d12!"


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ([4, 5], "Ann wins"),  # L29
        ([5, 4], "Orc wins"),
        ([5, 5], "Ann wins on a tie"),
        ([1, 1], "Orc wins on a critical failure"),  # L28
    ],
)
def test_open_adventure_rolls_against_the_rivals_total(adventure, dice, verdict):
    assert oppose(adventure, "strength", dice) == verdict


def test_open_adventure_offers_story_points_to_turn_an_opposed_check(adventure):
    adventure["ann"].sheet.stats.story_points = 2
    oppose(adventure, "strength", [5, 3])
    assert "short" not in adventure.question("ann").text
    adventure.answer("ann", "spend", points=2)
    assert adventure.events[-1].text.startswith("Ann wins on a tie")


@pytest.mark.parametrize("game", GAMES)
def test_every_skill_can_be_rolled_and_opposed_by_a_hero_and_a_creature(game):
    table = two(game, lambda sheet: None)
    table.add("Beast", table.game.bestiary[0].sheet, (3, 1), foe=True)
    table.chance = SeededChance(1)
    for skill in table.game.asking.skills(table.situation):
        Sandbox.do(table, c.RollFor(characters=("ann", "beast"), check=skill), attended=False)
        assert "of 2 succeeded" in table.events[-1].text
        opposing = c.Oppose(character="beast", check=skill, rival="ann", rival_check=skill)
        Sandbox.do(table, opposing, attended=False)
        assert " wins" in table.events[-1].text
        assert all(each.name == "Ann" for each in table.events[-1].rolls)
    with pytest.raises(Refused, match="Ann has no such roll"):
        Sandbox.do(table, c.AskRoll(character="ann", check="juggling"))
