"""Windows keeps a file that is open, and has no file modes. Both are imitated here."""

import os
import platform
from pathlib import Path

import pytest

from rules.engine.errors import Refused
from tests.vtt.campaign.keeping import download
from vtt.campaign.backups import back_up
from vtt.maps import files


def in_use(*path, **options):
    raise PermissionError("The file is being used by another process.")


def test_an_export_that_is_being_downloaded_is_deleted_later(sitting, storage):
    download(sitting)
    [first] = storage.rglob("*.zip")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "unlink", in_use)
        assert download(sitting)[1].status_code == 200
    [second] = set(storage.rglob("*.zip")) - {first}
    os.utime(first, (0, 0))
    sitting.client(sitting.gm).get("/")
    assert list(storage.rglob("*.zip")) == [second]


def test_a_picture_that_is_being_read_does_not_stop_its_removal(storage):
    files.write("picture/tile.webp", b"tile")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "unlink", in_use)
        patch.setattr(os, "remove", in_use)
        files.remove("picture")
    assert files.read("picture/tile.webp") == b"tile"
    files.remove("picture")
    assert not (storage / "picture").exists()


def test_a_backup_goes_only_into_a_folder_that_was_made_private(sitting, tmp_path, monkeypatch):
    (tmp_path / "shared").mkdir()
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with pytest.raises(Refused, match="made private"):
        back_up(tmp_path / "shared")
    assert not list((tmp_path / "shared").iterdir())
