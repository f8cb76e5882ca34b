"""What logs leave out. Django prints the path of every request that it refuses, keys included."""

import logging
import re
from http import HTTPStatus

from vtt.keys import PREFIX

# Part of a key counts too: a link cut short by a chat program gives most of one away.
KEY = re.compile(rf"{PREFIX}[0-9a-f]{{6,}}", re.IGNORECASE)


def redact(text: str) -> str:
    return KEY.sub("[key]", text)


class RedactSecrets(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = redact(record.getMessage()), None
        if record.exc_info:
            record.exc_text = redact(logging.Formatter().formatException(record.exc_info))
        return True


class SkipRefusals(logging.Filter):
    """A move that the rules refuse, or an edit that clashes, is play and no fault of the server."""

    def filter(self, record: logging.LogRecord) -> bool:
        refusals = (HTTPStatus.UNPROCESSABLE_ENTITY, HTTPStatus.PRECONDITION_FAILED)
        return getattr(record, "status_code", None) not in refusals
