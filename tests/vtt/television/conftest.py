from tests.vtt.live.sockets import live, real_layer  # noqa: F401
