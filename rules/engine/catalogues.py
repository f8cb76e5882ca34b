"""A game's own declarations, read strictly from YAML files beside its code."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from rules.engine.actions import AnyAction
from rules.engine.decoding import strictly

A = TypeVar("A", bound=AnyAction)

# Every start reads these files, and libyaml is ten times as fast where it is installed.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), LOADER)


def actions(path: Path, procedures: Iterable[type[A]]) -> list[A]:
    """Each record names its class as `procedure`, and the rest are that class's fields."""
    classes = {each.__name__: each for each in procedures}
    found = []
    for record in read(path):
        place, procedure = f"{path.name}, {record.get('id')}", record.pop("procedure", None)
        if procedure not in classes:
            raise ValueError(f"{place}: `procedure` is none of {', '.join(classes)}")
        try:
            found.append(strictly(record, classes[procedure]))
        except msgspec.ValidationError as error:
            raise ValueError(f"{place}: {error}") from error
    return found
