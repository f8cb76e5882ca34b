"""Raises what Interject 0.1.0 stored for this game."""

from collections.abc import Sequence

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2, number_rows, rows_of, translate

TRAINED_ACTIONS = (
    "disarm shove coup_de_grace intercept trip sacrifice withdraw grab drag harm restrain takedown "
    "throw_opponent take escape aid assist complicate defend harry impede obstruct remove_drawback "
    "reduce_escalation improve recovery stabilize treat_wounds deceive disguise impersonate "
    "manipulate hide sneak detect_discrepancy detect_motive search balance break_through climb "
    "disarm_trap jump lift pick_lock push_pull ride swim swing track overcome attack_special"
)
TRAINING_KEYS = {key.replace("_", ""): key for key in TRAINED_ACTIONS.split()} | {
    "attack": "attacks",
    "attackmeleeorranged": "attack",
    "attackareaofeffect": "attack_area",
    "catchyourbreath": "catch_breath",
}
"""By the letters of the name. Any other name is looked up among the table's actions in play."""
TOOLS = {
    "nothing": "none",
    "thieves’ tools": "thieves_tools",
    "disguise kit": "disguise_kit",
    "healer’s kit": "healers_kit",
    "saddle and bridle": "tack",
}
DURATIONS = {
    "while maintained": "maintained",
    "one round": "one_round",
    "several rounds": "rounds",
    "until cleared": "permanent",
}
RULINGS = {
    "where_the_book_leaves_it_open": "open",
    "before_every_roll": "always",
    "only_on_request": "on_request",
}
STORY_OFFERS = {"after_a_failed_roll": "failures", "after_every_roll": "always"}
TOPICS = {
    "Story Points": "story_points",
    "An ally's roll": "ally_roll",
    "Mishaps": "mishaps",
    "Area attacks": "area_attacks",
    "Letting go": "letting_go",
    "Findings": "findings",
    "Rulings: Basics": "rulings:basics",
    "Rulings: Combat": "rulings:combat",
    "Rulings: Holds": "rulings:holds",
    "Rulings: Help and hinder": "rulings:tactics",
    "Rulings: Healing": "rulings:healing",
    "Rulings: Wits": "rulings:wits",
    "Rulings: Feats": "rulings:feats",
}


CONDITIONS = (
    "Prone Dying Drowning Unconscious Dead Withdrawn Grabbed Restrained Benefit Drawback Aiding "
    "Assisted Complicated Defended Harried Impeded Obstacle Obstructing Shielding Stemming Lifting "
    "Hiding Sneaking Stash Disguised Lie Impersonating Persuaded Alerted"
)
ZONES = ("aiding", "obstructing", "obstacle", "stash")


class Upgrade(ToFormat2):
    topic_keys = TOPICS
    condition_keys = {name: name.lower() for name in CONDITIONS.split()} | {
        "Item grabbed": "item_grabbed",
        "Drawback offset": "offset",
    }

    def sheet(self, sheet: Plain) -> None:
        translate(sheet.get("stats"), "type", {"Npc": "StatBlock"})
        for name in ("training", "weapons", "gear"):
            number_rows(sheet.get(name))
        for weapon in rows_of(sheet, "weapons"):
            translate(weapon, "trait", {"non-lethal": "non_lethal"})
        for item in rows_of(sheet, "gear"):
            translate(item, "tool", TOOLS)
        for training in rows_of(sheet, "training"):
            name = training.get("name", "Attack")
            if key := TRAINING_KEYS.get("".join(filter(str.isalnum, str(name).casefold()))):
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
        translate(house, "rulings", RULINGS)
        translate(house, "story_offers", STORY_OFFERS)

    def custom_action(self, base: str, changes: Plain) -> None:
        translate(changes, "tool", TOOLS)
        translate(changes, "span", DURATIONS)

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
