"""Raises what Interject 0.1.0 stored for this game."""

from collections.abc import Sequence
from pathlib import Path

from rules.engine import catalogues
from rules.engine.changes import Plain
from rules.engine.decoding import strictly
from rules.engine.upgrades import ToFormat2, give_light, number_rows, rows_of, translate

KEYS = strictly(catalogues.read(Path(__file__).with_suffix(".yaml")), dict[str, dict[str, str]])
ZONES = ("aiding", "obstructing", "obstacle", "stash")


class Upgrade(ToFormat2):
    topic_keys = KEYS["topics"]
    condition_keys = KEYS["conditions"]

    def sheet(self, sheet: Plain) -> None:
        translate(sheet.get("stats"), "type", {"Npc": "StatBlock"})
        for name in ("training", "weapons", "gear"):
            number_rows(sheet.get(name))
        give_light(rows_of(sheet, "gear"), 5)
        for weapon in rows_of(sheet, "weapons"):
            translate(weapon, "trait", {"non-lethal": "non_lethal"})
        for item in rows_of(sheet, "gear"):
            translate(item, "tool", KEYS["tools"])
        for training in rows_of(sheet, "training"):
            name = training.get("name", "Attack")
            if key := KEYS["training"].get("".join(filter(str.isalnum, str(name).casefold()))):
                training |= {"key": key, "keyed_as": name}

    def character(self, character: Plain, world: Plain) -> None:
        sheet = character["sheet"]
        character["conditions"] = [c for c in character["conditions"] if not _damages(sheet, c)]
        super().character(character, world)
        for condition in list(character["conditions"]):
            _retime(condition)
            origin = world["origins"].get(condition["subject"], {})
            if condition["key"] == "item_grabbed":
                condition["subject"] = _item_key(sheet, condition["subject"])
            elif origin:
                condition["subject"] = f"{origin['action']}:{origin['attribute']}"
            if condition["key"] in ZONES:
                character["conditions"].remove(condition)
                zone = _zone(character, condition, origin.get("area"))
                world.setdefault("zones", {}).setdefault(character["scene"], []).append(zone)

    def order(self, world: Plain) -> Plain:
        return {"scores": world.pop("initiative")}

    def house(self, house: Plain) -> None:
        translate(house, "rulings", KEYS["rulings"])
        translate(house, "story_offers", KEYS["story_offers"])

    def custom_action(self, base: str, changes: Plain) -> None:
        translate(changes, "tool", KEYS["tools"])
        translate(changes, "span", KEYS["durations"])

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        del world["origins"]
        number_rows(world["challenges"])
        for challenge in world["challenges"]:
            # Stemming conditions already point at the old key.
            challenge["id"] = challenge.pop("key") or challenge["id"]
        by_scene = {
            scene: {"zones": zones}
            for scene, zones in world.pop("zones", {}).items()
            if scene in scenes
        }
        by_scene[in_play] = by_scene.get(in_play, {}) | world
        world.clear()
        return by_scene


def _retime(condition: Plain) -> None:
    """Only what was maintained used to wait on the end of a turn. A Sneak no longer can be."""
    if not (until := condition.get("until")) or until["clock"] != "turn_end":
        return
    condition["source"] = until["of"]
    sneaking = condition["key"] == "sneaking"
    condition["until"] = (
        {"clock": "turn_start", "of": until["of"]} if sneaking else {"clock": "upkeep"}
    )


def _zone(maker: Plain, condition: Plain, area: Plain | None) -> Plain:
    kept = ("key", "level", "source", "subject", "note", "until", "secret")
    zone = {name: condition[name] for name in kept if name in condition}
    subjects = {"aiding": f"{condition['subject']}/{maker['side']}", "obstacle": ""}
    zone["subject"] = subjects.get(condition["key"], condition["subject"])
    return zone | {"id": f"{maker['id']}{condition['id']}", "area": area}


def _damages(sheet: Plain, condition: Plain) -> bool:
    """Put a Damaged item's level on the item that it names, if they still carry that."""
    for item in (*sheet["weapons"], *sheet["gear"]) if condition["name"] == "Damaged item" else ():
        if item["name"] == condition["note"]:
            item["damage"] = min(max(item.get("damage", 0) + condition["level"], 0), 999)
            return True
    return False


def _item_key(sheet: Plain, name: str) -> str:
    """The first item in hand with that name, by the id that `sheet` will give it."""
    keys = (
        f"{kind}:r{number}"
        for kind, rows in (("weapon", sheet["weapons"]), ("gear", sheet["gear"]))
        for number, row in enumerate(rows, 1)
        if row["name"] == name and row["held"] and row.get("trait") != "natural"
    )
    return next(keys, "")
