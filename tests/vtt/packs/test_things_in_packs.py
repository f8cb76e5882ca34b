from rules.engine import commands as c
from rules.engine.grids import Point
from tests.vtt.packs.test_adventures import download, scene_named
from tests.vtt.packs.test_pack_files import load
from tests.vtt.play.test_things import link, place_of, seen
from vtt.play.commands.scenes import RemoveScene
from vtt.play.commands.things import TakeStairs


def test_a_pack_carries_things_and_its_stairs_keep_their_link_at_each_load(sit):
    here, there = sit("troika"), sit("troika")
    here.hall, crypt = here.add_scene("Hall"), here.add_scene("Ossuary")
    key = link(here, crypt)
    here.do(c.AddLabel(text="Мертвецкая", x=3, y=3, secret=True), scene=here.hall)
    here.do(c.AddTrap(like="darts", x=5, y=5, columns=2, rows=4), scene=here.hall)
    file, home, hero = download(here, scene=[here.hall, crypt]), there.scene, there.party[0]
    for _ in range(2):
        assert "2 scenes" in load(there, file).message
        kept = there.now.index.scenes
        hall, far = (next(k for k in kept if kept[k] == name) for name in ("Hall", "Ossuary"))
        assert seen(there, there.gm, hall) == seen(here, here.gm, here.hall)
        assert there.situation(hall).board.zones == scene_named(here, "Hall").board.zones
        there.send_to(hall, hero, at=Point(2, 2))
        there.do(TakeStairs(character=hero.id, stairs=key), by=there.ada)
        assert place_of(there, hero.id) == (far, Point(9, 7))
        there.send_to(home, hero)
        for scene in (hall, far):
            there.do(RemoveScene(key=scene))
