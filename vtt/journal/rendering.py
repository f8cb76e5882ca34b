"""A page as HTML, with its links, dice, pictures and the buttons of its tables."""

from html import escape
from itertools import groupby

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it.token import Token

from vtt.journal import limits, pictures
from vtt.journal.access import Journal
from vtt.journal.links import Links, split_kind
from vtt.journal.models import Page
from vtt.markup import parsing, tables
from vtt.markup.rendering import Renderer


class WithPictures(Renderer):
    def __init__(self, picture_url: str) -> None:
        """`picture_url` has `{}` in place of a picture's key."""
        self.picture_url = picture_url

    def picture(self, source: str, description: str) -> str:
        if not (found := pictures.ADDRESS.fullmatch(source)):
            return super().picture(source, description)
        url = self.picture_url.format(found[1])
        return format_html(
            '<img src="{}" alt="{}" loading="lazy">', url, description or "A picture"
        )

    def html(self, text: str) -> SafeString:
        return mark_safe(self.render(parsing.parse(text)))


class PageRenderer(WithPictures):
    def __init__(self, journal: Journal, page: Page) -> None:
        super().__init__(f"{journal.seat.get_absolute_url()}journal/pages/{page.key}/{{}}.webp")
        self.journal, self.page, self.links = journal, page, Links(journal)
        self.tokens = parsing.parse(journal.text_of(page))
        found = groupby(tables.find(self.tokens, page.name), key=lambda table: table.place)
        self.tables = {place: list(side_by_side) for place, side_by_side in found}

    @property
    def body(self) -> SafeString:
        return mark_safe(self.render(self.tokens))

    def before(self, place: int) -> str:
        if place not in self.tables:
            return ""
        context = {"page": self.page, "tables": self.tables[place]}
        return render_to_string("journal/roll_bar.html", context)

    def dice(self, token: Token) -> str:
        button = '<button type="button" class="inline-dice" data-roll="{}">{}</button>'
        return format_html(button, token.meta["notation"], token.content)

    def link(self, target: str, label: str) -> str:
        found = self.links.resolve(target, self.page)
        if found is None:
            return self._dangling(target, label)
        if found.kind == "scene":
            does = format_html('data-leads-to-scene="{}"', found.address)
        else:
            pane = "journal" if found.kind in ("page", "table") else "drawer"
            opens = 'hx-get="{}" hx-target="#{}" data-heading="{}"'
            does = format_html(opens, found.address, pane, found.heading)
        return f'<a href="#" class="to-{found.kind}" {does}>{label}</a>'

    def _dangling(self, target: str, label: str) -> str:
        kind, name = split_kind(target)
        name = name.partition("#")[0].rpartition("/")[2].removesuffix(".md")[: limits.MAX_TITLE]
        if not self.journal.is_gm:
            return label
        if kind not in ("", "page") or not name.strip():
            return f'<span class="dangling" title="Not found">{label}</span>'
        does = f'data-new-page="{escape(name)}" data-folder="{escape(self.page.folder)}"'
        return f'<a href="#" class="dangling" title="Begin this page" {does}>{label}</a>'
