"""The plain SQL gives what the ORM would, on whichever database the tests run."""

import pytest
from django.db.transaction import TransactionManagementError

from vtt import statements
from vtt.maps.models import ExploredMap
from vtt.play import loading
from vtt.play.commands.talk import Say
from vtt.play.models import Commit, LogEntry, Scene, TableState, UndoStep
from vtt.tables.models import Seat, Table


def columns(row):
    values = {each.name: getattr(row, each.attname) for each in row._meta.fields}
    return {name: (type(value), value) for name, value in values.items()}


def test_a_row_is_read_as_the_orm_reads_it(sitting):
    sitting.do(Say(text='“Тройка” \\ %s "null"'))
    sitting.add_scene()
    sitting.send_to(sitting.add_scene("The attic"), sitting.party[0])
    for model in (Table, Seat, TableState, Scene, Commit, LogEntry, UndoStep, ExploredMap):
        rows = model.objects.all()
        assert rows
        for row in rows:
            assert columns(statements.get(model, row.pk)) == columns(row)


def test_none_in_a_json_column_is_written_as_null(sitting):
    scene = Scene.objects.get(key=sitting.scene, fight__isnull=False)
    statements.update(Scene, scene.pk, fight=None)
    assert Scene.objects.filter(pk=scene.pk, fight__isnull=True).exists()
    commit = statements.insert(Commit(table=sitting.table, revision=10_000))
    assert Commit.objects.get(pk=commit.pk, public__isnull=True).created_at == commit.created_at


def test_none_matches_null_and_only_the_matching_rows_change(sitting):
    def shown():
        return list(ExploredMap.objects.order_by("pk").values_list("shown_at", flat=True))

    sitting.add_scene()
    first, second = ExploredMap.objects.order_by("pk")
    ExploredMap.objects.filter(pk=first.pk).update(shown_at=3)
    statements.update_where(ExploredMap, {"table": first.table_id, "shown_at": None}, shown_at=7)
    assert shown() == [3, 7]
    statements.delete(ExploredMap, table=second.table_id, scene=second.scene)
    assert shown() == [3]


def test_a_lock_outside_a_transaction_is_refused(sitting):
    with pytest.raises(TransactionManagementError):
        loading.state_row(sitting.table.id, lock=True)


def test_a_table_that_is_deleted_while_it_is_read_has_no_state(sitting, monkeypatch):
    get = statements.get

    def get_and_delete(*arguments, **options):
        row = get(*arguments, **options)
        Table.objects.all().delete()
        return row

    monkeypatch.setattr(statements, "get", get_and_delete)
    with pytest.raises(TableState.DoesNotExist):
        loading.state_row(sitting.table.id)
