"""The names that people type, for themselves and for their tables."""

import re
import unicodedata

from django.core.exceptions import ValidationError

CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""Control characters, line breaks, and the marks that reverse the text after them."""
BLANKS = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0]")
"""Letters and symbols that are drawn as a space."""
SELECTORS = re.compile(r"[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""Combining marks that are not drawn at all."""


def folded(name: str) -> str:
    """A form for comparing names, which ignores case, width, spacing and invisible characters."""
    drawn = "".join(each for each in name if unicodedata.category(each) != "Cf")
    drawn = BLANKS.sub(" ", SELECTORS.sub("", drawn))
    return " ".join(unicodedata.normalize("NFKC", drawn).casefold().split())


def validate_name(name: str) -> None:
    """Check a name in a form. Models do not, so that a name already stored stays valid."""
    if CONTROLS.search(name):
        raise ValidationError("A name cannot hold tabs, line breaks or other control characters.")
    if all(unicodedata.category(each)[0] in "MZ" for each in folded(name)):
        raise ValidationError("A name needs a letter, a digit or a symbol that can be seen.")
