"""Rules go by keys and ids, whatever things are called and wherever they are listed."""

from rules.engine.commands import Mark, MoveRow, SetValue
from rules.games.break_rpg import GAME
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.repeats import Ploy
from rules.games.break_rpg.sheet import Effect
from tests.rules.games.break_rpg.support import known, sheet


def test_relabelled_conditions_keep_their_rules(duel, monkeypatch):
    duel.take("ann", "combat_trick")
    duel.answer(None, "works")
    for each in (*Status, *Effect, *Ploy):
        monkeypatch.setattr(each, "label", each.label[::-1])
    duel.game = type(GAME)()
    duel.end_turn()
    assert duel.why_not("orc", "attack") == "enorP"
    duel.end_turn()
    assert "Diminishing Returns" in duel.odds("ann", "combat_trick")["Roll twice"]
    duel.do(Mark(characters=("orc",), name="dloc tuo"))
    assert GAME.is_down(duel["orc"])


def test_concentration_follows_a_spell_that_is_renamed_and_moved(duel):
    ann = duel.add("Ann", sheet(abilities=known("Ember Dart", "Glare"), mana=3), (5, 5))
    dart, glare = (each.id for each in ann.sheet.abilities)
    duel.take("ann", "concentrate", ability=dart)
    duel.do(SetValue(character="ann", path=f"sheet.abilities.{dart}.name", value="Glare"))
    duel.do(MoveRow(character="ann", path="sheet.abilities", row=dart, to=glare))
    duel.end_turn()
    duel.answer("ann", "cast")
    assert (duel.hearts("orc"), duel["orc"].conditions) == (2, [])
