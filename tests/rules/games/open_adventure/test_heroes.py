"""Making and advancing heroes, by `rules/character-creation` and `rules/advancement`."""

import pytest

from rules.engine.commands import CreateCharacter
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.open_adventure import GAME, creation, scores
from rules.games.open_adventure.kinds import EXCEPTIONAL, LINEAGE, PROFESSION
from rules.games.open_adventure.sheet import Attribute, Kind, Trio
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import ready
from tests.rules.harness import entries

CHOICES = [
    *(
        (name, each.id)
        for name, (kind, _) in creation.STEPS.items()
        for each in GAME.content.of(kind)
    ),
    *((rank, each.id) for rank in creation.RANKS for each in GAME.content.of(EXCEPTIONAL)),
]


def make(t, **choices):
    t.do(CreateCharacter(name="Cy", entries=entries(choices)))
    made = t.situation.party[-1]
    made.sheet.stats.story_points = 0
    made.at = Point(6, 6)
    return made.id


@pytest.mark.parametrize(("step", "choice"), CHOICES)
def test_any_one_choice_makes_a_whole_hero(t, step, choice):
    cy = make(t, **{step: choice})
    sheet = t[cy].sheet
    assert sum(map(sheet.stats.score, Attribute)) == 20
    assert [sheet.stats.left(kind) for kind in Kind] == [sheet.stats.full(kind) for kind in Kind]
    assert sum(row.bonus for row in sheet.training) >= 5 + 2 + 2
    names = [each.name for each in GAME.content.of(EXCEPTIONAL)]
    assert len({each.name for each in sheet.abilities} & set(names)) == 2
    assert sheet.in_hand


@pytest.mark.parametrize("lineage", GAME.content.of(LINEAGE), ids=lambda each: each.id)
def test_every_professions_usual_spread_fits_the_lineage(t, lineage):
    for mo in GAME.content.of(PROFESSION):
        stats = t[make(t, mo=mo.id, lineage=lineage.id)].sheet.stats
        for each in Attribute:
            low, high = getattr(lineage.value.least, each), getattr(lineage.value.most, each)
            assert low <= stats.score(each) <= high


def test_an_elf_wizards_numbers(t):
    spread = dict(zip(Attribute, "142333121", strict=True))
    cy = make(t, mo="wizard", lineage="elf", **spread)
    # Body 7 - 1; Mind 9 + 1, and 2 for Increased Vitality; Spirit 4.
    assert t.stats(cy).points == Trio(6, 12, 4)
    assert [scores.defense(t.situation, t[cy], kind) for kind in Kind] == [4, 3 + 1 + 1, 2]
    assert len(t[cy].sheet.spells) == 15
    assert t.score(cy, t.action(cy, "Fireball"), area=(9, 9)) == 3 + 1 + 1  # Fire Spells.
    assert t.score(cy, t.action(cy, "Light")) == 3 + 1


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"strength": 3}, "must come to 20"),
        (dict(zip(Attribute, "342122222", strict=True)), "Coordination must be 1 to 3"),
        ({"primary": "lucky", "secondary": "lucky"}, "must differ"),
        ({"background": "arcane-apprentice", "primary": "lucky", "secondary": "follower"}, "needs"),
        ({"culture_picks": "Debate, Poetry, Oration"}, "more than 2"),
    ],
)
def test_an_illegal_hero_is_refused(t, choices, reason):
    with pytest.raises(Refused, match=reason):
        make(t, **choices)


def test_the_mo_counts_only_with_its_own_weapons(t):
    cy = make(t, mo="cleric", culture="shirefolk", background="acolyte")
    assert t.score(cy, "attack") == 3 + 1 + 1 + 1  # Strength, MO, Clubs, the mace.
    t[cy].sheet.weapons = [ready("Greatsword")]
    assert t.score(cy, "attack") == 3


def test_worn_armor_protects_and_hampers_the_untrained(t):
    cy = make(t, mo="thief")
    assert t[cy].sheet.armor_for(Kind.BODY) == 1
    t[cy].sheet.gear.append(ready("Plate"))
    assert t[cy].sheet.armor_for(Kind.BODY) == 4
    facts = t.forecast(cy, "attack")
    assert facts["Rigid armor"] == facts["Untrained in armor"] == "+1 DS"


def test_getting_up_again_works_while_incapacitated_once_a_session(t):
    cy = make(t)
    t.stats(cy).points = Trio(0, 1, 1)
    t.use(cy, "But I Get Up Again")
    assert t.stats(cy).points == Trio(9, 5, 6)
    with pytest.raises(Refused, match="No uses left"):
        t.use(cy, "But I Get Up Again")
    t.operate("new_session")
    t.use(cy, "But I Get Up Again")
    assert t.stats(cy).story_points == 1


def test_luck_rerolls_one_failure(t):
    cy = make(t, mo="scholar")
    t.take(cy, "jump", attribute="best", dice=[2])
    t.answer(cy, "luck", dice=[5])
    assert "rolled again" in t.log
    t.take(cy, "jump", dice=[2])
    assert not t.prompts


def test_the_hard_to_kill_last_longer(t):
    cy = make(t, lineage="halfling", primary="hard-to-kill")
    t.stats(cy).points.body, t.stats(cy).wounds.mind = 1, 8
    t["orc"].sheet.weapons = [ready("Dagger")]
    toughness = t.stats(cy).score(Attribute.TOUGHNESS)
    t.take("orc", "attack", target=cy, dice=[8, 7, 2])
    assert t[cy].level(Status.DYING) == 2 * toughness + 2


def test_quick_draw_acts_first_in_the_first_round_only(t):
    cy = make(t, mo="thief")
    t.start_fight(dice=[7, 6, 2])
    assert t.state.fight.active == cy
    t.turn_of("orc")
    t.turn_of("ann")
    assert t.state.fight.round == 2
    assert t.state.fight.order.done == ["ann"]


def test_a_hero_advances_through_the_five_chapters(t):
    cy = make(t)
    t.operate("end_adventure")
    assert t.why_not(cy, "advance") == "No new Chapter is due"
    t.operate("end_adventure")
    t.take(cy, "advance", picks="Leap", stunt_0="shove", **{"raise": "toughness"})
    stats = t.stats(cy)
    assert (stats.chapter, stats.mo_score, stats.points.body, stats.story_points) == (2, 2, 10, 20)
    assert t.score(cy, "jump", run_up=False) == 3 + 1 + 1  # A Soldier has Jumping too.
    assert t.score(cy, "shove", stunt=True) == t.score(cy, "shove") + 1
    t.stats(cy).adventures = 14
    with pytest.raises(Refused, match="Raise"):  # One above a human's starting 3.
        t.take(cy, "advance", **{"raise": "toughness"})
    t.take(cy, "advance")
    t.take(cy, "advance", ability="spellcaster")
    with pytest.raises(Refused, match="A trade"):
        t.take(cy, "advance", raise_0="intellect")
    t.take(cy, "advance", lower_0="strength", raise_0="intellect")
    assert (t.stats(cy).chapter, t.stats(cy).mo_score, len(t[cy].sheet.spells)) == (5, 5, 15)
