"""A new table, ready to play at, and its further scenes."""

from secrets import token_hex

from django.db import transaction
from msgspec.structs import replace

from rules.engine.changes import plain
from rules.engine.commands import OpenSample
from rules.engine.errors import Refused
from rules.engine.events import Event
from rules.engine.game import AnyGame
from rules.engine.rows import numbered
from rules.games import GAMES
from vtt.accounts.models import User
from vtt.play import content, saving
from vtt.play.draft import Draft
from vtt.play.loaded import Shared
from vtt.play.models import OFF_SCENE, LoadedPack, Scene, TableState
from vtt.play.writing import changing
from vtt.tables.models import Table
from vtt.tables.services import create_table

MAX_SCENES = 200
TEACH_IT = "You can play at once. Rules, in the menu, teaches this table your game as you go."


@transaction.atomic
def open_table(owner: User, name: str, game: str, sample: str | None = None) -> Table:
    """A table with an empty scene, or with the game's sample of that id."""
    table, key = create_table(owner, name, game), token_hex(6)
    _create_scene(table, GAMES[game], OFF_SCENE, name="No scene")
    _create_scene(table, GAMES[game], key)
    shared = numbered(Shared.of(GAMES[game].new_state(key)))
    TableState.objects.create(table=table, shared=plain(shared), on_air=key)
    with changing(table.id) as draft:
        if sample:
            draft.run(OpenSample(sample=sample), attended=False)
            draft.forget_step()
            _keep_pack_of(draft, sample)
        elif draft.now.game.definition is not None:
            draft.tell(Event(text=TEACH_IT, secret=True))
    return table


def _keep_pack_of(draft: Draft, sample: str) -> None:
    """Opening the sample has brought any pack's rules and actions, but not its entries."""
    game = draft.now.game
    if pack := next(each.pack for each in game.samples if each.id == sample):
        entries = content.listed(game, pack.entries)
        LoadedPack.objects.create(
            table=draft.now.table,
            key=token_hex(8),
            name=pack.name,
            description=pack.description,
            actions=[each.id for each in pack.actions],
            entries=entries,
            size=content.size_of(entries),
        )
        draft.reload_content()


def open_sample(owner: User, game: str, sample: str) -> Table:
    """A table set up with one of the game's samples, and named after it."""
    titles = {each.id: each.title for each in GAMES[game].samples}
    return open_table(owner, titles[sample], game, sample)


def add_scene(draft: Draft, key: str, *, name: str, columns: int, rows: int) -> None:
    """Adding a scene is no undo step. Removing one is."""
    if len(draft.now.index.scenes) >= MAX_SCENES:
        raise Refused(f"A table holds at most {MAX_SCENES} scenes.")
    if Scene.objects.filter(table=draft.now.table, key=key).exists():
        raise Refused("That scene has already been made.")
    _create_scene(draft.now.table, draft.now.game, key, name=name, columns=columns, rows=rows)
    draft.open(key)
    draft.stale = True


def _create_scene(table: Table, game: AnyGame, key: str, **fields: object) -> None:
    state = game.new_state(key)
    columns = saving.scene_columns(replace(state.scene, **fields))
    Scene.objects.create(table=table, key=key, local=plain(numbered(state.local)), **columns)
