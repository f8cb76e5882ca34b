"""The Action Check, the GM's ruling, Stunts and Story Points."""

import re
from fractions import Fraction

import pytest

from rules.dice import chance_at_least
from rules.engine.commands import (
    RollCheck,
)
from rules.engine.decoding import strictly
from rules.engine.errors import Refused
from rules.engine.state import CustomAction, Standing
from rules.games.open_adventure import GAME, odds
from rules.games.open_adventure.house import Rulings, StoryOffers
from rules.games.open_adventure.sheet import (
    Kind,
    Training,
    Trio,
)
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import hero, ready
from tests.shared_files import shared_file


def test_every_action_of_the_chapter_is_in_the_catalogue():
    chapter = shared_file("rulebooks", "open_adventure", "actions.txt").read_text(encoding="utf-8")
    printed = re.findall(r"^(.+) #\n.+\n\| Attribute:", chapter, re.MULTILINE)
    assert len(printed) == 51
    assert set(printed) <= {action.name for action in GAME.actions}


@pytest.mark.parametrize(
    ("score", "dice"),
    list(
        enumerate(
            [
                "-",
                "d6",
                "d8",
                "d10",
                "d12",
                "2d6",
                "d6+d8",
                "d6+d10",
                "d6+d12",
                "3d6",
                "2d6+d8",
                "2d6+d10",
                "2d6+d12",
                "4d6",
                "4d6",
            ],
            1,
        )
    ),
)
def test_the_action_score_picks_the_dice(score, dice):
    assert (odds.action_dice(score) or "-").replace("!", "") == dice


def test_the_chance_counts_explosions_and_critical_failures():
    assert odds.chance(2, 0) == Fraction(5, 6)
    assert odds.chance(6, 2) == Fraction(35, 36)
    assert odds.chance(2, 9) == Fraction(1, 6) * Fraction(4, 6)


@pytest.mark.parametrize("score", [5, 9, 13])
def test_the_chance_agrees_with_the_dice_library(score):
    assert odds.chance(score, 17) == chance_at_least(odds.action_dice(score), 17)


def test_an_even_opposed_check_favours_the_actor_by_half_of_the_ties(t):
    # Two exploding d8 tie 1 time in 9, and the tie on 1 is a critical failure.
    assert t.forecast("ann", "shove")["Chance"] == f"{1 / 2 + 1 / 18 - 1 / 64:.1%}"


def test_dice_explode_and_the_effect_is_the_excess(t):
    t.take("ann", "attack", dice=[8, 2])
    assert t.stats("orc").points == 12 - (10 - 3)


def test_the_score_is_attribute_mo_specialization_and_weapon(t):
    t.stats("ann").mo_score = 2
    t["ann"].sheet.training = [Training(" attack ", bonus=1)]
    t["ann"].sheet.weapons = [ready("Longsword")]
    assert t.forecast("ann", "attack")["Action Score"] == "7 (d6!+d8!)"
    assert t.score("ann", "climb") == 3


def test_an_npc_uses_the_attribute_of_the_group(t):
    t.stats("orc").attributes = Trio(5, 2, 4)
    assert [t.score("orc", each) for each in ("climb", "hide", "impersonate")] == [5, 2, 4]


def test_all_ones_fail_even_against_difficulty_0_and_bring_a_mishap(t):
    t.stats("orc").defenses.body = 0
    t.take("ann", "attack", dice=[1])
    t.answer(None, "prone")
    assert t.stats("orc").points == 12
    assert t["ann"].has(Status.PRONE)


def test_a_score_of_1_cannot_try(t):
    t.stats("ann").attributes.strength = 1
    with pytest.raises(Refused, match="too low"):
        t.take("ann", "lift")


def test_an_ordinary_attack_asks_nobody_but_an_open_check_asks_the_gm(t):
    t.state.house.rulings = Rulings.OPEN
    t.take("ann", "attack", dice=[5])
    assert not t.asked
    t.take("ann", "climb")
    assert (t.prefilled("attribute"), t.prefilled("difficulty")) == ("strength", 6)


def test_the_gm_can_stand_on_the_suggestion_and_still_be_asked_on_request(t):
    t.state.house.rulings = Rulings.OPEN
    t.take("ann", "lift")
    t.answer(None, "roll", always=True, dice=[6])
    t.take("bo", "climb", dice=[6])
    t.take("bo", "climb", ask=True)
    assert t.asked == [None]


def test_a_standing_ruling_from_0_1_0_still_covers_its_group(t):
    t.state.house.rulings = Rulings.OPEN
    t.game.to_format_2.standing(old := {"Rulings: Feats": {"choice": "roll", "label": "Roll"}})
    t.state.standing = strictly(old, dict[str, Standing])
    t.take("ann", "lift", dice=[6])
    assert (t.asked, list(t.state.standing)) == ([], ["rulings:feats"])


def test_the_gm_swaps_attribute_and_defense_in_one_ruling(t):
    t.stats("ann").attributes.intellect = 5
    t.operate("rule_next")
    t.take("ann", "attack")
    assert t.prefilled("against") == "body_defense"
    t.answer(None, "roll", attribute="intellect", against="reaction_score", dice=[11])
    assert t.stats("orc").points == 12 - (11 - 2)
    t.take("ann", "attack", dice=[2])
    assert not t.asked


def test_a_typed_difficulty_replaces_an_opposed_roll(t):
    t.state.house.rulings = Rulings.ALWAYS
    t.take("ann", "shove")
    t.answer(None, "roll", difficulty=4, drawbacks=1, benefits=1, dice=[9])
    assert "needing 5: success" in t.log


def test_comparing_scores_gives_the_difference_as_effect(t):
    t.take("ann", "attack", ask=True)
    t.answer(None, "compare", benefits=2)
    assert t.stats("orc").points == 10


def test_an_impossible_action_costs_nothing(t):
    t.fight()
    t.take("ann", "lift", ask=True)
    t.answer(None, "impossible")
    assert t.state.local.major


@pytest.mark.parametrize(
    "liberty", [{"attribute": "presence"}, {"claimed": 2}, {"stunt": True}, {"time": "hour"}]
)
def test_a_player_who_goes_beyond_the_suggestion_needs_the_gm(t, liberty):
    t.take("ann", "attack", **liberty)
    assert t.asked == [None]


def test_each_step_of_extra_time_is_a_benefit(t):
    assert t.score("ann", "lift", time="quarter_hour") == 3 + 2


@pytest.mark.parametrize(("face", "left"), [(7, 8), (3, 6)])
def test_a_stunt_costs_one_point_or_the_shortfall_whatever_the_armor(t, face, left):
    t["ann"].sheet.armor.mind = 4
    t.take("ann", "hide", stunt=True)
    t.answer(None, "roll", dice=[face])
    assert t.stats("ann").points.mind == left


def test_a_story_point_adds_one_to_the_total(t):
    t.stats("ann").story_points = 5
    t.take("ann", "lift", dice=[4])
    t.answer("ann", "spend")
    assert t["ann"].has(Status.LIFTING)
    assert t.stats("ann").story_points == 3


def test_allies_pay_for_a_roll_but_not_twice(t):
    t.add("Cy", hero(story_points=3), (1, 1))
    t.stats("bo").story_points = 1
    t.take("ann", "lift", dice=[4])
    t.answer("ann", "allies")
    t.answer("cy", "spend")
    t.answer("bo", "spend")
    assert t["ann"].has(Status.LIFTING)
    assert (t.stats("bo").story_points, t.stats("cy").story_points) == (0, 2)


def test_story_points_can_raise_an_effect(t):
    t.state.house.story_offers = StoryOffers.ALWAYS
    t.stats("ann").story_points = 2
    t.take("ann", "attack", dice=[4])
    t.answer("ann", "spend", points=2)
    assert t.stats("orc").points == 12 - 3


def test_a_foes_defense_is_not_told_to_the_players(t):
    t.stats("orc").defenses.body = 47
    t.stats("ann").story_points = 1
    told = [f for f in t.facts("ann", "attack") if all(each.sheet_known for each in f.reads)]
    t.take("ann", "attack", dice=[2])
    assert [fact.label for fact in told] == ["Strength", "Action Score"]
    assert not re.search("4[57]", t.public_log + repr(t.question("ann")))


def test_a_modifier_on_a_sheet_roll_changes_the_dice(t):
    t.do(RollCheck(character="ann", check="strength", modifier=3), dice=[2, 3])
    assert "Ann rolls Strength: 5." in t.log


def test_an_impossible_action_does_not_cost_what_was_being_maintained(t):  # L328
    t.take("ann", "grab", dice=[3])
    t.fight()
    t.take("ann", "lift", ask=True)
    t.answer(None, "impossible")
    assert t["orc"].has(Status.GRABBED)
    t.take("ann", "lift", ask=True)
    t.answer(None, "roll", dice=[2])
    assert not t["orc"].has(Status.GRABBED)


def test_an_impossible_minor_action_does_not_earn_a_major_one(t):
    t.state.custom_actions = [CustomAction(id="heave", base="lift", changes={"cost": "minor"})]
    t.fight()
    t.take("ann", "attack", dice=[2])
    t.take("ann", "heave", ask=True)
    t.answer(None, "impossible")
    assert (t.state.local.major, t.state.local.minor) == (False, True)


def test_help_counts_for_whoever_opposes_a_check(t):  # L51, L639
    t.take("ann", "assist", target="bo", action="shove", dice=[5])
    assert t.forecast("orc", "shove", target="bo")["Opposed Check"] == "d12!"
    t.take("orc", "shove", target="bo", dice=[11, 2])
    assert not t["bo"].conditions


def test_the_sheet_shows_the_three_defenses(t):  # L208
    t.stats("ann").mo_score, t.stats("ann").attributes.intuition = 2, 1
    figures = {each.label: each.value for each in GAME.page(t.situation, t["ann"]).figures}
    assert [figures[f"{kind.label} Defense"] for kind in Kind] == [5, 3, 1]
