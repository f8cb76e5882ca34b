"""The data folder. Nothing here runs on import, so a command that needs no data creates none."""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

DATABASE_FILE = "interject.sqlite3"
ADDRESS_FILE = "last-address"
AN_HOUR = 3600


def default_data_dir() -> Path:
    return user_data_path("interject", appauthor=False).resolve()


def make_data_dir(folder: Path) -> None:
    """Make the folder and its secrets private, even in a folder that others can list."""
    try:
        _make_secret_key(folder)
        with suppress(FileExistsError):
            (folder / DATABASE_FILE).touch(mode=0o600, exist_ok=False)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise ImproperlyConfigured(f"Cannot keep data in {folder}: {reason}.") from error
    # Opening the database to find out would release this process's locks on it.
    written = (DATABASE_FILE, ADDRESS_FILE, "locks", "locks/*")
    for path in (folder, *(found for pattern in written for found in folder.glob(pattern))):
        if not os.access(path, os.W_OK):
            raise ImproperlyConfigured(f"Cannot keep data in {folder}: {path} is read-only.")


def load_secret_key(folder: Path) -> str:
    """This installation's own key, made on first use and readable by its owner alone."""
    file = _make_secret_key(folder)
    if key := file.read_text(encoding="utf-8").strip():
        return key
    raise ImproperlyConfigured(
        f"{file} is empty. Restore it from a backup, or delete it and GMs will sign in again."
    )


def _make_secret_key(folder: Path) -> Path:
    file = folder / "secret-key"
    if not file.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(folder, "secret-key"):
            if not file.exists():
                # A temporary file is private from the start, and a crash cannot leave half a key.
                with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(50))
                Path(draft.name).replace(file)
    return file


def locked(
    folder: Path, name: str, *, shared: bool = False, wait: float = AN_HOUR
) -> closing[sqlite3.Connection]:
    """A lock on an empty database: SQLite has shared and exclusive ones on every platform."""
    (folder / "locks").mkdir(exist_ok=True)
    lock = sqlite3.connect(folder / "locks" / name, timeout=wait)
    begin = "BEGIN; SELECT * FROM sqlite_master" if shared else "BEGIN EXCLUSIVE"
    lock.executescript(f"PRAGMA journal_mode=OFF; {begin}")
    return closing(lock)


def save_address(folder: Path, address: str) -> None:
    (folder / ADDRESS_FILE).write_text(address)


def last_address(folder: Path) -> str | None:
    """Where `play` last served this folder."""
    file = folder / ADDRESS_FILE
    return file.read_text().strip() if file.exists() else None
