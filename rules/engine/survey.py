"""A scene that holds still while a screen is drawn from it, or an act is checked."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from rules.engine.caching import cached_property
from rules.engine.inputs import AnyInput
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import AnyCharacter, Side

if TYPE_CHECKING:
    from rules.engine.actions import AnyAction

NEAREST = 8
"""Of each side but the party."""


class Survey(Situation[Any, Any, Any]):
    """It builds each form once, so it must not outlive a change to the state."""

    def __init__(self, table: AnySituation, among: list[AnyCharacter] | None = None) -> None:
        super().__init__(table.game, table.state)
        self._table = table
        self._among = table.present if among is None else among
        self._forms: dict[tuple[str, str], Sequence[AnyInput]] = {}

    @classmethod
    def of(cls, table: AnySituation) -> Self:
        return table if isinstance(table, cls) else cls(table)

    @classmethod
    def around(cls, table: AnySituation, actor: AnyCharacter) -> Self:
        """Only the party and the nearest others, so that a crowd makes no form dearer.

        It tells whether an action has anyone to be used on, and never who. Those whom the
        actor does not know of take up no place, or a change in the answer would betray them.
        """
        x, y = actor.at.x, actor.at.y
        nearest = sorted(table.present, key=lambda c: (c.at.x - x) ** 2 + (c.at.y - y) ** 2)
        among = table.party
        for side in (Side.FOE, Side.NPC):
            known = (each for each in nearest if each.side is side and table.knows(actor, each))
            among += islice(known, NEAREST)
        return cls(table, among)

    @cached_property
    def actions(self) -> Mapping[str, "AnyAction"]:
        return self._table.actions

    @property
    def present(self) -> list[AnyCharacter]:
        return list(self._among)

    def form_of(self, action: "AnyAction", actor: AnyCharacter) -> Sequence[AnyInput]:
        key = action.id, actor.id
        if key not in self._forms:
            self._forms[key] = super().form_of(action, actor)
        return self._forms[key]
