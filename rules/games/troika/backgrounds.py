"""Rolling up a character. The backgrounds are Interject's own, with ten ranks each."""

from copy import deepcopy
from dataclasses import dataclass, field

from rules.games.troika import stock
from rules.games.troika.inventory import item
from rules.games.troika.sheet import Adventurer, Item
from rules.games.troika.stock import tool
from rules.games.troika.weapons import Kind


@dataclass(frozen=True)
class Background:
    name: str
    story: str
    skills: dict[str, int]
    items: list[Item]
    spells: dict[str, int] = field(default_factory=dict)

    def sheet(self, *, skill: int, stamina: int, luck: int, pence: int) -> Adventurer:
        kit = [item(Kind.KNIFE), tool("Lantern and oil"), Item(name="Rucksack", slots=0)]
        return Adventurer(
            skill=skill,
            stamina=stamina,
            max_stamina=stamina,
            luck=luck,
            max_luck=luck,
            pence=pence,
            background=self.name,
            notes=self.story,
            skills=stock.skills(self.skills),
            spells=stock.spells(self.spells),
            items=deepcopy(self.items) + kit,
        )


_ALL = (
    Background(
        "Knight of the Lost Property Office",
        "You swore to return every umbrella to its owner. Some of the owners have put up a fight.",
        {"Sword Fighting": 3, "Shield Fighting": 2, "Etiquette": 2, "Tracking": 2, "Evaluate": 1},
        [
            item(Kind.SWORD, "Unclaimed sword", ready=True),
            item(Kind.SHIELD, "Iron umbrella", ready=True),
            item(Kind.REMEDY, "Somebody's hip flask"),
            item(Kind.LIGHT_ARMOUR, "Eleven left-behind coats"),
        ],
    ),
    Background(
        "Comet Poacher",
        "They come round once in seventy years, and you are very good at waiting.",
        {"Bow Fighting": 3, "Astrology": 2, "Sneak": 2, "Dodge": 1, "Awareness": 1, "Trapping": 1},
        [
            item(Kind.ARROWS, "Arrows", count=14),
            item(Kind.BOW, "Frostbitten bow", ready=True),
            tool("Smoked spyglass", "Astrology"),
            item(Kind.LUCKY_CHARM, "Pinch of tail"),
        ],
    ),
    Background(
        "Disbarred Weather Lawyer",
        "You got a thunderstorm acquitted. It still does you favours.",
        {"Etiquette": 1, "Staff Fighting": 1, "Second Sight": 1},
        [
            item(Kind.STAFF, "Lightning rod", ready=True),
            item(Kind.REMEDY, "Bottled drizzle", count=2),
            tool("Damp wig", "Etiquette"),
        ],
        {"Fire Bolt": 3, "Ward": 2, "Sleep": 2},
    ),
    Background(
        "Piano Mover of the Endless Stair",
        "Nine years you carried it upward. Then they said it was the wrong address.",
        {"Wrestling": 3, "Strength": 3, "Maul Fighting": 2, "Climb": 1, "Healing": 1},
        [
            item(Kind.MAUL, "Piano leg", ready=True),
            tool("Stout strap", "Strength"),
            item(Kind.REMEDY, "Liniment"),
        ],
    ),
    Background(
        "Understudy to a Dead God",
        "You know all the lines. Any day now, someone will notice the vacancy.",
        {"Disguise": 2, "Mace Fighting": 2, "Etiquette": 1},
        [item(Kind.MACE, "Prop sceptre", ready=True), tool("Spare halo", "Disguise")],
        {"Fear": 2, "Light": 2, "Ironhand": 1},
    ),
    Background(
        "Duellist by Correspondence",
        "Undefeated in forty affairs of honour, none of which you attended.",
        {"Pistolet Fighting": 3, "Dodge": 2, "Etiquette": 2, "Forgery": 2, "Run": 1},
        [
            item(Kind.PISTOLET, "Engraved pistolet", ready=True),
            item(Kind.PLASMIC_CORE),
            tool("Insulting stationery", "Forgery"),
        ],
    ),
    Background(
        "Escaped Waxwork",
        "You are the very image of somebody famous, and you avoid fireplaces.",
        {"Axe Fighting": 3, "Keeping Still": 3, "Disguise": 2, "Sneak": 2},
        [
            item(Kind.AXE, "Historically doubtful axe", ready=True),
            item(Kind.REMEDY, "Box of candles", count=2),
            item(Kind.LIGHT_ARMOUR, "Period costume"),
        ],
    ),
    Background(
        "Night Nurse to the Moons",
        "They wane every month, and every month it is you who sits up with them.",
        {"Healing": 3, "Astrology": 1, "Knife Fighting": 1, "Awareness": 1},
        [item(Kind.REMEDY, "Silver linctus", count=3), tool("Cold stethoscope", "Healing")],
        {"Sleep": 2, "Jolt": 2},
    ),
    Background(
        "Door-to-Door Door Seller",
        "Everyone who answers turns out to have one already.",
        {"Shield Fighting": 3, "Locks": 3, "Hammer Fighting": 2, "Haggling": 2},
        [
            item(Kind.HAMMER, "Brass knocker", ready=True),
            item(Kind.SHIELD, "Sample door", ready=True),
            tool("Ring of blank keys", "Locks"),
        ],
    ),
    Background(
        "Eel Shepherd",
        "The flock went to sea one wet night. You have been whistling for them ever since.",
        {"Spear Fighting": 3, "Swim": 3, "Wrestling": 2, "Tracking": 1},
        [item(Kind.SPEAR, "Three-pronged crook", ready=True), item(Kind.LIGHT_ARMOUR, "Waders")],
        {"Jolt": 1},
    ),
    Background(
        "Veteran of Next Year's War",
        "You would rather not talk about it, in case it gives anyone ideas.",
        {"Fusil Fighting": 3, "Club Fighting": 2, "Awareness": 2, "Dodge": 2, "Healing": 1},
        [
            item(Kind.FUSIL, "Fusil, not yet invented", ready=True),
            item(Kind.PLASMIC_CORE),
            item(Kind.LUCKY_CHARM, "Posthumous medal"),
            item(Kind.LIGHT_ARMOUR, "Greatcoat"),
        ],
    ),
    Background(
        "Bailiff of Dreams",
        "People fall behind on their castles in the air, and then you call.",
        {"Crossbow Fighting": 3, "Evaluate": 2, "Sneak": 2},
        [
            item(Kind.BOLTS, "Bolts", count=12),
            item(Kind.CROSSBOW, "Felt-lined crossbow", ready=True),
            tool("Ledger of arrears", "Evaluate"),
        ],
        {"Befuddle": 2, "Open": 1},
    ),
)
BACKGROUNDS = {background.name: background for background in _ALL}
