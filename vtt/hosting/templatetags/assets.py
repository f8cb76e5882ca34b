from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from vtt.hosting.assets.sources import imported_by

register = template.Library()


@register.simple_tag
def stylesheet(name: str) -> str:
    """One request for it and all that it imports. Of those, none may hold a relative `url()`."""
    address = static(f"{name.removesuffix('.css')}.joined.css")
    return format_html('<link rel="stylesheet" href="{}">', address)


@register.simple_tag
def modules(*names: str) -> str:
    """Runs them, and names all that they import, which a browser would find a level at a time."""
    return _tags('<script type="module" src="{}"></script>', *names) + _tags(
        '<link rel="modulepreload" href="{}">', *imported_by(*names)
    )


def _tags(pattern: str, *names: str) -> str:
    return format_html_join("", pattern, ([static(name)] for name in names))
