import pytest

from rules.engine.commands import EndTurn
from tests.rules.engine.skirmish import GAME, Sheet
from tests.rules.harness import Table


@pytest.fixture
def table():
    """Ann, Bo and Cy in a column, with an orc beside Ann. It is Ann's turn."""
    table = Table(GAME)
    table.add("Ann", Sheet(), (1, 1))
    table.add("Bo", Sheet(armour=2), (1, 2))
    table.add("Cy", Sheet(), (1, 3))
    table.add("Orc", Sheet(), (2, 1), foe=True)
    table.start_fight()
    return table


@pytest.fixture
def turn_of(table):
    def advance(character):
        while table.state.fight.active != character:
            table.do(EndTurn())

    return advance


@pytest.fixture
def ready(table, turn_of):
    def arm(character, **values):
        turn_of(character)
        table.take(character, "ready", **values)

    return arm


@pytest.fixture
def hit(table, ready, turn_of):
    """The orc has rolled a 5 against Ann, and Bo is being offered an Intercept."""
    ready("bo", when="hits_ally", response="intercept")
    turn_of("orc")
    table.take("orc", "strike", target="ann", dice=[5])
