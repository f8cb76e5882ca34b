import ssl

import httpx
import pytest
import yaml

from tests.cluster.hosts import Node
from tests.cluster.services import Caddy
from tests.servers import ROOT, environment, migrated

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("ending", ["", "/"])
def test_composes_proxy_forwards_every_path_however_the_public_url_ends(tmp_path, ending):
    proxy = Caddy()
    *shell, script = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["proxy"][
        "command"
    ]
    script = script.replace("$$", "$").replace("exec caddy", f'exec "{proxy.caddy}"')
    env = environment(migrated(tmp_path), INTERJECT_PUBLIC_URL=proxy.url + ending)
    with Node(env, tmp_path / "log.txt") as node:
        proxy.forward_to([node.port])
        proxy.command = [*shell, script.replace("/etc/caddy/Caddyfile", f'"{proxy.CONFIG}"')]
        proxy.env["INTERJECT_PUBLIC_URL"] += ending
        with proxy:
            tls = ssl.create_default_context(cafile=proxy.authority)
            answer = httpx.get(f"{proxy.url}/health/", verify=tls, trust_env=False)
    assert answer.json() == {"status": "ok"}
