"""Lays a zone on a table of any game, as one of a game's actions would."""

from unittest.mock import patch

from rules.engine import zones
from rules.engine.commands import EndFight


def lay_zone(sitting, label, area, **fields):
    """Its id. No command does only this, so one is borrowed."""

    def perform(self, play):
        zones.add(play, "test", area, label=label, **fields)
        yield from ()

    with patch.object(EndFight, "perform", perform):
        sitting.do(EndFight())
    return sitting.situation().board.zones[-1].id
