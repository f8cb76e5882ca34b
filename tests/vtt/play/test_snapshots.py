"""Old snapshot plus messages equals new snapshot, for every audience, whatever is ordered."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from rules.engine.errors import OutOfStep, Refused
from rules.engine.runner import Abandon
from rules.games import GAMES
from tests.rules.random_play import any_request
from tests.vtt.sitting import Replica
from vtt.play import history, log
from vtt.play.audiences import PUBLIC, Eyes, line
from vtt.play.models import Ledger
from vtt.play.orders import pacing, seating, talk
from vtt.play.orders.undo import Undo
from vtt.play.writing import changing
from vtt.tables.services import knock


class Watcher:
    def __init__(self, sitting):
        self.sitting = sitting
        seats = (each for each in sitting.audiences if each != PUBLIC)
        self.replicas = {each: Replica(sitting.snapshot(each)) for each in seats}
        self.public_lines = _lines(sitting.table)
        sitting.post.frames.clear()

    def check(self):
        for audience, replica in self.replicas.items():
            for frame in self.sitting.frames(audience):
                replica.apply(frame)
            replica.assert_equals(self.sitting.snapshot(audience))
        for record in self.sitting.frames(PUBLIC):
            moment = history.moment(0, 0, record)
            revised = (each for each in moment.revised if each.key in self.public_lines)
            self.public_lines |= {each.key: each for each in (*moment.lines, *revised)}
        latest = list(_lines(self.sitting.table).values())
        assert list(self.public_lines.values())[-len(latest) :] == latest
        revision = Ledger.objects.get(table=self.sitting.table).revision
        recorded = msgspec.structs.asdict(history.seen_at(self.sitting.table.id, revision))
        assert recorded == Eyes(self.sitting.now, is_gm=False).table()
        self.sitting.post.frames.clear()


def _lines(table):
    return {entry.key.hex: line(entry, is_gm=False) for entry in log.page(table.id, PUBLIC)}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_random_play_keeps_every_screen_and_the_history_true(sit, game):
    sitting, random = sit(game), Random(2)
    watcher = Watcher(sitting)
    for _ in range(110):
        now = sitting.now
        order = any_request(now.situation, now.prompts, random)
        if now.undoable and random.random() < 0.1:
            order = Undo(newest=now.undoable.id, force=True)
        elif now.pause and random.random() < 0.05:
            order = Abandon()
        with suppress(Refused):
            try:
                sitting.do(order)
            except OutOfStep:
                pytest.fail("A stored pause did not replay.")
        watcher.check()


def test_talk_and_seating_keep_every_screen_true(sitting):
    watcher, hero = Watcher(sitting), sitting.party[0].id
    with changing(sitting.table.id):
        cy = knock(sitting.table, "Cy")
    watcher.check()
    for order, seat in [
        (talk.Say(text="Hello"), sitting.ada),
        (talk.Say(text="/w ben ægir psst"), sitting.ada),
        (talk.Say(text="/gmroll 2d6"), sitting.ben),
        (talk.Note(character=hero, text="Mine"), sitting.ada),
        (seating.Admit(seat=cy.id), sitting.gm),
        (seating.Assign(character=hero), sitting.ada),
        (seating.Assign(character=hero, seat=cy.id.hex), sitting.gm),
        (seating.ReissueLink(seat=cy.id), sitting.gm),
        (seating.SwitchOffLink(seat=cy.id), sitting.gm),
        (seating.RemoveSeat(seat=cy.id), sitting.gm),
        (seating.SetJoinLink(on=False), sitting.gm),
        (seating.AddCoGm(), sitting.gm),
        (seating.RenameTable(name="<b>竜</b>"), sitting.gm),
        (pacing.Hold(on=True), sitting.gm),
    ]:
        sitting.do(order, by=seat)
        watcher.check()
