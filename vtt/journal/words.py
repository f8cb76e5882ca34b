"""Text as it is compared: in a search, in a link, in a sorted list."""

import html
import re
import unicodedata

_MARKUP = re.compile(r"\]\(picture:\w+\)|<br>|:::\w*|%%|\[!\w+\]|[\[\]|#>]|-{3,}")
_PUNCTUATION = str.maketrans("‘’“”", "''\"\"")


def folded(text: str) -> str:
    """Without case, accents or curly quotes, which a database would not ignore."""
    apart = unicodedata.normalize("NFKD", text.casefold().translate(_PUNCTUATION))
    return " ".join(re.sub("[\u0300-\u036f]", "", apart).split())


def roughly_plain(markdown: str) -> str:
    """Good enough for an excerpt, and far quicker than parsing."""
    words = _MARKUP.sub(" ", re.sub(r"[\\*`~]|!(?=\[)", "", html.unescape(markdown)))
    return re.sub(r" (?=[,.;:!?’')])", "", " ".join(words.split()))


def searchable(markdown: str) -> str:
    return folded(roughly_plain(markdown))


def natural(name: str) -> list[tuple[int, str]]:
    """A sort key that puts Room 9 before Room 10."""
    parts = re.findall(r"(\d{1,9})|(\D+)", folded(name))
    return [(int(digits), "") if digits else (10**9, rest) for digits, rest in parts]
