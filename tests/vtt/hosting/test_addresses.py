from unittest.mock import MagicMock

import pytest
from django.core.exceptions import ImproperlyConfigured

from vtt.hosting import addresses
from vtt.hosting.management.commands.serve import allow_hosts
from vtt.links import base_address


@pytest.fixture
def probe(monkeypatch, settings):
    """A machine called Den at 192.168.1.20, with no real socket behind it."""
    settings.ALLOWED_HOSTS, settings.NETWORK_URL = ["localhost"], ""
    module = MagicMock()
    module.gethostname.return_value = "Den"
    module.socket.return_value.__exit__.return_value = False
    probe = module.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.168.1.20", 50000)
    monkeypatch.setattr(addresses, "socket", module)
    return probe


def test_the_lan_address_is_found_without_sending_anything(probe):
    assert addresses.lan_address() == "192.168.1.20"
    assert [name for name, *_ in probe.method_calls] == ["connect", "getsockname"]
    module = addresses.socket
    module.socket.assert_called_once_with(module.AF_INET, module.SOCK_DGRAM)


def test_on_every_interface_links_use_the_lan_address(probe, settings, rf):
    assert allow_hosts("0.0.0.0", "0.0.0.0", 8000) == "http://192.168.1.20:8000"
    assert settings.ALLOWED_HOSTS == ["localhost", "192.168.1.20", "den", "den.local"]
    assert base_address(rf.get("/", headers={"host": "localhost"})) == "http://192.168.1.20:8000"


def test_with_no_network_links_use_loopback(probe):
    probe.connect.side_effect = OSError
    assert allow_hosts("0.0.0.0", "0.0.0.0", 8000) == "http://127.0.0.1:8000"


def test_on_loopback_the_network_is_not_looked_at(probe):
    assert allow_hosts("::1", "::1", 8000) == "http://[::1]:8000"
    assert probe.method_calls == []


def test_a_public_url_comes_before_the_lan_address(probe, settings):
    settings.PUBLIC_URL = "https://table.example.org"
    assert allow_hosts("0.0.0.0", "0.0.0.0", 8000) == "https://table.example.org"


@pytest.mark.parametrize("typed", ["https://table.example.org", " HTTPS://Table.Example.org:443/ "])
def test_a_public_url_is_spelled_as_browsers_spell_it(typed):
    assert addresses.origin_of(typed) == "https://table.example.org"


@pytest.mark.parametrize(
    "typed", ["table.example.org", "ftp://example.org", "https://example.org/vtt", "http://a:b"]
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="must look like"):
        addresses.origin_of(typed)
