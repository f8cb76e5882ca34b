"""The ASGI servers. Each module has a `serve`, and holds clients to the same limits."""

from collections.abc import Callable
from importlib import import_module

from vtt.hosting.extras import require

Serve = Callable[[str, int, Callable[[], None]], bool]

SERVERS = ("daphne", "uvicorn")
# A whole audience reconnects at once after a restart, and Twisted would queue only 50.
BACKLOG = 1024


def server_named(name: str) -> Serve:
    if name == "uvicorn":
        require("uvicorn", extra="uvicorn", wanted_by="--server uvicorn")
    serve: Serve = import_module(f"{__name__}.{name}").serve
    return serve
