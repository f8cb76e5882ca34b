"""Reads a table's rows as rules state, one scene at a time. `saving.py` is the way back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.db.models import QuerySet

from rules.engine import board
from rules.engine.decoding import FORMAT, strictly
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.layers import Layers
from rules.engine.pauses import Pause
from rules.engine.state import AnyCharacter, Fight, Side
from rules.games import GAMES
from vtt import statements
from vtt.maps import explored
from vtt.play import cache, content
from vtt.play.autoplay import Autoplay
from vtt.play.loaded import Index, LoadedScene, LoadedTable, PartyMember, Shared, Waiting
from vtt.play.models import (
    OFF_SCENE,
    Character,
    PausedAction,
    Scene,
    TableState,
    Token,
    UndoStep,
)
from vtt.play.seen import SoundSeen
from vtt.play.undo.stack import UndoStack
from vtt.tables.models import Seat, Table

T = TypeVar("T")


class Unreadable(Refused):
    def __init__(self, cause: object) -> None:
        super().__init__(f"This table's stored state does not fit this Interject: {cause}.")


def decoded(data: object, kind: Any) -> Any:
    try:
        return strictly(data, kind)
    except msgspec.ValidationError as error:
        raise Unreadable(error) from error


def state_row(table_id: UUID, *, lock: bool = False) -> TableState:
    row = statements.get(TableState, table_id, lock=lock)
    if (table := statements.find(Table, pk=table_id)) is None:
        raise TableState.DoesNotExist  # It was deleted between the two statements.
    row.table = table
    return row


def at_one_revision(table_id: UUID, read: Callable[[LoadedTable], T]) -> T:
    """Read without taking the lock, and again if a write slipped in between the queries."""
    while True:
        row = state_row(table_id)
        table = load_table(row)
        result = read(table)
        if statements.exists(TableState, table=table_id, revision=row.revision):
            cache.keep_table(table)
            return result


def current(table_id: UUID, *scenes: str) -> LoadedTable:
    """The table as it is now, with these of its scenes."""
    return at_one_revision(table_id, lambda table: with_scenes(table, *scenes))


def load_table(row: TableState) -> LoadedTable:
    """The table without any of its scenes."""
    if row.format != FORMAT:
        raise Unreadable(f"it has format {row.format}, not {FORMAT}")
    if row.table.game not in GAMES:
        raise Unreadable(f"its game, {row.table.game}, is not installed")
    game, kept = content.game_of(row), cache.table(row.table_id)
    if kept and kept.index.version != row.index_version:
        kept = None
    if kept and kept.revision == row.revision:
        return replace(kept, table=row.table, game=game)
    return LoadedTable(
        table=row.table,
        game=game,
        revision=row.revision,
        shared=decoded(row.shared, Shared[game.world_type, game.house_type]),  # type: ignore[name-defined]
        index=kept.index if kept else load_index(row),
        seats=load_seats(row.table_id),
        waiting=load_waiting(row.table_id),
        on_air=row.on_air,
        on_hold=row.on_hold,
        autoplay=decoded(row.autoplay, dict[str, Autoplay]),
        sound=decoded(row.sound, SoundSeen),
        sequences=row.sequences,
    )


def load_seats(table_id: UUID) -> list[Seat]:
    return list(Seat.objects.filter(table=table_id).exclude(status=Seat.Status.REMOVED))


def load_index(row: TableState) -> Index:
    scenes = Scene.objects.filter(table=row.table_id, removed=False).exclude(key=OFF_SCENE)
    listed = list(scenes.values_list("key", "name", "fight", "board__name_told"))
    party = _characters(row.table_id).filter(side=Side.PARTY)
    members = party.values_list("key", "id", "name", "token__scene__key", "seat")
    return Index(
        version=row.index_version,
        scenes={key: name for key, name, _, _ in listed},
        untold=frozenset(key for key, _, _, told in listed if told is False),
        fights=frozenset(key for key, _, fight, _ in listed if fight),
        party={member[0]: PartyMember(*member) for member in members},
    )


def _characters(table_id: UUID) -> QuerySet[Character]:
    return Character.objects.filter(table=table_id, removed=False, token__scene__removed=False)


def load_waiting(table_id: UUID) -> list[Waiting]:
    paused = PausedAction.objects.waiting().filter(table=table_id)
    rows = paused.values_list("key", "scene__key", "step__key", "asked", "asked_at")
    return [Waiting(*row) for row in rows]


def scene_of(table: LoadedTable, character: str) -> str | None:
    """The key of the scene that a character is on, or None if there is no such character."""
    for key, scene in table.scenes.items():
        if character in scene.characters:
            return key
    if member := table.index.party.get(character):
        return member.scene
    found = _characters(table.table.id).filter(key=character.replace("\0", ""))
    return found.values_list("token__scene__key", flat=True).first()


def with_scenes(table: LoadedTable, *keys: str) -> LoadedTable:
    for key in keys:
        if key not in table.scenes:
            table = table.with_scene(key, load_scene(table, key))
    return table


def load_scene(table: LoadedTable, key: str) -> LoadedScene:
    table_id, game = table.table.id, table.game
    kept = cache.scene(table_id, key)
    if kept and kept.version == table.scene_versions.get(key):
        return kept
    rows = Scene.objects.filter(table=table_id, key=key)
    if kept and rows.filter(version=kept.version).exists():
        return kept
    row = rows.get()
    grid: board.Scene = decoded(row.board | {"id": key, "name": row.name}, board.Scene)
    same_layers = kept and kept.layers_version == row.layers_version
    grid.layers = kept.board.layers if kept and same_layers else _layers(row)
    standing = Token.objects.filter(scene=row, character__removed=False)
    tokens = standing.select_related("character").defer("character__notes").order_by("pk")
    scene = LoadedScene(
        row_id=row.id,
        version=row.version,
        layers_version=row.layers_version,
        board=grid,
        fight=decoded(row.fight, Fight | None),
        local=decoded(row.local, game.local_type),
        removed=row.removed,
        characters={token.character.key: character_of(game, token) for token in tokens},
        character_rows={token.character.key: token.pk for token in tokens},
        pauses=load_pauses(row.id),
        undo=UndoStack.load(row.id, row.redo_after),
        explored=explored.newest_key(table_id, key),
    )
    cache.keep_scene(table_id, key, scene)
    return scene


def _layers(scene: Scene) -> Layers:
    data: dict[str, dict[str, object]] = {layer: {} for layer in Layers.__struct_fields__}
    for layer, key, item in scene.items.values_list("layer", "key", "data"):
        data[layer][key] = item
    layers: Layers = decoded(data, Layers)
    return layers


def character_of(game: AnyGame, token: Token) -> AnyCharacter:
    row = token.character
    columns = {"id": row.key, "name": row.name, "side": row.side}
    place = {"at": [token.x, token.y], "size": token.size, "hidden": token.hidden}
    character: AnyCharacter = decoded(row.data | columns | place, game.character_type)
    return character


def load_pauses(scene_row: int) -> list[Pause]:
    stored = PausedAction.objects.waiting().filter(scene=scene_row).values_list("pause", flat=True)
    return [msgspec.json.decode(text, type=Pause) for text in stored]


def scenes_of_step(key: UUID) -> list[str]:
    return list(UndoStep.objects.filter(key=key).values_list("scene__key", flat=True))
