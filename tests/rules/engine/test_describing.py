import pytest

from rules.engine.effects import language as e
from rules.engine.effects.describing import describe
from rules.engine.effects.language import Aim, At, Cost, Outcome, Script, Trigger, Who
from rules.games import GAMES

CURSE = e.GiveCondition(name="Cursed", lasts="rounds", count="3")
SAVE = e.CallForATest(roll=e.DiceRoll("d6", "4"), failed=(CURSE,))


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (Script(), ""),
        (
            Script(outcomes=(Outcome("success", (SAVE,)),)),
            "On a hit: the target rolls d6 for 4 or more; if failed, Cursed for 3 rounds.",
        ),
        (
            Script(effects=(SAVE, e.Push("-2"))),
            "The target rolls d6 for 4 or more (if failed, Cursed for 3 rounds), "
            "then the target is pulled 2 squares.",
        ),
        (
            Script(trigger=Trigger.ATTACKED, cost=Cost(uses=1), effects=(e.CancelTheAct(),)),
            "When I am attacked. Cost: 1 use each round. What set it off is cancelled.",
        ),
        (
            Script(
                aim=Aim(At.AREA, "6", radius="2"),
                effects=(e.EndCondition(name="Wet", who=Who.ACTOR),),
            ),
            "Aimed at everyone in an area of radius 2 within 6 squares. "
            "The actor is no longer Wet.",
        ),
    ],
)
def test_a_script_reads_as_sentences(table, script, words):
    assert describe(table.game, script, attack=True) == words


def test_only_the_gm_reads_of_a_secret(table):
    script = Script(
        effects=(e.GiveCondition(name="Doomed", secret=True), e.Tell("Hm", for_gm=True))
    )
    assert describe(table.game, script) == "The target is secretly Doomed, then the log says “Hm”."
    assert describe(table.game, script, to_gm=False) == ""


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_script_with_effects_in_a_catalogue_has_words(game):
    scripts = [each.script for each in game.actions if any(each.script.every_effect())]
    assert all(describe(game, script) for script in (*scripts, Script(effects=(SAVE,))))
