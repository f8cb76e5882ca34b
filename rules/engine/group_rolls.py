"""One roll asked of several characters, and the line that sums it up."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay
    from rules.engine.state import AnyCharacter


class RollResult(Struct, frozen=True):
    passed: bool | None = None
    """None where the roll had nothing to beat."""
    detail: str = ""
    """A total or a degree. It is as secret as the sheet."""


class GroupRoll(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    secret: bool = False
    results: dict[str, RollResult | None] = {}
    """By character. None is for one who declined, or whose roll was withdrawn."""

    def with_result(self, character_id: str, result: RollResult | None) -> "GroupRoll":
        return replace(self, results=self.results | {character_id: result})


HEADINGS = {True: "Success", False: "Failure", None: "Rolled"}


def sum_up(play: "AnyPlay", group: GroupRoll) -> None:
    """Those whom the party cannot see get a line of their own, so that the table's is whole."""
    present = [each for each in play.present if each.id in group.results]
    for concealed in (False, True):
        results = [
            (each, group.results[each.id])
            for each in present
            if play.state.conceals(each) == concealed
        ]
        if len(results) > 1 and any(result for _, result in results):
            play.tell(_worded(group.label, results), secret=group.secret)


def _worded(label: str, results: "list[tuple[AnyCharacter, RollResult | None]]") -> str:
    names: dict[str, list[str]] = {heading: [] for heading in (*HEADINGS.values(), "No roll")}
    for who, result in results:
        detail = who.private(f" ({result.detail})") if result and result.detail else ""
        names[HEADINGS[result.passed] if result else "No roll"].append(f"{who}{detail}")
    passed, failed = (len(names[HEADINGS[each]]) for each in (True, False))
    count = f": {passed} of {len(results)} succeeded" if passed or failed else ""
    lists = (f"{heading}: {', '.join(each)}." for heading, each in names.items() if each)
    return " ".join([f"{label}, for the group{count}.", *lists])
