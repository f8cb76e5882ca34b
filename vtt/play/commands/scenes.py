"""The GM adds and removes scenes, sends characters between them, and puts one on air."""

from secrets import token_hex
from typing import Annotated

from msgspec import Meta, field

from rules.engine.changes import plain
from rules.engine.commands import Arrive, Depart, ShowAs
from rules.engine.commands.scenes import Squares
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import plain_text
from rules.engine.play import MAX_CHARACTERS
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.commands.characters import by_scene
from vtt.play.draft import Draft
from vtt.play.models import OFF_SCENE
from vtt.play.setup import add_scene
from vtt.tables.models import Seat


def name_of(draft: Draft, key: str) -> str:
    if key not in draft.now.index.scenes:
        raise Refused("That scene is no longer there.")
    return draft.now.index.scenes[key]


@table_command("add_scene")
class AddScene(TableCommand, frozen=True, kw_only=True):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{12,32}\Z")] = field(
        default_factory=lambda: token_hex(6)
    )
    """The sender may choose it, so that it can go on to open the scene."""
    name: Annotated[str, Meta(max_length=80)] = ""
    columns: Squares = 24
    rows: Squares = 16
    picture: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        name = plain_text(self.name) or "New scene"
        add_scene(draft, self.key, name=name, columns=self.columns, rows=self.rows)
        if self.picture:
            draft.run(ShowAs(picture=True), self.key)
            draft.forget_step()


@table_command("remove_scene")
class RemoveScene(TableCommand, frozen=True, kw_only=True):
    """Removes a scene and all on it. Undo is on the sender's scene, or else the party's."""

    key: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        name, table = name_of(draft, self.key), draft.now
        shown_on = table.party_scene if draft.scene == self.key else draft.scene
        draft.remove_scene(self.key, f"Remove the scene {name}", shown_on=shown_on)


@table_command("put_on_air")
class PutOnAir(TableCommand, frozen=True, kw_only=True):
    key: str

    def apply(self, draft: Draft, seat: Seat) -> None:
        name_of(draft, self.key)
        draft.row.on_air = self.key


@table_command("send")
class Send(TableCommand, frozen=True, kw_only=True):
    """Characters from any scenes gather on one, or go off every scene."""

    characters: Annotated[tuple[str, ...], Meta(max_length=MAX_CHARACTERS)]
    to: str
    """The key of a scene, or empty for none."""
    at: Point | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        if not self.characters:
            self._await_the_party(draft)
            return
        sources, first = by_scene(draft, self.characters), draft.character(self.characters[0])
        who = first.name if len(set(self.characters)) == 1 else f"{len(self.characters)} characters"
        where = "off the scene" if self.to == OFF_SCENE else f"to {name_of(draft, self.to)}"
        draft.name_step(f"Send {who} {where}")
        already_here = sources.pop(self.to, ())
        if len(draft.open(self.to).characters) + sum(map(len, sources.values())) > MAX_CHARACTERS:
            raise Refused(f"A scene holds at most {MAX_CHARACTERS} characters.")
        departed = [
            character
            for key, leaving in sources.items()
            for character in draft.run(
                Depart(characters=leaving), key, attended=False, silent=key == OFF_SCENE
            ).departed
        ]
        arrival = Arrive(newcomers=tuple(plain(departed)), already_here=already_here, at=self.at)
        draft.run(arrival, self.to, silent=self.to == OFF_SCENE)

    def _await_the_party(self, draft: Draft) -> None:
        """With no party on any scene, new characters come to the one on air, at this square."""
        if self.at is None or draft.now.index.party_scenes:
            raise Refused("Choose who should go.")
        draft.name_step(f"Bring the party to {name_of(draft, self.to)}")
        draft.run(Arrive(at=self.at), self.to)
        draft.row.on_air = self.to
