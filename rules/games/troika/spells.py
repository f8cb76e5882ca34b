"""The spell list: cost, kind of roll, and any range, damage row or script."""

from msgspec.structs import replace

from rules.engine.effects import language as e
from rules.engine.statuses import Span
from rules.games.troika.conditions import Status
from rules.games.troika.sheet import Casting, Spell
from rules.games.troika.weapons import MAGIC_ROWS

TOUCH = 1
WARD = "ward"
"""The key of the spell that turns a shot aside."""

_BY_COST = {
    Casting.UNDER: {
        0: "Zed",
        1: "Astral Reach, Coal Resolve, Darksee, Helping Hands, Languages, Life Line, Light, Lock, "
        "Natter, Open, Poison, Presence, Protection from Rain, Purple Lens, Quench, Read Entrails, "
        "Read Stars, See Through, Sentry, Thought Vapour",
        2: "Animate, Babble, Breach, Cone of Air, Ember, Farseeing, Find, Illusion, Levitate, "
        "Thunder, Wall of Power, Web",
        3: "Affix, Assassin's Dagger, Darkness, Flash, Invisibility, Mirror Selves, "
        "Skeletal Counsel, Torpor, True Seeing",
        4: "Assume Shape, Blood Shroud, Starry Orb",
        5: "Earthquake, Explode, Hurricane, Posthumous Vitality",
        6: "Slide Skywards",
        10: "Teleport",
    },
    Casting.RESISTED: {
        2: "Brittle Twigs, Diminish, Grow, Peace",
        3: "Gills, Shatter",
        4: "Amity",
        5: "Cockroach",
        6: "Banish Spirit",
    },
    Casting.VERSUS: {1: "Callous Strike, Exorcism", 2: "Undo"},
}
_NARRATED = [
    Spell(name=name, cost=cost, casting=casting)
    for casting, costs in _BY_COST.items()
    for cost, names in costs.items()
    for name in names.split(", ")
]


def _does(*effects: e.Effect) -> e.Script:
    return e.Script(effects=effects)


def _leaves(key: Status, rounds: int = 0) -> e.Script:
    return _does(
        e.GiveCondition(key, lasts=Span.ROUNDS if rounds else Span.OPEN, count=str(rounds or 1))
    )


_TOUCHING = Spell(casting=Casting.VERSUS, reach=TOUCH)
_DETAILED = [
    Spell(name="Fire Bolt", reach=20, damage=str(MAGIC_ROWS["fire_bolt"])),
    Spell(name="Jolt", damage=str(MAGIC_ROWS["jolt"]), ignores_armour=True),
    replace(_TOUCHING, name="Befuddle", script=_leaves(Status.BEFUDDLED, 3)),
    replace(_TOUCHING, name="Exchange Shape", cost=5),
    replace(_TOUCHING, name="Leech", cost=2, script=_does(e.Special("drain", "2d6"))),
    Spell(name="Drown", cost=4, casting=Casting.RESISTED, script=_leaves(Status.CHOKING)),
    Spell(name="Fear", casting=Casting.RESISTED, script=_leaves(Status.TERRIFIED)),
    Spell(name="Ironhand", cost=3, script=_leaves(Status.IRONHAND, 3)),
    Spell(name="Sleep", cost=2, casting=Casting.RESISTED, script=_leaves(Status.ASLEEP)),
    Spell(name="Tongue Twister", cost=2, casting=Casting.RESISTED, script=_leaves(Status.SILENCED)),
    Spell(name="Ward", key=WARD),
]
SPELLS = {spell.name: spell for spell in sorted(_NARRATED + _DETAILED, key=lambda s: s.name)}

RANDOM_SPELLS = (
    ("Assassin's Dagger", "Animate", "Affix", "Assume Shape", "Befuddle", "Breach"),
    ("Cone of Air", "Banish Spirit", "Ember", "Cockroach", "Darksee", "Diminish"),
    ("Earthquake", "Fear", "Fire Bolt", "Flash", "Farseeing", "Find"),
    ("Grow", "Hurricane", "Helping Hands", "Illusion", "Invisibility", "Jolt"),
    ("Light", "Lock", "Languages", "Levitate", "Sentry", "Shatter"),
    ("Sleep", "Thunder", "Tongue Twister", "Undo", "Ward", "Wall of Power"),
)
"""By the tens and then the units of a d66."""
