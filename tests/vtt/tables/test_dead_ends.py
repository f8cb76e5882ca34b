"""A page that cannot show the table says why, and gives a way on."""

from uuid import uuid4

import pytest
from django.test import Client

from vtt.campaign import closing
from vtt.play import cache
from vtt.play.commands.seating import AddCoGm, ReissueLink, RemoveSeat
from vtt.play.models import Character, TableState
from vtt.tables import links
from vtt.tables.models import Table

LOBBY_LINK = 'href="/"'


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda sitting: sitting.do(RemoveSeat(seat=sitting.ada.id)), "turned away"),
        (lambda sitting: sitting.do(ReissueLink(seat=sitting.ada.id)), "has a new link"),
        (lambda sitting: closing.delete(sitting.table.id), "has deleted it"),
        (lambda sitting: closing.purge(sitting.table.id), "has deleted it"),
    ],
)
def test_a_player_who_is_shut_out_is_told_why(sitting, change, reason):
    change(sitting)
    page = sitting.get(sitting.ada)
    assert page.status_code == 403
    assert reason in page.text
    assert "Ada" not in page.text
    assert LOBBY_LINK not in page.text


def test_a_gm_who_is_signed_out_is_led_back_to_the_table(sitting):
    address = sitting.gm.get_absolute_url()
    assert f"/sign-in/?next={address}" in Client().get(address).text


def test_the_logo_leads_to_the_lobby_only_for_those_who_have_one(sitting):
    sitting.do(AddCoGm())
    assert LOBBY_LINK in sitting.get(sitting.gm).text
    for seat in (sitting.ada, sitting.table.seats.get(name="Co-GM")):
        assert LOBBY_LINK not in sitting.get(seat).text


@pytest.mark.parametrize("path", ["/", "/nowhere/", "/join/dead/", f"/seat/{uuid4()}/"], ids=len)
def test_a_player_who_strays_is_offered_their_table(client, player, path):
    assert "Back to your last table" not in client.get(path, follow=True).text
    client.get(links.return_url("", player))
    assert f'href="{player.get_absolute_url()}"' in client.get(path, follow=True).text


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda: Table.objects.update(game="chess"), "chess, is not installed"),
        (lambda: TableState.objects.update(format=99), "format 99"),
        (lambda: Character.objects.update(data={"later": 1}), "does not fit"),
    ],
)
def test_a_table_that_cannot_be_read_gets_a_plain_page(sitting, damage, reason):
    damage()
    cache.clear()
    gm = sitting.client(sitting.gm)
    for page in (
        sitting.get(sitting.gm),
        sitting.get(sitting.ada),
        sitting.get(sitting.gm, "invite/"),
        Client().post(links.join_url("", sitting.table), {"name": "Cy"}),
    ):
        assert page.status_code == 422
        assert reason in page.text
    assert "Back to my tables" in sitting.get(sitting.gm).text
    assert gm.get("/").status_code == 200
    assert Client().get(links.watch_url("", sitting.table)).status_code == 200
