"""Our SQLite backend: connections are used again, and writers take turns."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, transaction

from vtt.accounts.models import User
from vtt.hosting.sqlite import base

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite."),
]


@pytest.fixture
def elsewhere():
    """Starts a call in a thread, and so on a connection, of its own."""

    def closing(call):
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        yield lambda call: pool.submit(closing, call)


def write(name):
    with transaction.atomic():
        User.objects.create(username=name)


def names():
    return list(User.objects.order_by("id").values_list("username", flat=True))


def test_writers_go_in_the_order_in_which_they_came(elsewhere):
    writes = []
    with transaction.atomic():
        for name in "abcdef":
            writes.append(elsewhere(lambda name=name: write(name)))
            while len(base._writers._turns) <= len(writes):
                time.sleep(0.001)
    for each in writes:
        each.result()
    assert names() == list("abcdef")


def test_a_writer_that_waits_too_long_fails_and_holds_nobody_up(elsewhere, monkeypatch):
    with transaction.atomic(), monkeypatch.context() as patch:
        patch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        with pytest.raises(OperationalError, match="did not get its turn"):
            elsewhere(lambda: write("late")).result()
    elsewhere(lambda: write("next")).result()
    assert names() == ["next"]


@pytest.mark.parametrize(
    "give_up", [lambda: transaction.set_rollback(True), lambda: connection.close()]
)
def test_a_write_that_is_given_up_passes_the_turn_on(elsewhere, give_up):
    with transaction.atomic():
        write("given up")
        give_up()
    elsewhere(lambda: write("next")).result()
    assert names() == ["next"]


def test_a_connection_is_used_again_and_a_half_read_query_does_not_hold_it_in_the_past(elsewhere):
    for name in "abc":
        write(name)
    unfinished, first = connection.cursor(), connection.connection
    unfinished.execute(f"SELECT * FROM {User._meta.db_table}").fetchone()
    elsewhere(lambda: write("d")).result()
    connection.close()
    assert names() == list("abcd")
    assert connection.connection is first


def test_every_commit_is_flushed_to_the_disk():
    full = 2
    assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (full,)
