"""Reads the static files: their version, what each imports, and the sprite's icons."""

import re
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from posixpath import dirname, join, normpath
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parents[2] / "static"
# The formatter leaves each import in one of these forms.
MODULE_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(.+)";$', re.MULTILINE)
STYLE_IMPORT = re.compile(r'^@import url\("(.+)"\);$', re.MULTILINE)


def version() -> str:
    """A hash of every static file. With one for them all, relative imports need no rewriting."""
    digest = sha256()
    for folder in (FOLDER, Path(str(files("django_htmx")), "static")):
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
        for name in sorted(name for name, path in paths.items() if path.is_file()):
            digest.update(name.encode() + paths[name].read_bytes())
    return digest.hexdigest()[:12]


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _beside(name: str, relative: str) -> str:
    return normpath(join(dirname(name), relative))


@cache
def imported_by(*modules: str) -> list[str]:
    """All that must load before these modules can run, but not what they `import()` later."""
    found = list(modules)
    for name in found:
        imports = (_beside(name, each) for each in MODULE_IMPORT.findall(_read(name)))
        found.extend(each for each in imports if each not in found)
    return found[len(modules) :]


@lru_cache
def joined(stylesheet: str) -> str:
    """Its text, with each `@import` replaced by the text that it names."""
    return STYLE_IMPORT.sub(lambda each: joined(_beside(stylesheet, each[1])), _read(stylesheet))


@cache
def outlines() -> dict[str, str]:
    """The path data of each icon, by its key."""
    sprite = ElementTree.parse(FOLDER / "icons/sprite.svg").getroot()
    return {symbol.attrib["id"]: symbol[0].attrib["d"] for symbol in sprite}
