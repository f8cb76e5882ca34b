from secrets import token_hex
from typing import Annotated, TypeVar

from django.db.models import Model, QuerySet
from msgspec import Meta
from msgspec.structs import replace

from rules.dice import SeededChance
from rules.engine.errors import Refused
from rules.engine.inputs import one_line
from rules.engine.play import AnyPlay, Play
from rules.engine.tape import Tape
from vtt.play.draft import Draft

M = TypeVar("M", bound=Model)

MAX_ROWS_OF_A_KIND = 500
Key = Annotated[str, Meta(pattern="^[0-9a-f]{1,32}$")]
Title = Annotated[str, Meta(max_length=80)]


def find(rows: QuerySet[M], key: str) -> M:
    row = rows.filter(key=key).first()
    if row is None:
        raise Refused("That has been deleted.")
    return row


def check_limit(rows: QuerySet[M], what: str) -> None:
    if rows.count() >= MAX_ROWS_OF_A_KIND:
        raise Refused(f"There is room for {MAX_ROWS_OF_A_KIND} {what}. Delete one first.")


def scratch_play(draft: Draft) -> AnyPlay:
    """For editing something that is on no scene."""
    game = draft.now.game
    state = replace(game.new_state(""), house=draft.now.shared.house)
    return Play(game, state, Tape(token_hex(8), SeededChance(0)))


def titled(typed: str) -> str:
    if name := one_line(typed):
        return name
    raise Refused("Give it a name.")
