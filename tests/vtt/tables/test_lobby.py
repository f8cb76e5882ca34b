from datetime import UTC, datetime

import pytest

from tests.vtt.sitting import Sitting
from vtt.accounts.models import User
from vtt.campaign import closing
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.library.commands.bestiary import SaveBestiaryEntry
from vtt.library.models import BestiaryEntry
from vtt.play.commands.seating import AddCoGm
from vtt.play.setup import open_table
from vtt.tables.models import Table


@pytest.fixture
def lobby(client, owner):
    client.force_login(owner)
    return client


def test_the_lobby_leads_back_to_an_export(lobby, table, monkeypatch):
    monkeypatch.setattr(pool, "_supervise", lambda job, loop: None)
    address = lobby.post(f"/tables/{table.id}/export/").url
    assert f'href="{address}">An export is under way' in lobby.get("/").text
    Job.objects.update(status=Job.Status.DONE)
    assert f'href="{address}">An export is ready' in lobby.get("/").text
    Job.objects.update(status=Job.Status.FAILED)
    assert address not in lobby.get("/").text


def test_dates_are_given_as_instants_for_the_browser_to_word(lobby, table):
    Table.objects.update(created_at=datetime(2026, 3, 1, 2, 30, tzinfo=UTC))
    assert '<time datetime="2026-03-01T02:30:00Z">1 Mar 2026 UTC</time>' in lobby.get("/").text


def test_a_removed_gms_tables_go_to_the_owner_and_play_goes_on(sitting, lobby, owner):
    bea = User.objects.create(username="Bea")
    theirs = Sitting(bea, sitting.post, "troika")
    theirs.do(AddCoGm())
    theirs.do(SaveBestiaryEntry(character=theirs.foes[0].id))
    co_gm = theirs.table.seats.get(name="Co-GM")
    closing.delete(open_table(bea, "Deleted", "troika").id)
    Table.objects.filter(id=open_table(bea, "Unreadable", "troika").id).update(game="chess")
    browser, address = theirs.client(theirs.gm), theirs.gm.get_absolute_url()

    assert "Unreadable" in lobby.get(f"/gms/{bea.id}/remove/").text
    assert browser.get(address).status_code == 200
    page = lobby.post(f"/gms/{bea.id}/remove/", follow=True).text

    assert list(User.objects.all()) == [owner]
    assert all(each in page for each in (address, "Restore Deleted", "chess · not installed"))
    assert BestiaryEntry.objects.get().user == owner
    assert [each.get(address).status_code for each in (browser, lobby)] == [403, 200]
    assert [theirs.get(seat).status_code for seat in (co_gm, theirs.ada)] == [403, 200]
