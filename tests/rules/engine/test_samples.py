import pytest
from msgspec import ValidationError

from rules.engine import catalogues, samples
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.break_rpg import GAME


def read(monkeypatch, **member):
    record = {"id": "a", "title": "A", "opening": "", "cast": [{"at": [1, 2], **member}]}
    monkeypatch.setattr(catalogues, "read", lambda path: [record])
    return samples.read(GAME)[0].cast[0]


def test_a_member_is_a_foe_from_the_pack_with_any_changes(monkeypatch):
    role = read(monkeypatch, creature="toll-bandit", name="Gus", sheet={"coins": 77})
    assert (role.side, role.at, role.creature.name) == (Side.FOE, Point(1, 2), "Gus")
    assert role.creature.sheet.coins == 77
    assert role.creature.sheet.weapons == GAME.creature("toll-bandit").sheet.weapons


@pytest.mark.parametrize("slip", [{"hiden": True}, {"sheet": {"coin": 1}}])
def test_a_misspelt_field_is_refused(monkeypatch, slip):
    with pytest.raises(ValidationError, match="Unknown field"):
        read(monkeypatch, creature="toll-bandit", **slip)
