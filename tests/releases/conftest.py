"""Installs made from what 0.1.0 wrote. The tests reach each through Django's own connection."""

import gzip
from contextlib import ExitStack

import psycopg
import pytest
from django.db import transaction
from django.test import override_settings

from rules.dice import SeededChance
from tests.cluster.hosts import run
from tests.cluster.services import PASSWORD, Postgres
from tests.releases.installs import RELEASE, Upgraded, connected, expected, unpack
from tests.servers import environment, migrated
from tests.vtt.campaign.keeping import command, import_on_host
from tests.vtt.sitting import Post
from vtt.campaign import closing
from vtt.play import broadcast, cache, draft
from vtt.tables.models import Table

KINDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres), "archives"]


@pytest.fixture(scope="module", params=KINDS)
def install(request, tmp_path_factory, django_db_blocker):
    """What kind it is. For `archives`, each table has been imported, exported and imported."""
    kind, folder, url = request.param, tmp_path_factory.mktemp("install"), ""
    with ExitStack() as stack:
        variables = {}
        if kind == "postgresql":
            variables = stack.enter_context(Postgres("-c", "fsync=off")).variables()
            url = variables["DATABASE_URL"]
            with psycopg.connect(url, password=PASSWORD) as line:
                line.execute(gzip.decompress((RELEASE / kind / "dump.sql.gz").read_bytes()))
        if kind == "archives":
            migrated(folder)
        else:
            unpack(f"{kind}/data.zip", folder)
            done = run(environment(folder, **variables), "migrate")
            assert (done.returncode, done.stderr) == (0, "")
        stack.enter_context(django_db_blocker.unblock())
        stack.enter_context(connected(folder, url))
        stack.enter_context(override_settings(MEDIA_ROOT=folder / "uploads"))
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(broadcast, "get_channel_layer", Post)
        for file in sorted(RELEASE.glob("sqlite/archives/*.zip")) if kind == "archives" else ():
            first = import_on_host(file)
            command("export_table", first.id, folder / file.name)
            closing.purge(first.id)
            import_on_host(folder / file.name)
        yield kind


@pytest.fixture(params=sorted(expected("sqlite")))
def table(request, install, settings, monkeypatch):
    """One table, with what 0.1.0 showed of it. Whatever a test does to it is rolled back."""
    monkeypatch.setattr(draft, "chance", SeededChance(1))
    settings.COMMANDS_PER_WINDOW = 10_000
    shown = expected("postgresql" if install == "postgresql" else "sqlite")[request.param]
    with transaction.atomic():
        found = Table.objects.get(name=request.param)
        if shown["deleted"] and install != "archives":
            closing.reopen(found.id)
            found.refresh_from_db()
        yield Upgraded(found, shown, imported=install == "archives")
        transaction.set_rollback(True)
    cache.clear()
