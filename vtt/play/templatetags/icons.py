from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from rules.engine import icons

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=1024)
def icon(key: str) -> str:
    """An icon that decorates the words beside it. An empty or unknown key gives nothing."""
    if key not in icons.KEYS:
        return ""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static(f"icons/{key}.svg"),
        key,
    )


@register.filter
def icon_name(key: str) -> str:
    return key.replace("-", " ").capitalize()
