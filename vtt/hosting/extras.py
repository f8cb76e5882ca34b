from importlib.util import find_spec

from django.core.exceptions import ImproperlyConfigured


def require(module: str, *, extra: str, wanted_by: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f'{wanted_by} needs an extra. In the checkout, run: pip install ".[{extra}]"'
        )
