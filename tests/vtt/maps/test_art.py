"""Who may fetch which maps and portraits."""

import pytest
from django.http import Http404
from PIL import Image

from rules.engine import commands as c
from rules.engine.grids import Point
from tests.vtt.maps.looking import map_path
from tests.vtt.maps.making import encoded, small_rooms, upload
from vtt.maps import art
from vtt.play import history
from vtt.play.commands.scenes import PutOnAir
from vtt.play.models import Commit


def revision():
    return Commit.objects.latest("revision").revision


def aired(sitting, path, by_revision):
    try:
        return art.respond(sitting.table.id, path.removeprefix("art/"), up_to_revision=by_revision)
    except Http404:
        return None


def paint(sitting, character):
    face = encoded(Image.new("RGB", (9, 9)))
    upload(sitting, "face.png", face, purpose="portrait", target=character.id)
    return f"art/portrait/{sitting.named(character.name).portrait}.webp"


@pytest.fixture
def cellar(sitting):
    """A scene that is not on air, with a foe on it. Gives its key, and the paths of its art."""
    scene = upload(sitting, "rooms.dd2vtt", small_rooms()).result["scene"]
    sitting.do(c.SetScene(path="fog", value="off"), scene=scene)
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Zzyzx"), scene=scene)
    drawn = map_path(sitting, sitting.gm, scene)
    return scene, [drawn, f"{drawn}0-0-0.webp", paint(sitting, sitting.named("Zzyzx"))]


def test_a_player_fetches_only_from_scenes_where_they_have_someone(sitting, cellar):
    (scene, paths), home, hero = cellar, sitting.scene, sitting.party[0]
    at_home = [map_path(sitting), paint(sitting, sitting.party[1])]

    def statuses(seat, paths):
        return {sitting.get(seat, path).status_code for path in paths}

    assert (statuses(sitting.ada, at_home), statuses(sitting.ada, paths)) == ({200}, {404})
    sitting.send_to(scene, hero)
    assert (statuses(sitting.ada, at_home), statuses(sitting.ada, paths)) == ({404}, {200})
    assert (statuses(sitting.ben, at_home), statuses(sitting.ben, paths)) == ({200}, {404})
    sitting.send_to("", hero)
    assert statuses(sitting.ada, at_home + paths) == {404}
    sitting.send_to(home, hero)
    assert (statuses(sitting.ada, at_home), statuses(sitting.ada, paths)) == ({200}, {404})
    assert statuses(sitting.gm, at_home + paths) == {200}


def test_spectators_fetch_from_a_scene_only_once_it_is_on_air(sitting, cellar):
    scene, paths = cellar
    sitting.send_to(scene, sitting.party[0], at=Point(1, 1))
    before = revision()
    assert not any(aired(sitting, path, before) for path in paths)
    sitting.do(PutOnAir(key=scene))
    assert all(aired(sitting, path, revision()) for path in paths)
    assert not any(aired(sitting, path, before) for path in paths)


def test_spectators_never_get_a_scene_as_it_was_while_off_the_air(sitting, cellar):
    (scene, (unfogged, *_)), home = cellar, sitting.scene
    sitting.do(c.PaintFog(reveal=False, brush="everything"), scene=scene)
    for key in (scene, home):
        sitting.do(PutOnAir(key=key))
    sitting.do(c.PaintFog(reveal=True, brush="stroke", points=((8, 2),)), scene=scene)
    for path in (unfogged, map_path(sitting, sitting.gm, scene)):
        assert not aired(sitting, path, revision())


def test_a_replay_across_a_switch_can_fetch_the_map_of_every_revision(sitting, cellar):
    (scene, _), home = cellar, sitting.scene
    for n, key in enumerate((scene, home, scene)):
        sitting.do(PutOnAir(key=key))
        for each in (scene, home):
            sitting.do(c.Sketch(points=((1, n), (2, n))), scene=each)
    shown = set()
    for moment in range(1, revision() + 1):
        seen = history.seen_at(sitting.table.id, moment).scene
        path = f"explored/{seen.explored}/"
        then = aired(sitting, path, moment).content
        assert then == aired(sitting, path, revision()).content
        shown.add((seen.id, then.count(b'"colour"')))
    assert shown == {(home, 0), (home, 1), (home, 2), *((scene, lines) for lines in range(4))}
