"""Scripts that catch several characters, some of whom the players may not know of."""

import pytest

from rules.engine.commands import EndTurn
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Outcome, Script
from tests.rules.engine.skirmish import GAME, Sheet
from tests.rules.harness import Table

AREA = Aim(At.AREA, reach="9")
HIT = (Outcome("success", (e.Harm("d6"),)),)


class Fours:
    def die(self, sides):
        return 4


def what_the_players_get(script, *, lurker, orc, **flags):
    """The public log and the questions put to Ann, when every die shows 4."""
    table = Table(GAME)
    table.chance = Fours()
    table.add("Ann", Sheet(), (1, 1))
    if lurker:
        table.add("Lurker", Sheet(), (5, 5), foe=True, hidden=True)
    if orc:
        table.add("Orc", Sheet(), (5, 6), foe=True)
    table.invent("Gas", script, **flags)
    table.state.options.real_dice = True
    table.take("ann", "gas", area=(5, 5))
    asked = []
    while table.asked:
        to = table.asked[0]
        asked += [table.wording(to)] if to else []
        table.answer(to, "typed", faces="4")
    return [(each.text, each.rolls) for each in table.events if not each.secret], asked


@pytest.mark.parametrize("orc", [True, False])
@pytest.mark.parametrize(
    ("script", "attack"),
    [
        (Script(aim=AREA, effects=(e.Harm("d6"),)), False),
        (Script(aim=AREA, effects=(e.Tell("It chokes {target}."),)), False),
        (Script(aim=AREA, roll=e.DiceRoll("d6", "3"), outcomes=HIT), False),
        (Script(aim=AREA, roll=e.DiceRoll("d6", "3"), outcomes=HIT), True),
        (Script(aim=AREA, effects=(e.GiveCondition(name="Ill", count="d6"),)), False),
    ],
)
def test_an_area_looks_the_same_with_a_hidden_foe_in_it(script, attack, orc):
    with_one, without = (
        what_the_players_get(script, lurker=lurker, orc=orc, attack=attack)
        for lurker in (True, False)
    )
    assert with_one == without


def test_a_hidden_foe_who_catches_the_party_in_an_area_is_seen(table, turn_of):
    table.invent("Breath", Script(aim=Aim(At.FOES_AROUND), effects=(e.Harm("d6"),)))
    turn_of("orc")
    table["orc"].hidden = True
    table.take("orc", "breath", dice=[2])
    assert "Orc appears!" in table.public_log
    assert "Ann loses 2 Health." in table.public_log


def test_harm_from_a_maker_who_has_hidden_since_is_still_told(table, turn_of):
    venom = e.GiveCondition(name="Venom", each_turn=(e.Harm("d1"),))
    table.invent("Sting", Script(aim=Aim(At.FOE), effects=(venom,)))
    turn_of("orc")
    table.take("orc", "sting", target="ann")
    table["orc"].hidden = True
    table.do(EndTurn(), dice=[1])
    assert "Ann loses 1 Health." in table.public_log


def test_each_who_is_caught_is_measured_by_their_own_fields(table):
    table["cy"].sheet.health = 4
    table.invent("Halve", Script(aim=AREA, effects=(e.Harm("@target.health/2"),)))
    table.take("ann", "halve", area=(1, 3))
    assert [table[each].sheet.health for each in ("bo", "cy")] == [5, 2]


def test_each_who_is_caught_saves_with_their_own_fields(table):
    save = e.CallForATest(roll=e.DiceRoll("d6+@target.armour", "5"), failed=(e.Harm("3"),))
    table.invent("Gas", Script(aim=AREA, effects=(save,)))
    table.take("ann", "gas", area=(1, 3), dice=[3, 3])
    assert [table[each].sheet.health for each in ("bo", "cy")] == [10, 7]
