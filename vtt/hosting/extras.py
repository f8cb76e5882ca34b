"""The optional dependencies, and how to add one to this very environment."""

import sys
from importlib.metadata import requires
from importlib.util import find_spec

from django.core.exceptions import ImproperlyConfigured

from vtt.hosting.shell import command_line


def require(module: str, *, extra: str, wanted_by: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f"{wanted_by} needs more packages. Run: {_install(extra)}")


def _install(extra: str) -> str:
    """How to install an extra's packages by name, since Interject itself is in no registry."""
    declared = (line.partition(";") for line in requires("interject-vtt") or ())
    packages = [package for package, _, marker in declared if f"extra == '{extra}'" in marker]
    if find_spec("pip"):
        return command_line(sys.executable, "-m", "pip", "install", *packages)
    # An environment that uv made has no pip.
    return command_line("uv", "pip", "install", "--python", sys.executable, *packages)
