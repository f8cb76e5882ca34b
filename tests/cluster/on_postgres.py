"""Runs pytest, with the arguments given, on a PostgreSQL of its own."""

import os
import subprocess
import sys

from tests.cluster.services import Postgres

if __name__ == "__main__":
    with Postgres("-c", "fsync=off") as postgres:
        command = [
            sys.executable,
            "-m",
            "pytest",
            "--ds=tests.cluster.postgres_settings",
            *sys.argv[1:],
        ]
        sys.exit(subprocess.call(command, env=os.environ | postgres.variables()))
