from typing import Annotated, TypeVar

from django.db.models import Model, QuerySet
from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.inputs import plain_text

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


def one_line(typed: str) -> str:
    return " ".join(plain_text(typed).split())


def titled(typed: str) -> str:
    if name := one_line(typed):
        return name
    raise Refused("Give it a name.")
