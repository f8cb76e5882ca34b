"""Raises what Interject 0.1.0 stored for this game."""

import copy
import re
from collections.abc import Sequence

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2, keys_for, number_rows, rows_of, translate

TERRAINS = {
    "flat ground or solid rock": "solid_rock",
    "wet, slimy rock": "wet_rock",
    **keys_for("fine gravel", "coarse gravel", "small rocks", "large rocks", "tall grass"),
    "forest undergrowth": "undergrowth",
    "waist-high water": "waist_high_water",
    "deep, dry sand": "deep_sand",
}
TURBULENCES = {"large lake or small bay": "large_lake", "ocean in a storm": "storm"}
MOISTURES = {"dusty or muddy": "soft", "very dry or very wet": "extreme"}
WEAK_POINTS = {"plain to see": "plain", "found with Lore": "obscure"}
COVERS = {
    "localized cover": "local",
    "foliage or broad cover": "foliage",
    "plain sight": "plain_sight",
    "no cover": "none",
}
TOPICS = {
    **keys_for("Unseen attacker", "Defence"),
    "Defence against missiles": "missile_defence",
    "Parry/Block": "action:parry",
    "Dodge": "action:dodge",
    "Notice": "action:notice",
}
CALM_WATER = {"turbulence": "small_lake", "current": 0}
RANGED_SKILLS = ("bows", "crossbows", "thrown_weapons")
MELEE_SKILLS = ("blades", "axes_and_clubs", "polearms", "brawling")


def _give_hands(sheet: Plain) -> None:
    """Everything was at hand at once. They now hold the kind of weapon that they are better at."""
    skills = sheet["skills"] if isinstance(sheet.get("skills"), dict) else {}
    ranged, melee = (
        max((skills[name] for name in names if isinstance(skills.get(name), int)), default=0)
        for names in (RANGED_SKILLS, MELEE_SKILLS)
    )
    weapons = rows_of(sheet, "weapons")
    for weapon in weapons:
        two_handed = weapon.get("name") in ("Maul", "Billhook")
        weapon["hands"] = 0 if weapon.get("skill") == "brawling" else 2 if two_handed else 1
    for place, missile in enumerate(rows_of(sheet, "missiles")):
        missile["held"] = place == 0 and (ranged > melee or not weapons)


class Upgrade(ToFormat2):
    topic_keys = TOPICS
    condition_keys = keys_for("Prone", "Swimming", "Lined Up", "Focusing", "Tended", "On the trail")

    def sheet(self, sheet: Plain) -> None:
        number_rows(sheet.get("weapons"))
        number_rows(sheet.get("missiles"))
        translate(sheet.get("body"), "weak_points", WEAK_POINTS)
        translate(sheet.get("hiding"), "cover", COVERS)
        translate(sheet.get("hiding"), "wind", {"still air": "still"})
        _give_hands(sheet)
        sheet.pop("initiative", None)
        sheet.pop("has_acted", None)

    def character(self, character: Plain, world: Plain) -> None:
        """Their place in the turn order waits in the world, until `order` takes it."""
        super().character(character, world)
        sheet, order = character["sheet"], world.setdefault("order", {"scores": {}, "done": []})
        order["scores"][character["id"]] = sheet["initiative"]
        if sheet["has_acted"]:
            order["done"].append(character["id"])

    def order(self, world: Plain) -> Plain:
        order: Plain = world.pop("order", {})
        return order

    def house(self, house: Plain) -> None:
        """The old default counted a crawler or a swimmer as stationary."""
        if house.get("combat", {}).get("still_speed") == 0.5:
            house["combat"]["still_speed"] = 0.05

    def custom_action(self, base: str, changes: Plain) -> None:
        number_rows(changes.get("variations"))
        number_rows(changes.get("leaps"))
        if (prone := changes.pop("prone", None)) is not None:
            need, effect = ("lacks", "condition") if prone else ("has", "end_condition")
            changes["script"] = {
                "needs": [{"type": need, "id": "r1", "condition": "prone"}],
                "effects": [{"type": effect, "id": "r1", "condition": "prone", "who": "actor"}],
            }

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        """Every scene had the same surroundings. The locks go where play is."""
        translate(world["ground"], "terrain", TERRAINS)
        translate(world["ground"], "moisture", MOISTURES)
        translate(world["water"], "turbulence", TURBULENCES)
        number_rows(world["locks"])
        for lock in world["locks"]:
            lock["door"] = bool(re.search(r"door|gate", lock["name"], re.IGNORECASE))
        if any(world["water"].get(name, calm) != calm for name, calm in CALM_WATER.items()):
            world["water"]["extent"] = "some"
        surroundings = {name: world.pop(name) for name in ("ground", "water", "trail")}
        by_scene = {scene: copy.deepcopy(surroundings) for scene in scenes}
        by_scene[in_play] |= {name: world.pop(name) for name in ("locks", "ambushers")}
        return by_scene
