"""Progress clocks."""

import json

import pytest

from rules.engine import commands as c
from rules.engine.errors import Conflict, Refused
from rules.engine.progress import MAX_PROGRESS_CLOCKS
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.audience.watching import watch_link
from tests.vtt.sitting import Replica
from vtt.play.audiences import PUBLIC


def start(sitting, name="Alarm", **fields):
    sitting.do(c.AddProgress(name=name, **fields))
    return sitting.now.shared.progress[-1].id


def standing(sitting):
    return [(each.name, each.filled, each.segments) for each in sitting.now.shared.progress]


@pytest.mark.parametrize("game", GAMES)
def test_an_open_clock_reaches_every_seat_and_the_spectators(sit, game):
    sitting = sit(game)
    elsewhere, newcomer = sitting.add_scene(), sitting.seat("Cy")
    screens = [Replica(sitting, seat) for seat in (*sitting.seats, newcomer)]
    screens.append(Replica(sitting, sitting.gm, elsewhere))
    sitting.send(sitting.gm, "add_progress", name=" The <b>guards</b>  wake ", segments="6")
    sitting.do(c.TickProgress(progress=sitting.now.shared.progress[0].id, by=2))
    for screen in screens:
        screen.assert_true_to_the_table()
        assert "The &lt;b&gt;guards&lt;/b&gt; wake" in screen.parts["panels"]["progress"]
        assert "2/6" in screen.parts["panels"]["progress"]
    link = watch_link(sitting)
    assert "2/6" in link.seek()["panels"]["progress"]
    assert all(count in json.dumps(link.played()) for count in ("0/6", "2/6"))
    assert "stands at 2 of 6" in sitting.log(sitting.ada)


def test_a_secret_clock_sends_nothing_until_it_is_revealed(sitting):
    outsiders = (sitting.ada, PUBLIC)
    before = [len(sitting.frames(each)) for each in outsiders]
    key = start(sitting, "Zzyzx", secret=True)
    sitting.do(c.TickProgress(progress=key, by=4))
    sitting.undo()
    sitting.redo()
    sitting.do(c.RenameProgress(progress=key, name="Zzyzx wakes"))
    sitting.do(c.ResizeProgress(progress=key, segments=8))
    assert [len(sitting.frames(each)) for each in outsiders] == before
    assert "Zzyzx" not in json.dumps([sitting.snapshot(sitting.ada), watch_link(sitting).seek()])
    assert sitting.get(sitting.ada, "progress/").status_code == 403
    assert "Reveal" in sitting.get(sitting.gm, "progress/").text

    sitting.send(sitting.gm, "reveal_progress", progress=key, secret="false")
    assert "4/8" in sitting.snapshot(sitting.ada)["panels"]["progress"]
    sitting.undo()
    assert sitting.snapshot(sitting.ada)["panels"]["progress"] == ""


def test_two_ticks_sent_from_one_view_both_count_and_stop_at_the_ends(sitting):
    tick = c.TickProgress(progress=start(sitting, segments=2))
    sitting.do(tick)
    sitting.do(tick, scene=sitting.add_scene())
    assert standing(sitting) == [("Alarm", 2, 2)]
    assert "The clock “Alarm” is full." in sitting.log(sitting.ben)
    with pytest.raises(Refused, match="already at 2 of 2"):
        sitting.do(tick)
    sitting.do(c.TickProgress(progress=tick.progress, by=-5))
    assert standing(sitting) == [("Alarm", 0, 2)]


def test_undo_takes_back_a_resize_and_a_removal(sitting):
    key, _ = start(sitting, segments=8, ticks=6), start(sitting, "Dawn")
    sitting.do(c.ResizeProgress(progress=key, segments=4))
    assert standing(sitting)[0] == ("Alarm", 4, 4)
    sitting.do(c.RemoveProgress(progress=key))
    with pytest.raises(Refused, match="has been removed"):
        sitting.do(c.TickProgress(progress=key))
    assert sitting.undo_buttons().undo.label == "Remove the clock “Alarm”"
    sitting.undo()
    sitting.undo()
    assert standing(sitting) == [("Alarm", 6, 8), ("Dawn", 0, 4)]


def test_a_tick_made_while_an_action_waits_outlasts_it(sitting):
    key = start(sitting)
    sitting.do(c.Improvise(character=sitting.party[0].id, words="pick the lock"))
    sitting.do(c.TickProgress(progress=key))
    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="yes"))
    assert standing(sitting) == [("Alarm", 1, 4)]


def test_a_rename_over_a_name_that_was_not_seen_is_a_conflict(sitting):
    key = start(sitting)
    sitting.do(c.RenameProgress(progress=key, name="Bells", seen="Alarm"))
    with pytest.raises(Conflict):
        sitting.do(c.RenameProgress(progress=key, name="Horns", seen="Alarm"))
    assert standing(sitting) == [("Bells", 0, 4)]


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name": " "}, "Give the clock a name."),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"name": "A", "segments": "25"}, "at most 24"),
        ({"name": "A", "ticks": "5"}, "4 segments cannot have 5 ticks"),
    ],
)
def test_a_bad_clock_is_refused(sitting, form, message):
    assert message in sitting.send(sitting.gm, "add_progress", **form).text
    assert standing(sitting) == []


def test_a_table_holds_only_so_many_and_only_a_gm_changes_them(sitting):
    for _ in range(MAX_PROGRESS_CLOCKS):
        key = start(sitting, secret=True)
    with pytest.raises(Refused, match="at most 50 clocks"):
        start(sitting)
    assert sitting.send(sitting.ada, "tick_progress", progress=key).status_code == 403
