"""How far the GM can rewind, and what a rewind would change."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from rules.engine import line, places
from rules.engine.board import Scene
from rules.engine.fields import shown
from rules.engine.layers import Layers
from rules.engine.slots import Slot
from rules.engine.state import AnyCharacter
from vtt.play.loaded import LoadedTable
from vtt.play.models import LogEntry, UndoStep
from vtt.play.undo import plans
from vtt.play.view_builder import ViewBuilder

MOST_STEPS = 300
LAYERS = {name: name for name in Layers.__struct_fields__} | {
    "fog": "strokes of fog",
    "terrain": "patches of ground",
    "low_walls": "low walls",
}


def recent_steps(table: LoadedTable, scene: str) -> QuerySet[UndoStep]:
    """The steps that a rewind can go back to, newest first."""
    return plans.standing(table, scene).defer("parts").select_related("player")[:MOST_STEPS]


@dataclass(frozen=True)
class Preview:
    steps: list[UndoStep]
    """The steps that would be undone, newest first."""
    lines: QuerySet[LogEntry]
    differences: list[tuple[str, list[str]]]
    """For the scene and for each character, what would be different."""
    losses: list[str]

    @property
    def oldest(self) -> UndoStep:
        return self.steps[-1]


def preview(table: LoadedTable, scene: str, oldest: UUID) -> Preview:
    plan = plans.undoing(table, scene, oldest)
    keys = [step.key for step in plan.steps]
    now, then = (ViewBuilder(each, scene, True) for each in (plan.before, plan.after))
    of_scene = list(_of_scene(now, then))
    if any(waiting.step in keys for waiting in table.waiting):
        of_scene.insert(0, "the open prompt is dropped")
    for key, each in plan.after.scenes.items():
        if plan.before.scenes[key].removed and not each.removed:
            of_scene.append(f"the scene {each.board.name} comes back")
    differences = [(now.state.scene.name, of_scene)]
    for key, each in plan.after.scenes.items():
        if key != scene and each.fight != plan.before.scenes[key].fight:
            there = (ViewBuilder(table, key, True) for table in (plan.before, plan.after))
            differences.append((each.board.name, list(_of_fight(*there))))
    differences.append(("Two on one square", plans.collisions(plan)))
    are, were = _everyone(plan.before), _everyone(plan.after)
    for key, (_, character) in (were | are).items():
        differences.append((character.name, list(_of_character(are.get(key), were.get(key)))))
    return Preview(
        steps=plan.steps,
        lines=LogEntry.objects.filter(step__key__in=keys, for_gm=True),
        differences=[(name, changes) for name, changes in differences if changes],
        losses=plans.losses(plan),
    )


def _of_fight(now: ViewBuilder, then: ViewBuilder) -> Iterator[str]:
    if (turn := _turn(then)) != _turn(now):
        yield f"back to {turn}"
    if now.state.fight and then.state.fight:
        for key, character in (now.state.characters | then.state.characters).items():
            if (was_in := then.state.is_fighting(key)) != now.state.is_fighting(key):
                yield f"{character.name} is {'back in' if was_in else 'out of'} the fight"


def _of_scene(now: ViewBuilder, then: ViewBuilder) -> Iterator[str]:
    yield from _of_fight(now, then)
    if now.state.custom_actions != then.state.custom_actions:
        yield "custom actions go back"
    if now.game.definition != then.game.definition:
        yield "the rules go back"
    yield from _of_map(now.state.scene, then.state.scene)
    yield from _of_fields(Slot.at(now.state, ""), Slot.at(then.state, ""))


def _of_map(now: Scene, then: Scene) -> Iterator[str]:
    yield from _of_fields(Slot.at(now, ""), Slot.at(then, ""))
    pairs = [
        (words, getattr(now.layers, k), getattr(then.layers, k)) for k, words in LAYERS.items()
    ]
    for words, there, earlier in (*pairs, ("doors", now.doors, then.doors)):
        if there != earlier:
            same_number = len(there) == len(earlier)
            yield f"{words} as before" if same_number else f"{words} {len(there)} → {len(earlier)}"
    if now.backdrop != then.backdrop:
        yield "the picture as before"


def _turn(view: ViewBuilder) -> str:
    if (fight := view.state.fight) is None:
        return "before the fight"
    active = view.situation.active
    return f"round {fight.round}, {active.name}’s turn" if active else f"round {fight.round}"


Whereabouts = tuple[ViewBuilder, AnyCharacter]


def _everyone(table: LoadedTable) -> dict[str, Whereabouts]:
    views = (ViewBuilder(table, key, True) for key in table.scenes)
    return {key: (view, each) for view in views for key, each in view.state.characters.items()}


def _of_character(now: Whereabouts | None, then: Whereabouts | None) -> Iterator[str]:
    if now is None or then is None:
        yield f"comes back, at {_place(then[1])}" if then else "leaves the table"
        return
    (view_now, is_now), (view_then, was) = now, then
    yield from _of_fields(view_now.game.slot(is_now, ""), view_now.game.slot(was, ""))
    marks_now, marks_then = _marks(*now), _marks(*then)
    yield from (f"no longer {mark}" for mark in marks_now if mark not in marks_then)
    yield from (f"{mark} again" for mark in marks_then if mark not in marks_now)
    if is_now.side != was.side:
        yield f"side {is_now.side.label} → {was.side.label}"
    if is_now.portrait != was.portrait:
        yield "the portrait as before"
    if view_now.state.scene.id != view_then.state.scene.id:
        where = f"{view_then.state.scene.name}, at {_place(was)}"
        yield "goes off the scene" if view_then.off_scene else f"goes back to {where}"
    elif is_now.at != was.at:
        yield f"place {_place(is_now)} → {_place(was)}"


def _place(character: AnyCharacter) -> str:
    if line.is_on_line(character.at):
        return f"({places.title(character.at).lower()})"
    return f"({round(character.at.x, 1):g}, {round(character.at.y, 1):g})"


def _marks(view: ViewBuilder, character: AnyCharacter) -> list[str]:
    states = {"hidden": character.hidden, "ready": character.readied}
    titles = [mark.title for mark in view.card(character).marks]
    return titles + [name for name, holds in states.items() if holds]


def _of_fields(now: Slot, then: Slot) -> Iterator[str]:
    if now.value == then.value:
        return
    there, earlier = ({child.key: child for child in slot.children} for slot in (now, then))
    if type(now.value) is str or type(now.value) is not type(then.value):
        yield f"{now.label} as before"
    elif now.is_rows or now.is_group:
        yield from (f"{_row(row)} goes" for key, row in there.items() if key not in earlier)
        yield from (f"{_row(row)} comes back" for key, row in earlier.items() if key not in there)
        if there.keys() == earlier.keys() and list(there) != list(earlier):
            yield f"{now.label} in the earlier order"
        for key in (each for each in there if each in earlier):
            yield from _of_fields(there[key], earlier[key])
    else:
        yield f"{now.label} {shown(now.value)} → {shown(then.value)}"


def _row(slot: Slot) -> str:
    return getattr(slot.value, "name", "") or f"a row of {slot.label}"
