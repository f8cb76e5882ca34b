"""An icon is picked once, and goes wherever its character, action or condition does."""

import json

import pytest

from rules.engine.commands import AddCreatures, CreateCharacter
from rules.engine.errors import Refused
from vtt.library import copying, files


@pytest.fixture
def table(sit):
    return sit("troika")


def token(table, seat, character):
    return table.snapshot(seat)["tokens"][character.id]


def test_a_creature_arrives_with_its_icon(table):
    table.do(AddCreatures(creature="owl", x=8, y=8))
    assert token(table, table.ada, table.named("Owl"))["icon"] == "owl"


def test_a_new_character_has_the_icon_of_their_background(table):
    table.do(CreateCharacter(name="Nim", entries={"background": ["burglar"]}))
    assert table.named("Nim").icon == "robber"


def test_a_player_picks_an_icon_for_their_own_character_only(table):
    own, other = table.party[:2]
    for character in (own, other):
        table.send(table.ada, "set_value", character=character.id, path="icon", value="cat")
    assert token(table, table.ben, own)["icon"] == "cat"
    assert token(table, table.ben, other)["icon"] == other.icon
    wrong = table.send(table.ada, "set_value", character=own.id, path="icon", value="<b>")
    assert "There is no icon" in wrong.text
    table.undo(table.ada)
    assert token(table, table.ben, own)["icon"] == own.icon


def test_a_condition_of_ones_own_keeps_its_icon_on_the_next_bearer(table):
    one, other = table.party[:2]
    table.send(table.gm, "mark", characters=one.id, name="Hexed", icon="eclipse")
    for name in ("hexed", "Burning"):
        table.send(table.gm, "mark", characters=other.id, name=name)
    seen = token(table, table.ben, other)
    assert (seen["marks"], seen["mark_icons"]) == (["hexed", "Burning"], ["eclipse", "flame"])


def test_a_character_file_carries_the_icon(table):
    game, foe = table.now.game, table.named("Imp Nip")
    written = files.write(game, copying.copy_of(table.now, foe))
    assert files.read(game, written)[0].placed(foe.side).arrival().icon == "imp"
    data = json.loads(written)
    data["character"]["icon"] = "impp"
    with pytest.raises(Refused, match=r"no icon “impp”\. Did you mean “imp”"):
        files.read(game, json.dumps(data).encode())
