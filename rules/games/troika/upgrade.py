"""How state that Interject 0.1.0 stored becomes format 2."""

from collections.abc import Sequence
from copy import deepcopy

from rules.engine.changes import Plain
from rules.engine.content import id_for
from rules.engine.upgrades import (
    ToFormat2,
    give_light,
    keys_for,
    loose_pile,
    number_rows,
    rows_of,
    translate,
)

CONDITIONS = keys_for(
    *("Unaware", "Cover", "Unconscious", "Asleep", "Burning", "Poisoned", "Bleeding", "Drowning"),
    *("Silenced", "Swearing", "Coughing", "Befuddled", "Ironhand", "Hiccups", "Toothless"),
    *("Terrified", "Swollen head"),
) | {"On the floor": "prone", "Tangled in beard": "bearded"}
CASTINGS = {"Roll Under": "under", "Roll Under, Luck resists": "resisted", "Roll Versus": "versus"}
OOPS_ON = {
    "Double 6 rolling under, double 1 rolling versus": "worst_roll",
    "Double 1 on any casting roll": "double_one",
}
GAINED = ("description", "script", "key", "per_target", "arc", "number")
_WEAPONS = (
    *("axe", "bow", "club", "crossbow", "fist", "fusil", "greatsword", "hammer", "knife"),
    *("longsword", "mace", "maul", "pistolet", "polearm", "shield", "spear", "staff", "sword"),
)
RANGED = ("bow", "crossbow", "fusil", "pistolet")
SKILLS = (
    *("dodge", "healing", "shield", "strength", "swim", "wrestling"),
    *(f"{weapon}_fighting" for weapon in _WEAPONS),
)
TOPICS = keys_for(
    *("Ward", "Using an item", "Won grapple", "Failed grapple", "Keep aiming"),
    *("Luck on a tie", "Luck for damage", "Luck against death", "Luck to resist"),
)


class TroikaToFormat2(ToFormat2):
    topic_keys = TOPICS
    condition_keys = CONDITIONS

    def __init__(self, spells: Sequence[Plain]) -> None:
        self.spells = {id_for(each["name"]): each for each in spells}

    def character(self, character: Plain, world: Plain) -> None:
        """What a combatant has shed goes by way of the world to the scene of the fight."""
        super().character(character, world)
        sheet = character["sheet"]
        if character["id"] in world["stack"].get("held", {}):
            number_rows(sheet.get("items"))
            aimed = (i["id"] for i in rows_of(sheet, "items") if i["ready"] and i["kind"] in RANGED)
            aim = {"id": "aim", "key": "aiming", "subject": next(aimed, "innate")}
            character["conditions"].append(aim)
        if sheet.get("dropped") and character["id"] in world["stack"]["stakes"]:
            dropped = sheet.pop("dropped")
            number_rows([*sheet["items"], *dropped])
            pile = loose_pile(f"shed-{character['id']}", character["at"], {"items": dropped})
            world.setdefault("piles", []).append(pile)

    def sheet(self, sheet: Plain) -> None:
        items, dropped = sheet.get("items", []), sheet.get("dropped")
        if isinstance(items, list) and isinstance(dropped, list):
            sheet["items"] = items + sheet.pop("dropped")
        for name in ("skills", "spells", "items"):
            number_rows(sheet.get(name))
        give_light(rows_of(sheet, "items"), 6)
        for skill in rows_of(sheet, "skills"):
            if (key := _key(skill)) in SKILLS:
                skill["key"] = key
        for spell in rows_of(sheet, "spells"):
            translate(spell, "casting", CASTINGS)
            self._describe(spell)

    def _describe(self, spell: Plain) -> None:
        """It gains what the listed spell of its name has, unless it was made to do otherwise."""
        listed = deepcopy(self.spells.get(id_for(str(spell.get("name"))), {}))
        spell |= {name: listed[name] for name in GAINED if name in listed}
        if listed.get("casting") == "chart" and spell.get("casting") == "under":
            spell["casting"] = "chart"
        if listed and not spell.get("reach"):
            spell["reach"] = listed["reach"]
        leaves, rounds = spell.pop("leaves", ""), spell.pop("rounds", 0)
        own = _leaving(leaves, rounds)
        usual = spell["script"]["effects"] if listed else []
        if leaves and not any((own | {"id": each["id"]}).items() <= each.items() for each in usual):
            spell["script"] = {"effects": [own]}

    def house(self, house: Plain) -> None:
        translate(house, "oops_on", OOPS_ON)

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        number_rows(world.get("oops"))
        stack = world.pop("stack")
        stack["contributions"] = stack.pop("stakes")
        stack["begun"] = bool(stack.get("walked"))
        return {in_play: {"stack": stack, "piles": world.pop("piles", [])}}


def _leaving(name: Plain, rounds: Plain) -> Plain:
    """The effect of a spell that left a condition. Drown now has one of its own."""
    key = (CONDITIONS | {"Drowning": "choking"}).get(str(name))
    span = {"lasts": "rounds", "count": str(rounds)} if rounds else {"lasts": "open"}
    return {
        "type": "condition",
        "id": "r1",
        **span,
        **({"condition": key} if key else {"name": name}),
    }


def _key(row: Plain) -> str:
    return "_".join(str(row.get("name")).casefold().split())
