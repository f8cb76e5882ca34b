"""How large a request may be. Servers ask before they store a body, which Django cannot."""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., object])


def accepts(most_bytes: int) -> Callable[[View], View]:
    """Let a view that takes uploads have larger requests than the rest."""

    def mark(view: View) -> View:
        view.max_request_bytes = most_bytes  # type: ignore[attr-defined]
        return view

    return mark


def is_too_large(path: str, size: int) -> bool:
    if size <= settings.MAX_REQUEST_BYTES:
        return False
    try:
        return size > getattr(resolve(path).func, "max_request_bytes", 0)
    except Resolver404:
        return True
