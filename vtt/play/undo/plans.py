"""What an Undo, a Rewind or a Redo would do, worked out before anything is changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from msgspec import UNSET

from rules.engine import changes
from rules.engine.changes import Change
from rules.engine.commands.base import Nature
from rules.engine.custom import ID_PREFIX
from rules.engine.errors import Refused
from vtt.play import loading
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE, Character, UndoStep
from vtt.play.undo import document
from vtt.play.undo.steps import parts_of


@dataclass(frozen=True)
class Plan:
    steps: list[UndoStep]
    """Newest first."""
    changes: list[Change]
    before: LoadedTable
    """The table now, with every scene that the steps concern loaded."""
    after: LoadedTable
    overtaken: list[Change]
    """Those of the changes that would write over something newer."""


def standing(table: LoadedTable, scene: str) -> QuerySet[UndoStep]:
    return UndoStep.objects.filter(scene=table.scenes[scene].row_id, undone_at=None)


def undoing(table: LoadedTable, scene: str, oldest: UUID) -> Plan:
    """Take back a scene's steps as far as this one.

    An edit made while an action waited is left standing, unless the two changed the same thing.
    """
    steps = standing(table, scene)
    if (last := steps.filter(key=oldest).first()) is None:
        raise Refused("That has already been undone.")
    chosen = list(steps.filter(ended_at__gte=last.ended_at))
    began = min(step.began_at for step in chosen)
    meanwhile = list(steps.filter(ended_at__gte=began, ended_at__lt=last.ended_at))
    if meanwhile and _tangled(chosen, meanwhile):
        return undoing(table, scene, meanwhile[-1].key)
    return taking_back(table, scene, chosen)


def _tangled(some: Sequence[UndoStep], others: Sequence[UndoStep]) -> bool:
    """Whether they changed one field, or one of them changed what holds a field of the other's."""
    ours, theirs = ({change.path for change in _made_by(steps)} for steps in (some, others))
    return any(
        path[:length] in paths
        for paths, candidates in ((ours, theirs), (theirs, ours))
        for path in candidates
        for length in range(2, len(path) + 1)
    )


def taking_back(table: LoadedTable, scene: str, steps: list[UndoStep]) -> Plan:
    return _plan(table, scene, steps, changes.inverse(_made_by(steps)))


def redoing(table: LoadedTable, scene: str, undone_at: int) -> Plan:
    """Put back all that one Undo or Rewind took."""
    steps = list(UndoStep.objects.filter(scene=table.scenes[scene].row_id, undone_at=undone_at))
    return _plan(table, scene, steps, _made_by(steps))


def _made_by(steps: Sequence[UndoStep]) -> list[Change]:
    parts = sorted((part for step in steps for part in parts_of(step)), key=lambda part: part.at)
    return [change for part in parts for change in part.changes]


def _plan(table: LoadedTable, scene: str, steps: list[UndoStep], made: list[Change]) -> Plan:
    rows = UndoStep.objects.filter(key__in=[step.key for step in steps])
    concerned = {*rows.values_list("scene__key", flat=True), *document.scenes_named_in(made)}
    table = loading.with_scenes(table, *sorted(concerned))
    for character in sorted(document.characters_in(made)):
        found = loading.scene_of(table, character)
        if found is not None and found not in (*concerned, OFF_SCENE) and _moves(made, character):
            raise _built_on(table, found)
        table = loading.with_scenes(table, *([] if found is None else [found]))
    for other in sorted(concerned - {scene, OFF_SCENE}):
        _check_other_scene(table, other, steps, made)
    after, overtaken = document.applied(table, made)
    for key, each in after.scenes.items():
        if each.removed and each.characters.keys() - table.scenes[key].characters.keys():
            raise Refused(f"That concerns {each.board.name}, which has been removed.")
    _check_readied(table, after)
    if any(change.path[:2] == ("shared", "stash") for change in overtaken):
        # Putting it back regardless would leave one thing in two places.
        raise Refused("The party’s stash has changed on another scene since. Undo that first.")
    return Plan(steps, made, table, after, overtaken)


def _moves(made: Sequence[Change], character: str) -> bool:
    """Whether the changes place a character. An edit of a sheet holds on any scene."""
    own = (change.path for change in made if change.path[1:2] == (character,))
    return any(path[0] == "places" or path[2:] == ("at",) for path in own)


def _check_readied(before: LoadedTable, after: LoadedTable) -> None:
    """Custom actions belong to the table, so one scene's Undo could strand another's character."""
    had, has = ({each.id for each in table.shared.custom_actions} for table in (before, after))

    def is_gone(action_id: str) -> bool:
        return action_id.startswith(ID_PREFIX) and action_id not in has

    loaded = (c for scene in after.scenes.values() for c in scene.characters.values())
    names = [c.name for c in loaded if c.readied and is_gone(c.readied.response)]
    for key in had - has:
        rows = Character.objects.filter(
            table=after.table, removed=False, token__scene__removed=False
        )
        ready = rows.filter(data__readied__response=key)
        names += ready.exclude(token__scene__key__in=list(after.scenes)).values_list(
            "name", flat=True
        )
    if names:
        raise Refused(f"That would leave {names[0]} with a readied action that does not exist.")


def _check_other_scene(
    table: LoadedTable, other: str, steps: list[UndoStep], made: list[Change]
) -> None:
    """Undo keeps to one scene, so it stops at a step that another scene has built on."""
    shared = standing(table, other).filter(key__in=[step.key for step in steps])
    since = min((step.undone_at or step.ended_at for step in shared or steps), default=0)
    later = standing(table, other).filter(ended_at__gt=since).exclude(pk__in=shared)
    ours = _things_in(made) | {("scenes", other)}
    paused = {waiting.step for waiting in table.waiting}
    if any(s.key in paused or ours & _things_in(_made_by([s])) for s in later.iterator()):
        raise _built_on(table, other)


def _things_in(made: Sequence[Change]) -> set[changes.Path]:
    """The characters that the changes concern, and the scenes whose fights they do."""
    fights = {c.path[:2] for c in made if c.path[0] == "scenes" and c.path[2] in ("fight", "local")}
    return fights | {("characters", key) for key in document.characters_in(made)}


def _built_on(table: LoadedTable, scene: str) -> Refused:
    is_told = scene in table.index.scenes and scene not in table.index.untold
    name = table.index.scenes[scene] if is_told else "another scene"
    return Refused(f"Play on {name} has gone on from that step. Undo it there first.")


def losses(plan: Plan) -> list[str]:
    """What an undo would remove that the GM should be asked about, in words."""
    return list(dict.fromkeys([*_players_work(plan), *_newer_values(plan)]))


def collisions(plan: Plan) -> list[str]:
    """Who would come back from another scene to a square that has been taken there since."""
    return [
        f"{back.name} comes back to where {other.name} now stands"
        for key, scene in plan.after.scenes.items()
        for back in scene.characters.values()
        if key != OFF_SCENE and back.id not in plan.before.scenes[key].characters
        for other in plan.before.scenes[key].characters.values()
        if scene.characters.get(other.id) == other and not scene.board.vacant(back, [other])
    ]


def _players_work(plan: Plan) -> Iterator[str]:
    names = {seat.id: seat.name for seat in plan.before.seats}
    for step in plan.steps:
        if step.player_id and step.nature in (Nature.EDIT, Nature.EDIT_AND_PLAY, Nature.CREATION):
            yield f"{names.get(step.player_id, 'a player')}’s “{step.label}”"
    had, has = (
        {k for scene in table.scenes.values() for k, c in scene.characters.items() if c.in_party}
        for table in (plan.before, plan.after)
    )
    leaving = Character.objects.filter(table=plan.before.table, key__in=had - has)
    for row in leaving.exclude(seat=None).select_related("seat"):
        yield f"{row.seat}’s character {row.name}{', with their notes' if row.notes else ''}"


def _newer_values(plan: Plan) -> Iterator[str]:
    everyone = {k: c for scene in plan.before.scenes.values() for k, c in scene.characters.items()}
    for change in plan.overtaken:
        part, key, *rest = change.path
        field = "position" if change.path[-1] == "at" else change.path[-1].replace("_", " ")
        is_row = UNSET in (change.before, change.after) or not field
        what = change.path[-2].replace("_", " ") if is_row else field
        if part not in ("characters", "places"):
            yield f"a later change to the {what}"
        elif key in everyone:
            yield f"a later change to {everyone[key].name}{f'’s {what}' if rest else ''}"
