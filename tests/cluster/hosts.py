"""The two arrangements: one process on SQLite, and compose.yaml's as plain processes."""

import os
import re
import ssl
import subprocess
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from tests.cluster.services import Caddy, Postgres, Redis, limit_files
from tests.servers import INTERJECT, environment, migrated


def run(env, *words):
    return subprocess.run([*INTERJECT, *words], env=env, capture_output=True, text=True, timeout=90)


class Node:
    """One `interject serve`. A second start takes the same port, as a restart would."""

    tls = None

    def __init__(self, env, log, *options):
        self.env, self.log, self.options, self.port = env, log, options, 0

    def launch(self):
        command = [*INTERJECT, "serve", f"--port={self.port}", *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        return self

    def ready(self):
        self.greeting = self.process.stdout.readline()
        assert self.greeting, self.log.read_text()
        self.url, port = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting).group(0, 1)
        self.port = int(port)
        return self

    def start(self):
        return self.launch().ready()

    def crash(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *details):
        self.crash()

    def megabytes(self):
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kilobytes) / 1024


class Host(ExitStack):
    tls = None

    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.push(self)
            self.folder = Path(self.enter_context(TemporaryDirectory(prefix="interject-")))
            self.start()
            on_failure.pop_all()
        return self

    def launch(self, count, *options, **variables):
        """All at once, so that they race to set up an empty folder and database."""
        self.env = environment(self.folder / "data", **variables)
        self.nodes = [Node(self.env, self.folder / f"{n}.log", *options) for n in range(count)]
        for node in self.nodes:
            self.callback(node.launch().crash)
        self.aide = self.enter_context(
            ProcessPoolExecutor(1, get_context("spawn"), _set_up_django, [self.env])
        )
        self.aide.submit(int)  # It starts on first use.
        for node in self.nodes:
            node.ready()

    def inside(self, name, *args, **kwargs):
        """Call a function of `inside.py` in another process, on this host's database."""
        return self.call(f"tests.cluster.inside:{name}", *args, **kwargs)

    def call(self, function, *args, **kwargs):
        """Call `module:function` in another process, on this host's database."""
        return self.aide.submit(_call, function, args, kwargs).result()


class Single(Host):
    def __init__(self, server="daphne", **variables):
        super().__init__()
        self.server, self.variables = server, variables

    def start(self):
        self.launch(1, f"--server={self.server}", **self.variables)
        [self.node] = self.nodes
        self.url = self.node.url

    def fill_disk(self):
        limit_files([self.node.process.pid], 0)

    def clear_disk(self):
        limit_files([self.node.process.pid], "unlimited")


class MigratedSingle(Single):
    """Quicker to start. The benchmark measures a `Single`, which migrates for itself."""

    def start(self):
        migrated(self.folder / "data")
        super().start()


class Cluster(Host):
    def start(self):
        self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
        self.proxy = Caddy()
        self.url = self.proxy.url
        services = self.postgres.variables() | self.redis.variables()
        self.launch(2, INTERJECT_PUBLIC_URL=self.url, **services)
        self.enter_context(self.proxy.forward_to(node.port for node in self.nodes))
        self.tls = ssl.create_default_context(cafile=self.proxy.authority)

    def fill_disk(self):
        self.postgres.fill_disk()

    def clear_disk(self):
        """PostgreSQL stops when it cannot write its log, and Compose starts it again."""
        self.postgres.crash()
        self.postgres.start()


def _set_up_django(env):
    os.environ.update(env, DJANGO_SETTINGS_MODULE="vtt.settings", REDIS_URL="")
    import_module("django").setup()
    # A pool would keep connections that the tests go on to break.
    import_module("django.db").connection.settings_dict["OPTIONS"].pop("pool", None)


def _call(function, args, kwargs):
    try:
        return resolve_name(function)(*args, **kwargs)
    finally:
        import_module("django.db").connection.close()
