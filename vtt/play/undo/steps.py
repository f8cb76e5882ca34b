"""A step that a command is making, and how it is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field
from uuid import UUID, uuid4, uuid5

import msgspec
from msgspec import Struct

from rules.engine.changes import Change, plain
from rules.engine.commands.base import Nature
from vtt import statements
from vtt.play.loaded import LoadedTable
from vtt.play.models import PausedAction, UndoStep
from vtt.play.undo import document
from vtt.play.undo.stack import StepSummary

MAX_LABEL = 200
SET_OFF = {Nature.MOVE: Nature.PLAY, Nature.EDIT: Nature.EDIT_AND_PLAY}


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
    """Whether it adds to a stored step: that of an action that had paused, or of some typing."""
    typed: bool = False
    label: str = ""
    nature: Nature = Nature.PLAY
    player: UUID | None = None
    scenes: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    pauses: set[str] = field(default_factory=set)
    """The ids of the actions that it leaves waiting."""
    resumed: set[str] = field(default_factory=set)
    """The ids of the actions that were waiting, and that it has gone on with or ended."""
    has_lines: bool = False
    rolled: bool = False
    row_id: int | None = None
    """Set once it is saved."""

    @property
    def did_something(self) -> bool:
        return bool(self.changes or self.pauses or self.resumed or self.has_lines)

    def note_what_followed(self, own: Collection[str]) -> None:
        """A player may not take back what set the rules off, or they could roll until it suits."""
        others = document.characters_in(self.changes) - set(own)
        if self.player and (self.rolled or self.pauses or others):
            self.nature = SET_OFF.get(self.nature, self.nature)

    def join_typing(self, typing: UUID) -> None:
        """Share one step with the other saves of this field in this spell of typing.

        Only a quiet edit can, so that nothing else hides in a step that a player may take back.
        """
        if self.nature is not Nature.EDIT or self.continues or self.pauses or self.has_lines:
            return
        place = repr((self.scenes, [change.path for change in self.changes]))
        key = uuid5(typing, place)
        while UndoStep.objects.filter(key=key, undone_at__isnull=False).exists():
            key = uuid5(key, place)
        self.key, self.continues, self.typed = key, True, True


def save(table: LoadedTable, step: NewStep, tick: int) -> StepSummary:
    """Give the step a row on each of its scenes. Those that it had before must be loaded."""
    stored = list(UndoStep.objects.filter(key=step.key).order_by("id")) if step.continues else []
    label = (step.label or "A change")[:MAX_LABEL]
    first = next(iter(stored), None) or UndoStep(
        label=label,
        nature=step.nature,
        player_id=step.player,
        parts=[],
        began_at=tick,
    )
    parts = [*first.parts, plain(Part(tick, step.changes))]
    if stored and step.typed:
        first.label = label  # It may hold the name that is being typed.
        if first.ended_at == tick - 1:
            parts[-2:] = [plain(Part(tick, _joined(parts_of(first)[-1].changes, step.changes)))]
    if stored:
        UndoStep.objects.filter(key=step.key).update(label=first.label, parts=parts, ended_at=tick)
    for scene in (table.scenes[key] for key in step.scenes):
        if scene.undo.to_redo(None) and not _summary(first, step, tick).is_players_own:
            _forget_undone_pauses(scene.row_id)
        if all(row.scene_id != scene.row_id for row in stored):
            columns = {name: getattr(first, name) for name in _KEPT_FROM_THE_START}
            row = UndoStep(
                table_id=table.table.id,
                scene_id=scene.row_id,
                key=step.key,
                parts=parts,
                ended_at=tick,
                **columns,
            )
            stored.append(statements.insert(row))
    step.row_id = stored[0].id
    return _summary(first, step, tick)


def _forget_undone_pauses(scene_row: int) -> None:
    """They were kept for a Redo. Mostly there are none, which is far quicker to find out."""
    if statements.exists(PausedAction, scene=scene_row):
        PausedAction.objects.filter(scene=scene_row, step__undone_at__gt=0).delete()


def _joined(earlier: list[Change], later: list[Change]) -> list[Change]:
    """Two saves of the same fields as one, so that a step does not keep every draft of a text."""
    pairs = zip(earlier, later, strict=True)
    return [msgspec.structs.replace(new, before=old.before) for old, new in pairs]


_KEPT_FROM_THE_START = ("label", "nature", "player_id", "began_at")


def _summary(first: UndoStep, step: NewStep, tick: int) -> StepSummary:
    return StepSummary(step.key, first.label, first.nature, first.player_id, tick)
