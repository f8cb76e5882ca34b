import re

from django.utils.html import strip_tags


class Screen:
    """What a seat's or a spectator's page holds, from a snapshot and the updates after it."""

    def __init__(self, snapshot):
        self.panels, self.data, self.tokens, self.lines = {}, {}, {}, {}
        self.apply(snapshot)

    def apply(self, frame):
        self.sequence = frame["sequence"]
        self.panels |= frame["panels"]
        self.data |= frame["data"]
        self.tokens = {key: it for key, it in (self.tokens | frame["tokens"]).items() if it}
        self.lines |= _by_id(frame["lines"])
        revised = _by_id(frame.get("revised", ()))
        self.lines |= {key: revised[key] for key in revised if key in self.lines}

    def shown(self, lines):
        """All of it, but only so many of the latest lines, which is all that a snapshot has."""
        latest = list(self.lines.items())[-lines:]
        return {"panels": self.panels, "data": self.data, "tokens": self.tokens, "lines": latest}


def _by_id(lines):
    return {re.search(r' id="([^"]+)"', line)[1]: strip_tags(line) for line in lines}
