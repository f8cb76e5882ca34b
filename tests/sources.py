"""The repositories from which a game's content was taken. Their text may not be published.

INTERJECT_SOURCES names a folder that holds a clone of each, at OWNER+NAME/repo.
"""

import os
import subprocess
from pathlib import Path

import pytest


def source_files(repository, folder=".", suffixes=(".json", ".md", ".typ")):
    """The text of each file under a folder, by its path. Without the clone, the test skips."""
    root = os.environ.get("INTERJECT_SOURCES")
    clone = Path(root or "", repository.replace("/", "+"), "repo")
    if not (root and clone.is_dir()):
        pytest.skip(f"INTERJECT_SOURCES names no folder with a clone of {repository}.")

    def git(*arguments):
        return subprocess.check_output(["git", "-C", clone, *arguments], encoding="utf-8")

    paths = git("ls-tree", "-rz", "--name-only", "HEAD", folder).split("\0")
    return {path: git("show", f"HEAD:{path}") for path in paths if path.endswith(suffixes)}
