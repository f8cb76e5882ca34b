"""The light Markdown of a chat message: emphasis, code, lists, quotations, links and `[[dice]]`."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from vtt.markup.parsing import new_parser
from vtt.markup.rendering import Renderer

_ADDRESS = re.compile(r"(https?://(?:\([^\s<>()]*\)|[^\s<>()])+(?<![.,;:!?\]'\"’”]))", re.I)
_MEANT_AS_DICE = re.compile(
    r"(?=.*(?:\dd|d\d))(?:[\d\s()*×x+−!%dkhl/<>=-]|ro?|cs|\[[^\]]*\])+", re.I
)


class Drawn(NamedTuple):
    """HTML in two parts, so that the first paragraph can follow the speaker's name."""

    first: str
    rest: str


def _linked(children: Iterable[Token]) -> Iterator[Token]:
    in_link = False
    for token in children:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type == "wikilink" and _MEANT_AS_DICE.fullmatch(token.meta["target"]):
            yield Token("dice", "", 0, meta={"notation": token.meta["target"]})
        elif token.type == "text" and not in_link:
            for place, part in enumerate(_ADDRESS.split(token.content)):
                words = Token("text", "", 0, content=part)
                if place % 2:
                    opening = Token("link_open", "a", 1, attrs={"href": part})
                    yield from (opening, words, Token("link_close", "a", -1))
                else:
                    yield words
        else:
            yield token


def _links_and_dice(state: StateCore) -> None:
    for token in state.tokens:
        token.children = token.children and list(_linked(token.children))


def _parser(*without: str) -> MarkdownIt:
    unwanted = ["extras", "heading", "lheading", "hr", "table", "reference", "image", "entity"]
    parser = new_parser().disable([*unwanted, *without])
    parser.core.ruler.push("links_and_dice", _links_and_dice)
    return parser


_PARSER, _ONE_LINE = _parser(), _parser("list", "blockquote", "fence")


def _parse(text: str) -> list[Token]:
    """Alone on one line, "5." is no list and ">:(" no quotation."""
    return (_PARSER if "\n" in text or text.startswith("> ") else _ONE_LINE).parse(text)


def dice_in(text: str) -> list[str]:
    """The notation in each pair of double brackets, which may be faulty."""
    inline = (child for token in _parse(text) for child in token.children or ())
    return [each.meta["notation"] for each in inline if each.type == "dice"]


class _Renderer(Renderer):
    def __init__(self, totals: Iterable[int], with_journal: bool) -> None:
        self.totals, self.with_journal = iter(totals), with_journal

    def dice(self, token: Token) -> str:
        notation = escape(token.meta["notation"])
        total = next(self.totals, notation)
        return f'<span class="rolled" title="{notation}">{total}</span>'

    def link(self, target: str, label: str) -> str:
        if not self.with_journal:
            return label
        return f'<a href="#" data-look-up="{escape(target.partition("#")[0])}">{label}</a>'


def draw(text: str, totals: Iterable[int], *, with_journal: bool) -> Drawn:
    """`totals` are those of `dice_in`. With a journal, `[[a name]]` is a link into it."""
    tokens, renderer = _parse(text), _Renderer(totals, with_journal)
    if tokens and tokens[0].type == "paragraph_open":
        return Drawn(renderer.render(tokens[1:2]), renderer.render(tokens[3:]))
    return Drawn("", renderer.render(tokens))
