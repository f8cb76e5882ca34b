"""The top of one scene's undo stack: enough to say what Undo and Redo would do for any seat."""

from dataclasses import dataclass, replace
from typing import NamedTuple
from uuid import UUID

from rules.engine.commands.base import Nature
from vtt.play.models import UndoStep

DEPTH = 30
"""A player's last step can be taken back while it is among this many."""


class StepSummary(NamedTuple):
    key: UUID
    label: str
    nature: str
    player_id: UUID | None
    ended_at: int
    undone_at: int | None = None
    undone_by_player: bool = False

    @property
    def is_players_own(self) -> bool:
        """Whether a player made it outside the rules, and so may take it back."""
        return self.player_id is not None and self.nature in (Nature.MOVE, Nature.EDIT)


@dataclass(frozen=True)
class UndoStack:
    standing: tuple[StepSummary, ...] = ()
    """Newest first."""
    undone: tuple[StepSummary, ...] = ()
    """Those that can be redone, the most recently undone first."""
    redo_after: int = 0

    @classmethod
    def load(cls, scene_row: int, redo_after: int) -> "UndoStack":
        steps = UndoStep.objects.filter(scene=scene_row).values_list(*StepSummary._fields)
        standing = steps.filter(undone_at=None)
        undone = steps.filter(undone_at__gt=redo_after).order_by("-undone_at", "ended_at")
        return cls(
            tuple(StepSummary(*row) for row in standing[:DEPTH]),
            tuple(StepSummary(*row) for row in undone[:DEPTH]),
            redo_after,
        )

    def pushed(self, step: StepSummary) -> "UndoStack":
        """A new step ends Redo, unless it is a player's own, which the GM could not foresee."""
        standing = (step, *(each for each in self.standing if each.key != step.key))[:DEPTH]
        if step.is_players_own:
            return replace(self, standing=standing)
        return UndoStack(standing, (), step.ended_at)

    def to_undo(self, player: UUID | None) -> StepSummary | None:
        """For a player, or with None for the GM."""
        last = self._last_of(player)
        return last if last and (player is None or last.is_players_own) else None

    def to_redo(self, player: UUID | None) -> StepSummary | None:
        if player is None:
            return next((step for step in self.undone if not step.undone_by_player), None)
        own = (step for step in self.undone if step.undone_by_player and step.player_id == player)
        step, last = next(own, None), self._last_of(player)
        return None if step and last and last.ended_at > (step.undone_at or 0) else step

    def _last_of(self, player: UUID | None) -> StepSummary | None:
        return next((step for step in self.standing if player in (None, step.player_id)), None)
