import json
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.vtt.journal.writing import png, upload
from vtt.journal.commands.pages import AddPage, RenamePage, WritePage
from vtt.journal.commands.sharing import ShowPage, TakeBackPage
from vtt.journal.models import PagePicture
from vtt.play.writing import changing
from vtt.tables.services import seat_co_gm


@pytest.fixture
def page(sitting):
    sitting.do(AddPage(key="abc", name="Zzyzx’s letter"))
    sitting.do(WritePage(key="abc", text="<b>Meet</b> at dawn"))
    return "journal/pages/abc/"


def test_a_handout_reaches_the_chosen_players_and_nobody_else(sitting, page):
    made = upload(sitting, "forêt.png", png((3200, 100)), "picture", target="abc").result
    sitting.do(WritePage(key="abc", text=f"<b>Meet</b> at dawn {made['markdown']}"))
    picture = f"{page}{PagePicture.objects.get().key}.webp"
    assert sitting.get(sitting.ada, page).status_code == 404
    sent = [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)]

    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    assert "Zzyzx" in json.dumps(sitting.frames(sitting.ada)[-1])
    assert "&lt;b&gt;Meet&lt;/b&gt; at dawn" in sitting.get(sitting.ada, page).text
    assert Image.open(BytesIO(sitting.get(sitting.ada, picture).content)).size == (1600, 50)
    assert [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)] == sent
    for seat, status in ((sitting.ben, 404), (sitting.spectators, 403)):
        assert {sitting.get(seat, path).status_code for path in (page, picture)} == {status}
        assert "Zzyzx" not in sitting.get(seat, "journal/").text + sitting.log(seat)


def test_the_log_says_who_was_shown_a_handout_and_tells_no_player_of_another(sitting, page):
    def tags(seat):
        return re.findall(r"(.*) A handout: ", sitting.log(seat))

    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id, sitting.ben.id)))
    sitting.do(ShowPage(key="abc", everyone=True))
    assert tags(sitting.gm) == ["to Ada", "to Ben Ægir", "to all players"]
    assert tags(sitting.ben) == ["to Ben Ægir", "to all players"]


def test_a_handout_can_be_taken_back(sitting, page):
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id, sitting.ben.id)))
    sitting.do(TakeBackPage(key="abc", seats=(sitting.ada.id,)))
    assert sitting.get(sitting.ada, page).status_code == 404
    assert "Zzyzx" in sitting.get(sitting.ben, "journal/").text


def test_one_gm_takes_a_handout_back_while_another_shows_it_to_a_second_player(sitting, page):
    with changing(sitting.table.id):
        co_gm = seat_co_gm(sitting.table)
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    sitting.send(sitting.gm, "take_back_page", key="abc", seats=sitting.ada.id)
    heard = len(sitting.frames(sitting.ada))
    sitting.send(co_gm, "show_page", key="abc", seats=sitting.ben.id)
    assert [sitting.get(seat, page).status_code for seat in sitting.seats] == [200, 404, 200]
    assert not any(each["lines"] or each["changed"] for each in sitting.frames(sitting.ada)[heard:])


def test_only_those_who_may_read_a_page_are_told_that_it_changed(sitting, page):
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    others = [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)]
    for command, changed in (
        (WritePage(key="abc", text="At dusk"), ["page-abc"]),
        (RenamePage(key="abc", name="A forgery"), ["page-abc", "pages"]),
        (TakeBackPage(key="abc", seats=(sitting.ada.id,)), ["page-abc", "pages"]),
    ):
        sitting.do(command)
        for seat in (sitting.gm, sitting.ada):
            assert sitting.frames(seat)[-1]["changed"] == changed
    heard = len(sitting.frames(sitting.ada))
    sitting.do(WritePage(key="abc", text="At noon"))
    assert len(sitting.frames(sitting.ada)) == heard
    assert [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)] == others


def test_a_reader_cannot_change_or_pass_on_a_handout(sitting, page):
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    assert (
        sitting.send(sitting.ada, "show_page", key="abc", seats=sitting.ben.id).status_code == 403
    )
    assert sitting.send(sitting.ada, "write_page", key="abc", text="").status_code == 403


def test_a_page_for_all_reaches_a_latecomer_and_can_be_taken_from_one(sitting, page):
    sitting.do(ShowPage(key="abc", everyone=True))
    seats = [sitting.ada, sitting.ben, sitting.seat("Cy")]
    sitting.do(TakeBackPage(key="abc", seats=(sitting.ada.id,)))
    assert [sitting.get(seat, page).status_code for seat in seats] == [404, 200, 200]
