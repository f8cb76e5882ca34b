"""PostgreSQL, Redis and Caddy, each in a process and a folder of its own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from tests.servers import ROOT

PASSWORD = "a/p@ss#word"


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    folders = [os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def limit_files(pids, size, user=None):
    """At a size of 0, every write to a file fails, as it does on a full disk."""
    for pid in pids:
        subprocess.run([program("prlimit"), f"--pid={pid}", f"--fsize={size}:"], user=user, cwd="/")


class Service:
    user = None
    env = None

    def __init__(self):
        self.home = TemporaryDirectory(prefix="interject-")
        self.folder, self.port = Path(self.home.name), free_port()
        self.log = self.folder / "log.txt"

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, user=self.user, env=self.env, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 60
        while not self.answers():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)
        return self

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def crash(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *details):
        self.crash()
        self.home.cleanup()


class Postgres(Service):
    def __init__(self, *options):
        initdb = program("initdb")
        super().__init__()
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        setup = "data -U interject --pwfile password -A scram-sha-256 -E UTF8 --no-sync"
        subprocess.run(
            [initdb, *setup.split(), "--locale=C.UTF-8"],
            cwd=self.folder,
            user=self.user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        listening = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command = [program("postgres"), "-D", "data", *listening, *options]

    def variables(self, database="postgres"):
        url = f"postgres://interject@127.0.0.1:{self.port}/{database}"
        return {"DATABASE_URL": url, "PGPASSWORD": PASSWORD}

    def query(self, sql):
        url = self.variables()["DATABASE_URL"]
        with psycopg.connect(url, password=PASSWORD, autocommit=True) as line:
            cursor = line.execute(sql)
            return [row[0] for row in cursor] if cursor.description else None

    def answers(self):
        try:
            return self.query("SELECT true")
        except psycopg.OperationalError:
            return False

    def crash(self):
        """With no checkpoint, so that the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def fill_disk(self):
        backends = self.query("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
        limit_files([self.process.pid, *backends], 0, self.user)


class Redis(Service):
    def __init__(self):
        server = program("redis-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def variables(self):
        return {"REDIS_URL": f"redis://127.0.0.1:{self.port}"}


class Caddy(Service):
    """For localhost it is its own certificate authority, which is kept out of the system's."""

    CONFIG = ROOT / "deploy" / "Caddyfile"

    def __init__(self):
        self.caddy = program("caddy")
        super().__init__()
        self.url = f"https://localhost:{self.port}"
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"

    def forward_to(self, ports, config=CONFIG):
        self.command = [self.caddy, "run", "--adapter", "caddyfile", "--config", config]
        self.plain_port = free_port()
        options = ["skip_install_trust", "default_bind 127.0.0.1", f"http_port {self.plain_port}"]
        self.env = {
            "INTERJECT_PUBLIC_URL": self.url,
            "INTERJECT_REPLICAS": " ".join(f"127.0.0.1:{port}" for port in ports),
            "CADDY_OPTIONS": "\n".join(options),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
        }
        return self

    def answers(self):
        return super().answers() and any(self.folder.glob("caddy/certificates/*/*/*.json"))
