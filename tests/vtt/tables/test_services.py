import pytest

from vtt.links import qr_code
from vtt.tables import links, services
from vtt.tables.models import Seat
from vtt.tables.services import SeatingError

BASE = "https://table.example.org"


def test_a_new_table_has_a_gm_a_spectators_seat_and_both_links(table, owner):
    assert (table.gm_seat.user, table.gm_seat.key) == (owner, None)
    assert table.seats.count() == 2
    assert links.join_url(BASE, table) == f"{BASE}/join/{table.join_key}/"
    assert links.watch_url(BASE, table) == f"{BASE}/watch/{table.spectator_seat.key}/"


def test_a_link_that_is_off_has_no_address(table):
    services.switch_off_join_link(table)
    services.switch_off(table.spectator_seat)
    assert links.join_url(BASE, table) is None
    assert links.watch_url(BASE, table) is None


def test_a_knock_waits_until_admitted(table):
    seat = services.knock(table, "Ada")
    assert seat.status == Seat.Status.WAITING
    services.admit(seat)
    assert table.seats.get(name="Ada").status == Seat.Status.SEATED


def test_the_queue_at_the_door_is_capped_until_somebody_is_let_in(table):
    waiting = [services.knock(table, f"Guest {n}") for n in range(services.MAX_WAITING)]
    with pytest.raises(SeatingError, match="already waiting"):
        services.knock(table, "Late")
    services.admit(waiting[0])
    assert services.knock(table, "Late").name == "Late"


def test_a_full_table_has_room_again_after_a_removal(table, player, monkeypatch):
    monkeypatch.setattr(services, "MAX_SEATS", 1)
    with pytest.raises(SeatingError, match="full"):
        services.knock(table, "Late")
    services.remove(player)
    assert services.knock(table, "Late").name == "Late"


@pytest.mark.parametrize("change", [services.admit, services.reissue])
def test_a_removed_seat_stays_removed(player, change):
    services.remove(player)
    with pytest.raises(SeatingError, match="was removed"):
        change(player)


@pytest.mark.parametrize("change", [services.remove, services.reissue, services.switch_off])
def test_the_owner_cannot_be_shut_out(table, change):
    with pytest.raises(SeatingError, match="owner"):
        change(table.gm_seat)


def test_the_spectators_seat_cannot_be_removed(table):
    with pytest.raises(SeatingError, match="Switch their link off"):
        services.remove(table.spectator_seat)


def test_renaming_is_saved(table):
    services.rename(table, "Friday")
    table.refresh_from_db()
    assert table.name == "Friday"


def test_a_qr_code_needs_no_inline_style():
    svg = qr_code(BASE)
    assert svg.startswith("<svg")
    assert "style" not in svg
