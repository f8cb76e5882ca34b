"""The top of one scene's undo stack: enough to say what Undo and Redo would do for any seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, QuerySet

from rules.engine.commands.base import Nature
from vtt.play.models import UndoStep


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
    """Each mapping is by a player's seat, with None for the GM.

    Nothing that the GM does alters a player's entries, so their buttons give no secret away.
    """

    newest: Mapping[UUID | None, StepSummary]
    """The last standing step of each player, and for the GM the last of anyone's."""
    undone: Mapping[UUID | None, StepSummary]
    """What each has most recently undone, if it can be redone."""
    redo_after: int

    @classmethod
    def load(cls, scene_row: int, redo_after: int) -> "UndoStack":
        steps = UndoStep.objects.filter(scene=scene_row)
        standing, by_gm = steps.filter(undone_at=None), steps.filter(undone_by_player=False)
        redoable = by_gm.filter(undone_at__gt=redo_after).order_by("-undone_at", "ended_at")
        newest = _first(standing) | _last_of_each_player(standing, "ended_at")
        undone = _first(redoable) | {
            player: step
            for player, step in _last_of_each_player(
                steps.filter(undone_by_player=True), "undone_at"
            ).items()
            if player not in newest or newest[player].ended_at < (step.undone_at or 0)
        }
        return cls(newest, undone, redo_after)

    def pushed(self, step: StepSummary) -> "UndoStack":
        """A new step ends its author's Redo, and the GM's too unless it is a player's own."""
        ended = {step.player_id} if step.is_players_own else {step.player_id, None}
        return UndoStack(
            {**self.newest, None: step, step.player_id: step},
            {who: each for who, each in self.undone.items() if who not in ended},
            self.redo_after if step.is_players_own else step.ended_at,
        )

    def to_undo(self, player: UUID | None) -> StepSummary | None:
        last = self.newest.get(player)
        return last if last and (player is None or last.is_players_own) else None

    def to_redo(self, player: UUID | None) -> StepSummary | None:
        return self.undone.get(player)


def _summaries(steps: QuerySet[UndoStep]) -> list[StepSummary]:
    return [StepSummary(*row) for row in steps.values_list(*StepSummary._fields)]


def _first(steps: QuerySet[UndoStep]) -> dict[UUID | None, StepSummary]:
    found = _summaries(steps[:1])
    return {None: found[0]} if found else {}


def _last_of_each_player(steps: QuerySet[UndoStep], clock: str) -> dict[UUID | None, StepSummary]:
    ticks = steps.exclude(player=None).order_by().values("player").annotate(tick=Max(clock))
    last = steps.filter(**{f"{clock}__in": ticks.values("tick")})
    return {step.player_id: step for step in _summaries(last)}
