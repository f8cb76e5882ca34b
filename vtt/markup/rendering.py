"""Draws tokens as HTML that holds no script, no style and nothing from another host."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from vtt.markup.parsing import PARSER
from vtt.markup.secrets import BEGIN, END

_HTML = RendererHTML()
_ELSEWHERE = re.compile(r"(?:https?://|mailto:)", re.I)
_SECRET = '<span class="secret-words"><span class="visually-hidden">Secret: </span>'


class Renderer:
    """Links, dice and pictures come out as their words. A subclass makes them do something."""

    top_heading = 3
    """The level of a text's largest heading, under those of the screen."""

    def link(self, target: str, label: str) -> str:
        """`label` is HTML already."""
        return label

    def dice(self, token: Token) -> str:
        return escape(token.content)

    def picture(self, source: str, description: str) -> str:
        label = escape(f"Picture: {description or source.rpartition('/')[2][:60]}")
        if _ELSEWHERE.match(source):
            return _outward(source, label)
        return f'<span class="hint">{label}</span>'

    def before(self, place: int) -> str:
        """HTML to go before the block token at this place."""
        return ""

    def render(self, tokens: Sequence[Token]) -> str:
        levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
        self._headings = {tag: min(n, 6) for n, tag in enumerate(levels, self.top_heading)}
        html = "".join(
            self.before(place) + self._block(tokens, place) for place in range(len(tokens))
        )
        # Within code or an address, the marks of a secret are shown as they were typed.
        return html.replace(BEGIN, "%%").replace(END, "%%")

    def _block(self, tokens: Sequence[Token], place: int) -> str:
        token = tokens[place]
        match token.type:
            case "inline":
                return self._inline(token.children or [])
            case "secret_open":
                return '<div class="secret-passage" role="group" aria-label="Secret">'
            case "heading_open" | "heading_close":
                level = self._headings[token.tag]
                return f"<h{level}>" if token.nesting > 0 else f"</h{level}>"
            case "th_open" | "td_open":
                side = str(token.attrs.get("style", "")).removeprefix("text-align:")
                return f'<{token.tag} class="to-{side}">' if side else f"<{token.tag}>"
            case "table_open":
                return '<div class="wide-table" tabindex="0"><table>'
            case "table_close":
                return "</table></div>"
            case "list_item_open" if token.meta:
                return f'<li value="{token.meta["number"]}">'
            case "fence":
                return f"<pre><code>{escape(token.content)}</code></pre>"
        return _usual(tokens, place)

    def _inline(self, tokens: Sequence[Token]) -> str:
        parts: list[str] = []
        link_starts, address, in_secret = 0, "", False
        for place, token in enumerate(tokens):
            if token.type == "link_open":
                link_starts, address = len(parts), str(token.attrs["href"])
            elif token.type == "link_close":
                parts[link_starts:] = [self._linked(address, "".join(parts[link_starts:]))]
            elif token.type == "secret_mark":
                begins = token.content == BEGIN
                parts.append(_SECRET if begins else "</span>" * in_secret)
                in_secret = begins
            else:
                parts.append(self._leaf(tokens, place))
        return "".join(parts) + "</span>" * in_secret

    def _linked(self, address: str, label: str) -> str:
        if _ELSEWHERE.match(address):
            return _outward(address, label)
        return self.link(unquote(address), label)

    def _leaf(self, tokens: Sequence[Token], place: int) -> str:
        token = tokens[place]
        match token.type:
            case "text":
                return escape(token.content)
            case "code_inline":
                return f"<code>{escape(token.content)}</code>"
            case "softbreak" | "hardbreak":
                return "<br>"
            case "dice":
                return self.dice(token)
            case "wikilink":
                return self.link(token.meta["target"], escape(token.content))
            case "image":
                return self.picture(str(token.attrs["src"]), token.content)
        return _usual(tokens, place)


def _outward(address: str, label: str) -> str:
    return f'<a href="{escape(address)}" target="_blank" rel="noopener noreferrer">{label}</a>'


def _usual(tokens: Sequence[Token], place: int) -> str:
    return _HTML.renderToken(tokens, place, PARSER.options, {})
