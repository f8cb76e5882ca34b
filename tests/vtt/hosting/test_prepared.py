"""Prepared SQL does what the ORM does."""

from uuid import uuid4

from django.forms import model_to_dict

from vtt import prepared
from vtt.play import rows
from vtt.play.models import Character, Commit, Ledger
from vtt.tables.models import Seat

AWKWARD = "100%s ' \" ? 竜"


def test_a_query_gives_each_caller_the_rows_for_their_own_arguments(sit):
    for sitting in (sit(), sit()):
        table, hero = sitting.table.id, sitting.party[0].id
        expected = Character.objects.filter(table=table, key=hero)
        assert rows.character(table, hero) == list(expected.values_list("key", "data", "seat"))
        assert rows.character(table, AWKWARD) == []
        assert [(seat.id, seat.created_at, model_to_dict(seat)) for seat in rows.seats(table)] == [
            (seat.id, seat.created_at, model_to_dict(seat))
            for seat in Seat.objects.filter(table=table)
        ]


def test_what_is_written_reads_back_and_touches_no_other_table(sit):
    sitting, other = sit(), sit()
    untouched = model_to_dict(Ledger.objects.get(table=other.table))
    ledger = rows.ledger(sitting.table.id)
    ledger.sequences, ledger.pause = {AWKWARD: 1}, None
    prepared.save(ledger)
    prepared.insert(Commit(table=sitting.table, revision=999, changes=[AWKWARD]))

    assert model_to_dict(Ledger.objects.get(table=sitting.table)) == model_to_dict(ledger)
    assert model_to_dict(Ledger.objects.get(table=other.table)) == untouched
    commit = Commit.objects.get(revision=999, public__isnull=True, created_at__isnull=False)
    assert commit.changes == [AWKWARD]
    assert prepared.update(Ledger, {"table": uuid4()}, on_hold=True) == 0
