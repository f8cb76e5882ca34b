"""Reads an archive of format 1 as the rows of format 2, a line at a time."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice

import shapely

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2
from vtt.upgrades import format_2, pages

Lines = Iterator[tuple[str, Plain]]
"""Each row, after the words that say where it is."""


class Malformed(Exception):
    """A row is not as format 1 had it."""


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    """The steps trust their data, so a damaged row makes them raise almost anything."""
    try:
        yield
    except KeyError as error:
        raise Malformed(f"{place}: {error} is missing") from None
    except shapely.errors.ShapelyError as error:
        raise Malformed(f"{place}: a shape cannot be read ({error})") from None
    except (TypeError, AttributeError, IndexError, ValueError, RuntimeError) as error:
        raise Malformed(f"{place}: a value has the wrong form ({error})") from None


class Format1:
    def __init__(self, lines: Callable[[str], Lines], game: ToFormat2) -> None:
        """`lines` reads a member by its name, from its start each time."""
        self.lines, self.game = lines, game

    def rows(self, name: str) -> Lines:
        """What the member of this name would hold in format 2."""
        readers: dict[str, Callable[[], Lines]] = {
            "table_state.jsonl": self._table_state,
            "scene.jsonl": self._scenes,
            "layer_item.jsonl": self._layer_items,
            "character.jsonl": lambda: self._characters(self._old_state()["world"]),
            "undo_step.jsonl": lambda: iter(()),
            "loaded_pack.jsonl": lambda: iter(()),
            "own_entry.jsonl": lambda: iter(()),
            "track.jsonl": lambda: iter(()),
            "paused_action.jsonl": self._paused_action,
            "commit.jsonl": lambda: self._each("commit.jsonl", _commit),
            "log_entry.jsonl": lambda: self._each("entry.jsonl", _log_entry),
            "explored_map.jsonl": self._explored_maps,
            "encounter.jsonl": lambda: self._each("encounter.jsonl", self._encounter),
            "page.jsonl": lambda: self._each("page.jsonl", _page),
            "page_picture.jsonl": self._page_pictures,
            "page_version.jsonl": lambda: iter(()),
            "aired_handout.jsonl": lambda: iter(()),
            "broadcast_settings.jsonl": lambda: self.lines("cue.jsonl"),
        }
        return readers[name]() if name in readers else self.lines(name)

    def _each(self, name: str, upgrade: Callable[[Plain], Plain]) -> Lines:
        for place, old in self.lines(name):
            with _blaming(place):
                row = upgrade(old)
            yield place, row

    @cached_property
    def _ledger(self) -> tuple[str, Plain]:
        found = list(islice(self.lines("ledger.jsonl"), 2))
        if len(found) != 1:
            raise Malformed("ledger.jsonl should have one line")
        return found[0]

    def _old_state(self) -> Plain:
        """A copy, since the game's steps change it."""
        place, ledger = self._ledger
        with _blaming(place):
            format_2.table_state(ledger["state"])
            return dict(copy.deepcopy(ledger["state"]))

    @cached_property
    def _state(self) -> tuple[Plain, dict[str, Plain]]:
        """The state after the game's steps, and each scene's `local`. Both depend on everyone."""
        state = self._old_state()
        for _ in self._characters(state["world"]):
            pass
        listed = self._each("scene.jsonl", lambda old: {old["key"]: old["removed"]})
        scenes = [key for _, row in listed for key, removed in row.items() if not removed]
        with _blaming(self._ledger[0]):
            if state["scene"] not in scenes:
                raise Malformed("the scene in play is missing")
            shared, fight = format_2.table_state(state)["shared"], state["fight"]
            local = format_2.game_state(self.game, shared, fight, scenes, state["scene"])
        return state, local

    def _table_state(self) -> Lines:
        place, ledger = self._ledger
        with _blaming(place):
            kept = {"revision": ledger["revision"], "on_hold": ledger["on_hold"], "undo_clock": 0}
        yield place, format_2.table_state(self._state[0]) | kept

    def _scenes(self) -> Lines:
        state, local = self._state
        for place, old in self.lines("scene.jsonl"):
            with _blaming(place):
                own = {"key": old["key"], "removed": old["removed"]}
                row = format_2.scene(old["data"], state) | own
                rows = [row | format_2.game_scene(row["board"], local.get(old["key"], {}))]
                if old["key"] == state["scene"]:
                    rows.append(format_2.off_scene(old["data"]))
            yield from ((place, row) for row in rows)

    def _layer_items(self) -> Lines:
        for place, old in self.lines("scene.jsonl"):
            with _blaming(place):
                items = [item | {"scene": old["key"]} for item in format_2.layer_items(old["data"])]
            yield from ((place, item) for item in items)

    def _characters(self, world: Plain) -> Lines:
        def upgrade(old: Plain) -> Plain:
            row = old | format_2.character(old["data"])
            return row | {"data": format_2.game_character(self.game, row, world)}

        return self._each("character.jsonl", upgrade)

    def _paused_action(self) -> Lines:
        names, gone = {}, []
        for place, old in self.lines("character.jsonl"):
            with _blaming(place):
                names[old["key"]] = old["data"]["name"]
                if old["data"]["gone"] and not old["removed"]:
                    gone.append(old["data"]["name"])
        place, ledger = self._ledger
        with _blaming(place):
            if not ledger["pause"]:
                return
            row = {"scene": ledger["state"]["scene"], "step": None, "asked_at": ledger["asked_at"]}
            row["pause"] = format_2.pause(ledger["pause"], names, gone)
        yield place, row

    def _explored_maps(self) -> Lines:
        surveys: dict[str, dict[int, int]] = {}
        for place, old in self.lines("chart.jsonl"):
            with _blaming(place):
                surveys.setdefault(old["scene"], {})[old["survey"]] = old["revision"]
                row = {name: old[name] for name in ("scene", "revision", "key")}
                row |= {"exploration": old["survey"], "shown_at": old["revision"]}
                row |= format_2.whole_map(old["drawn"], old["explored"])
            yield place, row
        for place, old in self.lines("scene.jsonl"):
            with _blaming(place):
                columns = self._after_covers(old["data"], surveys.get(old["key"], {}))
            if columns:
                yield (
                    place,
                    columns | {"scene": old["key"], "revision": self._ledger[1]["revision"]},
                )

    def _after_covers(self, scene: Plain, surveys: dict[int, int]) -> Plain | None:
        """`surveys` has the revision of each survey's last map, which is read again if needed."""

        def last_of(survey: int) -> tuple[Plain, str] | None:
            for _, old in self.lines("chart.jsonl") if survey in surveys else ():
                if (old["scene"], old["revision"]) == (scene["id"], surveys[survey]):
                    return old["drawn"], old["explored"]
            return None

        newest = max(surveys, key=surveys.__getitem__, default=None)
        return format_2.explored_map(scene, newest, last_of)

    def _encounter(self, old: Plain) -> Plain:
        for foe in old["foes"]:
            format_2.encounter_foe(self.game, foe)
        return old

    def _page_pictures(self) -> Lines:
        found = self._each(
            "page.jsonl", lambda old: {"key": old["picture_key"], "data": old["picture"]}
        )
        return ((place, row) for place, row in found if row["key"] or row["data"])


def _page(old: Plain) -> Plain:
    del old["picture"]
    text = pages.markdown(old["text"], old.pop("picture_key"))
    return old | {"text": text}


def _commit(old: Plain) -> Plain:
    return {
        "revision": old["revision"],
        "public": format_2.public_update(old["public"]),
        "keyframe": format_2.keyframe(old["keyframe"]),
        "created_at": old["created_at"],
    }


def _log_entry(old: Plain) -> Plain:
    del old["episode"]
    is_public = old.pop("is_public")
    readers = {"for_all_players": is_public, "for_spectators": is_public, "witnesses": []}
    return old | readers | {"scene_key": "", "step": None}
