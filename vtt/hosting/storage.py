"""The data folder. Nothing here runs on import, so a command that needs no data creates none."""

import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

DATABASE_FILE = "interject.sqlite3"


def make_data_dir(folder: Path) -> None:
    """Make the folder and its secrets private, even in a folder that others can list."""
    load_secret_key(folder)
    with suppress(FileExistsError):
        (folder / DATABASE_FILE).touch(mode=0o600, exist_ok=False)


def load_secret_key(folder: Path) -> str:
    """This installation's own key, made on first use and readable by its owner alone."""
    file = folder / "secret-key"
    if not file.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A temporary file is private from the start, and a crash cannot leave half a key.
        with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(file)
    return file.read_text().strip()


def save_address(folder: Path, address: str) -> None:
    (folder / "last-address").write_text(address)


def last_address(folder: Path) -> str | None:
    """Where `play` last served this folder."""
    file = folder / "last-address"
    return file.read_text().strip() if file.exists() else None
