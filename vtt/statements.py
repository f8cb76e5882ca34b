"""The statements that nearly every request runs, as plain SQL made from the models' own fields.

The ORM takes several times longer to compose one of these than the database takes to run it.
They send no signals, and each concerns one table. Everything else uses the ORM.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Field, JSONField, Model
from django.utils.timezone import is_naive

M = TypeVar("M", bound=Model)


def get(model: type[M], pk: object, *, lock: bool = False) -> M:
    """Like `objects.get(pk=pk)`, after `select_for_update()` if it is to lock."""
    if lock and transaction.get_autocommit():
        raise transaction.TransactionManagementError("A lock needs a transaction.")
    # A transaction on SQLite holds the whole database already.
    locks = lock and connections[DEFAULT_DB_ALIAS].vendor != "sqlite"
    if row := _select(model, {"pk": pk}, "FOR UPDATE" if locks else ""):
        return row
    raise model.DoesNotExist  # type: ignore[attr-defined]


def find(model: type[M], **columns: object) -> M | None:
    return _select(model, columns, "LIMIT 1")


def latest(model: type[M], by: str, **columns: object) -> M | None:
    return _select(model, columns, f"ORDER BY {_names([_field(model, by)])} DESC LIMIT 1")


def exists(model: type[Model], **columns: object) -> bool:
    where, values = _where(model, columns)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {_table(model)} WHERE {where} LIMIT 1", values)
        return cursor.fetchone() is not None


def update(model: type[Model], pk: object, **columns: object) -> None:
    update_where(model, {"pk": pk}, **columns)


def update_where(model: type[Model], matching: Mapping[str, object], **columns: object) -> None:
    changes = ", ".join(f'"{_field(model, name).column}" = %s' for name in columns)
    where, wanted = _where(model, matching)
    sql = f"UPDATE {_table(model)} SET {changes} WHERE {where}"
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, _prepared(model, columns) + wanted)


def delete(model: type[Model], **columns: object) -> None:
    """Only for rows that nothing refers to."""
    where, values = _where(model, columns)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"DELETE FROM {_table(model)} WHERE {where}", values)


def insert(row: M) -> M:
    """Add a row, and give it the key that the database chose, if it had none."""
    model, connection = type(row), connections[DEFAULT_DB_ALIAS]
    fields = [each for each in _fields(model) if row.pk is not None or not each.primary_key]
    values = [each.get_db_prep_save(each.pre_save(row, add=True), connection) for each in fields]
    sql = _insertion(model, fields)
    with connection.cursor() as cursor:
        # SQLite before 3.35 has no RETURNING.
        if connection.vendor == "sqlite":
            cursor.execute(sql, values)
            key = cursor.lastrowid
        else:
            cursor.execute(f"{sql} RETURNING {_names([_field(model, 'pk')])}", values)
            [key] = cursor.fetchone()
    if row.pk is None:
        row.pk = key
    return row


def insert_many(model: type[Model], names: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Add rows that have a value for each of these fields."""
    fields, connection = [_field(model, name) for name in names], connections[DEFAULT_DB_ALIAS]
    prepared = [
        [each.get_db_prep_save(value, connection) for each, value in zip(fields, row, strict=True)]
        for row in rows
    ]
    if prepared:
        with connection.cursor() as cursor:
            cursor.executemany(_insertion(model, fields), prepared)


def _select(model: type[M], columns: Mapping[str, object], ending: str) -> M | None:
    fields, (where, values) = _fields(model), _where(model, columns)
    sql = f"SELECT {_names(fields)} FROM {_table(model)} WHERE {where} {ending}"
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        stored = cursor.fetchone()
    if stored is None:
        return None
    names = [each.attname for each in fields]
    return model.from_db(DEFAULT_DB_ALIAS, names, list(map(_read, fields, stored)))


def _read(field: "Field[Any, Any]", stored: Any) -> object:
    if stored is not None and isinstance(field, JSONField):
        return json.loads(stored)
    if isinstance(stored, datetime) and is_naive(stored):
        return stored.replace(tzinfo=UTC)
    return field.to_python(stored)


def _insertion(model: type[Model], fields: Sequence["Field[Any, Any]"]) -> str:
    places = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_table(model)} ({_names(fields)}) VALUES ({places})"


def _where(model: type[Model], columns: Mapping[str, object]) -> tuple[str, list[Any]]:
    given = {name: value for name, value in columns.items() if value is not None}
    tests = (
        f'"{_field(model, name).column}" {"= %s" if name in given else "IS NULL"}'
        for name in columns
    )
    return " AND ".join(tests), _prepared(model, given)


def _prepared(model: type[Model], columns: Mapping[str, object]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [_field(model, name).get_db_prep_save(columns[name], connection) for name in columns]


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _names(fields: Iterable["Field[Any, Any]"]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


@cache
def _fields(model: type[Model]) -> "list[Field[Any, Any]]":
    fields = model._meta.get_fields()
    return [each for each in fields if isinstance(each, Field) and not each.many_to_many]


@cache
def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return next(
        each
        for each in _fields(model)
        if name in (each.name, each.attname) or (name == "pk" and each.primary_key)
    )
