"""Turns Markdown into markdown-it's tokens, with a few kinds of our own.

| type | `content` | `meta` |
| --- | --- | --- |
| `wikilink` | its label | `target`, and `embeds` for `![[…]]` |
| `dice` | as it was written | `notation`, and `bracketed` for `[[2d6]]` |
| `secret_mark` | `secrets.BEGIN` or `secrets.END` | |
| `secret_open`, `secret_close` | | |
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rules import dice
from vtt.markup.secrets import BEGIN, END, passages

_POOL = (
    r"(?:\d{0,3}d(?:\d{1,4}|%)|\d{1,3}(?:[DW]\d{1,4}|dF)|D(?:4|6|8|10|12|20|66|100))"
    r"(?:k[hl]?\d{1,2})?"
)
DICE = re.compile(
    rf"(?<![\w/]){_POOL}(?:(?: [-+−] |[-+−])(?:{_POOL}|\d{{1,4}})| ?[×x*] ?\d{{1,5}}){{0,9}}(?!\w)"
)
"""Dice as they stand in a sentence."""

_UNBRACKETED = rf"[^\[\]\n{BEGIN}{END}]"
_WIKILINK = re.compile(
    rf"(!?)\[\[((?:{_UNBRACKETED}|(?<=\w)\[{_UNBRACKETED}{{1,40}}\]){{1,300}})\]\]"
)
_COUNTED_DICE = re.compile(r"\d[dw][\d%f]", re.I)
_ROLL_COMMAND = re.compile(r"/[a-z]+\s+", re.I)
_IN_TEXT = re.compile(
    rf"(?P<secret_mark>[{BEGIN}{END}])"
    rf"|(?P<url>https?://[^\s<>{BEGIN}{END}]*[^\s<>{BEGIN}{END}.,;:!?)\]'\"’”])"
    r"|(?P<hardbreak><br ?/?>)"
    rf"|==(?P<highlight>[^=\s{BEGIN}{END}][^={BEGIN}{END}]{{0,500}})=="
    r"|(?P<block_id>(?:^| )\^[A-Za-z0-9][\w-]{3,}$)"
    rf"|(?P<dice>{DICE.pattern})"
)
_CALLOUT = re.compile(r"\[!([\w -]{1,30})(?:\|[^\]]{0,60})?\][+-]? *")
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(])")
_TASK = re.compile(r"\[([ xX])\] ")


def notation_of(written: str) -> str:
    """The tidy notation, or nothing if these are not dice that can be rolled."""
    try:
        expression = dice.parse(written.replace("%", "100"))
    except dice.DiceError:
        return ""
    return str(expression) if expression.terms else ""


def _reference(inside: str, *, embeds: bool = False) -> Token:
    """What stands in double brackets: dice, or else a link."""
    target, _, label = (part.strip() for part in inside.replace("\\|", "|").partition("|"))
    formula = _ROLL_COMMAND.sub("", target, count=1).partition("#")[0].strip()
    is_dice = DICE.search(formula) or _COUNTED_DICE.search(formula)
    if is_dice and (notation := notation_of(formula)):
        meta = {"notation": notation, "bracketed": formula == target}
        return Token("dice", "", 0, content=label or formula, meta=meta)
    name, _, heading = re.sub(r"^[a-z]+: ?", "", target).partition("#")
    name = name.rpartition("/")[2].removesuffix(".md")
    label = label or " › ".join(filter(None, (name, "" if heading[:1] == "^" else heading)))
    meta = {"target": target, "embeds": embeds}
    return Token("wikilink", "", 0, content=label or heading.lstrip("^"), meta=meta)


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not found or not found[2].strip():
        return False
    if not silent:
        made = _reference(found[2], embeds=bool(found[1]))
        token = state.push(made.type, "", 0)
        token.content, token.meta = made.content, made.meta
    state.pos = found.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The star in `3d6*10` begins no emphasis."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _found_in_text(found: re.Match[str]) -> list[Token]:
    match found.lastgroup:
        case "secret_mark":
            return [Token("secret_mark", "", 0, content=found[0])]
        case "url":
            opening = Token("link_open", "a", 1, attrs={"href": found[0]})
            return [opening, _text(found[0]), Token("link_close", "a", -1)]
        case "hardbreak":
            return [Token("hardbreak", "br", 0)]
        case "highlight":
            inner = _split(found["highlight"])
            return [Token("mark_open", "mark", 1), *inner, Token("mark_close", "mark", -1)]
        case "block_id":
            return []
    if notation := notation_of(found[0]):
        meta = {"notation": notation, "bracketed": False}
        return [Token("dice", "", 0, content=found[0], meta=meta)]
    return [_text(found[0])]


def _split(text: str) -> Iterator[Token]:
    done = 0
    for found in _IN_TEXT.finditer(text):
        yield _text(text[done : found.start()])
        yield from _found_in_text(found)
        done = found.end()
    yield _text(text[done:])


def _expanded(children: Iterable[Token]) -> Iterator[Token]:
    in_link = False
    for token in children:
        in_link = token.type == "link_open" or (in_link and token.type != "link_close")
        if token.type == "text" and (not in_link or re.search(f"[{BEGIN}{END}]", token.content)):
            yield from _split(token.content)
        elif token.type == "code_inline" and token.content.startswith("dice:"):
            # Obsidian's Dice Roller writes `dice: 2d6` and `dice: [[Page#^table]]`.
            yield _reference(token.content.removeprefix("dice:").strip(" []"))
        else:
            yield token


def _extras(state: StateCore) -> None:
    for place, token in enumerate(state.tokens):
        if not token.children:
            continue
        first, within = token.children[0], state.tokens[max(place - 2, 0)]
        if within.type == "list_item_open" and (task := _TASK.match(first.content)):
            first.content = ("☐ " if task[1] == " " else "☑ ") + first.content[task.end() :]
        elif within.type == "blockquote_open" and (callout := _CALLOUT.match(first.content)):
            within.attrSet("class", "callout")
            title = _text(first.content[callout.end() :] or f"{callout[1].capitalize()} ")
            strong = Token("strong_open", "strong", 1), title, Token("strong_close", "strong", -1)
            token.children[:1] = strong
        token.children = list(_expanded(token.children))


def _too_short_for_a_row(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Ends a table. Short rows are padded, so a small text could make millions of cells."""
    if not silent or state.parentType != "table":
        return False
    above = takewhile(lambda token: token.type != "tr_open", reversed(state.tokens))
    return sum(token.type == "inline" for token in above) > state.eMarks[line] - state.bMarks[line]


def _with_links_whole(line: str) -> str:
    """In a row of a table, the bar of `[[Cellar|downstairs]]` would end the cell."""
    if "|" not in _WIKILINK.sub("", line):
        return line
    return _WIKILINK.sub(lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line)


def new_parser() -> MarkdownIt:
    """One of its own, for a caller that switches rules off."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # Notes are indented by accident far more often than they hold code.
    parser.disable("code")
    parser.block.ruler.before("table", "short_row", _too_short_for_a_row, {"alt": ["blockquote"]})
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.before("emphasis", "times", _times)
    # Until then an escaped character is a token of its own, and so matches nothing here.
    parser.core.ruler.before("text_join", "extras", _extras)
    return parser


PARSER = new_parser()
_BLOCKS_ONLY = new_parser().disable(["inline", "extras"])


@lru_cache(maxsize=8)
def parse(source: str, *, inlines: bool = True) -> Sequence[Token]:
    """A whole text, secrets included. Without `inlines` it takes a fraction of the time.

    A few are kept, since everyone asks for a handout at once.
    """
    tokens: list[Token] = []
    for passage in passages(source):
        text = "\n".join(map(_with_links_whole, passage.text.split("\n")))
        parsed = (PARSER if inlines else _BLOCKS_ONLY).parse(text)
        if passage.secret:
            parsed = [Token("secret_open", "div", 1), *parsed, Token("secret_close", "div", -1)]
        tokens += parsed
    return tokens


def parse_line(source: str) -> list[Token]:
    return PARSER.parseInline(source)[0].children or []


def words_of(token: Token) -> str:
    """What an inline token reads as."""
    return " " if token.type.endswith("break") else token.content


def unmarked(source: str) -> str:
    """A line of Markdown as plain words."""
    words = "".join(map(words_of, parse_line(source)))
    return " ".join(words.replace(BEGIN, "").replace(END, "").split())
