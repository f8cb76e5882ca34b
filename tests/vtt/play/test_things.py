"""Props, labels, stairs and traps at a real table: who is sent what, Undo, and packs."""

import json

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from tests.vtt.play.watcher import Watcher
from vtt.play import cache
from vtt.play.audiences import PUBLIC
from vtt.play.commands.scenes import RemoveScene
from vtt.play.commands.things import LinkStairs, RemoveThing, TakeStairs


@pytest.fixture
def s(sitting):
    """The party is in a bare hall, out of any fight, with Ada's hero at 2,2."""
    sitting.hall, sitting.crypt = sitting.add_scene("Hall"), sitting.add_scene("Ossuary")
    sitting.send_to(sitting.hall, *sitting.party, at=Point(2, 2))
    sitting.hero = sitting.party[0].id
    sitting.post.frames.clear()
    return sitting


def seen(s, seat, scene=None):
    return s.snapshot(seat, scene)["data"]["things"]


def sent_to_others(s):
    return json.dumps([s.frames(who) for who in (s.ada, s.ben, PUBLIC)])


def link(s, to, **fields):
    s.do(LinkStairs(scene=s.hall, x=2.5, y=2.5, to_scene=to, to_x=9.5, to_y=7.5, **fields))
    return next(iter(s.situation(s.hall).board.layers.stairs))


def place_of(s, key):
    return next((k, e.characters[key].at) for k, e in s.now.scenes.items() if key in e.characters)


def test_a_prop_is_placed_changed_moved_and_removed_with_undo(s):
    watcher, states = Watcher(s), [s.state]
    s.do(c.AddProp(icon="Wooden crate", x=5.5, y=5.5))
    key = seen(s, s.ada)[0]["id"]
    for command in (
        c.EditThing(key=key, verb="set_value", path="turn", value="45"),
        c.EditThing(key=key, verb="set_value", path="size", value="2.5"),
        c.MoveThing(key=key, x=900, y=3),
    ):
        s.do(command)
    (prop,) = seen(s, s.ada)
    expected = {"icon": "wooden-crate", "turn": 45, "width": 2.5, "x": 24, "y": 3}
    assert {name: prop[name] for name in expected} == expected
    assert "Turn in degrees" in s.get(s.gm, f"scene/{s.hall}/thing/{key}/").text
    assert s.get(s.ada, f"scene/{s.hall}/thing/{key}/").status_code == 403
    s.do(RemoveThing(key=key))
    assert seen(s, s.gm) == []
    watcher.check()
    for _ in range(5):
        s.undo()
    assert [s.state] == states
    watcher.check()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (c.AddProp(icon="barel", x=1, y=1), "Did you mean “barrel”"),
        (c.AddProp(icon="", x=1, y=1), "Choose an icon"),
        (c.AddLabel(text="  ", x=1, y=1), "text first"),
        (c.AddTrap(like="bees", x=1, y=1), "no such trap"),
        (c.MoveThing(key="gone", x=1, y=1), "no longer on the map"),
    ],
)
def test_a_mistake_is_named(sitting, command, message):
    with pytest.raises(Refused, match=message):
        sitting.do(command)


def test_secret_things_send_the_others_nothing_at_all(s):
    thumbnail = s.get(s.ada, "thumbnail/")
    s.do(c.AddProp(x=3, y=3, secret=True))
    s.do(c.AddLabel(text="Ambush", x=3, y=3, secret=True))
    stairs = link(s, s.crypt, secret=True)
    s.do(c.AddTrap(key="abc", like="pit", x=4.5, y=2.5))
    s.do(c.EditThing(key="abc", verb="add_row", path="effects", stock="harm"))
    s.do(c.MoveThing(key="abc", x=5.5, y=2.5))
    s.do(c.ArmTrap(key="abc", armed=False))
    assert "Add an effect" in s.get(s.gm, f"scene/{s.hall}/thing/abc/").text
    assert (sent_to_others(s), seen(s, s.ada), len(seen(s, s.gm))) == ("[[], [], []]", [], 4)
    assert s.get(s.ada, "thumbnail/")["ETag"] == thumbnail["ETag"]
    assert stairs not in s.tray(s.ada, s.hero)
    with pytest.raises(Refused, match="must stand on the stairs"):
        s.do(TakeStairs(character=s.hero, stairs=stairs), by=s.ada)


@pytest.mark.parametrize(
    "changes", [{"sight_range": "6", "fog": "sight"}, {"lighting": "dark"}], ids=["fog", "dark"]
)
def test_a_shown_thing_is_as_secret_as_the_ground_under_it(s, changes):
    for path, value in changes.items():
        s.do(c.SetScene(path=path, value=value))
    watcher, before = Watcher(s), sent_to_others(s)
    s.do(c.AddLabel(text="Treasury", x=20.5, y=2.5))
    s.do(c.AddTrap(key="abc", like="pit", x=21.5, y=3.5))
    s.do(c.ShowThing(key="abc", shown=True))
    assert sent_to_others(s) == before
    s.do(c.Drag(character=s.hero, path=(Point(20, 2),)), by=s.ada)
    assert [each["name"] for each in seen(s, s.ben)] == ["Pit", "Treasury"]
    assert "Treasury" in json.dumps(s.frames(PUBLIC))
    watcher.check()


def test_a_trap_waits_through_a_restart_and_only_the_gm_can_take_it_back(s):
    s.do(c.AddTrap(key="abc", x=2.5, y=8.5))
    before = s.state
    s.do(c.Drag(character=s.hero, path=(Point(2, 12),)), by=s.ada)
    cache.clear()
    s.do(Answer(prompt=s.prompts()[0].id, entries={"words": ["A click."]}))
    assert place_of(s, s.hero) == (s.hall, Point(2, 8))
    assert "A click." in s.log(s.ben)
    assert "Hidden area" not in sent_to_others(s)
    s.undo()
    assert s.state == before


def test_a_player_cannot_undo_a_walk_into_a_trap_that_rolls_nothing(s):
    s.do(c.AddTrap(like="alarm", x=2.5, y=8.5))
    s.do(c.Drag(character=s.hero, path=(Point(2, 12),)), by=s.ada)
    assert "a bell rings" in s.log(s.ben)
    assert s.undo_buttons(s.ada).undo is None


def test_stairs_take_one_character_there_and_back_and_tell_nothing_beforehand(s):
    key = link(s, s.crypt)
    tray = s.tray(s.ada, s.hero)
    assert "Go through" in tray
    assert "Go through" not in s.tray(s.ben, s.party[1].id)
    assert s.send(s.ada, "take_stairs", character=s.hero, stairs=key).status_code == 204
    assert place_of(s, s.hero) == (s.crypt, Point(9, 7))
    told = tray + json.dumps([s.frames(s.ben), s.frames(PUBLIC), s.snapshot(s.ben)])
    assert "Ossuary" not in told
    assert s.crypt not in told
    s.do(TakeStairs(character=s.hero, stairs=seen(s, s.ada)[0]["id"]), by=s.ada)
    assert place_of(s, s.hero) == (s.hall, Point(2, 2))


def test_the_whole_party_goes_one_way_into_a_trap_as_one_step(s):
    key = link(s, s.crypt, both_ways=False)
    s.do(c.AddTrap(x=9.5, y=7.5), scene=s.crypt)
    before, watcher = s.state, Watcher(s)
    s.do(TakeStairs(character=s.hero, stairs=key, party=True), by=s.ada)
    assert (s.scene, s.now.on_air, seen(s, s.ben)) == (s.crypt, s.crypt, [])
    assert not s.situation(s.hall).party
    s.do(Answer(prompt=s.prompts()[0].id))
    watcher.check()
    s.undo()
    assert s.state == before


def test_stairs_lead_across_a_scene_and_to_a_picture(s):
    s.do(TakeStairs(character=s.hero, stairs=link(s, s.hall)), by=s.ada)
    assert place_of(s, s.hero) == (s.hall, Point(9, 7))
    inn = s.add_scene("Inn", picture=True)
    s.do(LinkStairs(scene=s.hall, x=9.5, y=7.5, to_scene=inn, to_x=0, to_y=0))
    s.do(TakeStairs(character=s.hero, stairs=seen(s, s.ada)[-1]["id"]), by=s.ada)
    assert place_of(s, s.hero)[0] == inn
    assert "Go through" in s.tray(s.ada, s.hero)


def test_in_a_fight_a_player_goes_alone_and_on_their_turn(sit):
    s = sit("open_adventure")
    s.hall, crypt = s.scene, s.add_scene()
    while not (acting := [each for each in s.party[:2] if s.situation().may_act(each)]):
        s.do(c.EndTurn())
    (seat, hero), (other, waiting) = sorted(
        zip((s.ada, s.ben), s.party, strict=False), key=lambda pair: pair[1].id != acting[0].id
    )
    key = link(s, crypt)
    for each in (hero, waiting):
        s.do(c.Place(character=each.id, at=Point(2, 2)))
    with pytest.raises(Refused, match="turn"):
        s.do(TakeStairs(character=waiting.id, stairs=key), by=other)
    with pytest.raises(Refused, match="by themselves"):
        s.do(TakeStairs(character=hero.id, stairs=key, party=True), by=seat)
    s.do(TakeStairs(character=hero.id, stairs=key), by=seat)
    assert place_of(s, hero.id)[0] == crypt
    assert s.situation(s.hall).active.id != hero.id
    s.do(TakeStairs(character=waiting.id, stairs=key, party=True))
    assert not s.situation(s.hall).in_fight


def test_stairs_go_with_their_other_end_and_close_with_their_scene(s):
    key = link(s, s.crypt)
    s.do(RemoveThing(key=key))
    assert seen(s, s.gm, s.crypt) == []
    s.undo()
    assert len(seen(s, s.gm, s.crypt)) == 1
    s.do(RemoveScene(key=s.crypt))
    assert "Go through" not in s.tray(s.ada, s.hero)
    assert "leads nowhere" in s.get(s.gm, f"scene/{s.hall}/thing/{key}/").text
