import pytest
from django.utils.html import escape

from rules.games import DEFAULT_GAME, GAMES
from vtt.play import setup
from vtt.tables import links, services
from vtt.tables.access import SEAT_COOKIE
from vtt.tables.models import Seat, Table

ODD_NAMES = ["Salt & Ash / Тройка", "Ægir 竜 👩‍👩‍👧", '<b>"O\'Hara"</b>', "Ｆｕｌｌ ﬁre", "ليلى"]
SAMPLES = [(game.id, sample) for game in GAMES.values() for sample in game.samples]


@pytest.fixture
def gm(client, owner):
    client.force_login(owner)
    return client


def test_the_lobby_asks_for_a_sign_in(client, db):
    assert client.get("/").url == "/sign-in/?next=/"
    assert client.post("/", {"name": "Mine", "game": DEFAULT_GAME}).status_code == 302
    assert not Table.objects.exists()


def test_an_empty_lobby_says_what_to_do(gm):
    assert "Start a sample" in gm.get("/").text


def test_the_lobby_shows_only_my_tables(client, table, django_user_model):
    client.force_login(django_user_model.objects.create(username="Bea"))
    assert table.name not in client.get("/").text


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_table_keeps_its_name_as_typed(gm, name):
    response = gm.post("/", {"name": name, "game": DEFAULT_GAME})
    table = Table.objects.get()
    assert table.name == name
    assert response.url == table.gm_seat.get_absolute_url()
    assert escape(name) in gm.get("/").text
    assert escape(name) in gm.get(links.join_url("", table)).text


def test_an_unknown_game_or_sample_opens_no_table(gm):
    refused = gm.post("/", {"name": "Kept", "game": "chess"})
    assert "chess is not one of the available choices" in refused.text
    assert 'value="Kept"' in refused.text
    assert gm.post(f"/samples/{DEFAULT_GAME}/none/").status_code == 404
    assert gm.post("/samples/chess/none/").status_code == 404
    assert not Table.objects.exists()


@pytest.mark.parametrize(("game", "sample"), SAMPLES)
def test_every_sample_opens_from_the_lobby(gm, game, sample):
    path = f"/samples/{game}/{sample.id}/"
    assert path in gm.get("/").text
    response = gm.post(path)
    table = Table.objects.get()
    assert (table.game, table.name) == (game, sample.title)
    assert response.url == table.gm_seat.get_absolute_url()


def test_a_table_that_cannot_be_set_up_is_not_kept(owner, monkeypatch):
    def fail(table_id):
        raise RuntimeError("no sample")

    monkeypatch.setattr(setup, "changing", fail)
    with pytest.raises(RuntimeError):
        setup.open_table(owner, "Bare", DEFAULT_GAME)
    assert not Table.objects.exists()


@pytest.mark.parametrize("name", ODD_NAMES)
def test_joining_takes_a_waiting_seat_under_the_name_as_typed(client, table, name):
    response = client.post(links.join_url("", table), {"name": name})
    seat = table.seats.get(role=Seat.Role.PLAYER)
    assert (seat.name, seat.status) == (name, Seat.Status.WAITING)
    assert response.url == f"/seat/{seat.id}/"
    assert response.cookies[SEAT_COOKIE].value == seat.key


@pytest.mark.parametrize(
    ("name", "reason"), [("  ", "required"), ("x" * 61, "at most 60"), ("a\0", "Null")]
)
def test_a_bad_name_is_refused_with_the_reason(client, table, name, reason):
    assert reason in client.post(links.join_url("", table), {"name": name}).text
    assert table.seats.count() == 2


def test_the_players_link_offers_the_seat_already_held_even_once_replaced(client, table):
    seat_url = client.post(links.join_url("", table), {"name": "Ada"}).url
    services.replace_join_link(table)
    assert seat_url in client.get(links.join_url("", table)).text
    assert client.post(links.join_url("", table), {"name": "Ada"}).url == seat_url
    assert client.post(links.join_url("", table), {"name": "Bea"}).url != seat_url


def test_a_removed_player_is_not_offered_the_old_seat(client, table):
    seat_url = client.post(links.join_url("", table), {"name": "Ada"}).url
    services.remove(table.seats.get(name="Ada"))
    assert seat_url not in client.get(links.join_url("", table)).text


def test_a_full_table_says_so(client, table, monkeypatch):
    monkeypatch.setattr(services, "MAX_SEATS", 0)
    assert "This table is full" in client.post(links.join_url("", table), {"name": "Ada"}).text


@pytest.mark.parametrize("revoke", [services.replace_join_link, services.switch_off_join_link])
def test_an_old_players_link_leads_nowhere(client, table, revoke):
    old = links.join_url("", table)
    revoke(table)
    response = client.post(old, {"name": "Ada"})
    assert response.status_code == 404
    assert table.name not in response.text


def test_a_personal_link_brings_the_seat_to_another_device_until_reissued(client, player):
    link = links.return_url("", player)
    response = client.get(link)
    assert response.url == player.get_absolute_url()
    assert response.cookies[SEAT_COOKIE].value == player.key
    services.reissue(player)
    assert client.get(link).status_code == 404
    assert client.get(links.return_url("", player)).status_code == 302


def test_a_key_with_a_null_byte_is_not_found(client, db):
    assert client.get("/join/%00/").status_code == 404
    assert client.get("/return/%00/").status_code == 404
