"""The spell list: cost, kind of roll, and any range, damage row or condition."""

from rules.games.troika.conditions import Status
from rules.games.troika.sheet import Casting, Spell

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
_DETAILED = [
    Spell(name="Fire Bolt", cost=1, reach=20, damage="3 3 5 7 9 12 16"),
    Spell(name="Jolt", cost=1, damage="2 2 3 3 5 7 9", ignores_armour=True),
    Spell(name="Befuddle", casting=Casting.VERSUS, reach=TOUCH, leaves=Status.BEFUDDLED, rounds=3),
    Spell(name="Drown", cost=4, casting=Casting.RESISTED, leaves=Status.DROWNING),
    Spell(name="Exchange Shape", cost=5, casting=Casting.VERSUS, reach=TOUCH),
    Spell(name="Fear", cost=1, casting=Casting.RESISTED, leaves=Status.TERRIFIED),
    Spell(name="Ironhand", cost=3, leaves=Status.IRONHAND, rounds=3),
    Spell(name="Leech", cost=2, casting=Casting.VERSUS, reach=TOUCH),
    Spell(name="Sleep", cost=2, casting=Casting.RESISTED, leaves=Status.ASLEEP),
    Spell(name="Tongue Twister", cost=2, casting=Casting.RESISTED, leaves=Status.SILENCED),
    Spell(name="Ward", key=WARD, cost=1),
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
