from queue import Queue

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from rules.games import DEFAULT_GAME, GAMES
from vtt.accounts.links import at_once, invitation_url, sign_in_url
from vtt.accounts.models import Invitation, SignInLink, User
from vtt.hosting.management.commands import play

pytestmark = pytest.mark.django_db

PASSWORD = "lantern-owl-42"
NEW_PASSWORD = {"new_password1": "brass-heron-17", "new_password2": "brass-heron-17"}


def sign_up(link, name, password=PASSWORD):
    return Client().post(link, {"username": name, "password1": password, "password2": password})


def sign_in(client, name, password=PASSWORD):
    return client.post("/sign-in/", {"username": name, "password": password})


@pytest.fixture
def bea():
    sign_up(invitation_url("", ""), "Bea")
    return User.objects.get(username="Bea")


def test_there_is_one_owner_who_starts_with_no_password(owner):
    assert User.objects.owner() == owner
    assert not owner.has_usable_password()


def test_a_sign_in_link_works_once(client, owner):
    link = sign_in_url("", owner, "/somewhere/")
    assert client.post(link).url == "/somewhere/"
    assert get_user(client) == owner

    stranger = Client()
    assert "owner_link" in stranger.get(link).text
    assert get_user(stranger).is_anonymous


def test_a_second_click_in_the_same_browser_leads_to_the_lobby(client, owner):
    link = sign_in_url("", owner)
    client.post(link)
    assert client.get(link).url == "/"


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_preview_does_not_spend_a_link(client, owner, method):
    link, chat_program = sign_in_url("", owner), Client()
    chat_program.generic(method, link)
    assert get_user(chat_program).is_anonymous
    assert "Sign in here" in client.get(link).text
    client.post(link)
    assert get_user(client) == owner


def test_the_browser_that_play_opens_needs_no_click(client, owner, monkeypatch):
    opened, command = Queue(), play.Command()
    monkeypatch.setattr(play.webbrowser, "open", opened.put)
    command.game = GAMES[DEFAULT_GAME]
    command.prepare("", "127.0.0.1", 8000, game=None, no_browser=False)()
    assert client.get(opened.get(timeout=30)).url == owner.seats.get().get_absolute_url()
    assert get_user(client) == owner


def test_a_second_link_leaves_the_forms_of_an_open_tab_working(owner):
    client = Client(enforce_csrf_checks=True)
    client.get(at_once(sign_in_url("", owner)))
    token = str(client.get("/invitations/").context["csrf_token"])
    assert client.get(sign_in_url("", owner)).url == "/"
    assert not SignInLink.objects.exists()
    assert client.post("/invitations/", {"csrfmiddlewaretoken": token}).status_code == 200


def test_a_sign_in_link_expires(client, owner):
    link = sign_in_url("", owner)
    SignInLink.objects.update(expires_at=timezone.now())
    assert client.get(link).status_code == 403


def test_of_two_racing_requests_one_gets_the_link(owner):
    key = SignInLink.issue(user=owner)
    first, second = SignInLink.find(key), SignInLink.find(key)
    assert [first.spend(), second.spend()] == [True, False]


def test_the_database_holds_no_key(owner):
    key = SignInLink.issue(user=owner)
    assert key not in str(SignInLink.objects.values().get())


def test_an_invitation_makes_one_account_that_is_not_the_owner(client, owner):
    client.force_login(owner)
    link = client.post("/invitations/", {"note": "For Bea"}).context["link"]
    assert sign_up(link, "Bea").status_code == 302
    assert sign_up(link, "Cy").status_code == 403
    assert [user.username for user in User.objects.filter(is_owner=False)] == ["Bea"]


def test_nobody_signs_up_without_an_invitation(owner):
    assert sign_up("/sign-up/made-up/", "Cy").status_code == 403
    assert sign_up(f"/sign-up/{SignInLink.issue(user=owner)}/", "Cy").status_code == 403
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        ("bEA", PASSWORD, "already has that name"),
        ("Ｂe\u200ba", PASSWORD, "already has that name"),
        ("\u3164", PASSWORD, "that can be seen"),
        ("C\x1by", PASSWORD, "control characters"),
        ("Cy", "password", "too common"),
    ],
)
def test_a_refused_sign_up_keeps_the_invitation(bea, name, password, reason):
    link = invitation_url("", "")
    assert reason in sign_up(link, name, password).text
    assert sign_up(link, "Cy").status_code == 302


def test_only_the_owner_invites_and_withdraws(client, owner, bea):
    link = invitation_url("", "")
    withdraw = f"/invitations/{Invitation.objects.get().id}/withdraw/"
    client.force_login(bea)
    assert client.post("/invitations/").status_code == 403
    assert client.post(withdraw).status_code == 403
    client.force_login(owner)
    client.post(withdraw)
    assert sign_up(link, "Cy").status_code == 403


@pytest.mark.parametrize("name", ["Ægir 竜 🎲", "Ｆｕｌｌ ﬁre", "<i>O'Hara</i>"])
def test_a_name_stays_as_typed_and_signs_in(client, name):
    sign_up(invitation_url("", ""), name)
    sign_in(client, name)
    assert get_user(client).username == name


def test_signing_in_forgives_case_and_spaces_and_signing_out_ends_it(client, bea):
    sign_in(client, " bea ")
    assert get_user(client) == bea
    client.post("/sign-out/")
    assert get_user(client).is_anonymous


def test_guessing_is_throttled_whatever_the_letter_case(client, bea, settings):
    for attempt in range(settings.AXES_FAILURE_LIMIT):
        sign_in(client, "BEA" if attempt % 2 else "bea", "wrong")
    response = sign_in(client, "Bea")
    assert response.status_code == 429
    assert "Too many tries" in response.text
    assert get_user(client).is_anonymous


def test_changing_a_password_needs_the_old_one(client, bea):
    sign_in(client, "Bea")
    assert client.post("/password/", NEW_PASSWORD).status_code == 200
    assert client.post("/password/", {**NEW_PASSWORD, "old_password": PASSWORD}).status_code == 302
    assert get_user(client).check_password("brass-heron-17")


def test_a_sign_in_link_is_the_way_back_from_a_forgotten_password(client, owner):
    owner.set_password("forgotten")
    owner.save()
    client.post(sign_in_url("", owner))
    client.post("/password/", NEW_PASSWORD)
    assert get_user(client).check_password("brass-heron-17")


def test_the_owner_gives_a_gm_a_link_that_replaces_the_last(client, owner, bea):
    client.force_login(owner)
    old, new = (client.post(f"/gms/{bea.id}/link/").context["link"] for _ in range(2))
    assert Client().post(old).status_code == 403
    browser = Client()
    browser.post(new)
    assert browser.post("/password/", NEW_PASSWORD).status_code == 302
    assert get_user(browser) == bea


@pytest.mark.parametrize("action", ["link", "remove"])
def test_only_the_owner_manages_gms_and_is_not_one_of_them(client, owner, bea, action):
    client.force_login(bea)
    for user in (owner, bea):
        assert client.post(f"/gms/{user.id}/{action}/").status_code == 403
    client.force_login(owner)
    assert client.post(f"/gms/{owner.id}/{action}/").status_code == 404
    assert (User.objects.count(), SignInLink.objects.count()) == (2, 0)
