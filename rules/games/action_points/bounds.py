"""Titles and bounds for the kinds of number that sheets, house rules and actions hold."""

from msgspec import Meta

MOST_AP = 99


def modifier(title: str, description: str | None = None) -> Meta:
    return Meta(title=title, description=description, ge=-120, le=120)


def amount(title: str, description: str | None = None, *, least: int = 0, most: int = 999) -> Meta:
    return Meta(title=title, description=description, ge=least, le=most)


def points(title: str, description: str | None = None, *, least: int = 0) -> Meta:
    return amount(title, description, least=least, most=MOST_AP)


def measure(title: str, description: str | None = None) -> Meta:
    """Above zero, so that it has a logarithm."""
    return Meta(title=title, description=description, ge=0.01, le=10_000)


def named(title: str = "Name") -> Meta:
    return Meta(title=title, min_length=1, max_length=60)
