from tests.vtt.maps.conftest import storage  # noqa: F401
