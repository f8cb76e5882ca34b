"""World Saga's sample journey, as each audience gets it."""

import pytest

from rules.engine.commands import Operate, Place, PlotRoute, SetScene, SetValue, ShowAs, Take
from rules.engine.regions import place_of
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.campaign.keeping import at, command, import_on_host
from tests.vtt.journal.writing import read
from tests.vtt.maps.conftest import storage  # noqa: F401
from tests.vtt.packs.test_adventures import download, scene_named
from tests.vtt.packs.test_pack_files import load
from tests.vtt.sitting import Replica
from vtt.journal.models import Page
from vtt.journal.samples import pin_notes
from vtt.play import history
from vtt.play.audiences import PUBLIC

HOME, STONE = place_of((1, 4)), place_of((5, 4))


@pytest.fixture
def fen(sit):
    sitting = sit("world_saga", 1)
    pin_notes(sitting.table, GAMES["world_saga"].samples[1].region)
    sitting.do(SetValue(path="options.real_dice", value="on"))
    sitting.do(SetValue(path="house.travel.rest_unasked", value=""))
    return sitting


def marker(sitting):
    return sitting.situation().board.marker


def set_out(sitting, control="next_day"):
    sitting.do(Take(character=sitting.named("Granny Osk").id, action="guide"))
    sitting.do(Operate(control=control))


def roll(sitting, face):
    (prompt,) = sitting.prompts()
    question = prompt.question
    entries = {question.inputs[0].name: [str(face)]}
    sitting.do(Answer(prompt=prompt.id, choice=question.options[0].value, entries=entries))


def on_air(sitting):
    return history.seen_at(sitting.table.id, sitting.now.revision).scene


def pins(sitting):
    return sitting.get(sitting.ada, f"journal/pins/{sitting.scene}/").text


def terrain(sitting):
    """The kinds on the one map that both players and spectators are served."""
    key = sitting.snapshot(sitting.ada)["data"]["scene"]["explored"]
    assert key == on_air(sitting).explored
    drawn = sitting.get(sitting.ada, f"art/explored/{key}/").json()
    return {each["kind"] for each in drawn["terrain"]}


def test_a_hex_and_its_note_are_secret_until_reached_and_again_after_undo(fen):
    stone = Page.objects.get(name="The Leaning Stone").key
    screen, before = Replica(fen, fen.ada), fen.state
    set_out(fen)
    roll(fen, 5)
    assert marker(fen).at == place_of((3, 4))
    assert "Leaning Stone" not in pins(fen)
    assert read(fen, fen.ada, stone).status_code == 404

    roll(fen, 5)
    assert marker(fen).at == STONE
    assert "Leaning Stone" in pins(fen)
    assert "waymark" in read(fen, fen.ada, stone).text
    screen.assert_true_to_the_table()
    assert "Drowned Chapel" not in pins(fen)
    assert "plains" in terrain(fen)
    assert "marsh" not in terrain(fen)
    assert "travels 2 hexes: plains" in fen.log(PUBLIC)

    fen.undo(force=True)
    fen.undo(force=True)
    assert (fen.state, read(fen, fen.ada, stone).status_code) == (before, 404)
    screen.assert_true_to_the_table()


def test_a_player_plots_the_route_and_can_take_that_back(fen):
    planned, goal = marker(fen).route, place_of((2, 6))
    fen.do(PlotRoute(character=fen.party[0].id, through=(goal,), afresh=True), by=fen.ada)
    journey = on_air(fen).journey
    assert (journey.route[-1], journey.summary) == (goal, "2 hexes, 12 mi: 1 Period")
    fen.undo(fen.ada)
    assert marker(fen).route == planned


def test_a_journey_goes_on_from_an_archive_made_between_two_rolls(fen, tmp_path):
    set_out(fen)
    roll(fen, 5)
    command("export_table", fen.table.id, tmp_path / "a.zip")
    moved = at(fen, import_on_host(tmp_path / "a.zip"))
    assert moved.state == fen.state
    roll(moved, 5)
    assert marker(moved).at == STONE


def test_a_region_map_travels_in_a_pack(fen, sit):
    there = sit("world_saga")
    load(there, download(fen, scene=fen.scene))
    old, new = fen.situation().board, scene_named(there, "Across the Long Fen").board
    assert (new.scale, new.kind, new.layers.terrain) == (old.scale, old.kind, old.layers.terrain)
    there.send_to(new.id, *there.party)
    assert {each.at for each in there.situation(new.id).party} == {HOME}
    assert there.situation(new.id).board.marker.route == old.marker.route
    assert there.situation(new.id).local == fen.situation().local


def test_a_prepared_map_is_under_fog_from_the_moment_that_the_party_arrives(fen):
    wilds = fen.add_scene("The wilds")
    for path, value in (("kind", "hex"), ("scale.long_unit", "km")):
        fen.do(SetScene(path=path, value=value), scene=wilds)
    fen.send_to(wilds, *fen.party)
    scene = fen.snapshot(fen.ada)["data"]["scene"]
    assert (scene["fog"], scene["long_unit"], scene["journey"]["route"]) == ("by_hand", "km", [])
    assert len({each.at for each in fen.situation(wilds).party}) == 1


def test_unreached_notes_stay_secret_while_the_map_is_shown_as_a_picture(fen):
    stone, before = Page.objects.get(name="The Leaning Stone").key, fen.situation().board.layers
    fen.do(ShowAs(picture=True))
    assert "Heron Ford" in pins(fen)
    assert "Leaning Stone" not in pins(fen)
    assert read(fen, fen.ada, stone).status_code == 404
    fen.do(ShowAs(picture=False))
    assert fen.situation().board.layers.pins == before.pins


def test_in_the_dark_a_hex_that_is_passed_through_is_remembered(fen):
    fen.do(SetScene(path="lighting", value="dark"))
    fen.do(PlotRoute(through=(STONE, place_of((5, 1))), afresh=True))
    fen.do(Place(character=fen.party[0].id, at=place_of((3, 4))))
    fen.do(SetValue(path="house.travel.pace", value="9"))
    set_out(fen, "next_period")
    roll(fen, 5)
    assert marker(fen).at == place_of((5, 1))
    assert "Leaning Stone" in pins(fen)
