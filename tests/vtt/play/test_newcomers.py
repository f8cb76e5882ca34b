"""Where newcomers are placed, and what the players learn of them."""

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Door
from rules.engine.state import Side
from vtt.library.commands.encounters import DropEncounter, SaveEncounter
from vtt.library.models import Encounter
from vtt.play.audiences import PUBLIC
from vtt.play.commands.characters import CreateCharacter

ROOMS = "MULTILINESTRING ((6 2, 22 2, 22 7, 6 7, 6 2), (12 2, 12 4), (12 5, 12 7))"
WEST, EAST = Point(8, 4), Point(20, 3)


@pytest.fixture
def sitting(sit):
    return sit("troika", sample=None)


@pytest.fixture
def cave(sitting):
    """Two rooms with a shut door between them, in solid rock."""
    cave = sitting.add_scene()
    door = Door(start=Point(12, 4), end=Point(12, 5))
    sitting.do(c.LayOutMap(walls=ROOMS, doors=(door,)), scene=cave)
    return cave


def add(sitting, scene, name, **fields):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name=name, **fields), scene=scene)


def make(sitting, name, seat=None):
    sitting.do(CreateCharacter(name=name), seat or sitting.ada)
    return sitting.named(name)


def test_a_character_is_made_where_the_gm_brought_the_party_of_an_empty_table(sitting, cave):
    sitting.send_to(cave, at=WEST)
    assert make(sitting, "Ann").at == WEST
    assert sitting.scene == cave
    with pytest.raises(Refused, match="Choose who"):
        sitting.send_to(cave, at=EAST)


def test_someone_sent_to_an_empty_scene_arrives_where_the_party_last_did(sitting, cave):
    first, ann = sitting.scene, make(sitting, "Ann")
    sitting.send_to(cave, ann, at=EAST)
    sitting.send_to(first, ann)
    sitting.send_to(cave, ann)
    assert sitting.named("Ann").at == EAST


def test_with_no_square_chosen_nobody_arrives_in_the_rock(sitting, cave):
    sitting.send_to(cave, make(sitting, "Ann"))
    add(sitting, cave, "Ghoul", count=3)
    for each in sitting.situation(cave).present:
        assert 6 <= each.at.x < 22
        assert 2 <= each.at.y < 7


def test_nobody_arrives_on_a_wall_that_encloses_nothing(sitting):
    field = sitting.add_scene()
    sitting.do(c.DrawWall(points=((2.5, 4), (2.5, 12))), scene=field)
    sitting.send_to(field, make(sitting, "Ann"))
    assert sitting.named("Ann").at.x in (1, 3)


def test_nobody_arrives_in_a_strip_along_a_hall_that_has_no_doors(sitting):
    """The strip is west of x = 4, and the hall is open to the south."""
    hall = sitting.add_scene()
    walls = "MULTILINESTRING ((0 2, 4 1, 22 1, 22 15), (4 1, 4 13))"
    sitting.do(c.LayOutMap(walls=walls, doors=()), scene=hall)
    sitting.send_to(hall, make(sitting, "Ann"))
    assert sitting.named("Ann").at.x > 4


def test_allies_arrive_beside_the_party_and_show_it_nothing_more(sitting, cave):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    add(sitting, cave, "Ghoul")
    explored = sitting.snapshot(sitting.ada)["data"]["scene"]["explored"]
    add(sitting, cave, "Hound", side=Side.PARTY)
    make(sitting, "Bo", sitting.ben)
    board = sitting.situation(cave).board
    assert all(board.adjacent(sitting.named(name), WEST) for name in ("Hound", "Bo"))
    seen = sitting.snapshot(sitting.ada)
    assert {token["name"] for token in seen["tokens"].values()} == {"Ann", "Bo", "Hound"}
    assert seen["data"]["scene"]["explored"] == explored


@pytest.mark.parametrize("meeting", ["it comes", "the party goes", "it is revealed"])
def test_the_sixth_of_six_ghouls_is_ghoul_if_it_is_met_first(sitting, cave, meeting):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    add(sitting, cave, "Ghoul", count=6)
    sixth = sitting.named("Ghoul 6").id
    if meeting == "the party goes":
        sitting.do(c.SetScene(path="sight_range", value="1"), scene=cave)
        sitting.do(c.Place(character=sixth, at=Point(11, 2)))
        sitting.do(c.Drag(character=sitting.named("Ann").id, path=(Point(10, 3),)), sitting.ada)
    elif meeting == "it comes":
        sitting.do(c.Place(character=sixth, at=Point(11, 2)))
    else:
        sitting.do(c.Hide(characters=(sixth,), hidden=True))
        sitting.do(c.Place(character=sixth, at=Point(11, 2)))
        sitting.do(c.Hide(characters=(sixth,), hidden=False))
    assert sitting.snapshot(sitting.ada)["tokens"][sixth]["name"] == "Ghoul"
    assert all("Ghoul 6" not in str(sitting.frames(who)) for who in (sitting.ada, PUBLIC))
    assert len({foe.name for foe in sitting.foes}) == 6


@pytest.mark.parametrize("way", ["from staging", "after removals", "from an encounter"])
def test_the_sixth_ghoul_is_ghoul_though_the_first_is_not_there(sitting, cave, way):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    add(sitting, sitting.add_scene() if way == "from staging" else cave, "Ghoul", count=6)
    if way != "from staging":
        sitting.do(c.Remove(characters=(sitting.named("Ghoul").id, sitting.named("Ghoul 2").id)))
    if way == "from an encounter":
        sitting.do(SaveEncounter(name="Crypt", clear=True), scene=cave)
        sitting.do(DropEncounter(key=Encounter.objects.get().key), scene=cave)
    sixth = sitting.named("Ghoul 6")
    sitting.send_to(cave, sixth, at=WEST)
    assert sitting.snapshot(sitting.ada)["tokens"][sixth.id]["name"] == "Ghoul"
    assert "Ghoul 6" not in str(sitting.frames(sitting.ada))


def test_a_number_that_the_gm_typed_stays(sitting, cave):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    add(sitting, cave, "Prisoner", count=2)
    add(sitting, cave, "Prisoner 24")
    sitting.do(c.SetValue(character=sitting.named("Prisoner 2").id, path="name", value="Cell 9"))
    sitting.send_to(cave, sitting.named("Prisoner 24"), sitting.named("Cell 9"), at=WEST)
    seen = {token["name"] for token in sitting.snapshot(sitting.ada)["tokens"].values()}
    assert seen == {"Ann", "Prisoner 24", "Cell 9"}


def test_a_ghoul_that_was_met_keeps_its_name_in_the_dark(sitting, cave):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    add(sitting, cave, "Ghoul", count=6)
    first, second = sitting.named("Ghoul 6").id, sitting.named("Ghoul 4").id
    for key, at in ((first, Point(11, 2)), (first, EAST), (second, Point(11, 2))):
        sitting.do(c.Place(character=key, at=at))
    assert (sitting.named("Ghoul").id, sitting.named("Ghoul 2").id) == (first, second)


@pytest.mark.parametrize("path", ["columns", "rows"])
def test_a_slip_in_the_size_of_a_scene_moves_nobody(sitting, cave, path):
    sitting.send_to(cave, make(sitting, "Ann"), at=WEST)
    with pytest.raises(Refused, match="would leave Ann off the board"):
        sitting.do(c.SetScene(path=path, value="4"), scene=cave)
    for value in ("48", "9"):
        sitting.do(c.SetScene(path=path, value=value), scene=cave)
    assert sitting.named("Ann").at == WEST
