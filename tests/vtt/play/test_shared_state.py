"""Changes to what all scenes share: custom actions, and World Saga's clock."""

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from rules.engine.state import Side
from tests.vtt.play.watcher import Watcher
from vtt.play.commands.characters import DeleteAction

OWN = "own_000000000001"


@pytest.fixture
def saga(sit):
    """Nobody is fighting, and Ben's character is in the cellar."""
    sitting = sit("world_saga")
    sitting.do(c.EndFight())
    sitting.home, sitting.cellar = sitting.scene, sitting.add_scene()
    sitting.hero, sitting.scout = sitting.party[:2]
    sitting.send_to(sitting.cellar, sitting.scout)
    return sitting


@pytest.fixture
def readied(saga):
    saga.do(c.CopyAction(key=OWN, original="strike", name="Haymaker"))
    saga.do(c.AddCreatures(creature=saga.now.game.bestiary[0].name), scene=saga.cellar)
    saga.do(c.StartFight(), scene=saga.cellar)
    ready(saga)
    return saga


def ready(saga):
    entries = {"when": ["called"], "response": [OWN], "words": ["When it moves"]}
    saga.do(c.Take(character=saga.scout.id, action="ready", entries=entries, overrule=True))
    assert saga.named(saga.scout.name).readied.response == OWN


def test_deleting_an_action_stands_down_whoever_readied_it_on_another_scene(readied):
    before, watcher = readied.state, Watcher(readied, readied.cellar)
    assert readied.send(readied.gm, "delete_action", on=readied.home, key=OWN).status_code == 204
    watcher.check()
    assert readied.named(readied.scout.name).readied is None
    assert ["stands down" in readied.log(seat) for seat in readied.seats] == [True, False, True]
    tray = readied.get(readied.ben, f"character/{readied.scout.id}/actions/")
    assert (tray.status_code, "Haymaker" in tray.text) == (200, False)

    readied.undo(scene=readied.home)
    watcher.check()
    assert readied.state == before


def test_undo_on_the_other_scene_never_readies_an_action_that_is_gone(readied):
    readied.do(c.StandDown(character=readied.scout.id))
    readied.do(DeleteAction(key=OWN), scene=readied.home)
    with pytest.raises(Refused, match="readied"):
        readied.undo(scene=readied.cellar, force=True)
    assert readied.named(readied.scout.name).readied is None


def test_an_action_is_not_unmade_while_someone_on_another_scene_has_it_readied(readied):
    """As a foe they are on a scene that holds none of the party, which an Undo does not load."""
    readied.do(c.SetSide(characters=(readied.scout.id,), side=Side.FOE))
    ready(readied)
    with pytest.raises(Refused, match="readied"):
        readied.undo(scene=readied.home, force=True)
    assert OWN in readied.situation(readied.cellar).actions


def next_day(saga):
    saga.do(c.Operate(control="next_day"), scene=saga.home)
    while prompts := saga.prompts(saga.home):
        saga.do(Answer(prompt=prompts[0].id))


def injure(saga, character):
    saga.do(c.AddRow(character=character.id, path="sheet.injuries"))
    (injury,) = saga.named(character.name).sheet.injuries
    saga.do(c.SetValue(character=character.id, path=f"sheet.injuries.{injury.id}.left", value="3"))


def test_a_day_passes_once_for_both_halves_of_the_party(saga):
    for character in (saga.hero, saga.scout):
        injure(saga, character)
    day, watcher = saga.now.shared.world.day, Watcher(saga, saga.cellar)
    next_day(saga)
    watcher.check()
    world = saga.now.shared.world
    assert world.day == day + 1
    assert [saga.named(c.name).sheet.injuries[0].left for c in (saga.hero, saga.scout)] == [2, 2]
    assert [saga.log(seat).count(f"{world.time}.") for seat in (saga.ada, saga.ben)] == [1, 1]


@pytest.mark.parametrize("where", ["home", "cellar"])
def test_the_day_is_undone_and_redone_on_both_scenes_from_either(saga, where):
    injure(saga, saga.scout)
    before, watcher = saga.state, Watcher(saga, saga.cellar)
    next_day(saga)
    after = saga.state
    saga.undo(scene=getattr(saga, where))
    watcher.check()
    assert saga.state == before != after
    saga.redo(scene=getattr(saga, where))
    watcher.check()
    assert saga.state == after


def test_the_day_is_not_undone_while_the_other_scene_has_built_on_it(saga):
    injure(saga, saga.scout)
    before = saga.state
    next_day(saga)
    saga.do(c.Adjust(characters=(saga.scout.id,), change=-1))
    with pytest.raises(Refused, match="Undo it there first"):
        saga.undo(scene=saga.home)
    saga.undo(scene=saga.cellar)
    saga.undo(scene=saga.home)
    assert saga.state == before
