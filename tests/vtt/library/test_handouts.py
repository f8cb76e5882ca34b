import json
from io import BytesIO
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from vtt.library.commands.pages import AddPage, ShowPage, WritePage
from vtt.library.models import Page


@pytest.fixture
def page(sitting):
    sitting.do(AddPage(key="abc", name="Zzyzx’s letter"))
    sitting.do(WritePage(key="abc", text="<b>Meet</b> at dawn"))
    return "library/pages/abc/"


def png(size):
    data = BytesIO()
    Image.new("1", size).save(data, "PNG")
    return data.getvalue()


def attach(sitting, seat, data):
    return sitting.client(seat).post(
        f"{seat.get_absolute_url()}library/pages/abc/picture/",
        {"file": SimpleUploadedFile("forêt.png", data)},
        headers={"Idempotency-Key": uuid4().hex},
    )


def test_a_handout_reaches_the_chosen_players_and_nobody_else(sitting, page):
    assert attach(sitting, sitting.gm, png((3200, 100))).status_code == 204
    picture = f"{page}picture/{Page.objects.get().picture_key}/"
    assert sitting.get(sitting.ada, page).status_code == 404
    sent = [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)]

    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    assert "Zzyzx" in json.dumps(sitting.frames(sitting.ada)[-1])
    assert "&lt;b&gt;Meet&lt;/b&gt; at dawn" in sitting.get(sitting.ada, page).text
    assert Image.open(BytesIO(sitting.get(sitting.ada, picture).content)).size == (1600, 50)
    assert [len(sitting.frames(seat)) for seat in (sitting.ben, sitting.spectators)] == sent
    for seat, status in ((sitting.ben, 404), (sitting.spectators, 403)):
        assert {sitting.get(seat, path).status_code for path in (page, picture)} == {status}
        assert "Zzyzx" not in sitting.get(seat, "library/pages/").text + sitting.log(seat)


def test_a_handout_can_be_taken_back(sitting, page):
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id, sitting.ben.id)))
    sitting.do(ShowPage(key="abc", seats=(sitting.ben.id,)))
    assert sitting.get(sitting.ada, page).status_code == 404
    assert "Zzyzx" in sitting.get(sitting.ben, "library/pages/").text


def test_a_reader_cannot_change_or_pass_on_a_handout(sitting, page):
    sitting.do(ShowPage(key="abc", seats=(sitting.ada.id,)))
    assert (
        sitting.send(sitting.ada, "show_page", key="abc", seats=sitting.ben.id).status_code == 403
    )
    assert sitting.send(sitting.ada, "write_page", key="abc", text="").status_code == 403
    assert attach(sitting, sitting.ada, png((1, 1))).status_code == 403


def test_what_is_not_a_picture_of_sane_size_is_refused(sitting, page):
    for data, reason in (
        (b"<svg/>", "not a PNG"),
        (png((400, 400))[:60], "cut short"),
        (png((6000, 6000)), "25 megapixels"),
    ):
        assert reason in attach(sitting, sitting.gm, data).text
    assert not Page.objects.get().picture_key
