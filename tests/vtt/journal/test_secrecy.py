"""Pages, pins, tables and search give a player and the public nothing that is not theirs."""

import json
import re

from rules.engine import commands as c
from rules.engine.commands.building import Brush
from tests.vtt.audience.watching import LATER, end_and_share, let_pass, watch_link
from tests.vtt.journal.writing import png, read, unzipped, write
from vtt.audience.commands import SetAudience, StartNight
from vtt.journal import pictures
from vtt.journal.commands.pages import MovePage, RenamePage, WritePage
from vtt.journal.commands.sharing import AirPage, ShowPage, TakePageOffAir
from vtt.journal.models import Page
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.commands.entries import AddEntry
from vtt.markup.tables import tables_of
from vtt.play.audiences import PUBLIC
from vtt.play.commands.talk import Say

OPEN = "A hall. [[Zzyzx]] [[Lair]] [[Plots]]\n\n| d2 | R |\n|-|-|\n| 1-2 | Dust |"
TABLE = "# d2 Plots\n1. Xyzzy\n2. Xyzzy"


def all_that_is_fetched(sitting, seat, key):
    paths = ["", f"pages/{key}/", "link-targets/", f"pins/{sitting.scene}/"]
    got = [sitting.get(seat, f"journal/{path}").text for path in paths]
    got += [sitting.get(seat, "journal/", q=word).text for word in ("xyzzy", "zzyzx", "hall")]
    return [*got, unzipped(sitting.get(seat, "journal/download/"))]


def test_nothing_that_the_gm_does_in_secret_changes_what_a_player_gets(sitting):
    key = write(sitting, "Hall", OPEN, shown=True)
    before = all_that_is_fetched(sitting, sitting.ada, key)
    sent = [len(sitting.frames(who)) for who in (sitting.ada, PUBLIC)]

    picture = pictures.keep(sitting.table.id, png((8, 8)))
    marked = OPEN.replace("Dust", "Dust %%Xyzzy%%")
    secret = write(sitting, "Zzyzx", f"Xyzzy in the hall\n\n{TABLE}", folder="Xyzzy")
    for command in (
        WritePage(key=key, text=f":::secret\n![]({picture})\n\n{TABLE}\n:::\n\n{marked}"),
        MovePage(key=key, folder="Xyzzy"),
        c.AddPin(page=secret, x=1, y=1),
        c.AddPin(page=key, x=2, y=2),
        c.AddCreatures(creature=sitting.now.game.bestiary[0].name, name="Zzyzx", hidden=True),
        SaveEncounter(name="Lair"),
        Say(text="/gmroll d6 xyzzy"),
        Say(text="xyzzy", to=sitting.ben.id.hex),
    ):
        sitting.do(command)
    sitting.add_scene("Lair")

    assert all_that_is_fetched(sitting, sitting.ada, key) == before
    assert [len(sitting.frames(who)) for who in (sitting.ada, PUBLIC)] == sent
    assert sitting.get(sitting.gm, "journal/", q="xyzzy").text.count("<mark>") == 4
    image = f"journal/pages/{key}/{picture.partition(':')[2]}.webp"
    assert [sitting.get(seat, image).status_code for seat in sitting.seats] == [200, 404, 404]
    assert sitting.get(sitting.ada, f"journal/pages/{key}/edit/").status_code == 403


def test_a_secret_page_or_table_is_refused_as_one_that_is_not_there(sitting):
    secret, shown = write(sitting, "A", TABLE), write(sitting, "B", f"%%\n{TABLE}\n%%", shown=True)

    def answer(command, key, table="0"):
        response = sitting.send(sitting.ada, command, key=key, table=table, name="a", shared=True)
        return response.status_code, response.text

    for command in ("write_page", "rename_page", "move_page", "delete_page", "share_page"):
        assert answer(command, secret) == answer(command, "abc") == (422, "That has been deleted.")
    for page in Page.objects.all():
        (table,) = tables_of(page.text, page.name)
        assert answer("roll_table", page.key, table.key) == answer("roll_table", page.key)
    assert (
        answer("roll_table", secret) == answer("roll_table", "abc") != answer("roll_table", shown)
    )


def test_a_players_own_links_tell_nothing_of_the_gms_names(sitting):
    lord = write(sitting, "Vampire", "%%[[Vampire]] [[Lair]]%%")
    sitting.do(RenamePage(key=lord, name="The lord"))
    sitting.do(ShowPage(key=lord, everyone=True))
    sitting.do(RenamePage(key=write(sitting, "Lair", by=sitting.ada), name="Bait"), sitting.ada)
    guesses = write(sitting, "Guesses", "[[Vampire]] [[Lair]]", by=sitting.ada)
    assert "<p>Vampire Lair</p>" in read(sitting, sitting.ada, guesses).text


def test_a_search_and_a_link_reach_only_the_seats_own_compendium(sitting):
    for key, kind in (("a1", "ability"), ("a2", "creature")):
        sitting.do(AddEntry(key=key, kind=kind, name=f"Xyzzy {kind}"))
    key = write(sitting, "Hall", "[[Xyzzy ability]] [[Xyzzy creature]]", shown=True)
    for seat, expected in ((sitting.gm, ["ability", "creature"]), (sitting.ada, ["ability"])):
        for got in (sitting.get(seat, "journal/", q="xyzzy"), read(sitting, seat, key)):
            assert re.findall(r'"compendium/\?words=Xyzzy\+(\w+)', got.text) == expected


def test_the_gm_does_not_find_a_whisper_between_players(sitting):
    sitting.do(Say(text="Xyzzy", to=sitting.ben.id.hex), sitting.ada)
    found = [
        sitting.get(seat, "journal/", q="xyzzy").text.count("<mark>") for seat in sitting.seats
    ]
    assert found == [0, 1, 1]


def pins(sitting, seat, scene=None):
    response = sitting.get(seat, f"journal/pins/{scene or sitting.scene}/")
    return re.findall(r'<span dir="auto">([^<]+)', response.text)


def pin(sitting, key, x, y, scene=None):
    sitting.do(c.AddPin(page=key, x=x, y=y), scene=scene)
    placed = sitting.situation(scene).board.layers.pins
    return next(each for each in placed if placed[each].page == key)


def test_a_pin_opens_its_page_to_players_only_while_it_is_shown(sitting):
    key = write(sitting, "Well", "Deep %%Xyzzy%%")
    placed = pin(sitting, key, 1, 1)
    assert (pins(sitting, sitting.gm), pins(sitting, sitting.ada)) == (["Well"], [])
    assert sitting.send(sitting.ada, "show_pin", pin=placed, shown=True).status_code == 403

    sitting.do(c.ShowPin(pin=placed, shown=True))
    assert (pins(sitting, sitting.ada), sitting.frames(sitting.ada)[-1]["changed"]) == (
        ["Well"],
        ["pins"],
    )
    assert "<p>Deep</p>" in read(sitting, sitting.ada, key).text
    sitting.do(WritePage(key=key, text="Dry"))
    assert sitting.frames(sitting.ada)[-1]["changed"] == [f"page-{key}"]
    sitting.undo()
    assert (pins(sitting, sitting.ada), read(sitting, sitting.ada, key).status_code) == ([], 404)


def test_a_shown_pin_waits_under_the_fog_and_on_another_scene(rooms):
    lair, sent = rooms.add_scene("Lair"), len(rooms.frames(rooms.ada))
    east, away = write(rooms, "East"), write(rooms, "Away")
    rooms.do(c.ShowPin(pin=pin(rooms, east, rooms.situation().board.columns - 2, 2), shown=True))
    rooms.do(c.ShowPin(pin=pin(rooms, away, 1, 1, lair), shown=True), scene=lair)
    assert not any(frame["changed"] for frame in rooms.frames(rooms.ada)[sent:])
    assert [read(rooms, rooms.ada, key).status_code for key in (east, away)] == [404, 404]
    assert rooms.get(rooms.ada, f"journal/pins/{lair}/").status_code == 404

    rooms.do(c.PaintFog(reveal=True, brush=Brush.EVERYTHING))
    assert "pins" in rooms.frames(rooms.ada)[-1]["changed"]
    assert (pins(rooms, rooms.ada), read(rooms, rooms.ada, east).status_code) == (["East"], 200)


def test_spectators_get_a_copy_without_secrets_after_the_delay_and_in_the_replay(sitting):
    shown, kept = (pictures.keep(sitting.table.id, png((8, 8), colour)) for colour in (0, 1))
    key = write(sitting, "Letter", f"Dear Ada ![]({shown}) %%Xyzzy ![]({kept})%%")
    live = watch_link(sitting)
    for command in (StartNight(), SetAudience(delay=60)):
        sitting.do(command)
    let_pass(100)
    sitting.do(AirPage(key=key))
    sitting.do(WritePage(key=key, text="Xyzzy"))
    assert live.get("handout/", at=LATER).status_code == 204
    assert "Letter" not in json.dumps(sitting.frames(sitting.ada))

    let_pass(100)
    text = live.get("handout/", at=LATER).text
    assert ("Dear Ada" in text, "Xyzzy" in text + live.everything()) == (True, False)
    images = [live.get(f"handout/{each[8:]}.webp", at=LATER) for each in (shown, kept)]
    assert [each.status_code for each in images] == [200, 404]

    sitting.do(TakePageOffAir())
    replay = end_and_share(sitting)
    let_pass(100)
    up, down = (f["at"] for f in replay.played()[1:] if '"handout"' in "".join(f["lines"]))
    statuses = [replay.get("handout/", at=at).status_code for at in (0, up, down)]
    assert statuses == [204, 200, 204]


def test_a_handout_is_not_on_air_during_a_break(sitting):
    for command in (SetAudience(back_soon=True), AirPage(key=write(sitting, "Letter"))):
        sitting.do(command)
    assert watch_link(sitting).get("handout/", at=LATER).status_code == 204
