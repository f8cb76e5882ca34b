from django import template

from vtt.maps.pictures import FORMATS, FORMATS_IN_WORDS

register = template.Library()


@register.simple_tag
def picture_types() -> str:
    """The `accept` of a file input that takes a picture."""
    return ",".join(each.accept for each in FORMATS)


@register.simple_tag
def picture_formats() -> str:
    return FORMATS_IN_WORDS
