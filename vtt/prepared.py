"""SQL that is built once, for the queries of every order and page of a table.

The ORM takes several times as long to build a simple query as the database takes to run it.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet, Value
from django.db.models.query import ModelIterable

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")
Names = tuple[str, ...]
Fields = Sequence["Field[Any, Any]"]


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turn a function that returns a queryset into one that returns its rows.

    The function is called once, with blanks for its arguments, so it may only hand them to
    lookups. It selects the tuples of a `values_list`, or one model with nothing related.
    """
    statement: _Statement | None = None

    @wraps(build)
    def run(*values: *Arguments) -> list[Row]:
        nonlocal statement
        if statement is None:
            statement = _Statement(build(*_blanks(values)))
        return statement.rows(values)

    return run


def update(model: type[Model], where: Mapping[str, object], /, **values: object) -> int:
    """As `filter(**where).update(**values)`, for plain values."""
    sql, fields = _update(model, tuple(values), tuple(where))
    return _write(sql, fields, [*values.values(), *where.values()])


def save(row: Model) -> None:
    """As `save(force_update=True)`, without signals."""
    values = {field.attname: field.pre_save(row, add=False) for field in _columns(type(row))}
    update(type(row), {row._meta.pk.attname: row.pk}, **values)


def insert(row: Model) -> None:
    """As `save(force_insert=True)`, without signals. The row does not learn its automatic id."""
    sql, fields = _insert(type(row))
    _write(sql, fields, [field.pre_save(row, add=True) for field in fields])


@cache
def _update(model: type[Model], changed: Names, matched: Names) -> tuple[str, Fields]:
    fields: Any = [model._meta.get_field(name) for name in (*changed, *matched)]
    pairs = [f"{_quoted(field.column)} = %s" for field in fields]
    changes, matches = ", ".join(pairs[: len(changed)]), " AND ".join(pairs[len(changed) :])
    return f"UPDATE {_quoted(model._meta.db_table)} SET {changes} WHERE {matches}", fields


@cache
def _insert(model: type[Model]) -> tuple[str, Fields]:
    fields = _columns(model)
    names = ", ".join(_quoted(field.column) for field in fields)
    blanks = ", ".join("%s" for _ in fields)
    return f"INSERT INTO {_quoted(model._meta.db_table)} ({names}) VALUES ({blanks})", fields


def _columns(model: type[Model]) -> Fields:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def _quoted(name: Any) -> str:
    return connection.ops.quote_name(name)


def _write(sql: str, fields: Fields, values: Sequence[object]) -> int:
    database = connections[DEFAULT_DB_ALIAS]
    pairs = zip(fields, values, strict=True)
    with database.cursor() as cursor:
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in pairs])
        return int(cursor.rowcount)


class _Blank(Expression):
    def __init__(self, index: int, example: object) -> None:
        super().__init__(Value(example).output_field)
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def filled(self, values: Sequence[object], database: Any) -> object:
        return self.output_field.get_db_prep_value(values[self.index], database)


def _blanks(examples: Sequence[object]) -> Any:
    return [_Blank(index, example) for index, example in enumerate(examples)]


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.compiler = queryset.query.get_compiler(queryset.db)
        self.sql, self.params = self.compiler.as_sql()
        self.converters = self.compiler.get_converters([each[0] for each in self.compiler.select])
        self.model = queryset.model if queryset._iterable_class is ModelIterable else None

    def rows(self, values: Sequence[object]) -> list[Any]:
        database = connections[DEFAULT_DB_ALIAS]
        params: list[Any] = [
            each.filled(values, database) if isinstance(each, _Blank) else each
            for each in self.params
        ]
        with database.cursor() as cursor:
            cursor.execute(self.sql, params)
            rows = self.compiler.apply_converters(cursor.fetchall(), self.converters)
        if self.model:
            return [self.model.from_db(self.compiler.using, (), row) for row in rows]
        return list(map(tuple, rows))
