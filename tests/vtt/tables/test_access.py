from uuid import uuid4

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.utils.functional import SimpleLazyObject

from vtt.tables import services
from vtt.tables.access import SEAT_COOKIE, remember, seat_for, seat_required

NOBODY = AnonymousUser()


def test_a_key_proves_its_seat_in_one_query_without_loading_the_user(
    player, django_assert_num_queries
):
    user = SimpleLazyObject(lambda: pytest.fail("the user was loaded"))
    with django_assert_num_queries(1):
        seat = seat_for(player.id, {SEAT_COOKIE: player.key}, user)
        assert seat == player


@pytest.mark.parametrize("cookies", [{}, {SEAT_COOKIE: ""}, {SEAT_COOKIE: "ключ"}])
def test_a_missing_or_wrong_key_proves_nothing(player, cookies):
    assert seat_for(player.id, cookies, NOBODY) is None


def test_a_key_proves_no_other_seat(table, player):
    for seat_id in (table.gm_seat.id, table.spectator_seat.id, uuid4()):
        assert seat_for(seat_id, {SEAT_COOKIE: player.key}, NOBODY) is None


def test_the_gm_seat_is_its_users_alone(table, owner, django_user_model):
    other = django_user_model.objects.create(username="Bea")
    assert seat_for(table.gm_seat.id, {}, owner) == table.gm_seat
    assert seat_for(table.gm_seat.id, {}, other) is None
    assert seat_for(table.gm_seat.id, {}, NOBODY) is None


@pytest.mark.parametrize("revoke", [services.remove, services.reissue, services.switch_off])
def test_revoking_shuts_out_the_old_key(player, revoke):
    old = player.key
    revoke(player)
    for key in (old, "", "None"):
        assert seat_for(player.id, {SEAT_COOKIE: key}, NOBODY) is None


def test_a_guarded_view_gets_the_seat_or_is_not_run(rf, player):
    @seat_required
    def view(request, seat, word):
        return HttpResponse(f"{word} {seat.name}")

    request = rf.get("/")
    request.user = NOBODY
    refused = view(request, seat_id=player.id, word="Hello")
    assert refused.status_code == 403
    assert "ask the GM" in refused.text

    request.COOKIES[SEAT_COOKIE] = player.key
    allowed = view(request, seat_id=player.id, word="Hello")
    assert allowed.text == "Hello Ada"
    assert "no-store" in allowed["Cache-Control"]


def test_the_cookie_goes_only_to_its_seat_and_is_hidden_from_scripts(player):
    response = HttpResponse()
    remember(response, player)
    cookie = response.cookies[SEAT_COOKIE]
    assert cookie["path"] == f"/seat/{player.id}/"
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert cookie["max-age"] > 365 * 24 * 3600
