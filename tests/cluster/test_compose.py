"""compose.yaml as Compose reads it. That takes no Docker engine, and runs no container."""

import os
import shutil
import subprocess

import pytest
import yaml

from tests.cluster.services import program
from tests.servers import ROOT

SETTINGS = {"INTERJECT_PUBLIC_URL": "https://table.example.org", "POSTGRES_PASSWORD": "a/p@ssword"}


def configure(folder, settings):
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    command = [program("docker-compose"), "--file", "compose.yaml", "config"]
    env = {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("missing", SETTINGS)
def test_there_is_no_default_address_or_password(tmp_path, missing):
    result = configure(tmp_path, {name: SETTINGS[name] for name in SETTINGS if name != missing})
    assert result.returncode != 0
    assert missing in result.stderr


def test_only_the_proxy_is_exposed_and_its_replicas_are_alike(tmp_path):
    result = configure(tmp_path, SETTINGS | {"INTERJECT_CHAT_MB": "5"})
    assert result.returncode == 0, result.stderr
    services = yaml.safe_load(result.stdout)["services"]
    assert [name for name in services if "ports" in services[name]] == ["proxy"]
    assert [name for name in services if "healthcheck" not in services[name]] == ["migrate"]

    upstreams = services["proxy"]["environment"]["INTERJECT_REPLICAS"].split()
    first, second = (services[upstream.removesuffix(":8000")] for upstream in upstreams)
    assert first == second
    assert first["volumes"] == services["migrate"]["volumes"]
    assert first["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
    assert first["environment"]["INTERJECT_CHAT_MB"] == "5"
