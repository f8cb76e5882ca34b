import json
from collections.abc import Iterable, Mapping

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.engine.inputs import Input
from rules.engine.state import Side
from vtt.links import qr_code
from vtt.play.seen import CardSeen
from vtt.play.sheets import Widget

register = template.Library()
register.filter("qr_code", qr_code)


@register.simple_tag
def command(name: str, /, **fields: object) -> SafeString:
    """The attributes that make a button, field or form send a command."""
    given = json.dumps(
        {key: value for key, value in fields.items() if value is not None}, default=str
    )
    return format_html('hx-post="do/{}/" hx-vals="{}"', name, given)


@register.simple_tag(takes_context=True)
def edits(context: template.Context, name: str, /, **fields: object) -> SafeString:
    """A command that changes a field: through the context's `editor`, or of its `character`.

    With neither, the field is the table's.
    """
    if editor := context.get("editor"):
        return command(editor.command, key=editor.key, verb=name, **fields)
    return command(name, character=context.get("character"), **fields)


@register.simple_tag(takes_context=True)
def saves(context: template.Context, widget: Widget) -> SafeString:
    """The attributes of an input that saves itself."""
    path = widget.slot.path
    return format_html(
        'id="field-{}" name="value" {}', path, edits(context, "set_value", path=path)
    )


@register.filter
def any_advanced(inputs: Iterable[Input]) -> bool:
    return any(each.advanced for each in inputs)


@register.filter
def all_down(cards: Iterable[CardSeen]) -> bool:
    return all(card.down for card in cards)


@register.filter
def side_label(side: str) -> str:
    return Side(side).label


@register.filter
def item(mapping: Mapping[str, object], key: str) -> object:
    return mapping.get(key, "")


@register.filter
def sorted_items(mapping: Mapping[str, object]) -> list[tuple[str, object]]:
    return sorted(mapping.items())


@register.filter
def times(count: int) -> range:
    return range(min(count, 40))
