"""A game's part in raising its stored state to the next format.

These steps work on plain data, and use none of today's types, which will have moved on.
"""

import re
from collections.abc import Mapping, Sequence

from rules.engine.changes import Plain

ENGINE_CLOCKS = {"start of turn": "turn_start", "end of turn": "turn_end"}
ENGINE_TOPICS = {"Real dice": "real_dice"}


class ToFormat2:
    """Rows gain ids, wordings become keys, and each scene gains a state of its own.

    Each method changes its data in place. A game whose shapes are the same needs none of them.
    """

    condition_keys: Mapping[str, str] = {}
    """By the name that a condition had. Any other was typed by hand."""
    clock_keys: Mapping[str, str] = {}
    """By the wording of one of the game's own clocks. Any other is its own key."""
    topic_keys: Mapping[str, str] = {}
    """By the wording of a question's topic. Any other is its own key."""

    def sheet(self, sheet: Plain) -> None:
        """Upgrade a sheet. A person may have written it, so any field may be missing or wrong."""

    def character(self, character: Plain, world: Plain) -> None:
        """One at a table, before `sheet` and `world` have changed anything."""
        for number, condition in enumerate(character["conditions"], 1):
            name = condition.pop("name")
            key = self.condition_keys.get(name)
            condition |= {"key": key} if key else {"key": f"own:{name.casefold()}", "label": name}
            condition["id"] = f"r{number}"
            translate(condition.get("until"), "clock", {**ENGINE_CLOCKS, **self.clock_keys})
        self.standing(character.get("standing", {}))

    def standing(self, answers: Plain) -> None:
        """Standing answers by topic: a character's, or the GM's for the whole table."""
        keys, old = {**ENGINE_TOPICS, **self.topic_keys}, dict(answers)
        answers.clear()
        for topic, answer in old.items():
            answers[keys.get(topic, topic)] = answer | {"topic_label": topic}

    def house(self, house: Plain) -> None:
        pass

    def custom_action(self, base: str, changes: Plain) -> None:
        pass

    def order(self, world: Plain) -> Plain:
        """Take a rolled turn order out of the world, before `world`, and return it as an `Order`.

        Members of the fight are then sorted by its `scores`, and equals keep their places.
        """
        return {}

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        """Take out of the world what now belongs to a scene, and return that by scene id.

        A scene's `zones`, `piles` and `lighting` go on its board, and the rest is its `local`.
        """
        return {}


def keys_for(*wordings: str) -> dict[str, str]:
    """For those wordings whose key is just their words: `{"Out Cold": "out_cold"}`."""
    return {each: each.lower().replace(" ", "_") for each in wordings}


def number_rows(rows: object) -> None:
    """Give an id to each row of a list."""
    for number, row in enumerate(rows if isinstance(rows, list) else (), 1):
        if isinstance(row, dict):
            row["id"] = f"r{number}"


def give_light(rows: Sequence[Plain], squares: int) -> None:
    """Lanterns and torches were only names."""
    for row in rows:
        if re.match(r"(lantern|torch)(es|s)?\b", str(row.get("name")), re.IGNORECASE):
            row["light"] = squares


def loose_pile(key: str, at: Sequence[float], lists: Mapping[str, Sequence[Plain]]) -> Plain:
    """Things on the ground, from upgraded rows by the list of a sheet that they belong in."""
    common = ("name", "count", "description", "price", "abilities")
    items = [
        {name: row[name] for name in common if name in row}
        | {"goes_to": goes_to, "own": {k: v for k, v in row.items() if k not in ("id", *common)}}
        for goes_to, rows in lists.items()
        for row in rows
    ]
    number_rows(items)
    return {"id": key, "at": list(at), "items": items}


def rows_of(data: Plain, name: str) -> list[Plain]:
    """The rows of a list, passing over whatever a faulty file has in their place."""
    rows = data.get(name)
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []


def translate(data: object, name: str, keys: Mapping[str, str]) -> None:
    """Turn a field's wording into its key. A wrong value stays, so that decoding can name it."""
    if isinstance(data, dict) and isinstance(wording := data.get(name), str):
        data[name] = keys.get(wording, wording)
