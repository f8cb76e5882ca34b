"""The adventures that games ship: each is an unzipped pack in the game's `adventures` folder."""

import inspect
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from rules.engine import packs
from rules.engine.changes import plain
from rules.engine.commands import Bring
from rules.engine.commands.arriving import Arrival
from rules.engine.events import Event
from rules.engine.game import AnyGame
from rules.engine.state import Side
from rules.games import GAMES
from vtt.accounts.models import User
from vtt.maps import files
from vtt.maps.models import new_key
from vtt.packs import reading, tasks
from vtt.play import loading
from vtt.play.draft import Draft
from vtt.play.setup import open_table
from vtt.play.writing import changing
from vtt.tables.models import Table

WELCOME = "Open the Journal, and begin with the page “Start here”."


@dataclass(frozen=True)
class Adventure:
    folder: Path
    game: AnyGame
    name: str
    description: str

    def zipped(self) -> BytesIO:
        file = BytesIO()
        with ZipFile(file, "w") as zipped:
            for path in filter(Path.is_file, self.folder.rglob("*")):
                zipped.writestr(path.relative_to(self.folder).as_posix(), path.read_bytes())
        return file


@cache
def _of(game: str) -> dict[str, Adventure]:
    found = {}
    home = Path(inspect.getfile(type(GAMES[game]))).parent
    for manifest in sorted(home.glob(f"adventures/*/{reading.MANIFEST}")):
        pack, folder = packs.parse(manifest.read_bytes()), manifest.parent
        found[folder.name] = Adventure(folder, GAMES[game], pack.name, pack.description)
    return found


def shipped() -> dict[str, Adventure]:
    return {key: each for game in GAMES for key, each in _of(game).items()}


def open_adventure(owner: User, adventure: Adventure) -> Table:
    """A new table, with the party of the game's first sample on the adventure's first scene."""
    table, key = open_table(owner, adventure.name, adventure.game.id), new_key()
    file = reading.opened(adventure.zipped())
    checked = tasks.checked(loading.current(table.id), file, key, lambda share: None)
    assert checked.adventure
    with changing(table.id) as draft:
        blank, first = draft.scene, checked.adventure.scenes[0].board["id"]
        tasks.install(draft, checked)
        _bring_party(draft, first)
        draft.row.on_air = first
        draft.remove_scene(blank, "", shown_on=first)
        draft.forget_step()
        draft.tell(Event(text=WELCOME, secret=True))
    files.remove(files.upload_folder(table.id, key))
    return table


def _bring_party(draft: Draft, scene: str) -> None:
    heroes = (role.creature for role in draft.now.game.samples[0].cast if role.side is Side.PARTY)
    party = (
        Arrival(name=each.name, sheet=plain(each.sheet), icon=each.icon, side=Side.PARTY)
        for each in heroes
    )
    draft.run(Bring(arrivals=tuple(party)), scene, silent=True)
