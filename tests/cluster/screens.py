import re

from django.utils.html import strip_tags

from tests.pieces import patched


class Screen:
    """What a seat's or a spectator's page holds, from a snapshot and the updates after it."""

    def __init__(self, snapshot):
        self.panels, self.data, self.tokens, self.lines = {}, {}, {}, {}
        self.scene = snapshot.get("scene")
        """None for a spectator, whose frames hold only the scene that is on air."""
        self.apply(snapshot)

    def is_outdated_by(self, update):
        return update.get("refresh") and self.scene not in update["scenes"]

    def apply(self, frame):
        self.sequence = frame["sequence"]
        for parts in (frame, frame.get("scenes", {}).get(self.scene, {})):
            self.panels = patched(self.panels | parts.get("panels", {}), parts.get("pieces", {}))
            self.data |= parts.get("data", {})
            self.tokens |= parts.get("tokens", {})
        self.tokens = {key: token for key, token in self.tokens.items() if token}
        self.lines |= _by_id(frame.get("lines", ()))
        revised = _by_id(frame.get("revised", ()))
        self.lines |= {key: revised[key] for key in revised if key in self.lines}

    def shown(self, lines):
        """All of it, but only so many of the latest lines, which is all that a snapshot has."""
        latest = list(self.lines.items())[-lines:]
        return {"panels": self.panels, "data": self.data, "tokens": self.tokens, "lines": latest}


def _by_id(lines):
    return {re.search(r' id="([^"]+)"', line)[1]: strip_tags(line) for line in lines}
