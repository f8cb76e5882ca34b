"""The subprocess: reads one task from standard input, and reports on standard output."""

import os
import signal
import sys
import threading
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any

import django
import msgspec
from django.conf import settings
from msgspec import Struct

from rules.engine.errors import Refused


class JobSpec(Struct):
    kind: str
    fields: Any
    database: str


class Report(Struct, omit_defaults=True):
    progress: float = 0
    done: bool = False
    result: Any = None
    refusal: str = ""


def _exit_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    # Ctrl-C reaches the whole terminal. It is for the server, and this process ends with that.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(15)
    spec = msgspec.json.decode(sys.stdin.buffer.readline(), type=JobSpec)
    settings.DATABASES["default"]["NAME"] = spec.database
    django.setup()
    from vtt.jobs.tasks import restore

    # On Windows, importing NumPy hangs while another thread is reading standard input.
    import_module("numpy")
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    pipe = sys.stdout.buffer

    def send(report: Report) -> None:
        pipe.write(msgspec.json.encode(report) + b"\n")
        pipe.flush()

    try:
        with redirect_stdout(sys.stderr):
            result = restore(spec.kind, spec.fields).work(lambda share: send(Report(share)))
    except Refused as refusal:
        send(Report(refusal=str(refusal)))
    else:
        send(Report(1, done=True, result=result))


if __name__ == "__main__":
    main()
