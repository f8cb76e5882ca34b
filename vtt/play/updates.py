"""What each seat is sent: the difference between two views that are already filtered."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from uuid import UUID

import msgspec
from msgspec import Struct

from rules.engine.cues import Cue
from rules.engine.lights import Lighting
from rules.engine.scenery import Fog
from vtt.play import belongings, listings, log, outdated, seen
from vtt.play.audiences import Audience, table_parts
from vtt.play.cues import cues_seen
from vtt.play.kept_views import View, view_of
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.play.outdated import but_place
from vtt.play.perspective import Reading
from vtt.play.view_builder import ViewBuilder

C = TypeVar("C", bound="Comparison")
P = ParamSpec("P")
T = TypeVar("T")


class SceneUpdate(Struct, kw_only=True):
    parts: dict[str, Any] = {}
    tokens: dict[str, seen.TokenSeen | None] = {}
    pieces: dict[str, listings.Piece] = {}
    """For a seat, the cards and entries that changed in a listing which is not among `parts`."""

    def __bool__(self) -> bool:
        return bool(self.parts or self.tokens or self.pieces)


class Update(Struct, kw_only=True):
    parts: dict[str, Any] = {}
    scenes: dict[str, SceneUpdate] = {}
    """A screen applies that of the scene which it shows."""
    lines: list[seen.LineSeen] = []
    revised: list[seen.LineSeen] = []
    cues: list[seen.CueSeen] = []
    changed: list[str] = []
    """What to fetch again, if it is open: a sheet by its character's id, a page, a list."""
    refresh: bool = False
    """A screen whose scene is not among `scenes` is out of date, and must take a snapshot."""

    def __bool__(self) -> bool:
        return any(msgspec.structs.astuple(self))


def remembered(method: Callable[Concatenate[C, P], T]) -> Callable[Concatenate[C, P], T]:
    """Like `functools.cache`, but the results are freed with the comparison."""

    @wraps(method)
    def look_up(self: C, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if (key := (method, args)) not in self.known:
            self.known[key] = method(self, *args, **kwargs)
        return cast(T, self.known[key])

    return look_up


class Comparison:
    """Two revisions of a table. What several audiences share is worked out once."""

    def __init__(
        self, before: LoadedTable, after: LoadedTable, cues: Mapping[str, Sequence[Cue]]
    ) -> None:
        self.before, self.after, self._cues = before, after, cues
        self.known: dict[object, object] = {}
        self.table_changed = before.outside != after.outside
        self.scenes = [
            key
            for key, scene in after.scenes.items()
            if self.table_changed
            or scene is not before.scenes[key]
            or before.autoplay.get(key) != after.autoplay.get(key)
        ]
        self._readings: dict[str, dict[str, Reading]] = {key: {} for key in after.scenes}
        self._table_parts_differ = _table_sources(before) != _table_sources(after)

    @remembered
    def builders(self, key: str, is_gm: bool) -> tuple[ViewBuilder, ViewBuilder]:
        then = ViewBuilder(self.before, key, is_gm)
        return then, ViewBuilder(self.after, key, is_gm, self._readings[key])

    def _views(self, key: str, is_gm: bool) -> tuple[View, View]:
        then, now = self.builders(key, is_gm)
        return (old := view_of(then)), view_of(now, old)

    @remembered
    def play(self, key: str, is_gm: bool) -> SceneUpdate:
        if (moved := self.only_moved(key)) is None:
            return _difference(*(each.parts for each in self._views(key, is_gm)))
        return _difference(*({"tokens": each.tokens(moved)} for each in self.builders(key, is_gm)))

    @remembered
    def seated(self, key: str, is_gm: bool) -> SceneUpdate:
        """The same for a seat, which is sent only those pieces of a listing that have changed."""
        play = self.play(key, is_gm)
        if play.parts.keys().isdisjoint(("roster", "panels")):
            return play
        old, new = (each.arranged for each in self._views(key, is_gm))
        update = _difference(old, new)
        for name in update.parts.keys() & listings.LISTINGS:
            if (pieces := listings.changed_pieces(old[name], new[name])) is not None:
                del update.parts[name]
                update.pieces |= pieces
        return update

    @remembered
    def only_moved(self, key: str) -> list[str] | None:
        """Who moved, if nothing else happened. In peace and plain view that alters only them."""
        old, new = self.before.scenes[key], self.after.scenes[key]
        in_plain_view = new.board.fog is Fog.OFF and new.board.lighting is Lighting.BRIGHT
        if self.table_changed or new.fight or not in_plain_view or new.board.is_picture:
            return None
        if list(old.characters) != list(new.characters) or any(
            getattr(old, name) != getattr(new, name)
            for name in ("board", "fight", "local", "pauses", "explored")
        ):
            return None
        moved = [k for k, each in new.characters.items() if each is not old.characters[k]]
        same = (but_place(old.characters[k]) == but_place(new.characters[k]) for k in moved)
        return moved if all(same) else None

    @remembered
    def sheets(self, key: str, is_gm: bool) -> list[str]:
        return outdated.sheets(*self.builders(key, is_gm))

    @remembered
    def cues(self, key: str, is_gm: bool) -> list[seen.CueSeen]:
        return cues_seen(self.builders(key, is_gm)[1], self._cues.get(key, ()))

    @remembered
    def drawers(self, key: str, is_gm: bool) -> list[str]:
        builders = self.builders(key, is_gm)
        return outdated.pins(*builders) + outdated.things(*builders)

    def update(self, audience: Audience) -> Update:
        before, after, player = self.before, self.after, audience.player
        update = Update()
        if self._table_parts_differ:
            update.parts = changed(table_parts(before, audience), table_parts(after, audience))
            if player and _outlook(before, player) != _outlook(after, player):
                update.refresh = True
                return update
        update.refresh = audience.is_gm and (self.table_changed or "scenes" in update.parts)
        for key in self.scenes:
            if audience.gets(before, key) and audience.gets(after, key):
                then, now = self.builders(key, audience.is_gm)
                play, own = self.seated(key, audience.is_gm), now.own_parts(audience)
                update.changed += outdated.trays(then, now, after.characters_of(player))
                update.changed += self.drawers(key, audience.is_gm)
                update.cues += self.cues(key, audience.is_gm)
                lookers = None if audience.is_gm else after.characters_of(player)
                if belongings.have_changed(then.situation, now.situation, lookers):
                    update.changed.append("items")
                parts = play.parts | changed(then.own_parts(audience), own)
                if parts or play or update.refresh:
                    update.scenes[key] = msgspec.structs.replace(play, parts=parts)
            if audience.is_gm or (key != OFF_SCENE and audience.gets(after, key)):
                update.changed += self.sheets(key, audience.is_gm)
            elif key == OFF_SCENE:
                mine = after.characters_of(player)
                update.changed += [each for each in self.sheets(key, False) if each in mine]
        return update


def between(
    comparison: Comparison,
    lines: Sequence[log.Addressed],
    revised: Sequence[log.Addressed],
    readers: Mapping[str, Collection[UUID]],
) -> dict[Audience, Update]:
    """An update for each seated audience that has something to learn.

    `readers` is the draft's `changed`.
    """
    after, updates = comparison.after, {}
    told, retold = (cache(partial(_worded, each)) for each in (lines, revised))
    for audience in Audience.seated_at(after):
        update = comparison.update(audience)
        update.lines, update.revised = (
            [shown for each, shown in worded(audience.is_gm) if each.reaches(audience, after)]
            for worded in (told, retold)
        )
        update.changed += [
            name for name in readers if audience.is_gm or audience.player in readers[name]
        ]
        if update:
            updates[audience] = update
    return updates


def play_between(then: ViewBuilder, now: ViewBuilder) -> SceneUpdate:
    return _difference(then.play_parts(), now.play_parts())


def _difference(old: Mapping[str, Any], new: Mapping[str, Any]) -> SceneUpdate:
    parts = changed(old, {name: part for name, part in new.items() if name != "tokens"})
    gone = dict.fromkeys(key for key in old["tokens"] if key not in new["tokens"])
    return SceneUpdate(parts=parts, tokens=changed(old["tokens"], new["tokens"]) | gone)


def changed(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: value
        for key, value in new.items()
        if key not in old or (old[key] is not value and old[key] != value)
    }


def _table_sources(table: LoadedTable) -> object:
    """All that `table_parts` reads. A renamed seat equals its old self, hence the `id`."""
    return table.index, id(table.seats), table.waiting, table.on_air, table.table.name


def _outlook(table: LoadedTable, player: UUID) -> object:
    """What decides which scenes and which earlier lines a player gets."""
    return table.characters_of(player), table.scenes_of(player)


def _worded(
    lines: Sequence[log.Addressed], is_gm: bool
) -> list[tuple[log.Addressed, seen.LineSeen]]:
    return [(each, log.line(each.entry, is_gm)) for each in lines]
