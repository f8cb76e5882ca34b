"""How state that Interject 0.1.0 stored becomes format 2."""

from collections.abc import Sequence
from contextlib import suppress

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2, keys_for, number_rows, rows_of, translate

_LASTING = ("Stalled", "Armor Crash", "Out Cold", "Wound", "Broken Arm", "Broken Leg", "Severed")
CONDITIONS = keys_for(
    *("Prone", "Blinded", "Snared", "Hampered", "Unaware", "Defending", "Opening", "Helped"),
    *("Concentrating", "Holding", *_LASTING, "Mortal Wound", "Dying", "Dead"),
)
INJURIES = keys_for(
    *_LASTING, "Mutilated", "Near Death", "Mortal Wound", "Quiet Death", "Messy Affair"
)
APTITUDES = keys_for("Strength", "Dexterity", "Grit", "Insight", "Aura")
SPEEDS = keys_for("Slow", "Average", "Fast", "Very Fast")
ARMORS = keys_for("None", "Light", "Medium", "Heavy", "Superheavy")
EFFECTS = keys_for("Prone", "Blinded", "Disarmed", "Pushed", "Snared") | {"Words alone": "words"}
CARRIED = keys_for("Main hand", "Innate", "Off hand", "Stowed") | {"Dropped": "stowed"}
"""A dropped weapon lay nowhere, and was drawn just as a stowed one is."""
ABILITY = {"use": "Ability", "hearts": 0, "effect": "words", "reach": 30, "targets": 1, "cost": 0}
CHOOSERS = {"The attacker": "attacker", "The target": "target", "The GM": "gm"}
BOONS = {
    "The feat as described": "feat",
    "An Attack at any distance": "reach",
    "Advantage": "advantage",
}
TOPICS = keys_for("Critical hit", "Critical failure", "Free Stunt", "Wager", "Stunt wager")
TOPICS |= keys_for("Tactical Assist", "Combat Trick")


class BreakToFormat2(ToFormat2):
    topic_keys = TOPICS
    condition_keys = CONDITIONS

    def character(self, character: Plain, world: Plain) -> None:
        super().character(character, world)
        scores = world.setdefault("initiative", {})
        scores[character["id"]] = character["sheet"]["initiative"]
        abilities = character["sheet"]["abilities"]
        number_rows(abilities)
        spells = {each["name"]: each["id"] for each in abilities[::-1] if each["use"] == "Spell"}
        for condition in character["conditions"]:
            match condition["key"]:
                case "concentrating":
                    translate(condition, "subject", spells)
                case "helped":
                    translate(condition, "subject", BOONS)
                case "mortal_wound" if condition["note"] == "This is their last turn":
                    condition["subject"] = "last_turn"

    def sheet(self, sheet: Plain) -> None:
        sheet.pop("initiative", None)
        translate(sheet, "speed", SPEEDS)
        translate(sheet, "armor", ARMORS)
        for weapon in _numbered_rows(sheet, "weapons"):
            translate(weapon, "carried", CARRIED)
        for ability in _numbered_rows(sheet, "abilities"):
            translate(ability, "effect", EFFECTS)
            with suppress(KeyError, TypeError):  # Decoding then names the fields that it lacks.
                _write_as_script(ability)
        if isinstance(tried := sheet.get("wise_to"), list):
            sheet["wise_to"] = [_attempt(each) for each in tried]

    def house(self, house: Plain) -> None:
        for cap in ("medium_cap", "heavy_cap", "superheavy_cap"):
            translate(house, cap, SPEEDS)
        translate(house, "fumble_chooser", CHOOSERS)
        for row in _numbered_rows(house, "injury_table"):
            row["injury"] = INJURIES[row.pop("name")]

    def custom_action(self, base: str, changes: Plain) -> None:
        translate(changes, "aptitude", APTITUDES)
        translate(changes, "effect", EFFECTS)

    def order(self, world: Plain) -> Plain:
        return {"scores": world.pop("initiative", {}), "done": world.pop("gone_this_round")}

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        return {in_play: {"turn": world.pop("turn")}}


def _write_as_script(row: Plain) -> None:
    use, hearts, effect, reach, targets, mana = (row.get(*each) for each in ABILITY.items())
    takes = {"Spell": "action", "Ability": "action", "Free Ability": "free"}[use]
    change = {"type": "heal" if hearts > 0 else "harm", "amount": str(abs(hearts))}
    effects = [change] * bool(hearts) + [{"type": "special", "rule": effect}] * (effect != "words")
    number_rows(effects)
    at = "foe" if hearts < 0 or effect != "words" else "ally_or_self" if hearts else "anyone"
    aim = {"at": at, "reach": str(reach // 5), "most": str(targets), "optional": not effects}
    cost = {"takes": takes, "points": mana, "pool": "mana"}
    row["script"] = {"aim": aim, "cost": cost, "effects": effects}
    row |= {"name": row.get("name") or "Ability", "spell": use == "Spell"}
    for name in ABILITY:
        row.pop(name, None)


def _attempt(stored: object) -> object:
    """A Stunt or Trick that was tried, which is written `kind/effect/words`."""
    match stored.split("/") if isinstance(stored, str) else None:
        case [kind, effect, words] if effect in EFFECTS:
            return f"{kind.lower()}/{EFFECTS[effect]}/{words}"
    return stored


def _numbered_rows(data: Plain, name: str) -> list[Plain]:
    number_rows(data.get(name))
    return rows_of(data, name)
