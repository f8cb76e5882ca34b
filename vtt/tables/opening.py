"""A new table, ready to play at."""

from django.db import transaction

from rules.games import GAMES
from vtt.accounts.models import User
from vtt.play.setup import furnish
from vtt.tables.models import Table
from vtt.tables.services import create_table


@transaction.atomic
def open_table(owner: User, name: str, game: str, sample: str | None = None) -> Table:
    table = create_table(owner, name, game)
    furnish(table, sample)
    return table


def open_sample(owner: User, game: str, sample: str) -> Table:
    """A table set up with one of the game's samples, and named after it."""
    titles = {each.id: each.title for each in GAMES[game].samples}
    return open_table(owner, titles[sample], game, sample)
