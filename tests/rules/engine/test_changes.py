from enum import Enum

import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from rules.engine.changes import Change, apply, diff, inverse, overwrite, plain
from rules.engine.rows import Row


class Coin(Row, frozen=True):
    worth: int = 0


class Bag(Row):
    name: str | None = None
    coins: tuple[Coin, ...] = ()


class Pack(Struct):
    bags: list[Bag] = []
    numbers: list[int] = []
    by_day: dict[int, int] = {}


def rows(kind, **fields):
    ids = st.sampled_from("abcdef")
    return st.lists(st.builds(kind, id=ids, **fields), unique_by=lambda row: row.id, max_size=6)


small = st.integers(0, 2)
bags = rows(Bag, name=st.sampled_from([None, "x", "y"]), coins=rows(Coin, worth=small).map(tuple))
packs = st.builds(
    Pack, bags=bags, numbers=st.lists(small, max_size=3), by_day=st.dictionaries(small, small)
)


def stored(changes):
    return msgspec.json.decode(msgspec.json.encode(list(changes)), type=list[Change])


def pack(ids):
    return Pack([Bag(id=each) for each in ids])


def order(data):
    return "".join(bag["id"] for bag in data["bags"])


@given(packs, packs)
def test_a_difference_leads_there_and_its_inverse_leads_back(a, b):
    changes, data = stored(diff(a, b)), plain(a)
    assert apply(data, changes) == []
    assert data == plain(b)
    assert apply(data, inverse(changes)) == []
    assert data == plain(a)


@given(packs, packs, st.integers(0, 6))
def test_a_row_that_someone_else_added_survives_the_inverse(a, b, place):
    data, theirs = plain(b), plain(Bag(id="theirs"))
    data["bags"].insert(place, theirs)
    assert apply(data, inverse(stored(diff(a, b)))) == []
    data["bags"].remove(theirs)
    assert sorted(data["bags"], key=str) == sorted(plain(a.bags), key=str)


@given(packs, packs, st.integers(0, 6), st.integers(0, 6))
def test_an_edit_to_another_row_survives_both_ways(a, b, place_in_a, place_in_b):
    a.bags.insert(place_in_a, Bag(id="theirs"))
    b.bags.insert(place_in_b, Bag(id="theirs"))
    changes = stored(diff(a, b))
    for each in (a, b):
        next(bag for bag in each.bags if bag.id == "theirs").name = "Edited"
    data = plain(a)
    assert (apply(data, changes), data) == ([], plain(b))
    assert (apply(data, inverse(changes)), data) == ([], plain(a))


def test_an_edit_stores_one_field_of_one_row():
    after = pack("abc")
    after.bags[1].name = "Purse"
    assert list(diff(pack("abc"), after)) == [Change(("bags", "b", "name"), None, "Purse")]


def test_a_second_removal_of_a_row_is_reported_and_takes_no_other():
    removal, data = stored(diff(pack("abc"), pack("bc"))), plain(pack("abc"))
    assert apply(data, removal) == []
    assert apply(data, removal) == removal
    assert order(data) == "bc"


def test_an_edit_to_a_row_that_has_gone_is_reported_and_lands_nowhere():
    rename, data = [Change(("bags", "a", "name"), None, "Purse")], plain(pack("bc"))
    assert apply(data, rename) == rename
    assert data == plain(pack("bc"))


def test_a_change_over_an_unexpected_value_is_made_and_reported():
    data, change = {"health": 5}, Change(("health",), 10, 7)
    assert (apply(data, [change]), data) == ([change], {"health": 7})


def test_a_reorder_passes_over_rows_that_came_or_went_since():
    data = plain(pack("axc"))
    assert apply(data, diff(pack("abc"), pack("cba"))) == []
    assert order(data) == "cxa"


def test_a_key_is_named_as_json_names_it():
    suit = Enum("Suit", {"HEARTS": "hearts"})
    assert [each.path for each in diff({}, {suit.HEARTS: 1, 2: 1})] == [("hearts",), ("2",)]


@given(packs, packs)
def test_overwriting_keeps_the_very_rows_that_stay(a, b):
    held, expected = {bag.id: bag for bag in a.bags}, plain(b)
    assert overwrite(a, b) is a
    assert plain(a) == expected
    assert all(bag is held[bag.id] for bag in a.bags if bag.id in held)
