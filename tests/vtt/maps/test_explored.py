"""Explored maps read back as they were stored, whole or as differences."""

import gzip
from random import Random

import msgspec
import pytest
from django.db import transaction
from msgspec.structs import replace

from tests.vtt.maps.stored import maps_of
from vtt.maps import drawing, explored, packing
from vtt.maps.models import ExploredMap


@pytest.fixture
def table(sitting):
    ExploredMap.objects.all().delete()
    return sitting.table.id


def row(revision, walls, scene="a"):
    """Each map has the walls of every map with fewer."""
    random = Random(scene)
    lines = [[[random.randrange(9999) / 100 for _ in "xy"] for _ in "ab"] for _ in range(walls)]
    drawn = drawing.Drawn(
        clear=None, backdrop=None, floor=[], walls=lines, doors={}, ink=[], revealed=[]
    )
    ground = f"POLYGON ((0 0, {walls // 3 + 1} 0, 0 1, 0 0))"
    return explored.Row(
        scene=scene, revision=revision, key=f"{walls:x}", exploration=0, drawn=drawn, ground=ground
    )


def add(table, rows):
    for each in rows:
        explored.add(table, each)
    return rows


def depths():
    return list(ExploredMap.objects.values_list("depth", flat=True))


def test_any_row_reads_back_in_any_order_after_a_restart(table, monkeypatch):
    monkeypatch.setattr(explored, "MAX_DEPTH", 7)
    rows = add(table, [row(n, 100 + n, "ab"[n % 2]) for n in range(40)])
    assert depths() == [n // 2 % 8 for n in range(40)]
    explored.clear_cache()
    for each in Random(1).sample(rows, len(rows)):
        texts = explored.read(ExploredMap.objects.get(revision=each.revision))
        assert texts.drawn == msgspec.json.encode(each.drawn)
        assert texts.ground == each.ground.encode()


def test_a_row_is_whole_again_once_the_differences_outweigh_it(table):
    add(table, [replace(row(n, 100, scene=str(n)), scene="a") for n in range(12)])
    assert 2 <= depths().count(0) <= 4


def test_one_wall_among_twenty_thousand_is_a_small_difference(table):
    add(table, [row(1, 19_999), row(2, 20_000)])
    assert len(ExploredMap.objects.last().drawn) < 400


def test_a_gzipped_row_of_the_first_release_is_read_and_built_on(table):
    first, second = row(1, 100), row(2, 101)
    ExploredMap.objects.create(
        table_id=table,
        scene="a",
        revision=1,
        key=first.key,
        exploration=0,
        drawn=gzip.compress(msgspec.json.encode(first.drawn), 3),
        ground=gzip.compress(first.ground.encode(), 3),
    )
    explored.add(table, second)
    assert (maps_of(table), depths()) == ([first, second], [0, 1])


def test_a_row_that_was_rolled_back_leaves_nothing_in_the_cache(table):
    first, second, third = rows = [row(n, 100 + n) for n in (1, 2, 3)]
    explored.add(table, first)
    with transaction.atomic():
        explored.add(table, replace(second, ground=""))
        transaction.set_rollback(True)
    with pytest.MonkeyPatch.context() as another_process:
        another_process.setattr(explored, "_cache", {})
        explored.add(table, second)
    explored.add(table, third)
    assert maps_of(table) == rows


def test_packed_rows_copy_a_table_in_as_little_room(table):
    rows = add(table, [replace(row(n, 100 + n, s), shown_at=n) for s in "ab" for n in range(20)])
    written = msgspec.json.encode(list(explored.packed_rows_of(table)))
    assert len(written) < len(msgspec.json.encode(rows)) / 5
    ExploredMap.objects.all().delete()
    add(table, explored.unpack(msgspec.json.decode(written, type=list[explored.PackedRow])))
    assert maps_of(table) == rows
    assert depths().count(0) == 2


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda a, b, c: [b, c], "missing"),
        (lambda a, b, c: [a, replace(b, scene="b")], "missing"),
        (lambda a, b, c: [a, c], "damaged"),
        (lambda a, b, c: [a, b, b], "out of order"),
        (lambda a, b, c: [replace(a, drawn=a.drawn[:-20])], "damaged"),
        (lambda a, b, c: [a, replace(b, drawn=b.drawn[:-2])], "damaged"),
    ],
)
def test_damaged_rows_are_refused(table, spoil, message):
    add(table, [row(n, 100 + 9 * n) for n in range(3)])
    with pytest.raises(packing.DamagedMap, match=message):
        list(explored.unpack(spoil(*explored.packed_rows_of(table))))


@pytest.mark.parametrize("earlier", [None, b"an earlier text"])
def test_a_text_that_unpacks_too_large_is_refused(monkeypatch, earlier):
    monkeypatch.setattr(packing, "MAX_BYTES", 1000)
    with pytest.raises(packing.DamagedMap, match="too large"):
        packing.unpack(packing.pack(b"0" * 1001, earlier), earlier)
