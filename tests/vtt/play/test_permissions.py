"""Every order is refused for a seat that may not give it."""

from uuid import uuid4

import pytest
from msgspec import inspect

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from vtt.play.models import Commit
from vtt.play.orders.base import Forbidden, Order
from vtt.play.orders.rules import REQUESTS
from vtt.play.orders.seating import ReissueLink, RemoveSeat
from vtt.play.orders.talk import Say
from vtt.play.writing import changing
from vtt.tables.services import knock

OPEN_TO_ANY_PLAYER = {"Say", "CreateCharacter", "Answer", "Sketch", "RubOut"}


def example(kind, about):
    """An order of this kind about one character. Its other values do not matter."""

    def value(name, shape):
        match shape:
            case inspect.Metadata() | inspect.UnionType():
                return value(name, getattr(shape, "type", None) or shape.types[0])
            case inspect.StrType():
                return about if name.startswith("character") else "sheet"
            case inspect.VarTupleType() | inspect.ListType():
                return (value(name, shape.item_type),)
            case inspect.TupleType():
                return tuple(value(name, each) for each in shape.item_types)
            case inspect.StructType() if shape.cls is Point:
                return Point(1, 1)
            case inspect.StructType():
                return example(shape.cls, about)
            case inspect.EnumType():
                return next(iter(shape.cls))
            case inspect.UUIDType():
                return uuid4()
            case _:
                return 1

    fields = inspect.type_info(kind).fields
    return kind(
        **{f.name: value(f.name, f.type) for f in fields if f.required or f.name == "character"}
    )


def every_order(about):
    return {name: example(kind, about) for name, kind in (Order.kinds | REQUESTS).items()}


def let_through(sitting, seat, orders):
    commits, passed = Commit.objects.count(), set()
    for name, order in orders.items():
        try:
            sitting.do(order, by=seat)
        except Forbidden:
            continue
        except Refused:
            pass
        passed.add(name)
    assert Commit.objects.count() - commits <= len(passed)
    return passed


def test_a_player_may_order_nothing_about_anyone_elses_character(sitting):
    for other in (sitting.party[1], sitting.party[3], sitting.foes[0]):
        assert let_through(sitting, sitting.ada, every_order(other.id)) == OPEN_TO_ANY_PLAYER


def test_a_player_may_not_run_the_table_even_for_their_own_character(sitting):
    orders = every_order(sitting.party[0].id)
    del orders["Assign"]  # It would give the character up.
    passed = let_through(sitting, sitting.ada, orders)
    assert {"Take", "Drag", "SetValue", "RollCheck"} <= passed
    assert passed.isdisjoint(
        {"Place", "Hide", "Remove", "JoinFight", "LeaveFight", "Operate", "Undo", "Abandon"}
    )


def test_spectators_and_those_waiting_removed_or_shut_out_may_order_nothing(sitting):
    with changing(sitting.table.id):
        waiting = knock(sitting.table, "Cy")
    orders = every_order(sitting.party[0].id)
    sitting.do(ReissueLink(seat=sitting.ada.id))
    sitting.do(RemoveSeat(seat=sitting.ben.id))
    for seat in (sitting.spectators, waiting, sitting.ada, sitting.ben):
        assert let_through(sitting, seat, orders) == set()


@pytest.mark.parametrize("privilege", ["overrule", "secret"])
def test_a_player_cannot_take_the_gms_liberties(sitting, privilege):
    with pytest.raises(Forbidden):
        sitting.do(
            commands.Take(character=sitting.party[0].id, action="x", **{privilege: True}),
            by=sitting.ada,
        )


@pytest.mark.parametrize("path", ["size", "sheet_open", "house", "options.review"])
def test_a_player_edits_only_their_sheet(sitting, path):
    for character in (sitting.party[0].id, None):
        with pytest.raises(Forbidden):
            sitting.do(commands.SetValue(character=character, path=path, value="2"), by=sitting.ada)


def test_only_the_one_asked_and_the_gm_see_or_answer_a_prompt(sitting):
    sitting.do(commands.RequestRoll(characters=(sitting.party[0].id,), check=""))
    prompt = sitting.now.prompts[0].id
    sees = [prompt in str(sitting.snapshot(audience)) for audience in sitting.audiences]
    assert sees == [True, True, False, False]
    with pytest.raises(Forbidden):
        sitting.do(Answer(prompt=prompt), by=sitting.ben)
    sitting.do(Answer(prompt=prompt), by=sitting.ada)
    assert not sitting.now.prompts


def test_a_claimed_character_cannot_be_taken(sitting):
    response = sitting.send(
        sitting.ben, "Assign", character=sitting.party[0].id, seat=sitting.ben.id.hex
    )
    assert (response.status_code, response.text) == (
        422,
        f"Ada has just taken {sitting.party[0].name}.",
    )


def test_a_player_owns_the_character_they_make(sitting):
    sitting.send(sitting.ada, "CreateCharacter", name="Ægir 竜")
    assert sitting.now.owners[sitting.named("Ægir 竜").id] == sitting.ada.id


def test_a_gm_cannot_reach_the_seats_of_another_table(sit):
    ours, theirs = sit(), sit()
    assert ours.send(ours.gm, "RemoveSeat", seat=theirs.ada.id).status_code == 422
    theirs.do(Say(text="Still here"), by=theirs.ada)
    assert "Still here" not in ours.log(ours.gm)


@pytest.mark.parametrize("path", ["add-foes/", "ask-roll/", "settings/", "control/draw/"])
def test_the_gms_pages_are_the_gms(sitting, path):
    assert sitting.get(sitting.gm, path).status_code == 200
    assert sitting.get(sitting.ada, path).status_code == 403
