"""All that the server sends to one screen, whether or not the screen shows it."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import Error


def _id_of(line):
    return re.match(r'<li id="([^"]+)"', line)[1]


def _body(response):
    try:
        return response.body()
    except Error:
        # Only a request that was dropped half way, or had no content, may lack one.
        assert response.request.failure or response.status == 204, response.url
        return b""


class Recording:
    """Make it before the screen opens the table, so that it hears the socket from the start."""

    def __init__(self, screen):
        self.frames, self.responses, self.unread, self.old_lines = [], [], [], set()
        screen.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))
        screen.page.on("response", self._note_response)

    def _note_frame(self, text):
        self.frames.append(json.loads(text))

    def _note_response(self, response):
        if not urlsplit(response.url).path.startswith("/static/"):
            self.unread.append(response)

    def read_responses(self):
        """Call it before a reload, which makes the browser forget their bodies."""
        while self.unread:
            response = self.unread.pop()
            self.responses.append(repr(response.headers).encode() + _body(response))

    def start_again(self):
        """Forget what came so far. Its log lines may come again, since they were witnessed."""
        self.old_lines |= {_id_of(line) for frame in self.frames for line in frame.get("lines", ())}
        self.frames, self.responses, self.unread = [], [], []

    def _without_old_lines(self, frame):
        lines = [line for line in frame.get("lines", ()) if _id_of(line) not in self.old_lines]
        return frame | {"lines": lines}

    def find(self, words):
        """Each of the words that was received, with the text around it."""
        self.read_responses()
        frames = (json.dumps(self._without_old_lines(f), ensure_ascii=False) for f in self.frames)
        received = b"\n".join([*(frame.encode() for frame in frames), *self.responses])
        places = {word: received.find(word.encode()) for word in words}
        return {word: received[max(n - 200, 0) : n + 200] for word, n in places.items() if n >= 0}
