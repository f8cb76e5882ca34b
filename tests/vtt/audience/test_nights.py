"""Nights that mark themselves, the GM's corrections, and what a returning seat is told."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.engine import commands as c
from rules.engine import transfers
from rules.engine.errors import Refused
from rules.engine.events import Event
from tests.vtt.audience.watching import Link, end_and_share, let_pass, told, watch_link
from vtt.audience import commands as audience
from vtt.audience import nights
from vtt.audience.models import Night
from vtt.play.commands.talk import Say
from vtt.play.writing import changing

HOUR = 3600
WEEK = 7 * 24 * HOUR


def play(sitting, words, then=WEEK):
    for number in range(3):
        sitting.do(Say(text=f"{words} {number}"), by=sitting.ada)
    let_pass(then)


def titles(sitting):
    return [night.title for night in nights.of(sitting.table.id) if not night.dropped]


def read(sitting, seat, path="previously/"):
    return unescape(sitting.get(seat, path).text)


def test_gaps_mark_nights_and_a_break_preparation_or_a_stray_message_does_not(sitting):
    let_pass(WEEK)
    play(sitting, "Soup", then=3 * HOUR - 60)
    play(sitting, "Pudding")
    sitting.do(Say(text="Friday?"))
    for name in "ABC":
        sitting.do(c.SetValue(character=sitting.party[0].id, path="name", value=name))
        sitting.do(Say(text="/gmroll d6"))
    let_pass(3 * HOUR)
    play(sitting, "Breakfast", then=60)

    first, tonight = nights.of(sitting.table.id)
    assert (first.title, tonight.title, tonight.last) == ("Night 1", "Night 2", None)
    recap = read(sitting, sitting.gm, "nights/1/recap/")
    assert all(each in recap for each in ("Soup 0", "Pudding 2"))
    assert not any(each in recap for each in ("Friday", "Breakfast"))
    assert not Night.objects.exists()


def test_a_night_that_began_by_itself_is_no_more_public_until_shared(sitting):
    sitting.do(audience.SetAudience(delay=60))
    play(sitting, "Soup", then=2 * HOUR)
    play(sitting, "Pudding", then=100)
    sitting.do(audience.EndNight(number=1))
    assert "Soup 0" not in told(*watch_link(sitting).played())
    assert Night.objects.get().key is None
    play(sitting, "Good night")
    assert titles(sitting) == ["Night 1"]
    sitting.do(audience.ShareNight(number=1, on=True))
    assert "Soup 0" in told(*Link(f"/replay/{Night.objects.get().key}/").played())


def test_a_night_that_nobody_ended_ends_at_its_gap(sitting):
    sitting.do(audience.StartNight(title="The hotel"))
    play(sitting, "Soup")
    play(sitting, "Breakfast", then=60)
    assert titles(sitting) == ["The hotel", "Night 2"]
    assert "Soup 0" not in told(*watch_link(sitting).played())
    sitting.do(audience.StartNight())
    assert [night.last is None for night in nights.of(sitting.table.id)] == [False, True]


def test_the_gm_joins_splits_drops_and_resumes(sitting):
    for words in ("Soup", "Pudding"):
        play(sitting, words)
    sitting.do(audience.ShareNight(number=1, on=True))
    with pytest.raises(Refused, match="Stop sharing Night 1"):
        sitting.do(audience.JoinNight(number=2, earlier=1))
    sitting.do(audience.ShareNight(number=1, on=False))
    sitting.do(audience.JoinNight(number=2, earlier=1))
    (joined,) = nights.of(sitting.table.id)
    assert all(each in read(sitting, sitting.ada, "recaps/2.md") for each in ("Soup", "Pudding"))

    (pause,) = nights.longest_pauses(joined)
    assert str(pause.line) in read(sitting, sitting.gm, "audience/2/")
    sitting.do(audience.SplitNight(number=2, line=pause.line))
    assert "Pudding" not in read(sitting, sitting.gm, "nights/2/recap.md")
    assert "Pudding 0" in read(sitting, sitting.gm, "nights/3/recap.md")
    sitting.do(audience.DropNight(number=3, on=True))
    assert sitting.get(sitting.ada, "recaps/3/").status_code == 404

    play(sitting, "Breakfast", then=60)
    assert titles(sitting) == ["Night 1", "Night 2"]
    sitting.do(audience.EndNight(number=4))
    play(sitting, "Lunch")
    sitting.do(audience.ResumeNight(number=4))
    assert "Lunch 2" in read(sitting, sitting.ada, "recaps/4/")


def test_each_reader_is_told_only_what_they_witnessed(sitting):
    ghost, lurker, *_ = sitting.foes
    place, cellar = sitting.situation().board.name, sitting.add_scene("The cellar")
    sitting.do(c.EndFight())
    let_pass(WEEK)
    sitting.do(audience.StartNight())
    sitting.do(c.Hide(characters=(lurker.id,), hidden=True))
    for each, name in ((ghost, "Marley"), (lurker, "Zzyzx")):
        sitting.do(c.SetSide(characters=(each.id,), side="npc"))
        if each is ghost:
            sitting.send_to(cellar, sitting.party[1], ghost)
        sitting.do(c.SetValue(character=each.id, path="name", value=name))
    sitting.do(Say(text="Boo", voice=lurker.id))
    sitting.do(Say(text="Humbug", voice=ghost.id))
    with changing(sitting.table.id) as draft:
        draft.tell(Event(text="Something glints.", finds=("A brass key",)), scene=cellar)
    sitting.do(c.StartFight())
    foe = next(each for each in sitting.foes if not each.hidden).name
    sitting.do(c.EndFight())
    sitting.do(audience.SummariseNight(number=end_number(sitting), text="We *lost* the tram."))
    link = end_and_share(sitting, end_number(sitting))
    recap = f"recaps/{end_number(sitting)}"

    below = ("The cellar", "Marley", "A brass key")
    for path in ("previously/", f"{recap}/", f"{recap}.md"):
        ben, ada = (read(sitting, seat, path) for seat in (sitting.ben, sitting.ada))
        assert all(each in ben for each in below)
        assert "over in" not in ben
        assert not any(each in ada for each in (*below, "Zzyzx"))
        assert all(each in ada for each in (place, foe, "over in 1 round"))
    page = link.get("recap/").text
    assert not any(each in page for each in (*below, "Zzyzx"))
    order = [page.index(each) for each in ("<em>lost</em>", "Places", "As it was", "The dice")]
    assert order == sorted(order)
    assert "A voice" not in read(sitting, sitting.ada)


def end_number(sitting):
    return nights.of(sitting.table.id)[-1].number


def test_what_was_undone_is_no_part_of_the_story(sitting):
    assert 'data-night=""' in read(sitting, sitting.ada)
    sitting.send_to(sitting.add_scene("The cellar"), sitting.party[0])
    sitting.undo()
    play(sitting, "Soup")
    assert 'data-night="1"' in read(sitting, sitting.ada)
    assert "The cellar" not in read(sitting, sitting.ada)
    with pytest.raises(Refused, match="players read all"):
        sitting.do(audience.SummariseNight(number=1, text="He lives. %%He is a ghost.%%"))


def test_listing_nights_takes_no_more_queries_for_many(sitting):
    def queries():
        with CaptureQueriesContext(connection) as made:
            sitting.get(sitting.gm, "audience/")
        return len(made)

    counts = []
    for more in (1, 1, 8):
        for _ in range(more):
            play(sitting, "Soup")
        counts.append(queries())
    assert (counts[1], len(titles(sitting))) == (counts[2], 10)


def test_loot_is_a_find_and_what_the_party_left_is_not(sitting):
    hero = sitting.party[0].id
    sitting.do(c.EndFight())

    def drop(key, **count):
        sitting.do(c.MoveItem(character=hero, source=hero, item=key, to="ground", **count))

    def take_all():
        (pile,) = sitting.situation().board.piles
        sitting.do(c.TakeAll(character=hero, source=pile.id), by=sitting.ada)

    drop(next(iter(transfers.held_by(sitting.now.game, sitting.party[0]))))
    drop("coins", count=2)
    play(sitting, "Soup")
    (pile,) = sitting.situation().board.piles
    sitting.do(c.StockItem(to=pile.id, entry="A brass key"))
    sitting.do(c.SetStore(holder=pile.id, path="coins", value="7"))
    take_all()
    play(sitting, "Pudding")
    card = read(sitting, sitting.ada).partition("brief-finds")[2]
    assert re.findall(r'auto">([^<]+)', card) == ["A brass key", "5 silver pence"]
