"""The games: each folder here, which exports `GAME`, and each installed package that names one."""

import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules

from rules.engine.game import AnyGame, Game

logger = logging.getLogger(__name__)

DEFAULT_GAME = "troika"
ENTRY_POINTS = "interject.games"
GAME_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


@cache
def _folders() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.ispkg]


@cache
def _packaged() -> dict[str, AnyGame]:
    """A package that does not load is left out, so that tables of other games still open."""
    games: dict[str, AnyGame] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.value):
        try:
            if entry.name in (*_folders(), *games):
                raise ValueError(f"Another game is already called {entry.name}.")
            games[entry.name] = _load(entry)
        except Exception:
            logger.exception("The game %s, from %s, is left out.", entry.name, entry.value)
    return games


def _load(entry: EntryPoint) -> AnyGame:
    game = entry.load()
    if not isinstance(game, Game):
        raise TypeError("An entry point must name a game object, as in brawl:GAME.")
    if game.id != entry.name or not GAME_ID.fullmatch(game.id):
        raise ValueError(f"Its name must be its id, {game.id}, and match {GAME_ID.pattern}.")
    return game


class _Games(Mapping[str, AnyGame]):
    """Imports a game only when it is asked for."""

    def __getitem__(self, game_id: str) -> AnyGame:
        if game_id not in _folders():
            return _packaged()[game_id]
        game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter([*_folders(), *_packaged()])

    def __len__(self) -> int:
        return len(_folders()) + len(_packaged())


GAMES: Mapping[str, AnyGame] = _Games()
