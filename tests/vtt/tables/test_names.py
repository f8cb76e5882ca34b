"""Everyone at a table can be told apart by name."""

import pytest

from vtt.tables import links, services
from vtt.tables.models import Seat


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "already called") for name in ("Ada", "ADA", "Ａｄａ", "A\u200bda\u3164")),
        *((name, "run the table") for name in ("GM", "gm\ufe0f", "Co-GM", "co gm 2")),
        *((name, "can be seen") for name in ("\u200b", "\u3164", "\u2800 \ufe0f", "\u0301")),
        *((name, "control characters") for name in ("A\x07b", "A\nb", "\u202eMG", "A\x9bb")),
    ],
)
def test_a_name_that_would_confuse_is_refused(client, table, player, name, reason):
    assert reason in client.post(links.join_url("", table), {"name": name}).text
    assert table.seats.count() == 3


def test_a_removed_players_name_is_free_again(table, player):
    services.remove(player)
    assert services.knock(table, "Ada").name == "Ada"


def test_a_table_needs_a_name_that_can_be_seen(client, owner):
    client.force_login(owner)
    assert "can be seen" in client.post("/", {"name": "\u200b", "game": "troika"}).text


def test_a_new_co_gm_never_takes_the_name_of_one_who_stays(table):
    first, second = services.seat_co_gm(table), services.seat_co_gm(table)
    services.remove(first)
    names = {second.name, services.seat_co_gm(table).name, services.seat_co_gm(table).name}
    assert names == {"Co-GM", "Co-GM 2", "Co-GM 3"}


def test_seats_that_already_have_such_names_still_open(client, table, player):
    for number, name in enumerate(["Ada", "GM", "\u200b", "A\x07"]):
        seat = table.seats.create(role=Seat.Role.PLAYER, name=name, key=f"old{number}")
        assert client.get(links.return_url("", seat), follow=True).status_code == 200
