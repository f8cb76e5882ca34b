import re

import pytest
from msgspec import Struct, ValidationError

from rules.engine.changes import plain
from rules.engine.commands import Bring
from rules.engine.commands.arriving import Arrival
from rules.engine.decoding import strictly
from rules.engine.errors import Refused
from tests.rules.engine.skirmish import GAME, Tool


class Harm(Struct, tag=True, rename="camel"):
    how_much: int = 0


class Heal(Struct, tag=True):
    pass


class Spell(Struct):
    effects: tuple[Harm | Heal, ...] = ()
    by_level: dict[int, Tool] = {}
    focus: Tool | None = None


def test_what_was_stored_reads_back_the_same(table, hit):
    assert strictly(plain(table.state), GAME.state_type) == table.state
    spell = Spell((Harm(2), Heal()), {3: Tool()}, Tool())
    assert strictly(plain(spell), Spell) == spell


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"range": 1}, "`range` - at `$`"),
        ({"focus": {"title": "Orb"}}, "`title` - at `$.focus`"),
        ({"by_level": {"3": {"title": "Orb"}}}, "`title` - at `$.by_level.3`"),
        ({"effects": [{"type": "Heal"}, {"type": "Harm", "how_much": 1}]}, "at `$.effects[1]`"),
        ({"effects": [{"type": "Harm", "howMuch": "1"}]}, "Expected `int`, got `str`"),
    ],
)
def test_an_unknown_field_or_a_wrong_type_is_an_error_that_says_where(data, message):
    with pytest.raises(ValidationError, match=re.escape(message)):
        strictly(data, Spell)


def test_a_sheet_with_a_renamed_field_is_refused_rather_than_given_the_default(table):
    with pytest.raises(Refused, match=r"Imp no longer fits.*`hit_points`"):
        table.do(Bring(arrivals=(Arrival(name="Imp", sheet={"hit_points": 3}),)))
