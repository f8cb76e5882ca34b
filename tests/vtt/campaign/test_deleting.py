from datetime import timedelta

from django.db.models import F
from django.test import Client

from rules.engine.commands.editing import SetValue
from tests.vtt.campaign.keeping import download
from vtt.campaign.models import ClosedTable
from vtt.jobs.models import Job
from vtt.play.models import Commit
from vtt.tables.models import Table


def test_deleting_asks_shuts_every_link_and_can_be_taken_back(campaign):
    table, gm, ada = campaign.table, campaign.client(campaign.gm), campaign.client(campaign.ada)
    campaign.do(SetValue(path="options.prompt_seconds", value="30"))
    before = campaign.state, campaign.prompts(), campaign.now.index.party
    visits = [
        (gm, campaign.gm.get_absolute_url()),
        (ada, campaign.ada.get_absolute_url()),
        (Client(), f"/join/{table.join_key}/"),
        (Client(), f"/return/{campaign.ben.key}/"),
        (Client(), f"/watch/{campaign.spectators.key}/"),
        (Client(), f"/replay/{table.nights.get().key}/"),
    ]

    def statuses():
        return {client.get(path, follow=True).status_code for client, path in visits}

    assert (
        "Delete <bdi>Salt &amp; Ash / Тройка</bdi>?" in gm.get(f"/tables/{table.id}/delete/").text
    )
    assert statuses() == {200}
    gm.post(f"/tables/{table.id}/delete/")
    assert "already been deleted" in gm.post(f"/tables/{table.id}/delete/", follow=True).text
    assert statuses() == {403, 404}
    lobby = gm.get("/").text
    assert "Restore Salt &amp; Ash" in lobby
    assert campaign.gm.get_absolute_url() not in lobby

    ClosedTable.objects.update(since=F("since") - timedelta(days=29))
    assert "is back" in gm.post(f"/tables/{table.id}/restore/", follow=True).text
    assert statuses() == {200}
    assert (campaign.state, campaign.prompts(), campaign.now.index.party) == before
    assert campaign.now.on_hold


def test_only_its_owner_deletes_or_restores_a_table(sitting, django_user_model):
    other = Client()
    stranger = django_user_model.objects.create(username="Other")
    other.force_login(stranger, "django.contrib.auth.backends.ModelBackend")
    for verb, closed in (("delete", False), ("restore", True)):
        path = f"/tables/{sitting.table.id}/{verb}/"
        assert other.post(path).status_code == 404
        sitting.client(sitting.ada).post(path)
        assert ClosedTable.objects.exists() is closed
        sitting.client(sitting.gm).post(path)


def test_after_thirty_days_a_table_is_purged_with_its_files(campaign, sit, storage):
    kept, gm = sit().table, campaign.client(campaign.gm)
    download(campaign)
    gm.post(f"/tables/{campaign.table.id}/delete/")
    ClosedTable.objects.update(since=F("since") - timedelta(days=30, minutes=1))
    lobby = gm.post(f"/tables/{campaign.table.id}/restore/", follow=True)
    assert "not among the deleted" in lobby.text
    assert list(Table.objects.all()) == [kept]
    assert not Commit.objects.exclude(table=kept).exists()
    assert not [path for path in storage.rglob("*") if path.is_file()]


def test_an_export_is_kept_for_a_day_or_until_the_next(sitting, storage):
    download(sitting)
    download(sitting)
    assert len(list(storage.rglob("*.zip"))) == 1
    Job.objects.update(created_at=F("created_at") - timedelta(hours=25))
    sitting.client(sitting.gm).get("/")
    assert not list(storage.rglob("*.zip"))
