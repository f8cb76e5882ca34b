"""A scene as the foes know it, so that a bot in a real fight does not share the GM's knowledge."""

from typing import Generic

from rules.engine import poor_light
from rules.engine.caching import cached_property
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W

EARSHOT = 6
"""In squares. Within it neither a wall nor the dark hides someone who is fighting."""


class FoesViewpoint(Situation[S, W, H, L], Generic[S, W, H, L]):
    """Foes call out to each other, so all know of whomever one of them has found."""

    def knows(self, actor: Character[S], other: Character[S]) -> bool:
        return other.id in self._found if actor.opposes(other) else super().knows(actor, other)

    @cached_property
    def _found(self) -> set[str]:
        lookers = [c for c in self.combatants if c.is_foe and not self.game.is_down(c)]
        return {c.id for c in self.party if any(self._finds(each, c) for each in lookers)}

    def _finds(self, looker: Character[S], other: Character[S]) -> bool:
        board = self.board
        gap = board.grid.gap(looker, other)
        in_sight = not 0 < board.horizon < gap and board.in_sight(looker, other)
        in_sight = in_sight and not poor_light.hides(self, looker, other)
        return (gap <= EARSHOT or in_sight) and self.game.notices(self, looker, other)
