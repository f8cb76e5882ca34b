import msgspec
import pytest

from tests.vtt.maps.making import bring_party, small_rooms, two_rooms, upload
from vtt.jobs import pool
from vtt.jobs.tasks import restore
from vtt.jobs.worker import Report


@pytest.fixture(autouse=True)
def storage(settings, tmp_path, monkeypatch):
    """Jobs work in this process, which is quicker. The browser tests use real subprocesses."""

    def work(job):
        result = restore(job.kind, job.fields).work(lambda share: None)
        return Report(done=True, result=msgspec.to_builtins(result))

    monkeypatch.setattr(pool, "_work", work)
    settings.MEDIA_ROOT = tmp_path / "storage"
    return settings.MEDIA_ROOT


def entered(sitting, data):
    """The party is in the west room, with the door shut."""
    scene = upload(sitting, "rooms.dd2vtt", data).result["scene"]
    bring_party(sitting, scene, (2, 2))
    (sitting.door,) = sitting.situation().board.doors
    return sitting


@pytest.fixture
def rooms(sitting):
    return entered(sitting, small_rooms())


@pytest.fixture
def tiled_rooms(sitting):
    """On a picture with three levels of tiles."""
    return entered(sitting, two_rooms())
