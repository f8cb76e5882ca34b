from tests.vtt.maps.conftest import rooms, storage  # noqa: F401
