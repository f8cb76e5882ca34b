"""A real server in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.loaded_dice import AFRESH

ROOT = Path(__file__).parent.parent


class Server:
    def __init__(self, folder, *options, env=None):
        self.folder, self.options, self.port = Path(folder), options, 0
        self.folder.mkdir(exist_ok=True)
        self.dice, self.errors = self.folder / "dice.txt", self.folder / "stderr.txt"
        self.env = os.environ | {"LOADED_DICE": str(self.dice), "INTERJECT_DATA_DIR": str(folder)}
        self.env |= {"DATABASE_URL": "", "REDIS_URL": ""} | (env or {})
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
