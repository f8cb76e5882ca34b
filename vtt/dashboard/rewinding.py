"""How far the GM can rewind, and what a rewind would change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.db.models import QuerySet
from msgspec import Struct

from rules.engine.fields import Slot, shown
from rules.engine.state import AnyCharacter
from vtt.play.audiences import Eyes
from vtt.play.models import Commit, Entry, Episode, Ledger
from vtt.play.orders.undo import episodes_back_to, without
from vtt.play.tabletop import Tabletop


def recent_actions(tabletop: Tabletop) -> list[Episode]:
    """Newest first, as far back as the start of the latest fight."""
    commits = Commit.objects.filter(table=tabletop.table, episode__undone=False)
    standing = Episode.objects.filter(table=tabletop.table, undone=False)
    for revision, changes in (
        commits.order_by("-revision").values_list("revision", "changes").iterator(chunk_size=200)
    ):
        if any(change["path"] == ["fight"] and change["before"] is None for change in changes):
            standing = standing.filter(revision__gte=revision)
            break
    return sorted(standing, key=lambda episode: episode != tabletop.undoable)


@dataclass(frozen=True)
class Preview:
    episodes: list[Episode]
    lines: QuerySet[Entry]
    differences: list[tuple[str, list[str]]]
    """For the table and for each character, what would be different."""
    overtaken: list[str]


def preview(tabletop: Tabletop, oldest: int) -> Preview:
    episodes = list(episodes_back_to(Ledger.objects.get(table=tabletop.table), oldest))
    data, overtaken = without(tabletop, episodes)
    now, then = Eyes(tabletop, True), Eyes(replace(tabletop, data=data, pause=None), True)
    differences = [("The table", list(_of_table(now, then)))]
    for key, character in (then.state.characters | now.state.characters).items():
        differences.append((character.name, list(_of_character(now, then, key))))
    return Preview(
        episodes=episodes,
        lines=Entry.objects.filter(episode__in=episodes, for_gm=True),
        differences=[(name, changes) for name, changes in differences if changes],
        overtaken=overtaken,
    )


def _of_table(now: Eyes, then: Eyes) -> Iterator[str]:
    if now.tabletop.pause:
        yield "the open prompt is dropped"
    if (turn := _turn(then)) != _turn(now):
        yield f"back to {turn}"
    if now.state.scene != then.state.scene:
        yield f"back to the scene {then.state.board.name}"
    if now.state.custom_actions != then.state.custom_actions:
        yield "custom actions go back"
    yield from _of_fields(Slot.at(now.state, ""), Slot.at(then.state, ""))


def _turn(eyes: Eyes) -> str:
    if (fight := eyes.state.fight) is None:
        return "before the fight"
    active = eyes.situation.active
    return f"round {fight.round}, {active.name}’s turn" if active else f"round {fight.round}"


def _of_character(now: Eyes, then: Eyes, key: str) -> Iterator[str]:
    is_now, was = now.situation.find(key), then.situation.find(key)
    if is_now is None or was is None:
        if is_now or was:
            yield "comes back" if was else "leaves the table"
        return
    yield from _of_fields(Slot.at(is_now, ""), Slot.at(was, ""))
    marks_now, marks_then = _marks(now, is_now), _marks(then, was)
    yield from (f"no longer {mark}" for mark in marks_now if mark not in marks_then)
    yield from (f"{mark} again" for mark in marks_then if mark not in marks_now)
    if (is_now.scene, is_now.at) != (was.scene, was.at):
        yield "moves back"


def _marks(eyes: Eyes, character: AnyCharacter) -> list[str]:
    states = {"hidden": character.hidden, "ready": character.readied}
    titles = [mark.title for mark in eyes.card(character).marks]
    return titles + [name for name, holds in states.items() if holds]


def _of_fields(now: Slot, then: Slot) -> Iterator[str]:
    if now.value == then.value:
        return
    keys = [child.key for child in now.children]
    if keys != [child.key for child in then.children] or type(now.value) is str:
        yield f"{now.label} as before"
    elif keys:
        for pair in zip(now.children, then.children, strict=True):
            yield from _of_fields(*pair)
    elif not isinstance(now.value, Struct):
        yield f"{now.label} {shown(now.value)} → {shown(then.value)}"
