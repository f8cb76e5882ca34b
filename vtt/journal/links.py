"""Where a `[[link]]` leads for one seat. For a player, what is secret is not there."""

from functools import cached_property
from typing import Literal, NamedTuple

from rules.engine.content import CREATURE
from vtt.journal.access import Journal
from vtt.journal.models import Page
from vtt.journal.words import folded
from vtt.library import compendium
from vtt.library.models import BestiaryEntry, Encounter
from vtt.play.models import OFF_SCENE, Character

Kind = Literal["page", "table", "scene", "encounter", "creature", "entry"]
KINDS: tuple[Kind, ...] = ("page", "table", "scene", "encounter", "creature", "entry")
"""In the order in which a name is looked for. `[[scene: Cellar]]` looks for one kind."""


class Destination(NamedTuple):
    kind: Kind
    address: str
    """A scene's key, or a path from the seat's page."""
    heading: str = ""


class Links:
    def __init__(self, journal: Journal) -> None:
        self.journal, self.table, self.seat = journal, journal.table, journal.seat

    def resolve(self, target: str, near: Page) -> Destination | None:
        prefix, name = split_kind(target)
        for kind in (each for each in KINDS if prefix in ("", each)):
            if found := self._find(kind, name, near):
                return found
        return None

    def _find(self, kind: Kind, target: str, near: Page) -> Destination | None:
        if kind == "page":
            name, _, heading = target.partition("#")
            page = self.journal.page_named(target, near) or self.journal.page_named(name, near)
            return Destination(kind, f"journal/pages/{page.key}/", heading) if page else None
        if kind == "table":
            found = self.journal.table_named(target, near)
            return found and Destination(kind, f"journal/pages/{found.page.key}/", found.table.name)
        address = self._addresses[kind].get(folded(target))
        return Destination(kind, address) if address else None

    @cached_property
    def _addresses(self) -> dict[Kind, dict[str, str]]:
        return {
            kind: {folded(name): address for name, address in named}
            for kind, named in self.others.items()
        }

    @cached_property
    def others(self) -> dict[Kind, list[tuple[str, str]]]:
        """The names and addresses of what is not in the journal. A later namesake wins."""
        found = self._gms_others() if self.journal.is_gm else self._players_others()
        game, found["entry"] = compendium.known_to(self.table, self.seat), []
        for entry in game.content:
            path = compendium.Found(entry, game.kind(entry.kind)).path
            found["creature" if entry.kind == CREATURE else "entry"].insert(0, (entry.name, path))
        return found

    def _gms_others(self) -> dict[Kind, list[tuple[str, str]]]:
        cast = Character.objects.filter(
            table=self.seat.table_id, removed=False, token__scene__removed=False
        )
        kept = BestiaryEntry.objects.kept_by(self.seat).values_list("data__name", "key")
        saved = Encounter.objects.filter(table=self.seat.table_id).values_list("name", "key")
        return {
            "scene": [(name, key) for key, name in self.table.index.scenes.items()],
            "encounter": [(name, f"journal/encounters/{key}/") for name, key in saved],
            "creature": [
                *((str(name), f"library/bestiary/{key}/") for name, key in kept),
                *((name, f"character/{key}/") for name, key in cast.values_list("name", "key")),
            ],
        }

    def _players_others(self) -> dict[Kind, list[tuple[str, str]]]:
        scenes = [key for key in self.table.scenes_of(self.seat.id) if key != OFF_SCENE]
        return {
            "scene": [(self.table.index.public_name(key), key) for key in scenes],
            "encounter": [],
            "creature": [
                (each.name, f"character/{each.id}/")
                for state in map(self.table.state, scenes)
                for each in state.characters.values()
                if not (each.gone or state.conceals(each))
            ],
        }


def split_kind(target: str) -> tuple[str, str]:
    prefix, _, name = target.partition(":")
    return (prefix.lower(), name.strip()) if prefix.lower() in KINDS and name else ("", target)
