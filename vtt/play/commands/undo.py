"""Undo and Redo, on the sender's scene. A player's reach only their own drags and edits."""

from uuid import UUID

from rules.engine import pauses
from rules.engine.commands.base import Nature
from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from vtt.play import log
from vtt.play.commands import automatic
from vtt.play.commands.base import NeedsConsent, TableCommand, table_command
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import LogEntry, UndoStep
from vtt.play.undo import document, plans
from vtt.play.undo.plans import Plan
from vtt.play.undo.steps import parts_of
from vtt.tables.models import Seat

IN_THE_WAY = {"fight", "walls", "doors"}
"""The parts of a scene whose change would make an earlier move one that the rules forbid."""


class _AboutStep(TableCommand, frozen=True, kw_only=True):
    step: UUID
    """The step that the sender saw on the button, so that a late click hits no other."""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return True


@table_command("undo")
class Undo(_AboutStep, frozen=True, kw_only=True):
    back_to: UUID | None = None
    """For a Rewind, the oldest step to take back."""
    force: bool = False

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return self.back_to is None

    def apply(self, draft: Draft, seat: Seat) -> None:
        newest = draft.open(draft.scene).undo.to_undo(draft.player)
        if newest is None or newest.key != self.step:
            raise Refused("The scene has moved on since. See what Undo says now.")
        if draft.player:
            own = plans.standing(draft.now, draft.scene).filter(key=self.step)
            plan = plans.taking_back(draft.now, draft.scene, list(own))
            _check_players_own(draft, plan, since=newest.ended_at)
        else:
            plan = plans.undoing(draft.now, draft.scene, self.back_to or self.step)
            self._ask_first(plan)
        _carry_out(draft, plan, undone=True)
        _tell(draft, f"{seat.name if draft.player else 'The GM'} takes that back.")

    def _ask_first(self, plan: Plan) -> None:
        lost = plans.losses(plan)
        if self.back_to is None:
            taken_along = (s for s in plan.steps if s.key != self.step and not s.player_id)
            lost += [f"“{step.label}”" for step in taken_along]
        warnings = [f"This removes {'; '.join(lost)}"] * bool(lost) + plans.collisions(plan)
        if warnings and not self.force:
            raise NeedsConsent(f"{'. '.join(warnings)}. Undo anyway?")


@table_command("redo")
class Redo(_AboutStep, frozen=True, kw_only=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        next_up = draft.open(draft.scene).undo.to_redo(draft.player)
        if next_up is None or next_up.undone_at is None or next_up.key != self.step:
            raise Refused("The scene has moved on since, so that cannot be redone.")
        plan = plans.redoing(draft.now, draft.scene, next_up.undone_at)
        if draft.player:
            _check_players_own(draft, plan, since=next_up.undone_at)
        elif plan.overtaken:
            raise Refused("Someone has changed the same thing since, so that cannot be redone.")
        _carry_out(draft, plan, undone=False)
        _tell(draft, f"{seat.name if draft.player else 'The GM'} puts that back.")


def _check_players_own(draft: Draft, plan: Plan, *, since: int) -> None:
    """Out of turn with the steps of others, it must undo none of theirs and dodge no rule."""
    own = set(draft.now.characters_of(draft.player))
    if plan.overtaken or not document.characters_in(plan.changes) <= own:
        raise Refused("That has been changed again since. Ask the GM.")
    if all(step.nature != Nature.MOVE for step in plan.steps):
        return
    scene = draft.now.scenes[draft.scene]
    later = plans.standing(draft.now, draft.scene).filter(ended_at__gt=since)
    paths = (c.path for step in later for part in parts_of(step) for c in part.changes)
    way_changed = any(path[0] == "scenes" and IN_THE_WAY & set(path) for path in paths)
    if way_changed or draft.now.on_hold or pauses.holding(scene.pauses):
        raise Refused("Play has gone on since that move. Ask the GM.")


def _carry_out(draft: Draft, plan: Plan, *, undone: bool) -> None:
    keys = [step.key for step in plan.steps]
    draft.open_all(plan.before.scenes)
    UndoStep.objects.filter(key__in=keys).update(
        undone_at=draft.tick() if undone else None,
        undone_by_player=undone and draft.player is not None,
    )
    entries = LogEntry.objects.filter(step__key__in=keys)
    entries.update(undone=undone)
    draft.revised += log.addressed(entries)
    draft.restore(plan.after)
    if not draft.player and draft.open(draft.scene).fight:
        automatic.stop(draft, draft.scene)  # Or a foe would at once play its turn again.


def _tell(draft: Draft, text: str) -> None:
    """A step that left no line, such as a drag, is taken back without one."""
    if draft.revised:
        entries = (line.entry for line in draft.revised)
        told_here = (e for e in entries if e.for_all_players or e.scene_key == draft.scene)
        unseen = all(entry.event["secret"] for entry in told_here)
        draft.tell(Event(text=text, tone=Tone.MINOR, secret=unseen), scene=draft.scene)
