"""On SQLite, writers take turns and threads keep their connections."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, close_old_connections, connection, transaction

from vtt.accounts.models import User
from vtt.transactions import atomic_write, writers

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite."),
]


@pytest.fixture
def in_another_thread():
    """Starts a call in a thread, and so on a connection, of its own."""

    def closing(call):
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        yield lambda call: pool.submit(closing, call)


def write(name):
    with atomic_write():
        User.objects.create(username=name)


def names():
    return list(User.objects.order_by("id").values_list("username", flat=True))


def test_writers_go_in_the_order_in_which_they_came(in_another_thread):
    writes = []
    with atomic_write():
        for name in "abcdef":
            writes.append(in_another_thread(lambda name=name: write(name)))
            while len(writers) <= len(writes):
                time.sleep(0.001)
    for each in writes:
        each.result()
    assert names() == list("abcdef")


def test_a_writer_that_waits_too_long_fails_and_holds_nobody_up(in_another_thread, monkeypatch):
    with atomic_write(), monkeypatch.context() as patch:
        patch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        with pytest.raises(OperationalError, match="did not get its turn"):
            in_another_thread(lambda: write("late")).result()
    in_another_thread(lambda: write("next")).result()
    assert names() == ["next"]


@pytest.mark.parametrize(
    "give_up", [lambda: transaction.set_rollback(True), lambda: connection.close()]
)
def test_a_write_that_is_given_up_passes_the_turn_on(in_another_thread, give_up):
    with atomic_write():
        write("given up")
        give_up()
    in_another_thread(lambda: write("next")).result()
    assert names() == ["next"]


def test_a_write_that_raises_is_rolled_back_and_passes_the_turn_on(in_another_thread):
    @atomic_write()
    def fail():
        write("failed")
        raise KeyError

    with pytest.raises(KeyError):
        fail()
    in_another_thread(lambda: write("next")).result()
    assert names() == ["next"]


def test_the_next_writer_does_not_wait_for_commit_callbacks(in_another_thread):
    with atomic_write():
        write("first")
        transaction.on_commit(lambda: in_another_thread(lambda: write("second")).result())
        transaction.on_commit(lambda: write("third"))
    assert names() == ["first", "second", "third"]


def test_a_write_inside_a_plain_transaction_does_not_queue_behind_one_that_waits_for_it(
    in_another_thread,
):
    with transaction.atomic():
        waiting = in_another_thread(lambda: write("outside"))
        while not len(writers):
            time.sleep(0.001)
        write("inside")
    waiting.result()
    assert names() == ["inside", "outside"]


def test_a_thread_keeps_its_connection_between_calls():
    names()
    first = connection.connection
    close_old_connections()
    names()
    assert connection.connection is first


def test_every_commit_is_flushed_to_the_disk():
    full = 2
    assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (full,)
