"""A game's part in raising its stored state to the next format.

These steps work on plain data, and use none of today's types, which will have moved on.
"""

from collections.abc import Mapping, Sequence

from rules.engine.changes import Plain


class ToFormat2:
    """Rows gain ids, conditions gain keys, and each scene gains a state of its own.

    Each method changes its data in place. A game whose shapes are the same needs none of them.
    """

    condition_keys: Mapping[str, str] = {}
    """By the name that a condition had. Any other was typed by hand."""

    def sheet(self, sheet: Plain) -> None:
        """It may come from a file that a person wrote, so any field may be missing or wrong."""

    def character(self, character: Plain, world: Plain) -> None:
        """One at a table, before `sheet` and `world` have changed anything."""
        for number, condition in enumerate(character["conditions"], 1):
            name = condition.pop("name")
            key = self.condition_keys.get(name)
            condition |= {"key": key} if key else {"key": f"own:{name.casefold()}", "label": name}
            condition["id"] = f"r{number}"

    def house(self, house: Plain) -> None:
        pass

    def custom_action(self, base: str, changes: Plain) -> None:
        pass

    def world(self, world: Plain, scenes: Sequence[str], in_play: str) -> dict[str, Plain]:
        """Take out of the world what now belongs to a scene, and return that by scene id."""
        return {}


def number_rows(rows: object) -> None:
    """Give an id to each row of a list."""
    for number, row in enumerate(rows if isinstance(rows, list) else (), 1):
        if isinstance(row, dict):
            row["id"] = f"r{number}"
