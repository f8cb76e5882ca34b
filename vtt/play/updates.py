"""What each audience is sent: the difference between two views that are already filtered."""

import time
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

import msgspec
from django.template.loader import render_to_string
from msgspec import Struct

from rules.engine.fields import Slot
from vtt.play import log, seen
from vtt.play.audiences import Audience, Eyes, line
from vtt.play.tabletop import Tabletop, at_one_revision, load

PANELS = frozenset({"turn", "panels", "roster", "people", "prompts", "helm"})
"""The parts that are drawn by a template of the same name."""
DATA = frozenset({"scene", "turn", "mine", "backstage"})
"""The parts that scripts read."""


class Update(Struct, kw_only=True, omit_defaults=True):
    parts: dict[str, Any] = {}
    tokens: dict[str, seen.TokenSeen | None] = {}
    lines: list[seen.LineSeen] = []
    revised: list[seen.LineSeen] = []
    sheets: list[str] = []
    """Ids of characters whose sheets should be fetched again, by whoever has them open."""

    def __bool__(self) -> bool:
        return any(msgspec.structs.astuple(self))


def between(
    before: Tabletop,
    after: Tabletop,
    lines: Sequence[log.Addressed],
    revised: Sequence[log.Addressed],
) -> dict[Audience, Update]:
    """An update for each audience that has something to learn."""
    updates, audiences = {}, Audience.all_at(after)
    for is_gm in (True, False):
        then, now = Eyes(before, is_gm), Eyes(after, is_gm)
        old, new = then.table(), now.table()
        old_tokens, new_tokens = old.pop("tokens"), new.pop("tokens")
        tokens = _changed(old_tokens, new_tokens) | dict.fromkeys(
            key for key in old_tokens if key not in new_tokens
        )
        shared, sheets = _changed(old, new), _changed_sheets(then, now)
        told, retold = _worded(lines, is_gm), _worded(revised, is_gm)
        for audience in audiences:
            if audience.is_gm is is_gm:
                updates[audience] = Update(
                    parts=shared | _changed(then.seat(audience), now.seat(audience)),
                    tokens=tokens,
                    lines=[shown for each, shown in told if each.reaches(audience)],
                    revised=[shown for each, shown in retold if each.reaches(audience)],
                    sheets=sheets,
                )
    return {audience: update for audience, update in updates.items() if update}


def _worded(
    lines: Sequence[log.Addressed], is_gm: bool
) -> list[tuple[log.Addressed, seen.LineSeen]]:
    return [(each, line(each.entry, is_gm)) for each in lines]


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def _changed_sheets(then: Eyes, now: Eyes) -> list[str]:
    def page(eyes: Eyes, key: str) -> object:
        character = eyes.state.characters.get(key)
        if character is None or not eyes.reads(character):
            return None
        return _titled(Slot.at(character, "")), character.standing, eyes.card(character)

    old, new = then.tabletop.data["characters"], now.tabletop.data["characters"]
    touched = [key for key in old | new if _but_place(old.get(key)) != _but_place(new.get(key))]
    return [key for key in touched if page(then, key) != page(now, key)]


def _but_place(data: dict[str, Any] | None) -> dict[str, Any] | None:
    return data and data | {"at": None}


def _titled(slot: Slot) -> object:
    return [_titled(child) for child in slot.children] or slot.value


class Renderer:
    """Turns updates into frames, drawing what several audiences share only once."""

    def __init__(self) -> None:
        self.drawn: dict[tuple[str, bool, object], str] = {}

    def frame(
        self, audience: Audience, sequence: int, update: Update, *, whole: bool = False
    ) -> str:
        is_gm, parts = audience.is_gm, update.parts.items()
        frame = {
            "type": "snapshot" if whole else "update",
            "sequence": sequence,
            "now": time.time(),
            "panels": {
                name: self.draw(name, part, is_gm) for name, part in parts if name in PANELS
            },
            "data": {name: part for name, part in parts if name in DATA},
            "tokens": update.tokens,
            "lines": self.lines(update.lines, is_gm),
            "revised": self.lines(update.revised, is_gm),
            "sheets": update.sheets,
        }
        return msgspec.json.encode(frame).decode()

    def lines(self, lines: Iterable[seen.LineSeen], is_gm: bool) -> list[str]:
        return [self.draw("line", each, is_gm) for each in lines]

    def draw(self, name: str, part: object, is_gm: bool) -> str:
        key = (name, is_gm, part)
        if key not in self.drawn:
            context = {name: part, "is_gm": is_gm}
            self.drawn[key] = render_to_string(f"play/parts/{name}.html", context).strip()
        return self.drawn[key]


def snapshot(table_id: UUID, audience: Audience) -> str:
    """The frame that brings a screen up to date from nothing."""
    tabletop, entries = at_one_revision(
        table_id, lambda ledger: (load(ledger), log.page(table_id, audience))
    )
    eyes = Eyes(tabletop, audience.is_gm)
    parts = eyes.table() | eyes.seat(audience)
    tokens, lines = parts.pop("tokens"), [line(entry, audience.is_gm) for entry in entries]
    update = Update(parts=parts, tokens=tokens, lines=lines)
    return Renderer().frame(audience, tabletop.sequences.get(audience.key, 0), update, whole=True)
