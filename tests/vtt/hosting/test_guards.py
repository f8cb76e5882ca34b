import logging
import sys

import pytest
from django.db import OperationalError
from django.template.loader import render_to_string

from vtt.hosting.logs import RedactSecrets
from vtt.hosting.origins import is_own_origin
from vtt.keys import new_key
from vtt.tables.models import Table


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://[::1]:8000", "[::1]:8000", True),
        ("https://table.example.org", "127.0.0.1:8000", True),
        ("http://localhost:9000", "localhost:8000", False),
        ("http://table.example.org", "127.0.0.1:8000", False),
        ("http://other.example", "localhost:8000", False),
        ("http://rebound.example:8000", "rebound.example:8000", False),
        ("null", "localhost:8000", False),
        ("", "localhost:8000", False),
        ("", "", False),
    ],
)
def test_a_socket_must_come_from_our_own_page(settings, origin, host, allowed):
    settings.PUBLIC_URL = "https://table.example.org"
    assert is_own_origin(origin, host) is allowed


def test_pages_forbid_inline_code_other_hosts_and_referrers(client, db):
    response = client.get("/sign-in/")
    policy = response["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert response["Referrer-Policy"] == "same-origin"


def test_another_host_name_is_refused_with_advice(client):
    response = client.get("/sign-in/", headers={"host": "rebound.example"})
    assert response.status_code == 400
    assert "--public-url" in response.text


def test_the_server_error_page_needs_no_request():
    assert "The server fumbled" in render_to_string("500.html")


def test_a_refused_move_is_not_logged_but_a_missing_page_is(caplog):
    for status in (422, 404):
        logging.getLogger("django.request").warning("%s", status, extra={"status_code": status})
    assert caplog.messages == ["404"]


def test_keys_whole_or_cut_short_are_kept_out_of_messages_and_tracebacks():
    key = new_key()
    try:
        raise ValueError(f"/join/{key}/")
    except ValueError:
        record = logging.LogRecord(
            "django", logging.ERROR, "", 0, "Not Found: %s", (f"/jion/{key[:-3]}",), sys.exc_info()
        )
    RedactSecrets().filter(record)
    line = logging.Formatter().format(record)
    assert "Not Found: /jion/[key]" in line
    assert "ValueError: /join/[key]/" in line
    assert key[4:16] not in line


def test_health_follows_the_database(client, db, monkeypatch):
    def fail():
        raise OperationalError

    assert client.get("/health/").json() == {"status": "ok"}
    monkeypatch.setattr(Table.objects, "exists", fail)
    assert client.get("/health/").status_code == 503
