"""The chapter's 51 actions, and the few that the core rules add, in a file for each category."""

from pathlib import Path
from pkgutil import iter_modules, resolve_name

from msgspec.structs import replace

from rules.engine import catalogues
from rules.games.open_adventure import procedures
from rules.games.open_adventure.procedures.base import Category, Procedure

_PROCEDURES = [
    each
    for module in iter_modules(procedures.__path__, f"{procedures.__name__}.")
    for each in vars(resolve_name(module.name)).values()
    if isinstance(each, type) and issubclass(each, Procedure)
]
ACTIONS = tuple(
    replace(action, category=category, group=category.label)
    for category in Category
    for action in catalogues.actions(Path(__file__).with_name(f"{category}.yaml"), _PROCEDURES)
)
