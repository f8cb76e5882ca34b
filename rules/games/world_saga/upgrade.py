"""Raises what Interject 0.1.0 stored, where terms were kept as their wording."""

import copy
import re
from collections.abc import Iterator, Sequence
from typing import Any

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2, loose_pile, number_rows, rows_of
from rules.games.world_saga import upgrade_actions

IRREGULAR = {
    "Critical Failure": "fumble",
    "Weak Success": "weak",
    "Strong Success": "strong",
    "Great Success": "great",
    "Craft (Bows)": "bowyer",
    "Healer's Tools": "healer",
    "beyond repair": "ruined",
    "Only Pretending": "pretending",
    "any action": "action",
    "any Attack Roll": "attack",
    "a Strike or shot": "blow",
    "any Defense Roll": "defence",
    "fighting an affliction": "affliction",
    "staying alive": "survival",
    "staying sane": "sanity",
    "the actor": "actor",
    "the target": "target",
    "the whole party": "party",
    "until the bearer's next turn begins": "to_turn",
    "until the bearer's next turn ends": "through_turn",
    "until the actor's next turn ends": "through_actors_turn",
    "for the fight": "fight",
    "for an Activity": "activity",
    "until something ends it": "until_lifted",
    "straight back": "nobody",
    "the actor chooses": "actor",
    "the target chooses": "target",
    "one blow": "one",
    "two blows at one foe": "twice",
    "a blow at each of two foes": "two_foes",
    "a blow at each adjacent foe": "all_around",
}
BOONS = (
    "Braced",
    "Shuffling",
    "Deflecting",
    "Merry",
    "Opening",
    "Well Fed",
    "Indigestion",
    "Remedy",
    "Worsened",
)
CONDITIONS = (
    *BOONS,
    "Exposed",
    "Distracted",
    "Motivated",
    "Rattled",
    "Prone",
    "Grappled",
    "Restrained",
    "Hidden",
    "Cover",
    "Greater Cover",
    "Concealed",
    "Weary",
    "Stressed",
    "Encumbered",
    "Afflicted",
    "Drowning",
    "Unconscious",
    "Bleeding Out",
    "Going Mad",
    "Dead",
    "Insane",
    "Surrendered",
    "Fleeing",
    "Away",
    "Riposte",
    "Studied",
    "Stumped",
    "Climbing",
    "Hanging",
    "Emboldened",
    "Diagnosed",
    "Swayed",
    "Only Pretending",
    "Obeying",
    "Offended",
    "Suspicious",
)
AMENITIES = {"Smoker": "smoker", "Tanning Rack": "tanning_rack"}
SHEET_LISTS = ("training", "weapons", "kits", "pack", "injuries", "traumas")
SHEET_TERMS = ("skill", "group", "tool", "wear")
ACTION_TERMS = (
    "modes",
    "effort",
    "groups",
    "defences",
    "spread",
    "degree",
    "skill",
    "against",
    "tool",
    "wear",
    "condition",
    "on",
    "who",
    "lasts",
    "where",
)
NAMES_A_CONDITION = ("Mark", "Lift", "Boon", "Hold")
TOPICS = {
    "Interact": "interact",
    "Whom to motivate": "whom_to_motivate",
    "Answers": "answers",
    "Free attack": "free_attack",
    "Riposte": "riposte",
    "Opportune Strike": "opportune_strike",
    "Defence": "defence",
}


def _key(wording: Any) -> Any:
    """Most keys are the core of the wording: "Fighting (Small Blades)" is `small_blades`."""
    if isinstance(wording, list):
        return [_key(each) for each in wording]
    if not isinstance(wording, str):
        return wording
    core = re.sub(r"^\w+ \((.*)\)$", r"\1", wording).removesuffix(" Tools")
    return IRREGULAR.get(wording) or core.lower().replace(" ", "_")


def _rekey(struct: object, fields: Sequence[str]) -> None:
    if isinstance(struct, dict):
        struct |= {name: _key(struct[name]) for name in fields if name in struct}


def _structs(value: object) -> Iterator[Plain]:
    """Every struct inside a value, at any depth."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            yield from _structs(inner)


class SagaToFormat2(ToFormat2):
    clock_keys = {"Activity": "activity"}
    topic_keys = TOPICS
    condition_keys = {name: _key(name) for name in CONDITIONS}

    def sheet(self, sheet: Plain) -> None:
        _rekey(armour := sheet.get("armour"), SHEET_TERMS)
        if isinstance(armour, dict) and armour.get("name") == "Leather":
            armour["craft"] = "textiles"
        for name in SHEET_LISTS:
            number_rows(sheet.get(name))
            for row in rows_of(sheet, name):
                _rekey(row, SHEET_TERMS)

    def character(self, character: Plain, world: Plain) -> None:
        """Also notes in each declaration what only the character can tell `world`."""
        for condition in character["conditions"]:
            if condition["name"] != "Stumped":  # Its subject is a kind of creature, as typed.
                _rekey(condition, ["subject"])
            _recast(condition, character)
        super().character(character, world)
        if character["side"] == "party":
            periods = world.get("journey", {}).get("periods", 0)
            character["sheet"]["today"] = {"fed": world.get("fed", False), "periods": periods}
        for plan in rows_of(world, "declarations"):
            if plan["character"] == character["id"]:
                plan["scene"] = character.get("scene")
            _name_belongings(plan, character)

    def custom_action(self, base: str, changes: Plain) -> None:
        for struct in _structs(changes):
            if struct.get("type") in NAMES_A_CONDITION:
                struct["condition"] = struct.pop("name")
            _rekey(struct, ACTION_TERMS)
        number_rows(changes.get("difficulties"))
        upgrade_actions.rewrite(base, changes)

    def order(self, world: Plain) -> Plain:
        """Whoever waits ahead of a higher initiative has stepped in after a Delay."""
        old = world.pop("order", {})
        scores, waiting = old.get("initiative", {}), old.get("waiting", [])
        early = [
            each
            for place, each in enumerate(waiting)
            if any(scores.get(later, 0) > scores.get(each, 0) for later in waiting[place:])
        ]
        kept = {name: old.get(name, []) for name in ("done", "delaying")}
        return {"scores": scores, "stepping_in": early, **kept}

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        """The mode, the land and the journey held everywhere, so each scene gets a copy."""
        for name in ("buildings", "crafts", "kegs", "writings", "declarations", "ground", "traps"):
            number_rows(world.get(name))
        for project in (*rows_of(world, "buildings"), *rows_of(world, "crafts")):
            _rekey(project, ["craft"])
        for building in rows_of(world, "buildings"):
            building["amenity"] = AMENITIES.get(building["name"], "none")
        for plan in rows_of(world, "declarations"):
            _name_choices(plan, world)
        _rekey(world, ["mode"])
        world.pop("fed", None)
        world.get("journey", {}).pop("periods", None)

        everywhere = _take(world, "mode", "land", "journey")
        everywhere["lighting"] = everywhere.get("land", {}).pop("light", "bright")
        local = {scene: copy.deepcopy(everywhere) for scene in scenes}
        local[in_play] |= _take(world, "camp", "buildings", "turn")
        world["zones"] = [_zone(trap) for trap in world.pop("traps", ())]
        world["piles"] = [_pile(lying) for lying in world.pop("ground", ())]
        for name in ("declarations", "piles", "zones"):
            for row in world.pop(name, ()):
                # What was on a deleted scene could never be reached again.
                if (scene := row.pop("scene", None) or in_play) in local:
                    local[scene].setdefault(name, []).append(row)
        return local


def _recast(condition: Plain, character: Plain) -> None:
    """A holder is now its source, a boon carries a bonus, and a height is the character's."""
    name, level = condition["name"], condition.get("level", 0)
    if name in ("Grappled", "Restrained", "Studied"):
        condition["source"] = condition.pop("other", None)
    elif name in BOONS and condition.get("subject"):
        once = name not in ("Braced", "Shuffling", "Deflecting", "Merry")
        condition["bonus"] = {"on": condition.pop("subject"), "value": level, "once": once}
    elif name == "Climbing":
        character["height"], condition["level"], condition["note"] = 5 * max(level, 0), 0, ""
    if name in ("Cover", "Greater Cover", "Climbing", "Hanging"):
        condition["place"] = {"at": character["at"], "height": character.get("height", 0)}


def _zone(trap: Plain) -> Plain:
    return _take(trap, "id", "scene") | {
        "key": "trap",
        "area": {"at": trap["at"], "radius": 0},
        "subject": "{side} {damage} {d6}".format_map(trap),
        "secret": trap["side"] != "party",
    }


def _pile(lying: Plain) -> Plain:
    _rekey(weapon := lying["weapon"], SHEET_TERMS)
    weapon["name"] = weapon.get("name") or "Weapon"
    return _take(lying, "scene") | loose_pile(lying["id"], lying["at"], {"weapons": [weapon]})


def _take(world: Plain, *names: str) -> Plain:
    return {name: world.pop(name) for name in names if name in world}


def _name_belongings(plan: Plain, character: Plain) -> None:
    """A declaration named an item to repair by its name, and one to draw or drop by its place."""
    entries, sheet = plan["entries"], character["sheet"]
    if plan["character"] == character["id"] and "item" in entries:
        entries["item"] = [_id_at(place) for place in entries["item"]]
    if plan["character"] == character["id"] and "weapon" in entries:
        _name_weapon(entries, sheet)
    things = {
        f"{character['id']}/{row.get('name', row.get('tool'))}": f"{name}/{_id_at(str(place))}"
        for name in ("weapons", "kits")
        for place, row in enumerate(rows_of(sheet, name))
        if row["wear"] in ("broken", "patched")
    }
    things.setdefault(f"{character['id']}/{sheet['armour']['name']}", "armour")
    if "thing" in entries:
        entries["thing"] = [
            f"{character['id']}/{things[each]}" if each in things else each
            for each in entries["thing"]
        ]


def _name_weapon(entries: Plain, sheet: Plain) -> None:
    """An attack named its weapon by its place among those that it could use, the best first.

    It asked only if it could use two or more. So two in hand are that list, but of three or more
    the data do not say which it could use, and the choice is left to fall on the best.
    """
    places = entries.pop("weapon")
    in_hand = {
        _id_at(str(place)): row
        for place, row in enumerate(sheet["weapons"])
        if row["held"] and row["wear"] in ("sound", "patched")
    }
    if len(in_hand) == 2:
        ranked = sorted(in_hand, key=lambda key: -_worth(in_hand[key], sheet))
        entries["weapon"] = [ranked[int(place)] for place in places if place in ("0", "1")]


def _worth(weapon: Plain, sheet: Plain) -> int:
    """The rank of its skill plus its damage, by which 0.1.0 sorted weapons."""
    group = weapon["group"]
    if group in ("Shield", "Buckler"):
        skill, attribute = "Block", "endurance"
    elif group in ("Bows", "Crossbows", "Thrown"):
        skill, attribute = f"Shooting ({group})", "perception"
    else:
        skill, attribute = f"Fighting ({group})", "strength"
    trained = max((row["rank"] for row in sheet["training"] if row["skill"] == skill), default=0)
    lower = min(sheet["attributes"][name] for name in (attribute, "coordination"))
    return int(lower + trained + weapon["damage"])


def _name_choices(plan: Plain, world: Plain) -> None:
    """Its other choices were wordings, places in a list, or the name of a project."""
    entries = plan["entries"]
    _rekey(entries, ("skill", "craft", "needed", "demand"))
    for name in ("difficulty", "thing"):
        if name in entries:
            entries[name] = [_id_at(place) for place in entries[name]]
    if "project" in entries:
        lists = ("buildings", "crafts") if plan["action"] == "create" else ("crafts", "buildings")
        ids = {row["name"]: row["id"] for name in lists for row in reversed(rows_of(world, name))}
        ids |= {"A new project": "new"} | ({} if plan["action"] == "create" else AMENITIES)
        entries["project"] = [ids.get(name, name) for name in entries["project"]]


def _id_at(place: str) -> str:
    """The id that `number_rows` gives to the row in this place."""
    return f"r{int(place) + 1}" if place.isdecimal() else place
