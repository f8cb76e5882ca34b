"""A copy of a whole install, taken while it runs, and laid out as a data folder."""

import os
import platform
import shutil
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from rules.engine.errors import Refused
from vtt.hosting.databases import libpq_parameters
from vtt.hosting.storage import DATABASE_FILE
from vtt.maps.files import picture_folder
from vtt.maps.models import Picture
from vtt.sound import tracks
from vtt.sound.models import Track

DUMP_FILE = "interject.dump"
TEMPORARY_FOLDERS = {"imports", "exports"}
"""Folders of archives on their way in or out."""


class Stored(NamedTuple):
    """A picture or a track."""

    table_name: str
    folder: str
    size: int


def back_up(destination: Path) -> Counter[str]:
    """Returns how many pictures and tracks have files missing, by the name of their table.

    The database takes its name last, so a backup that was cut short is not taken for one.
    """
    uploads = Path(settings.MEDIA_ROOT)
    copy, name = (_copy_sqlite, DATABASE_FILE) if _is_sqlite() else (_dump_postgresql, DUMP_FILE)
    if _is_sqlite() and not Path(connection.settings_dict["NAME"]).exists():
        raise Refused(f"There is no install in {settings.DATA_DIR}. Name it with --data-dir.")
    if destination.resolve().is_relative_to(uploads.resolve()):
        raise Refused("A backup cannot go among the uploads that it copies.")
    _make_private_folder(destination)
    try:
        _private(destination / "secret-key").write_text(str(settings.SECRET_KEY), encoding="utf-8")
        stored = _stored()
        # Before the database for a file that is deleted meanwhile, after it for a new one.
        _copy_files(uploads, destination / uploads.name)
        copy(unfinished := _private(destination / f"{name}.unfinished"))
        _copy_files(uploads, destination / uploads.name)
        lacking = _lacking(stored & _stored(), destination / uploads.name)
        unfinished.rename(destination / name)
    except BaseException:
        shutil.rmtree(destination, ignore_errors=True)
        raise
    return lacking


def copy_sqlite(file: Path) -> None:
    """Copy the database alone. The file is replaced only by a whole copy."""
    unfinished = file.with_name(f"{file.name}.unfinished")
    unfinished.unlink(missing_ok=True)
    try:
        _copy_sqlite(_private(unfinished))
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def _make_private_folder(folder: Path) -> None:
    """Windows ignores `chmod`, but Python keeps others out of a folder that it makes as 0o700."""
    if not folder.exists():
        folder.mkdir(mode=0o700, parents=True)
    elif any(folder.iterdir()):
        raise Refused(f"{folder} is not empty. Name a new folder for each backup.")
    elif platform.system() == "Windows":
        raise Refused(f"{folder} exists. Name a new folder, so that it can be made private.")
    else:
        folder.chmod(0o700)


def _private(file: Path) -> Path:
    file.touch(mode=0o600)
    return file


def _stored() -> set[Stored]:
    """A database that has yet to be upgraded has no tracks."""
    present = connection.introspection.table_names()
    if Picture._meta.db_table not in present:
        raise Refused("That database holds no install of Interject.")
    return {
        Stored(name, folder(table, key), size)
        for model, folder in ((Picture, picture_folder), (Track, tracks.folder))
        if model._meta.db_table in present
        for table, name, key, size in model.objects.values_list(
            "table", "table__name", "key", "size"
        )
    }


def _lacking(stored: set[Stored], uploads: Path) -> Counter[str]:
    def bytes_in(folder: str) -> int:
        return sum(file.stat().st_size for file in (uploads / folder).glob("*"))

    return Counter(each.table_name for each in stored if bytes_in(each.folder) < each.size)


def _copy_files(source: Path, target: Path) -> None:
    """Copy the files that are new or changed. Play may delete any of them at any moment."""
    for folder, folders, names in os.walk(source, onerror=_unless_deleted):
        folders[:] = set(folders) - TEMPORARY_FOLDERS
        mirror = target / Path(folder).relative_to(source)
        mirror.mkdir(exist_ok=True)
        for name in names:
            original, copy = Path(folder, name), mirror / name
            with suppress(FileNotFoundError):
                if not copy.exists() or copy.stat().st_size != original.stat().st_size:
                    shutil.copyfile(original, copy)


def _unless_deleted(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def _copy_sqlite(file: Path) -> None:
    with (
        closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=20)) as source,
        closing(sqlite3.connect(file)) as copy,
    ):
        source.backup(copy)


def _dump_postgresql(file: Path) -> None:
    from psycopg.conninfo import make_conninfo

    if shutil.which("pg_dump") is None:
        raise Refused("A backup of PostgreSQL needs pg_dump, which is not on the PATH.")
    address = libpq_parameters(connection.settings_dict)
    # In the environment, where other users of the machine cannot read it.
    secret = {"PGPASSWORD": str(address.pop("password"))} if "password" in address else {}
    command = ["pg_dump", "--no-password", "--format=custom", f"--file={file}"]
    done = subprocess.run(
        [*command, f"--dbname={make_conninfo('', **address)}"],
        env=os.environ | secret,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise Refused(done.stderr.strip())
