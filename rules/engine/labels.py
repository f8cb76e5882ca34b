"""Keys, which the rules compare and the database stores, with labels for people."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self


class Labelled(StrEnum):
    """Each member is its key, and is declared with its label: `PRONE = "prone", "On the floor"`."""

    label: str

    def __new__(cls, key: str, label: str = "") -> Self:
        member = str.__new__(cls, key)
        member._value_ = key
        member.label = label or key.replace("_", " ").capitalize()
        return member


def label_of(key: str) -> str:
    """A plain string is both its own key and its own label."""
    return key.label if isinstance(key, Labelled) else key


def terms(labels: Mapping[str, str]) -> tuple[Labelled, ...]:
    """For labels by key that are worked out, and so cannot be declared in an enum."""
    members = {f"term{n}": pair for n, pair in enumerate(labels.items())}
    return tuple(Labelled("Term", members))  # type: ignore[arg-type]
