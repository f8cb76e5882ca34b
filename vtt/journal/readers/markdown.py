"""A Markdown file, as Obsidian or anything else saves one."""

import re
from typing import Any

import yaml
from markdown_it import MarkdownIt

from vtt.journal.readers import html
from vtt.journal.readers.notes import Note, title_of
from vtt.markup.parsing import unmarked

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.{0,20000}?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_FIRST_HEADING = re.compile(r"\s*# +(.{1,300})(?:\n|\Z)")
_OWN_NAME = re.compile(r"`= ?this\.file\.name`|<% ?tp\.file\.title ?%>|\{\{title\}\}")
_SETTINGS = {"title", "aliases", "alias", "obsidianuimode", "cssclass", "cssclasses", "noteicon"}
_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.S)
_LINK_AS_COMMENT = re.compile(r"^\[(?://|comment)\]: *(?:#|<>) *[(\"](.*)[)\"] *$", re.M)
_PAIRED = re.compile(
    r"<(span|font|b|i|u|em|strong|a|sup|sub|mark|small|script)\b[^<>\n]*>.{0,2000}?</\1>"
    r"|<img\b[^<>\n]*>",
    re.I,
)
_BOX = re.compile(r"<(/?)(?:div|section)\b[^<>]{0,500}>", re.I)
_GONE = "\0"
_WITH_HTML = MarkdownIt("commonmark").disable("inline")


def read(text: str, name: str, *, in_folder: bool = False) -> Note:
    """In a folder of notes, links go by the files' names, so a heading does not replace them."""
    properties, text = _front_matter(text)
    stem = title_of(name)
    text = _without_html(_OWN_NAME.sub(lambda _: stem, text))
    text = _LINK_AS_COMMENT.sub(r"%%\1%%", text)
    first = _FIRST_HEADING.match(text)
    heading = unmarked(first[1]) if first and not re.search("%%|`", first[1]) else ""
    given = properties.get("title")
    title = given if isinstance(given, str) and given.strip() else ""
    title = title or (stem if in_folder else heading or stem)
    if first and heading.casefold() == title.casefold():
        text = text[first.end() :]
    aliases = _words(properties.get("aliases") or properties.get("alias"))
    return Note(title=title, text=text.strip() + _kept(properties), aliases=[stem, *aliases])


def _front_matter(text: str) -> tuple[dict[str, Any], str]:
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    try:
        properties = yaml.load(found[1] or "{}", yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}, f"{text[found.end() :]}\n\n:::secret\n{found[1]}:::"
    if not isinstance(properties, dict):
        return {}, text
    return {key.lower(): value for key, value in properties.items()}, text[found.end() :]


def _words(value: object) -> list[str]:
    """A property's text, or that of its list or mapping. YAML can nest without end."""
    if isinstance(value, dict):
        return [f"{key} {each}" for key, each in value.items() if isinstance(each, str)]
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, str) and each.strip()]


def _kept(properties: dict[str, Any]) -> str:
    """Other programs show these to nobody, so they become a secret passage at the foot."""
    lines = [
        f"- {key}: {' '.join(', '.join(words[:50]).split())[:2000]}"
        for key, value in properties.items()
        if key not in _SETTINGS and (words := _words(value))
    ]
    return "\n".join(["\n\n:::secret", *lines, ":::"]) if lines else ""


def _without_html(text: str) -> str:
    if "<" not in text:
        return text
    lines = _with_secret_boxes(_COMMENT.sub(r"%%\1%%", text)).split("\n")
    for token in _WITH_HTML.parse("\n".join(lines)):
        if token.map and token.type in ("html_block", "inline"):
            start, end = token.map
            if token.type == "html_block" and not token.level:
                lines[start:end] = [html.as_markdown(token.content)] + [_GONE] * (end - start - 1)
            else:
                lines[start:end] = map(_without_tags, lines[start:end])
    return "\n".join(line for line in lines if line != _GONE)


def _with_secret_boxes(text: str) -> str:
    """Markdown cuts HTML at each empty line, which would part a secret box from its contents."""
    around: list[bool] = []

    def marked(tag: re.Match[str]) -> str:
        if tag[1]:
            return "\n\n:::\n\n" if around and around.pop() else tag[0]
        around.append(html.is_secret(tag[0]))
        return "\n\n:::secret\n\n" if around[-1] else tag[0]

    return _BOX.sub(marked, text)


def _without_tags(line: str) -> str:
    return _PAIRED.sub(lambda found: html.as_markdown(found[0]), line)
