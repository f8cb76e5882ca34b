"""The ASGI servers. Each module has a `serve`, and holds clients to the same limits."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from vtt.hosting.extras import require

Serve = Callable[[str, int, Callable[[], None]], bool]

SERVERS = ("daphne", "uvicorn")
# A whole audience reconnects at once after a restart, and Twisted would queue only 50.
BACKLOG = 1024
OPEN_FILES = 10_240


def server_named(name: str) -> Serve:
    if name == "uvicorn":
        require("uvicorn", extra="uvicorn", wanted_by="--server uvicorn")
    serve: Serve = import_module(f"{__name__}.{name}").serve
    return serve


def allow_many_sockets() -> None:
    """Each is an open file, and macOS starts a process with 256. Windows has no `resource`."""
    with suppress(ImportError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
