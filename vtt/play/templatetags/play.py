import json
from collections.abc import Iterable, Mapping

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.engine.inputs import Input
from rules.engine.reading import Line
from rules.engine.state import Side
from vtt.links import qr_code
from vtt.markup import chat
from vtt.play.drawing import draw_piece
from vtt.play.seen import CardSeen, LineSeen, Manner
from vtt.play.sheet_page import Button, SheetPage
from vtt.play.sheets import Widget

register = template.Library()
register.filter("qr_code", qr_code)


def _json(fields: Mapping[str, object]) -> str:
    given = {key: value for key, value in fields.items() if value is not None}
    return json.dumps(given, default=str)


@register.simple_tag
def command(name: str, /, **fields: object) -> SafeString:
    """The attributes that make a button or a form send a command."""
    return format_html('hx-post="do/{}/" hx-vals="{}"', name, _json(fields))


@register.simple_tag
def piece(name: str, value: object) -> SafeString:
    return SafeString(draw_piece(name, value))


@register.simple_tag
def rolls(card: CardSeen, line: Line) -> SafeString:
    """The attributes that make a button on a sheet roll its line's check."""
    sends = command("roll_check", character=card.id)
    return format_html('name="check" value="{}" hx-include="#roll-options" {}', line.check, sends)


@register.simple_tag
def buttons_for(page: SheetPage, line: Line) -> list[Button]:
    return page.buttons(line)


@register.simple_tag
def saves_with(name: str, /, **fields: object) -> SafeString:
    """The attributes that make a field save itself, through `saving.js`.

    A number is a text field with an `inputmode`.
    """
    return format_html('data-saves="{}" data-fields="{}"', name, _json(fields))


def _edit(context: template.Context, name: str) -> tuple[str, dict[str, object]]:
    """The command that changes a field: through the context's `editor`, or of its `character`.

    With neither, the field is the table's.
    """
    if editor := context.get("editor"):
        return editor.command, {"key": editor.key, "verb": name}
    return name, {"character": context.get("character")}


@register.simple_tag(takes_context=True)
def edits(context: template.Context, name: str, /, **fields: object) -> SafeString:
    name, whose = _edit(context, name)
    return command(name, **whose, **fields)


@register.simple_tag(takes_context=True)
def saves(context: template.Context, widget: Widget) -> SafeString:
    """The attributes of a widget's input, which saves itself."""
    (name, whose), path = _edit(context, "set_value"), widget.slot.path
    return format_html('id="field-{}" name="value" {}', path, saves_with(name, **whose, path=path))


@register.simple_tag
def drawn(line: LineSeen, with_journal: bool) -> chat.Drawn:
    """A line's text. Only chat is Markdown."""
    if line.speech is None or line.speech.manner is Manner.ROLL:
        return chat.Drawn(line.text, "")
    html = chat.draw(line.text, (roll.total for roll in line.rolls), with_journal=with_journal)
    return chat.Drawn(*map(SafeString, html))


@register.filter
def light_markdown(text: str) -> SafeString:
    first, rest = chat.draw(text, (), with_journal=False)
    return SafeString(f"<p>{first}</p>{rest}")


@register.filter
def line_classes(line: LineSeen) -> str:
    speech = line.speech
    classes = {
        f"line tone-{line.tone}": True,
        "said": line.speaker,
        "nested": line.depth,
        "secret": line.secret,
        "undone": line.undone,
    }
    if speech:
        classes |= {f"as-{speech.manner}": True, f"voiced hue-{speech.colour}": speech.name}
    return " ".join(name for name, applies in classes.items() if applies)


@register.filter
def any_advanced(inputs: Iterable[Input]) -> bool:
    return any(each.advanced for each in inputs)


@register.simple_tag
def all_sides() -> tuple[Side, ...]:
    """Every side, in order from friend to enemy."""
    return Side.PARTY, Side.NPC, Side.FOE


@register.filter
def side_label(side: str) -> str:
    return Side(side).label


@register.filter
def side_heading(side: str) -> str:
    return Side(side).label + ("" if side == Side.PARTY else "s")


@register.filter
def item(mapping: Mapping[str, object], key: str) -> object:
    return mapping.get(key, "")


@register.filter
def sorted_items(mapping: Mapping[str, object]) -> list[tuple[str, object]]:
    return sorted(mapping.items())


@register.filter
def times(count: int) -> range:
    return range(min(count, 40))
