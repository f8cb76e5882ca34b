"""Keeps this version off a database that a later one has migrated, whose data it would damage."""

from pathlib import Path
from pkgutil import iter_modules

from django.apps import apps
from django.core.management import CommandError
from django.db import connection


def refuse_later_database() -> None:
    if unknown := [f"{app}.{name}" for app, name in _applied() if _is_unknown(app, name)]:
        raise CommandError(
            f"A later version of Interject has used this database (migration {unknown[0]}). "
            "Upgrade Interject, or restore a backup made with this version."
        )


def _applied() -> list[tuple[str, str]]:
    if "django_migrations" not in connection.introspection.table_names():
        return []
    with connection.cursor() as cursor:
        cursor.execute("SELECT app, name FROM django_migrations ORDER BY id")
        return list(cursor.fetchall())


def _is_unknown(label: str, name: str) -> bool:
    try:
        app = apps.get_app_config(label)
    except LookupError:
        return True  # The later version added the app.
    # A library's migrations follow the library's version, and say nothing about ours.
    is_ours = app.name.startswith("vtt.")
    modules = iter_modules([str(Path(app.path, "migrations"))])
    return is_ours and name not in (module.name for module in modules)
