"""HTML as Markdown. Only its words and their shape are kept."""

import warnings

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from markdownify import MarkdownConverter

from rules.engine.errors import Refused

_UNSEEN = ["script", "style", "head", "template", "noscript", "iframe", "object", "svg", "form"]
_SECRET = ".secret:not(.revealed), .gm-only, .gmonly, [hidden]"
_CONVERTER = MarkdownConverter(
    heading_style="atx",
    bullets="-",
    table_infer_header=True,
    keep_inline_images_in=["td", "th", "p", "span", "a"],
    escape_underscores=False,
)


def as_markdown(html: str) -> str:
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(html, "html.parser")
    for tag in soup.find_all(_UNSEEN):
        tag.extract()
    for tag in soup.select("td[colspan], th[colspan]"):
        del tag["colspan"]
    for tag in soup.select(_SECRET):
        _mark_secret(soup, tag)
    try:
        return str(_CONVERTER.convert_soup(soup)).strip()
    except RecursionError:
        raise Refused("Its HTML is nested too deeply.") from None


def is_secret(opening_tag: str) -> bool:
    return bool(BeautifulSoup(opening_tag, "html.parser").select(_SECRET))


def _mark_secret(soup: BeautifulSoup, tag: Tag) -> None:
    if tag.name == "tr":
        for cell in tag.find_all(["td", "th"]):
            _mark_secret(soup, cell)
    elif tag.name in ("td", "th", "li"):
        tag.insert(0, "%%")
        tag.append("%%")
    elif tag.name in ("span", "a", "b", "i", "em", "strong") or tag.find_parent(["td", "th"]):
        tag.insert_before("%%")
        tag.insert_after("%%")
    else:
        tag.insert_before(soup.new_tag("p", string=":::secret"))
        tag.insert_after(soup.new_tag("p", string=":::"))
