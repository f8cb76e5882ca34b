"""Formulas as other games need them, and the unit of distance."""

import pytest

from rules.engine import commands as c
from rules.engine.effects import formulas
from rules.engine.effects import language as e
from rules.engine.errors import Refused
from rules.engine.state import PRIVATE
from tests.rules.games.any_game.support import Taught


@pytest.fixture
def table():
    table = Taught()
    table.enter("Ann", (1, 1), attack=5, damage=2)
    table.enter("Orc", (2, 1), foe=True)
    return table


@pytest.mark.parametrize(
    ("formula", "value"),
    [("2*@attack/3", 3), ("60/@attack/2", 6), ("10-@attack/2", 8), ("12/(@attack-@damage)", 4)],
)
def test_a_derived_value_follows_arithmetic(table, formula, value):
    table.new("derived", "A", value=formula)
    assert table.value("ann", "a") == value


@pytest.mark.parametrize(
    ("formula", "dice", "total"),
    [
        ("(@attack-@damage)d10>=7", [7, 6, 10], 2),
        ("(@damage - @attack) d10 >= 7", [], 0),
        ("@attack d10kh3", [1, 2, 3, 4, 5], 12),
        ("@damage d@attack>=4", [4, 1], 1),
        ("@damage/3 d6>=@attack+1", [], 1),
    ],
)
def test_fields_make_a_pool_of_dice(table, formula, dice, total):
    table.new("rolls", "Pool", dice=formula)
    table.do(c.RollCheck(character="ann", check="pool"), dice=dice)
    assert table.events[-1].rolls[0].roll.total == total


@pytest.mark.parametrize(
    ("formula", "fields"),
    [
        ("(@a+@b)d10+@c", {"a", "b"}),
        ("(@a-@b)d10", {"a", "b"}),
        ("@a d@b", {"a"}),
        ("3d6<=@a", {"a"}),
        ("(d20+@a)/2", {"a"}),
        ("5d10kh@a", {"a"}),
        ("d6*@a", {"a"}),
        ("@a d10>=@target.b", {"a", "target.b"}),
        ("d20+(@a-10)/2", set()),
        ("2d@a+@b", set()),
        ("d@target.a", {"target.a"}),
        ("d6/2+@a", set()),
    ],
)
def test_the_fields_that_dice_give_away(formula, fields):
    assert formulas.fields_shaping_dice(formula) == fields


def rolling(formula):
    return {"roll": e.DiceRoll(formula, "1")}


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(
    ("actor", "parts", "dice", "notation"),
    [
        ("ann", rolling("d10>=@target.defence"), [9], "1d10>=3"),
        ("ann", rolling("@target.defence d6"), [1, 2, 3], "3d6"),
        ("ann", {"effects": (e.Harm("@target.defence d6"),)}, [1, 2, 3], "3d6"),
        ("ann", {"effects": (e.Harm("d6+@target.defence"),)}, [4], "1d6"),
        ("ann", {"effects": (e.Heal("d6+@target.defence"),)}, [4], "1d6"),
        ("orc", {"effects": (e.Harm("@defence d6"),)}, [1, 2, 3], "3d6"),
        ("orc", {"roll": e.DiceRoll("10", "@defence d6")}, [1, 2, 3], "3d6"),
    ],
)
def test_dice_that_a_foes_number_shapes_are_as_secret_as_its_sheet(
    table, actor, parts, dice, notation, is_open
):
    table["orc"].sheet.numbers["defence"], table["orc"].sheet_open = 3, is_open
    table.invent("Probe", e.Script(aim=e.Aim(at=e.At.FOE), **parts))
    table.take(actor, "probe", dice=dice)
    shown = [told.roll.notation for event in table.events for told in event.rolls]
    assert (notation in shown) == is_open
    assert any(notation in event.aside for event in table.events) != is_open


def test_harm_that_adds_a_closed_sheets_number_shows_only_its_total(table):
    table["orc"].sheet.numbers["defence"], table.state.options.real_dice = 3, True
    harm = e.Harm("d6+@target.defence")
    table.invent("Probe", e.Script(aim=e.Aim(at=e.At.FOE), effects=(harm,)))
    table.take("ann", "probe", dice=[4])
    [told] = [event for event in table.events if "loses" in event.text]
    assert (told.text, told.rolls) == ("Orc loses 7 Health.", ())
    assert told.aside == "Damage, 1d6: 4, making 7 (Modifier +3)."


def test_a_player_is_not_asked_for_real_dice_that_a_closed_sheet_shapes(table):
    table["orc"].sheet.numbers["defence"], table.state.options.real_dice = 3, True
    table.invent("Probe", e.Script(aim=e.Aim(at=e.At.FOE), **rolling("@target.defence d6")))
    table.take("ann", "probe", dice=[1, 2, 3])
    assert not table.prompts


@pytest.mark.parametrize(
    ("reach", "told"), [("0", "0 or more, and succeeds"), ("", "10 or more, and fails")]
)
def test_the_gm_asks_for_a_total_of_0_or_for_the_usual_one(table, reach, told):
    table.new("rolls", "Luck", dice="d6-2", against="10")
    table.do(c.RollFor(characters=("ann",), check="luck", entries={"reach": [reach]}), dice=[2])
    assert table.events[-1].text == f"Ann rolls Luck for {told}."


def test_a_roll_against_the_target_is_made_for_each_one_caught(table):
    table.enter("Imp", (1, 2), foe=True, defence=30)
    blast = e.Script(
        aim=e.Aim(at=e.At.FOES_AROUND, reach="1"),
        roll=e.GameTest("attack"),
        outcomes=(e.Outcome("success", (e.Harm("3"),)),),
    )
    table.invent("Blast", blast)
    table.take("ann", "blast", dice=[10, 10])
    assert (table.value("orc", "health"), table.value("imp", "health")) == (7, 10)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("movement.squares", "2d6", "Movement is not rolled"),
        ("pools.health.starts_empty", "on", "cannot both come first and start empty"),
        ("numbers.range.name", "Max HP", "the size that every pool has"),
        ("rolls.check.dice", "d20/0+@attack", "divided by 0"),
    ],
)
def test_what_would_play_wrongly_is_refused(table, path, value, message):
    with pytest.raises(Refused, match=message):
        table.set(path, value)


def test_a_distance_in_a_formula_outlives_its_unit(table):
    table.set("movement.squares", "25 ft")
    table.set("unit", "m")
    scale = table.situation.game.scale
    assert [scale.in_squares(each) for each in ("25 ft", "4 m", "3 sq")] == ["5", "2", "3"]


def test_a_formula_that_fails_does_not_quote_a_foes_number_to_a_player(table):
    table.set("rolls.attack.dice", "3d10>=@target.defence")
    with pytest.raises(Refused, match="No d10 shows 12") as refusal:
        table.odds("ann", "attack")
    assert PRIVATE.sub(r"\3", str(refusal.value)).endswith("cannot be worked out.")
