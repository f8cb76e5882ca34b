"""Raises what Interject 0.1.0 stored for this game."""

import copy
from collections.abc import Sequence

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2, number_rows, translate

TERRAINS = {
    "flat ground or solid rock": "solid_rock",
    "wet, slimy rock": "wet_rock",
    "fine gravel": "fine_gravel",
    "coarse gravel": "coarse_gravel",
    "small rocks": "small_rocks",
    "large rocks": "large_rocks",
    "tall grass": "tall_grass",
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
    "Unseen attacker": "unseen_attacker",
    "Defence": "defence",
    "Defence against missiles": "missile_defence",
    "Parry/Block": "action:parry",
    "Dodge": "action:dodge",
    "Notice": "action:notice",
}


class Upgrade(ToFormat2):
    topic_keys = TOPICS
    condition_keys = {
        "Prone": "prone",
        "Swimming": "swimming",
        "Lined Up": "lined_up",
        "Focusing": "focusing",
        "Tended": "tended",
        "On the trail": "on_the_trail",
    }

    def sheet(self, sheet: Plain) -> None:
        number_rows(sheet.get("weapons"))
        number_rows(sheet.get("missiles"))
        translate(sheet.get("body"), "weak_points", WEAK_POINTS)
        translate(sheet.get("hiding"), "cover", COVERS)
        translate(sheet.get("hiding"), "wind", {"still air": "still"})
        sheet.pop("initiative", None)
        sheet.pop("has_acted", None)

    def character(self, character: Plain, world: Plain) -> None:
        """Their place in the turn order waits in the world, until `world` gives it to a scene."""
        super().character(character, world)
        sheet, turn_orders = character["sheet"], world.setdefault("turn_orders", {})
        order = turn_orders.setdefault(character["scene"], {"initiative": {}, "acted": []})
        order["initiative"][character["id"]] = sheet["initiative"]
        if sheet["has_acted"]:
            order["acted"].append(character["id"])

    def custom_action(self, base: str, changes: Plain) -> None:
        number_rows(changes.get("variations"))
        number_rows(changes.get("leaps"))

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        """Every scene had the same surroundings. The locks and any fight go where play is."""
        translate(world["ground"], "terrain", TERRAINS)
        translate(world["ground"], "moisture", MOISTURES)
        translate(world["water"], "turbulence", TURBULENCES)
        number_rows(world["locks"])
        surroundings = {name: world.pop(name) for name in ("ground", "water", "trail")}
        by_scene = {scene: copy.deepcopy(surroundings) for scene in scenes}
        by_scene[in_play] |= {name: world.pop(name) for name in ("locks", "ambushers")}
        by_scene[in_play] |= world.pop("turn_orders", {}).get(in_play, {})
        return by_scene
