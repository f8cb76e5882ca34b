"""A spectator without a browser: the pages under one link."""

import re
from datetime import timedelta

from django.db.models import F
from django.test import Client

from vtt.audience.commands import EndNight, ShareNight
from vtt.audience.models import Night
from vtt.audience.views.spectators import OVERLAYS
from vtt.play.models import Commit, LogEntry

LATER = 4e9


class Link:
    def __init__(self, base, client=None):
        self.base, self.client = base, client or Client()

    def get(self, path="", **query):
        return self.client.get(self.base + path, query)

    def seek(self, at=LATER):
        return self.get("seek/", at=at).json()

    def played(self):
        """Every frame, from the start to the end."""
        frames = [self.seek(0)]
        while more := self.get("following/", at=frames[-1]["at"]).json():
            frames += more
        return frames

    def everything(self):
        """Each page, each frame, and a seek to every commit that the table has."""
        pages = ["", "timeline/", "recap/", "recap.md", *(f"overlay/{name}/" for name in OVERLAYS)]
        got = [self.get(path).text for path in pages]
        for made in Commit.objects.values_list("created_at", flat=True):
            got += [self.get(path, at=made.timestamp()).text for path in ("seek/", "following/")]
        return "\n".join(got)


def watch_link(sitting):
    return Link(f"/watch/{sitting.table.spectator_seat.key}/")


def end_and_share(sitting, number=1):
    sitting.do(EndNight(number=number))
    sitting.do(ShareNight(number=number, on=True))
    return Link(f"/replay/{Night.objects.get(table=sitting.table, number=number).key}/")


def let_pass(seconds):
    for model in (Commit, LogEntry):
        model.objects.update(created_at=F("created_at") - timedelta(seconds=seconds))


def told(*frames):
    return re.sub(r"<[^>]+>", "", "\n".join(line for frame in frames for line in frame["lines"]))
