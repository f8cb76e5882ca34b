"""The data folder. Nothing here runs on import, so a command that needs no data creates none."""

import secrets
from pathlib import Path
from tempfile import NamedTemporaryFile


def make_data_dir(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def load_secret_key(folder: Path) -> str:
    """This installation's own key, made on first use and readable by its owner alone."""
    file = folder / "secret-key"
    if not file.exists():
        make_data_dir(folder)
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
