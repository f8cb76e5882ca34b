import pytest

from vtt.hosting.proxies import client_address

PUBLIC = "https://table.example.org"


@pytest.mark.parametrize(
    ("public_url", "peer", "forwarded", "client"),
    [
        (PUBLIC, "127.0.0.1", "203.0.113.7", "203.0.113.7"),
        (PUBLIC, "172.18.0.4", "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        (PUBLIC, "::1", "2001:DB8::7", "2001:db8::7"),
        (PUBLIC, "127.0.0.1", "unknown", "127.0.0.1"),
        (PUBLIC, "127.0.0.1", "", "127.0.0.1"),
        (PUBLIC, "93.184.216.34", "203.0.113.7", "93.184.216.34"),
        ("", "127.0.0.1", "203.0.113.7", "127.0.0.1"),
    ],
)
def test_only_a_proxy_may_say_who_is_calling(rf, settings, public_url, peer, forwarded, client):
    settings.PUBLIC_URL = public_url
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert client_address(request) == client


def test_behind_a_proxy_a_guesser_locks_out_only_their_own_address(client, owner, settings):
    def sign_in(address, password):
        form = {"username": owner.username, "password": password}
        return client.post("/sign-in/", form, headers={"X-Forwarded-For": address}).status_code

    settings.PUBLIC_URL = PUBLIC
    owner.set_password("right horse")
    owner.save()
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("203.0.113.7", "guess")
    assert sign_in("203.0.113.7", "right horse") == 429
    assert sign_in("203.0.113.8", "right horse") == 302


def test_without_a_public_url_a_forwarded_scheme_counts_for_nothing(client, db):
    response = client.get("/sign-in/", headers={"X-Forwarded-Proto": "https"})
    assert not response.wsgi_request.is_secure()
