from django.core.management import CommandError

from rules.engine.game import AnyGame
from rules.games import GAMES


def game_named(name: str) -> AnyGame:
    """The game that a person means, however they space or capitalise its id."""
    try:
        return GAMES["_".join(name.casefold().replace("-", " ").split())]
    except KeyError:
        raise CommandError(f"There is no game {name!r}. Choose from: {', '.join(GAMES)}.") from None
