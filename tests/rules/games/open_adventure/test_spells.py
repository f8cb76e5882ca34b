"""Each of `spells/`, by `rules/spellcasting`. Ann casts with a d8, and 8 then 2 makes 10."""

import pytest
from msgspec.structs import replace

from rules.engine.actions import declare, timing_for
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.open_adventure import GAME, scores
from rules.games.open_adventure.kinds import EXCEPTIONAL, SPELL
from rules.games.open_adventure.mishaps import CATASTROPHES
from rules.games.open_adventure.sheet import Kind, Training
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.talents import Spell
from tests.rules.games.open_adventure.support import ready

TEN, FAR = [8, 2], (10, 5)
LIGHT = GAME.content.get(SPELL, "light").value.script


@pytest.fixture(autouse=True)
def ann(t):
    sheet = t["ann"].sheet
    sheet.spells = [each.copy() for each in GAME.content.of(SPELL)]
    sheet.gear, sheet.training = [ready("Holy symbol")], [Training("Spellcasting")]
    numbered(sheet)


@pytest.fixture
def apart(t):
    t["orc"].at = Point(*FAR)


def test_arcane_bolt_is_against_defense_and_range_and_costs_a_point(t):
    t["orc"].sheet.armor.body = 1
    t.use("ann", "Arcane Bolt", dice=TEN)
    assert (t.stats("orc").points, t.stats("ann").points.mind) == (12 - (10 - 6 - 1), 8)


def test_each_of_several_targets_adds_one(t):
    t.creature("Goblin", (7, 5))
    t.use("ann", "Arcane Bolt", target="orc", targets=["goblin"], dice=[8, 4])
    assert (t.stats("orc").points, t.stats("goblin").points) == (12 - 3, 4 - 2)  # DS 4 + 3 + 2.


@pytest.mark.parametrize(("rank", "lost"), [("primary", 4), ("secondary", 8)])
def test_a_failure_costs_the_shortfall_or_twice_that(t, rank, lost):
    t["ann"].sheet.abilities = [getattr(GAME.content.get(EXCEPTIONAL, "spellcaster").copy(), rank)]
    t.use("ann", "Arcane Bolt", dice=[2])
    assert t.stats("ann").points.mind == 9 - lost


def test_a_missing_talisman_is_a_drawback(t):
    t["ann"].sheet.gear = []
    assert t.forecast("ann", t.action("ann", "Light"))["No talisman"] == "+1 DS"


def test_a_difficulty_that_reads_the_target_is_forecast_to_those_who_know_its_sheet(t):
    sheet = t["ann"].sheet
    sheet.spells = [replace(each, difficulty="1+@target.body_left") for each in sheet.spells]
    table, ann = t.situation, t["ann"]
    bolt = table.action_of(ann, t.action("ann", "Arcane Bolt"))
    act = declare(table, ann, bolt, {"target": ["orc"]}, timing_for(table, ann, bolt))
    [added] = [fact for fact in bolt.full_forecast(table, act) if fact.label == "Range"]
    assert added.value == "+13 DS"
    assert t["orc"] in added.reads


def test_a_critical_failure_rolls_on_the_table(t):
    t.use("ann", "Light", dice=[1, 41])  # 41 + 2 is the burning hand.
    assert (t.stats("ann").points.body, t.stats("ann").points.mind) == (8, 7)


def test_every_catastrophe_plays(t):
    (entry,) = GAME.content.of(CATASTROPHES)
    t["ann"].sheet.spells.append(Spell(id="folly", name="Folly", difficulty="21", script=LIGHT))
    start = t.state
    for row in entry.value.script.effects[0].rows:
        t.state, faces = start, iter([1, row.up_to - 20 if row.up_to > 20 else row.up_to - 1])
        t.chance.die = lambda sides, faces=faces: next(faces, 2)
        t.use("ann", "Folly" if row.up_to > 20 else "Recover Body Points", target="bo")
        assert row.says.replace("{actor}", "Ann") in t.log


@pytest.mark.parametrize("spell", ["Light", "Ethereal Hand"])
def test_a_maintained_spell_is_a_drawback_until_it_is_ended(t, spell):
    t.use("ann", spell, dice=[3])
    assert t["ann"].has(f"own:{spell.lower()}")
    assert t.forecast("ann", "attack")["Maintaining"] == "+1 DS"
    t.take("ann", "end_spell")
    assert not t["ann"].conditions


def test_arcane_shield_is_capped_and_ends_with_a_wound(t):
    t.use("ann", "Arcane Shield", dice=TEN)
    assert [scores.defense(t.situation, t["ann"], kind) for kind in Kind] == [3 + 3, 3, 3]
    t.stats("ann").points.body = 1
    t.take("orc", "attack", target="ann", dice=[7])
    assert not t["ann"].has("own:arcane shield", Status.MAINTAINING)


def test_bulls_strength_raises_strength_checks(t):
    t.use("ann", "Bull’s Strength", target="bo", dice=[7])  # DS 3 + 2.
    assert (t.score("bo", "shove"), t.score("bo", "grab")) == (3 + 2, 3)


def test_vines_hold_from_afar_and_follow_ups_are_spells(t, apart):
    t.use("ann", "Animate Vines", dice=[6])
    assert t["orc"].has(Status.GRABBED)
    assert t.forecast("ann", "restrain")["Intellect"] == "+3"
    t.take("orc", "escape", dice=[2, 7])
    assert not t["ann"].has(Status.MAINTAINING)


def test_a_fireball_burns_by_how_far_the_reaction_falls_short(t, apart):
    t.use("ann", "Fireball", area=FAR, dice=[8, 5, 2])
    assert t.stats("orc").points == 12 - (13 - 6 - 2)
    t.use("ann", "Fireball", area=FAR, dice=[*TEN, 4])
    assert (t.stats("orc").points, t["orc"].at != Point(*FAR)) == (7, True)


def test_grease_slows_until_it_is_ended(t, apart):
    t.use("ann", "Grease", area=FAR, dice=[*TEN, 2])
    assert scores.zones_upon(t.situation, t["orc"], Status.OBSTACLE)
    t.take("ann", "end_spell")
    assert not t.state.scene.zones


@pytest.mark.parametrize(
    ("spell", "pool", "left", "state"),
    [("Fear", "spirit", 2, Status.AFRAID), ("Sleep", "mind", 4, Status.ASLEEP)],
)
def test_fear_and_sleep_empty_a_pool_with_no_wound(t, spell, pool, left, state):
    t["bo"].at = Point(*FAR)
    setattr(t.stats("bo").points, pool, left)
    t.use("ann", spell, area=FAR, dice=[*TEN, 2])
    assert (t["bo"].has(state), t.stats("bo").wounds.total) == (True, 0)
    t.operate("rest_hour")
    assert not t["bo"].has(state)


def test_recover_body_points_is_harder_for_each_body_wound(t):
    t.stats("bo").points.body, t.stats("bo").wounds.body = 1, 1
    t.use("ann", "Recover Body Points", target="bo", dice=[7])
    assert t.stats("bo").points.body == 1 + 7 - 3


def test_heal_wounds_takes_an_hour(t):
    t.stats("bo").wounds.mind = 2
    t.use("ann", "Heal Wounds", target="bo", which="mind", dice=TEN)
    assert t.stats("bo").wounds.mind == 1
    t.fight()
    with pytest.raises(Refused, match="an hour"):
        t.use("ann", "Heal Wounds", target="bo")


def test_teleport(t):
    t.use("ann", "Teleport", place=(15, 9), dice=[8, 4])
    assert t["ann"].at == Point(15, 9)


def test_the_turned_keep_away_until_they_are_attacked(t):
    t.creature("Skeleton", (4, 5), "Bones")
    t["ann"].at, t["bones"].at = Point(10, 9), Point(11, 9)
    t.use("ann", "Turn Undead", dice=[4])  # 3 + no Spirit Defense + 1.
    assert t["bones"].at == Point(15, 9)
    t.take("bones", "move", path=[(12, 9)])
    assert t["bones"].at == Point(15, 9)
    t.use("ann", "Arcane Bolt", target="bones", dice=[7])
    assert not t["bones"].has(Status.TURNED)


def test_wall_crawler(t):
    t.use("ann", "Wall Crawler", rise=6, dice=[6])
    assert (t["ann"].height, t["ann"].has(Status.CLIMBING)) == (6, True)


@pytest.mark.parametrize("action", ["aid", "assist", "obstruct", "remove_drawback"])
def test_help_is_for_spellcasting_and_not_for_one_spell(t, action):
    with pytest.raises(Refused, match="For the action"):
        t.take("ann", action, action=t.action("ann", "Light"))


def test_an_assist_to_spellcasting_counts_for_one_spell(t):  # L50, L51
    t.stats("ann").attributes.strength = 6  # The difficulty is her casting score of 3.
    t.take("bo", "assist", target="ann", action="cast", dice=[5])
    assert t.score("ann", t.action("ann", "Light")) == 3 + 2
    t.use("ann", "Light", dice=[6])
    assert not t["ann"].has(Status.ASSISTED)


def test_an_obstruction_to_spellcasting_counts_for_every_spell(t):  # L488
    t.take("orc", "obstruct", action="cast", dice=[5])
    assert t.forecast("ann", t.action("ann", "Light"))["Obstruct"] == "+1 DS"


def test_a_spell_can_be_readied(t):
    t.fight()
    t.take("ann", "ready", when="acts", response=t.action("ann", "Arcane Bolt"))
    assert t["ann"].readied.response == t.action("ann", "Arcane Bolt")
