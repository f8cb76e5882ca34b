"""Every outcome row of every action, against the changes that the rulebook gives for it.

The hero's Ranks are all 18 and Speed is 5. After the die that picks the row, every d20 is a 19,
so that every further Test fails, and every d6 is a 3.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import pytest

from rules.engine.grids import Point
from rules.games.world_saga import GAME
from rules.games.world_saga.local import Building, Vein
from rules.games.world_saga.sheet import Injury, Trauma, Wear
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Degree, Group, Mode, Store
from rules.games.world_saga.world import Keg, Project
from tests.rules.games.world_saga.support import Saga, arms, ordinary, paragon

DICE = {
    "complication": 1,
    "weak": 3,
    "success": 7,
    "strong": 12,
    "great": 16,
    "failure": 19,
    "fumble": 20,
}
ACTIONS = {action.id: action for action in GAME.actions}


@dataclass
class Case:
    rows: dict[str, str]
    always: str = ""
    given: tuple[Callable, ...] = ()
    values: dict = field(default_factory=dict)


def case(*given, always="", values=None, **rows):
    return Case(rows, always, given, values or {})


def graded(template, weak, success, strong, great):
    amounts = {"weak": weak, "success": success, "strong": strong, "great": great}
    return {degree: template.format(amount) for degree, amount in amounts.items()}


def marked(who, name, **fields):
    return lambda saga: saga.mark(who, name, **fields)


def setting(path, value):
    """The path starts with "world", "local", or the id of a character whose sheet it is in."""

    def apply(saga):
        first, *middle, last = path.split(".")
        holder = getattr(saga, first) if first in ("world", "local") else saga[first].sheet
        for name in middle:
            holder = getattr(holder, name)
        setattr(holder, last, value() if callable(value) else value)

    return apply


def hurt(who):
    return lambda saga: setattr(saga[who].sheet.record, "hurt_at", saga.world.now)


def foe_stands_off(saga):
    saga["foe"].at = Point(6, 12)


def axe_is_broken(saga):
    saga["hero"].sheet.weapons[0].wear = Wear.BROKEN


SPECIAL = "hero.attention-1"
AT_FOE = {"target": "foe"}
CHASE = setting("local.journey.tracking", 10)
UNSETTLING = case(
    always=SPECIAL,
    weak="foe Distracted 2",
    success="foe Distracted 4",
    strong="foe Distracted 4, foe.attention-3",
    great="foe Distracted 4, foe.attention-3, foe Rattled",
    failure="",
)
HEARTENING = case(
    always=SPECIAL,
    weak="ally Motivated 2",
    success="ally Motivated 2",
    strong="ally Motivated 4",
    great="ally Motivated 4, second Motivated 4",
    failure="",
    fumble="hero Distracted 2",
)
SWAYING = case(
    values=AT_FOE,
    complication="foe Swayed, foe Only Pretending",
    success="foe Swayed",
    failure="",
    fumble="foe Offended",
)
PROGRESS = {
    "complication": "days-1",
    **graded("days-{}", 1, 2, 3, 4),
    "failure": "",
    "fumble": "days+3",
}
WADING = {**graded("hero.x+{}", 1, 2, 2, 5), "failure": ""}
TENDING = {
    "weak": "",
    "success": "ally.wounds-1",
    "strong": "ally.wounds-2",
    "great": "ally.wounds-3",
    "failure": "",
    "fumble": "ally.wounds+1",
}
EAST = {"path": (10, 5)}
FED = "hero Well Fed {0}, ally Well Fed {0}, second Well Fed {0}, third Well Fed {0}"
CHEERED = "hero.courage+{0}, ally.courage+{0}, second.courage+{0}, third.courage+{0}"


def hauling(store, *given):
    return case(*given, **graded(store + "+{}", 4, 6, 8, 10), failure=f"{store}+2", fumble="")


CASES = {
    "withdraw": case(success="clear", failure="", fumble="hero Exposed 2"),
    "reflect": case(
        setting("hero.record.slept_on", -1),
        **graded("hero.courage+{}", 1, 2, 3, 4),
        failure="",
        fumble="hero.courage-1",
    ),
    "breathe": case(
        hurt("hero"), **graded("hero.stamina+{}", 2, 4, 6, 8), failure="", fumble="hero.courage-1"
    ),
    "focus": case(
        **graded("hero.attention+{}", 2, 4, 6, 8),
        failure="hero.attention+1",
        fumble="hero Exposed 2",
    ),
    "meditate": case(
        marked("hero", Is.STRESSED),
        success="not hero Stressed",
        failure="",
        fumble="hero.courage-1",
    ),
    "refocus": case(
        setting("hero.tolerances.attention", 5),
        success="hero.attention+35",
        failure="hero.attention+20",
        fumble="hero.attention-1",
    ),
    "rest": case(
        setting("hero.tolerances.stamina", 5),
        complication="hero.stamina+20",
        success="hero.stamina+35, hero.courage+1",
        failure="hero.stamina+1",
        fumble="hero Weary",
    ),
    "balance": case(foe_stands_off, values=EAST, **WADING, fumble="hero Prone"),
    "break": case(complication="", success="", failure="", fumble=""),
    "climb": case(
        foe_stands_off,
        complication="hero Climbing, hero.height+5",
        **graded("hero Climbing, hero.height+{}", 5, 10, 10, 25),
        failure="",
        fumble="hero Prone",
    ),
    "dash": case(
        foe_stands_off,
        values={"path": (12, 5)},
        **graded("hero.x+{}", 2, 5, 6, 7),
        failure="hero.x+1",
        fumble="hero.x+1, hero Prone",
    ),
    "jump": case(
        foe_stands_off,
        values=EAST | {"modifier": 4},
        complication="hero.x+2, hero Prone",
        weak="hero.x+2, hero Prone",
        success="hero.x+3, hero Prone",
        strong="hero.x+4, hero Prone",
        great="hero.x+5",
        failure="hero.x+2, hero Prone",
        fumble="hero.x+1, hero Prone",
    ),
    "march": case(
        setting("hero.today.periods", 2),
        *(setting(f"{who}.today.periods", 2) for who in ("ally", "second", "third")),
        setting("local.land.road", True),
        success="hexes+2",
        failure="hexes+2, hero Weary",
        fumble="hero Weary",
    ),
    "swim": case(foe_stands_off, values=EAST, **WADING, fumble="hero Drowning"),
    "escape": case(
        marked("hero", Is.GRAPPLED, by="foe"),
        success="not hero Grappled",
        failure="",
        fumble="hero Restrained",
    ),
    "grapple": case(always=SPECIAL, success="foe Grappled", failure="", fumble="hero Exposed 2"),
    "restrain": case(
        setting("hero.weapons", list),
        marked("foe", Is.GRAPPLED, by="hero"),
        always=SPECIAL,
        success="foe Restrained",
        failure="",
        fumble="not foe Grappled",
    ),
    "shove": case(
        always=SPECIAL,
        weak="foe.x+1",
        success="foe.x+1",
        strong="foe.x+2",
        great="foe.x+2, foe Prone",
        failure="",
    ),
    "trip": case(
        always=SPECIAL,
        weak="foe Exposed 2",
        success="foe Exposed 4",
        strong="foe Exposed 4, foe.attention-3",
        great="foe Exposed 4, foe.attention-3, foe Prone",
        failure="",
    ),
    "demand": case(
        setting("foe.tolerances.stamina", 0),
        success="foe Cowed",
        failure="",
        fumble="hero Distracted 2",
    ),
    "direct": case(values=AT_FOE, success="foe Obeying", failure="", fumble="foe Offended"),
    "lead": case(
        always=SPECIAL,
        weak="ally Motivated 2",
        success="ally Motivated 2",
        strong="ally Motivated 2, second Motivated 2",
        great="ally Motivated 2, second Motivated 2, third Motivated 2",
        failure="",
    ),
    "brew": case(
        setting("world.kegs", lambda: [Keg(days=1, brewer="hero")]),
        always="empty_kegs+1",
        weak="alcohol+6",
        success="alcohol+8",
        strong="alcohol+12",
        great="fine_alcohol+2",
        failure="alcohol+4",
        fumble="",
    ),
    "build": case(setting("local.buildings", lambda: [Building("Hall", days=9)]), **PROGRESS),
    "cook": case(
        always="meat-4, fed",
        weak=FED.format(2),
        success=FED.format(4),
        strong=f"{FED.format(4)}, {CHEERED.format(2)}",
        great=f"{FED.format(4)}, {CHEERED.format(4)}",
        failure="",
        fumble=FED.replace("Well Fed", "Indigestion").format(-2),
    ),
    "create": case(setting("world.crafts", lambda: [Project("Helm", days=9)]), **PROGRESS),
    "ensnare": case(
        CHASE,
        always="wood-1",
        **graded("tracking+{}", 4, 6, 9, 12),
        failure="tracking+2",
        fumble="tracking-3",
    ),
    "preserve": case(
        setting("local.camp.smoker", True),
        always="meat-10",
        complication="dry_rations+3",
        **graded("dry_rations+{}", 4, 6, 8, 10),
        failure="dry_rations+2",
        fumble="",
    ),
    "repair": case(
        axe_is_broken,
        complication="not Axes broken, Axes patched",
        success="not Axes broken",
        failure="",
        fumble="not Axes broken, Axes beyond repair",
    ),
    "tan": case(
        setting("local.camp.tanning_rack", True),
        always="hide-2, water-1",
        success="leather+2",
        failure="leather+1",
        fumble="",
    ),
    "trap": case(
        always="wood-1", **graded("trap+{}", 6, 8, 12, 14), failure="", fumble="hero.stamina-3"
    ),
    "write": case(**graded("writing+{}", 1, 2, 3, 4), failure="", fumble="hero.courage-1"),
    "bluff": SWAYING,
    "divert": UNSETTLING,
    "impersonate": SWAYING,
    "tumble": case(values=EAST, complication="hero.x+3", success="hero.x+4", failure="", fumble=""),
    "diagnose": case(
        marked("ally", Is.AFFLICTED, secret=True),
        values={"target": "ally"},
        success="ally Diagnosed",
        failure="",
        fumble="",
    ),
    "examine": case(success="", failure="", fumble=""),
    "mend": case(hurt("ally"), success="ally.stamina+7", failure="", fumble="ally.stamina-1"),
    "remedy": case(
        marked("ally", Is.AFFLICTED),
        **graded("ally Remedy {}", 1, 2, 4, 6),
        failure="",
        fumble="ally Remedy -1",
    ),
    "stabilize": case(
        marked("ally", Is.BLEEDING_OUT),
        marked("ally", Is.UNCONSCIOUS),
        weak="not ally Bleeding Out",
        success="not ally Bleeding Out",
        strong="not ally Bleeding Out, not ally Unconscious",
        great="not ally Bleeding Out, not ally Unconscious, ally.stamina+1",
        failure="",
        fumble="ally Worsened -2",
    ),
    "treat": case(setting("ally.injuries", lambda: [Injury()]), **TENDING),
    "calm": case(
        marked("ally", Is.GOING_MAD),
        weak="",
        success="not ally Going Mad, ally Unconscious, ally Prone",
        strong="not ally Going Mad",
        great="not ally Going Mad, ally.courage+1",
        failure="",
        fumble="ally Worsened -2",
    ),
    "counsel": case(setting("ally.traumas", lambda: [Trauma()]), **TENDING),
    "encourage": case(
        setting("ally.tolerances.courage", 0),
        **graded("ally.courage+{}", 2, 4, 6, 8),
        failure="",
        fumble="ally.wounds+6, ally Going Mad",
    ),
    "impress": SWAYING,
    "motivate": HEARTENING,
    "coerce": SWAYING,
    "frighten": case(
        always=SPECIAL,
        weak="foe Exposed 2",
        success="foe Exposed 4",
        strong="foe Exposed 4, foe.courage-3",
        great="foe Exposed 4, foe.courage-3, foe Rattled",
        failure="",
        fumble="hero Distracted 2",
    ),
    "exploit": case(
        always=SPECIAL,
        weak="hero Opening 4",
        success="hero Opening 4",
        strong="hero Opening 4, foe Exposed 2",
        great="hero Opening 4, foe Exposed 4",
        failure="",
        fumble="hero Distracted 2",
    ),
    "read": case(values=AT_FOE, success="", failure="", fumble="foe Offended"),
    "search": case(setting("local.journey.trail_lost", True), success="not trail lost", failure=""),
    "seek": case(
        marked("foe", Is.HIDDEN), success="not foe Hidden", failure="", fumble="hero Distracted 2"
    ),
    "scout": case(complication="", success="", failure="", fumble="hero Away"),
    "devise": case(
        always=SPECIAL,
        weak="foe Studied",
        success="foe Studied",
        strong="foe Studied, foe Exposed 2",
        great="foe Studied, foe Exposed 4",
        failure="hero Stumped",
        fumble="hero Stumped, hero Distracted 2",
    ),
    "recall": case(success="", failure="", fumble=""),
    "disarm": case(
        always=SPECIAL,
        weak="foe Distracted 4",
        success="foe Distracted 6",
        strong="foe Distracted 6, foe.attention-3",
        great="foe Distracted 6, foe.attention-3, ground+1",
        failure="",
    ),
    "distract": UNSETTLING,
    "enthuse": HEARTENING,
    "entertain": case(values=AT_FOE, success="foe Swayed", failure="", fumble="foe Offended"),
    "remark": UNSETTLING,
    "reason": SWAYING,
    "evade": case(
        values=AT_FOE,
        complication="foe Suspicious",
        success="",
        failure="foe Suspicious",
        fumble="foe Suspicious",
    ),
    "camp": case(
        complication="comfort+1, danger+2",
        **graded("comfort+{}", 1, 2, 3, 4),
        failure="danger+2",
        fumble="comfort-2, danger+2",
    ),
    "find_water": case(
        complication="doubtful_water+1",
        weak="water+3",
        success="water+6",
        strong="water+20",
        great="water+20, spring",
        failure="",
        fumble="",
    ),
    "guide": case(complication="hexes+1", success="hexes+2", failure="", fumble=""),
    "fish": case(
        setting("local.land.water", True),
        complication="meat+1, Fishing Tools broken",
        **graded("meat+{}", 1, 3, 5, 7),
        failure="",
        fumble="",
    ),
    "forage": case(
        complication="doubtful_vegetables+1",
        **graded("vegetables+{}", 1, 3, 5, 7),
        failure="",
        fumble="",
    ),
    "hide_tracks": case(
        CHASE,
        complication="",
        **graded("tracking+{}", 1, 2, 3, 4),
        failure="tracking-1",
        fumble="tracking-3",
    ),
    "hunt": case(
        complication="meat+1",
        weak="meat+1",
        success="meat+4, hide+1",
        strong="meat+6, hide+2",
        great="meat+10, hide+4",
        failure="",
        fumble="",
    ),
    "track": case(
        CHASE,
        complication="",
        **graded("tracking-{}", 1, 2, 3, 4),
        failure="tracking+1, trail lost",
        fumble="tracking+3, trail lost",
    ),
    "disable": case(
        lambda saga: saga.trap("foe", (5, 6), 0),
        complication="trap dormant",
        success="trap-6",
        failure="",
        fumble="trap-6, hero.stamina-3",
    ),
    "steal": case(
        values=AT_FOE,
        complication="hero.pack+1, foe Suspicious",
        success="hero.pack+1",
        failure="",
        fumble="foe Suspicious",
    ),
    "pick_lock": case(complication="", success="", failure="", fumble="Thievery Tools broken"),
    "chop_wood": hauling("wood"),
    "quarry": hauling("stone"),
    "mine": hauling("copper_ore", setting("local.land.vein", Vein.COPPER)),
}
SECOND_DIE = {("escape", "failure"): [5], ("hunt", "complication"): [7]} | {
    ("hunt", degree): [7] for degree in ("weak", "success", "strong", "great")
}
"""The holder keeps their grip; the hunter makes the kill."""

HEAVY = {"weak": 2, "success": 3, "strong": 4, "great": 5, "failure": 1}
DAMAGE_BONUSES = {
    "crush": (Group.BLUDGEONS, HEAVY | {"failure": 0}),
    "cleave": (Group.AXES, HEAVY),
    "deadly_shot": (Group.CROSSBOWS, HEAVY),
    "hurl": (Group.THROWN, HEAVY),
    "impale": (Group.POLEARMS, HEAVY),
    "press": (Group.DUELING_BLADES, HEAVY),
    "seize": (Group.SMALL_BLADES, HEAVY),
}
ATTACK_AND_DEFENCE = {
    "lunge": {
        "weak": (0, -2),
        "success": (0, -4),
        "strong": (0, -6),
        "great": (0, -8),
        "failure": (0, 0),
    },
    "feint": {
        "weak": (2, 0),
        "success": (2, -2),
        "strong": (2, -4),
        "great": (2, -6),
        "failure": (1, 0),
        "fumble": (0, 0),
    },
}
DEFENCE_ROWS = {
    "block": {"fumble": "Shield broken"},
    "dodge": {"fumble": "foe Exposed 2"},
    "parry": {"complication": "foe Distracted 2"},
}


def stage(action, *given, weapon=Group.AXES):
    saga = Saga(loaded=True)
    saga.add("Hero", paragon(weapon), (5, 5))
    saga.add("Foe", ordinary(Group.AXES), (6, 5), foe=True)
    for name, y in (("Ally", 5), ("Second", 3), ("Third", 2)):
        saga.add(name, ordinary(), (4, y))
    for store in Store:
        saga.world.stores[store] = 20
    saga.world.stores.containers = 40
    if (mode := ACTIONS[action].modes[0]) is Mode.COMBAT:
        saga.fight()
    else:
        saga.local.mode = mode
    for prepare in given:
        prepare(saga)
    return saga


def listed(*texts):
    return {change for text in texts for change in text.split(", ") if change}


def every(table):
    return [(action, degree) for action, rows in table.items() for degree in rows]


def take_defaults(saga, dice=()):
    while saga.asked:
        saga.answer(saga.asked[0], dice=dice)


def play(saga, action, dice, values):
    if action == "brew":
        saga.state.house.travel.rest_unasked = False
        for member in saga.situation.party:
            member.sheet.record.daily["rest"] = 1
        saga.operate("next_day", dice=dice)
    elif action in ("guide", "march"):
        saga.take("hero", action)
        saga.operate("next_period", dice=dice + [2, 2, 2] * (action == "march"))
    else:
        (saga.take if saga.state.fight else saga.at_once)("hero", action, dice=dice, **values)
    take_defaults(saga)


@pytest.mark.parametrize(("action", "degree"), every({a: c.rows for a, c in CASES.items()}))
def test_an_outcome_makes_exactly_the_changes_in_the_rulebook(action, degree):
    check(action, degree)


def check(action, degree, *given):
    expected = CASES[action]
    saga = stage(action, *expected.given, *given)
    changes = saga.watch()
    # Quarry is at +2 with the hero's tools, so nothing but a penalty lets it fail on a 19.
    values = expected.values | ({"modifier": -2} if action == "quarry" else {})
    play(saga, action, [DICE[degree], *SECOND_DIE.get((action, degree), [])], values)
    assert changes() == listed(expected.always, expected.rows[degree])
    assert f": {Degree[degree.upper()].label}." in saga.log


@pytest.mark.parametrize(
    ("degree", "die", "changed"),
    [
        ("complication", [1, 7], "meat+1"),
        ("complication", [1, 19], ""),
        ("success", [7], "meat+1"),
        ("failure", [19], ""),
        ("fumble", [20], ""),
    ],
)
def test_the_kill_decides_whether_a_hunt_fills_the_stores(degree, die, changed):
    saga = stage("hunt")
    changes = saga.watch()
    saga.at_once("hero", "hunt", dice=[3, *die])
    assert changes() == listed(changed)
    assert f"the kill: {Degree[degree.upper()].label}." in saga.log


@pytest.mark.parametrize(
    ("action", "degree"), every({a: r for a, (_, r) in DAMAGE_BONUSES.items()})
)
def test_a_first_test_adds_to_a_manoeuvres_damage(action, degree):
    weapon, bonuses = DAMAGE_BONUSES[action]
    shot = weapon in (Group.CROSSBOWS, Group.THROWN)
    saga = stage(action, setting("foe.weapons", list), *[foe_stands_off] * shot, weapon=weapon)
    saga.state.house.combat.thrown_range = 10
    saga.take("hero", action, dice=[DICE[degree], 7])
    assert saga.stamina("foe") == 20 - (3 + (0 if shot else 1) + bonuses[degree])


@pytest.mark.parametrize(("action", "degree"), every(ATTACK_AND_DEFENCE))
def test_a_first_test_shifts_the_attack_and_the_defence(action, degree):
    saga = stage(action, setting("foe.weapons", list), weapon=Group.DUELING_BLADES)
    resisted = action == "feint" and degree not in ("failure", "fumble")
    saga.take("hero", action, dice=[DICE[degree], *[19] * resisted, 7])
    attack, defence = ATTACK_AND_DEFENCE[action][degree]
    assert saga.target_number("(Dueling Blades)") == 18 + attack
    assert saga.target_number("Dodge") == 8 + defence
    assert ("Exposed 2" in saga.conditions("foe")) == ((action, degree) == ("feint", "great"))


@pytest.mark.parametrize(("action", "degree"), every(DEFENCE_ROWS))
def test_a_defence_has_its_own_mishap(action, degree):
    saga = stage("strike", setting("foe.weapons", lambda: arms(Group.AXES, Group.SHIELD)))
    changes = saga.watch()
    saga.take("hero", "strike")
    saga.answer("foe", action, dice=[7, DICE[degree]])
    assert changes() == {"foe.stamina-4", DEFENCE_ROWS[action][degree]}


def test_the_cases_above_cover_every_row_of_the_catalogue():
    covered = {
        *every({action: each.rows for action, each in CASES.items()}),
        *every({action: rows for action, (_, rows) in DAMAGE_BONUSES.items()}),
        *every(ATTACK_AND_DEFENCE),
        *every(DEFENCE_ROWS),
    }
    scripts = {a.id: getattr(a, "first", a.script) for a in GAME.actions}
    assert covered == set(every({k: [o.result for o in s.outcomes] for k, s in scripts.items()}))
    kill = [outcome.result for outcome in ACTIONS["hunt"].kill]
    assert kill == ["complication", "success", "failure", "fumble"]
