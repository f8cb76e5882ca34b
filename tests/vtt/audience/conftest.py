import pytest
from django.core.cache import cache

from tests.vtt.live.sockets import live, real_layer  # noqa: F401
from vtt.audience.views import guards


@pytest.fixture(autouse=True)
def _unthrottled(monkeypatch):
    cache.clear()
    monkeypatch.setattr(guards, "READS_PER_WINDOW", 10_000)
