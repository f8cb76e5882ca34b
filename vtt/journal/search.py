"""One search through the journal, the compendium and the log, of what one seat may read."""

import re
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from django.db.models import Q

from vtt.journal.access import Journal
from vtt.journal.models import Page
from vtt.journal.words import folded, natural, roughly_plain
from vtt.library import compendium
from vtt.play import log
from vtt.play.audiences import Audience
from vtt.play.models import LogEntry

MAX_WORDS = 8
MAX_LENGTH = 200
MOST_FOUND = 30
"""Of each kind."""
AROUND = 60


class Excerpt(NamedTuple):
    before: str
    found: str
    after: str


def words_in(typed: str) -> list[str]:
    """A phrase in quotation marks is one word."""
    typed = re.sub("[“”]", '"', typed[:MAX_LENGTH].replace("\0", ""))
    found = (phrase or word for phrase, word in re.findall(r'"([^"]+)"|([^\s"]+)', typed))
    return [each for each in found if folded(each)][:MAX_WORDS]


def pages(journal: Journal, words: list[str]) -> list[tuple[Page, Excerpt]]:
    """Those with the words in their titles come first."""
    wanted, column = [folded(each) for each in words], "words" if journal.is_gm else "open_words"
    found = journal.pages.filter(*(Q(**{f"{column}__contains": each}) for each in wanted))

    def rank(page: Page) -> object:
        return -sum(each in folded(page.name) for each in wanted), natural(page.name)

    best = sorted(found, key=rank)[:MOST_FOUND]  # type: ignore[arg-type]
    return [(page, excerpt(roughly_plain(journal.text_of(page)), words)) for page in best]


def entries(journal: Journal, words: list[str]) -> list[tuple[compendium.Found, Excerpt]]:
    found = compendium.search(journal.table, journal.seat, " ".join(words))
    phrases = [folded(each) for each in words if " " in each]
    whole = (e for e in found if all(p in folded(f"{e.name} {e.description}") for p in phrases))
    return [(each, excerpt(each.description, words)) for each in islice(whole, MOST_FOUND)]


def lines(journal: Journal, words: list[str]) -> list[tuple[LogEntry, Excerpt]]:
    """The newest first."""
    entries = log.readable(journal.table, Audience.of(journal.seat)).filter(undone=False)
    columns = [
        "event__text",
        "speaker",
        "speech__name",
        *(["event__aside"] if journal.is_gm else []),
    ]
    for word in words:
        # SQLite's LIKE ignores the case of ASCII letters only.
        lookup, value = ("icontains", word) if word.isascii() else ("iregex", re.escape(word))
        anywhere = (Q(**{f"{column}__{lookup}": value}) for column in columns)
        entries = entries.filter(reduce(or_, anywhere))
    found = [(entry, log.line(entry, journal.is_gm)) for entry in entries.reverse()[:MOST_FOUND]]
    return [(entry, excerpt(f"{line.text} {line.aside}".strip(), words)) for entry, line in found]


def excerpt(text: str, words: list[str]) -> Excerpt:
    found = re.search("|".join(map(re.escape, words)), text, re.I)
    start, end = found.span() if found else (0, 0)
    before, after = text[max(start - AROUND, 0) : start], text[end : end + 2 * AROUND]
    if start > AROUND:
        before = f"…{before.partition(' ')[2]}"
    return Excerpt(before, text[start:end], after + "…" * (len(text) > end + 2 * AROUND))
