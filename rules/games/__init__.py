"""The games. Each folder here is one, and exports it as `GAME`; nothing else lists them."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from rules.engine.game import AnyGame

DEFAULT_GAME = "troika"


@cache
def _folders() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.ispkg]


class _Games(Mapping[str, AnyGame]):
    """Imports a game only when it is asked for."""

    def __getitem__(self, game_id: str) -> AnyGame:
        if game_id not in _folders():
            raise KeyError(game_id)
        game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_folders())

    def __len__(self) -> int:
        return len(_folders())


GAMES: Mapping[str, AnyGame] = _Games()
