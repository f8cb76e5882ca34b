"""A real server in a process of its own."""

import atexit
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import urlsplit

from tests.loaded_dice import AFRESH
from vtt.hosting.storage import DATABASE_FILE

ROOT = Path(__file__).parent.parent
INTERJECT = [sys.executable, str(ROOT / "manage.py")]


def environment(folder, **variables):
    own = {"INTERJECT_DATA_DIR": str(folder), "DATABASE_URL": "", "REDIS_URL": ""}
    return os.environ | own | variables


@cache
def new_install():
    """What `migrate` makes of an empty folder. It is shared, so only read it."""
    folder = Path(mkdtemp(prefix="interject-"))
    atexit.register(shutil.rmtree, folder)
    done = subprocess.run(
        [*INTERJECT, "migrate"], env=environment(folder), capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return folder


def migrated(folder):
    """Gives a folder with no database one with no data, which spares its first command seconds."""
    folder.mkdir(exist_ok=True)
    if not (folder / DATABASE_FILE).exists():
        shutil.copy(new_install() / DATABASE_FILE, folder)
    return folder


class Server:
    def __init__(self, folder, *options, env=None):
        self.folder, self.options, self.port = migrated(Path(folder)), options, 0
        self.dice, self.errors = self.folder / "dice.txt", self.folder / "stderr.txt"
        self.env = environment(folder, LOADED_DICE=str(self.dice)) | (env or {})
        self.load()

    def _command(self, *words):
        return [sys.executable, "-m", "tests.loaded_dice", *words]

    def start(self):
        """A second start takes the same port, as a restart would."""
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                self._command("play", "--no-browser", f"--port={self.port}", *self.options),
                cwd=ROOT,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        link = next((line for line in self.process.stdout if line.startswith("GM: ")), None)
        assert link, self.errors.read_text()
        self.gm_link = f"{link.split()[1]}?at-once"  # As `play` opens it.
        self.port = urlsplit(self.gm_link).port
        self.url = f"http://{urlsplit(self.gm_link).netloc}"
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def run(self, *words):
        """Another command on the same data."""
        done = subprocess.run(
            self._command(*words), cwd=ROOT, env=self.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def load(self, *faces):
        self.dice.write_text(" ".join(map(str, (AFRESH, *faces))))

    def __enter__(self):
        return self.start()

    def __exit__(self, *details):
        self.kill()
