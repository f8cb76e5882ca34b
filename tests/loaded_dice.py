"""`interject`, with dice that a test can load: faces written to a file come up next."""

import os
from pathlib import Path

from rules import dice
from vtt.cli import main


class LoadedChance(dice.SeededChance):
    def __init__(self):
        super().__init__(1)
        self.file = Path(os.environ["LOADED_DICE"])

    def die(self, sides):
        face, *rest = self.file.read_text().split() or [None]
        self.file.write_text(" ".join(rest))
        return min(int(face), sides) if face else super().die(sides)


if __name__ == "__main__":
    dice.SystemChance = LoadedChance
    main()
