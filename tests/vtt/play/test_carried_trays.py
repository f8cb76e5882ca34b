"""A tray that is carried along from update to update equals one that is drawn afresh."""

from contextlib import suppress
from random import Random

import pytest

from rules.engine import commands as c
from rules.engine.changes import plain
from rules.engine.commands.arriving import Arrival, Bring
from rules.engine.effects.language import Meets, Script, Trigger
from rules.engine.errors import Refused
from rules.engine.state import CustomAction
from rules.games import GAMES
from tests.rules.random_play import any_request
from tests.vtt.play.test_tray import turn_of
from tests.vtt.play.watcher import Watcher
from vtt.play.writing import changing

OWN = "own_000000000001"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_tray_goes_stale_in_random_play(sit, game):
    sitting, random = sit(game), Random(1)
    watcher = Watcher(sitting)
    for _ in range(30):
        with suppress(Refused):
            sitting.do(any_request(sitting.situation(), sitting.prompts(), random))
        watcher.check_trays()


def test_a_readied_action_names_the_watched_foe_as_it_is_now(sit):
    sitting = sit("break_rpg")
    hero, foe = sitting.party[0], sitting.foes[0]
    turn_of(sitting, hero)
    entries = {"when": ["acts"], "response": ["defend"], "watched": [foe.id]}
    sitting.do(c.Take(character=hero.id, action="react", entries=entries))
    watcher = Watcher(sitting)
    watcher.check_trays()
    sitting.do(c.SetValue(character=foe.id, path="name", value="Gerald"))
    watcher.check_trays()
    assert "when Gerald acts" in sitting.tray(sitting.ada, hero.id)


def test_a_reaction_comes_into_the_tray_when_a_foe_meets_its_requirement(sit):
    sitting = sit("world_saga")
    hero, foe = sitting.party[0], sitting.foes[0]
    script = Script(trigger=Trigger.ATTACKED, needs=(Meets(rule="engaged"),))
    riposte = CustomAction(id=OWN, base="blank", changes={"name": "Jab", "script": plain(script)})
    bearer = Arrival(name="Tutor", sheet=plain(foe.sheet), own_actions=(riposte,))
    with changing(sitting.table.id) as draft:
        draft.run(Bring(arrivals=(bearer,)))
    sitting.do(c.GiveAction(character=hero.id, key=OWN, given=True))
    turn_of(sitting, foe)
    watcher = Watcher(sitting)
    watcher.check_trays()
    assert "Jab" not in sitting.tray(sitting.ada, hero.id)
    sitting.do(c.Place(character=foe.id, at=hero.at.shifted(1, 0)))
    watcher.check_trays()
    assert "Jab" in sitting.tray(sitting.ada, hero.id)
