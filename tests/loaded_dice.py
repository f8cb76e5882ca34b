"""`interject`, with dice that a test can load: faces written to a file come up next.

Its bots do not wait at their quickest pace.
"""

import os
from datetime import timedelta
from pathlib import Path

from rules import dice
from vtt.cli import main
from vtt.play import autoplay

AFRESH = "afresh"
"""Starts the unloaded dice again, so that they do not depend on which tests came before."""


class LoadedChance:
    def __init__(self):
        self.file = Path(os.environ["LOADED_DICE"])
        self.unloaded = dice.SeededChance(1)

    def die(self, sides):
        words = self.file.read_text().split()
        if words[:1] == [AFRESH]:
            self.unloaded, words = dice.SeededChance(1), words[1:]
        self.file.write_text(" ".join(words[1:]))
        return min(int(words[0]), sides) if words else self.unloaded.die(sides)


def bots_delay(milliseconds):
    return timedelta(milliseconds=0 if milliseconds == autoplay.Pace.QUICK else milliseconds)


if __name__ == "__main__":
    dice.SystemChance = LoadedChance
    autoplay.timedelta = bots_delay
    main()
