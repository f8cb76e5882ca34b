"""Follows a table as every screen would, and checks each against a fresh snapshot."""

import msgspec

from tests.vtt.sitting import Replica
from vtt.play import history, log
from vtt.play.audiences import PUBLIC
from vtt.play.models import TableState
from vtt.play.trays import Pick, Tray, redrawn
from vtt.play.view_builder import ViewBuilder
from vtt.play.viewer import Viewer


class Watcher:
    def __init__(self, sitting, *scenes):
        """The GM has a screen on each of these scenes, besides the party's."""
        self.sitting = sitting
        self.replicas = [Replica(sitting, seat) for seat in sitting.seats]
        self.replicas += [Replica(sitting, sitting.gm, scene) for scene in scenes]
        self.public_lines, self.read = self._lines(), len(sitting.frames(PUBLIC))
        self.trays = {}

    def check(self):
        for replica in self.replicas:
            replica.assert_true_to_the_table()
        records = self.sitting.frames(PUBLIC)
        for record in records[self.read :]:
            update = history.timed(0, 0, record)
            revised = (each for each in update.revised if each.key in self.public_lines)
            self.public_lines |= {each.key: each for each in (*update.lines, *revised)}
        self.read, latest = len(records), list(self._lines().values())
        assert list(self.public_lines.values())[-len(latest) :] == latest
        now = self.sitting.now
        revision = TableState.objects.get(table=now.table).revision
        recorded = msgspec.structs.asdict(history.seen_at(now.table.id, revision))
        assert recorded == ViewBuilder(now, now.on_air, is_gm=False).play_parts()

    def check_trays(self):
        """A tray is carried along only when its seat is sent a frame, as `TrayFeed` does it."""
        now = self.sitting.now
        for replica in self.replicas:
            replica.catch_up()
            viewer = Viewer(now, replica.scene, replica.seat)
            sequence, tray = self.trays.get(replica, (None, Tray(Pick())))
            carried = tray if sequence == replica.sequence else redrawn(viewer, tray)
            self.trays[replica] = replica.sequence, carried
            if carried.html is tray.html:  # Otherwise it has just been drawn.
                assert carried.html == redrawn(viewer, Tray(carried.pick)).html

    def _lines(self):
        entries = log.page(self.sitting.now, PUBLIC)
        return {entry.key.hex: log.line(entry, is_gm=False) for entry in entries}
