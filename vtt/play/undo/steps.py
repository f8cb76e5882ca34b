"""A step that a command is making, and how it is stored."""

from dataclasses import dataclass, field
from uuid import UUID, uuid4

import msgspec
from django.utils.text import Truncator
from msgspec import Struct

from rules.engine.changes import Change, plain
from rules.engine.commands.base import Nature
from vtt.play.loaded import LoadedTable
from vtt.play.models import PausedAction, UndoStep
from vtt.play.undo.stack import StepSummary

MAX_LABEL = 200


class Part(Struct, frozen=True):
    """What a step changed at one tick of the undo clock."""

    at: int
    changes: list[Change]


def parts_of(step: UndoStep) -> list[Part]:
    return msgspec.convert(step.parts, list[Part])


@dataclass(kw_only=True)
class NewStep:
    key: UUID = field(default_factory=uuid4)
    continues: bool = False
    """Whether it adds to the stored step of an action that had paused."""
    label: str = ""
    nature: Nature = Nature.PLAY
    player: UUID | None = None
    scenes: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    pauses: set[str] = field(default_factory=set)
    """The ids of the actions that it leaves waiting."""
    has_lines: bool = False
    row_id: int | None = None
    """Set once it is saved."""

    @property
    def did_something(self) -> bool:
        return bool(self.changes or self.pauses or self.has_lines)


def save(table: LoadedTable, step: NewStep, tick: int) -> StepSummary:
    """Give the step a row on each of its scenes. Those that it had before must be loaded."""
    stored = list(UndoStep.objects.filter(key=step.key).order_by("id")) if step.continues else []
    first = next(iter(stored), None) or UndoStep(
        label=Truncator(step.label or "A change").chars(MAX_LABEL),
        nature=step.nature,
        player_id=step.player,
        parts=[],
        began_at=tick,
    )
    parts = [*first.parts, plain(Part(tick, step.changes))]
    if stored:
        UndoStep.objects.filter(key=step.key).update(parts=parts, ended_at=tick)
    for scene in (table.scenes[key] for key in step.scenes):
        if scene.undo.undone and not _summary(first, step, tick).is_players_own:
            PausedAction.objects.filter(scene=scene.row_id, step__undone_at__gt=0).delete()
        if all(row.scene_id != scene.row_id for row in stored):
            columns = {name: getattr(first, name) for name in _KEPT_FROM_THE_START}
            stored.append(
                UndoStep.objects.create(
                    table=table.table,
                    scene_id=scene.row_id,
                    key=step.key,
                    parts=parts,
                    ended_at=tick,
                    **columns,
                )
            )
    step.row_id = stored[0].id
    return _summary(first, step, tick)


_KEPT_FROM_THE_START = ("label", "nature", "player_id", "began_at")


def _summary(first: UndoStep, step: NewStep, tick: int) -> StepSummary:
    return StepSummary(step.key, first.label, first.nature, first.player_id, tick)
