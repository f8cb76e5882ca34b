"""A command that is printed works when it is pasted, with `interject` not on the PATH."""

import html
import os
import re
import subprocess

import httpx
import pytest

from tests.servers import Server
from vtt.accounts.links import at_once

LOCAL = {"REMOTE_ADDR": "127.0.0.1", "SERVER_NAME": "127.0.0.1"}


def pasted(command, home):
    env = {"PATH": os.defpath, "HOME": str(home)}
    return subprocess.check_output(command, shell=True, cwd=home, env=env, text=True)


@pytest.mark.slow
def test_the_terminal_and_the_sign_in_pages_give_a_command_that_signs_the_owner_in(tmp_path):
    with (
        Server(tmp_path / "Zoë's tables") as server,
        httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as owner,
    ):
        line = next(line for line in server.process.stdout if "owner_link" in line)
        command = line.strip().partition(", run ")[2]
        for address in (server.url, f"{server.url}/enter/spent/"):
            assert f"<code>{command}</code>" in html.unescape(owner.get(address).text)
        [link] = re.findall(r"http\S+", pasted(command, tmp_path))
        assert "My tables" in owner.get(at_once(link)).text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("request_from", "public_url", "is_shown"),
    [
        (LOCAL, "", True),
        (LOCAL | {"REMOTE_ADDR": "192.168.1.7"}, "", False),
        (LOCAL | {"HTTP_X_FORWARDED_FOR": "203.0.113.9"}, "", False),
        (LOCAL, "https://table.example.org", False),
    ],
)
def test_only_the_hosts_computer_reads_its_folder_names(
    client, settings, tmp_path, request_from, public_url, is_shown
):
    settings.DATA_DIR, settings.PUBLIC_URL = tmp_path, public_url
    page = client.get("/", follow=True, **request_from).text
    assert "owner_link" in page
    assert (str(tmp_path) in page) == is_shown
