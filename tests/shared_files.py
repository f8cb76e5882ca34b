"""The rulebooks and sample maps, which may not be published and so lie beside the checkout."""

import os
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "shared"


def shared_file(*parts):
    """Only a checkout without the folder skips, and never in CI. A missing file is a failure."""
    if not FOLDER.is_dir() and not os.environ.get("CI"):
        pytest.skip(f"The rulebooks and sample maps are not in {FOLDER}.")
    path = FOLDER.joinpath(*parts)
    if not path.exists():
        pytest.fail(f"{path} is missing.")
    return path
