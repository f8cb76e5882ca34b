"""Whatever a file holds, its reader gives something usable or refuses it, and never crashes."""

import json
from base64 import b64encode
from tempfile import TemporaryFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from rules.engine import shapes
from rules.engine.errors import Refused
from rules.games import GAMES
from tests.rules.games.troika.test_foundry import export, owned
from tests.vtt.mangling import mangled, spliced
from tests.vtt.maps.making import encoded, two_rooms
from vtt.library import files
from vtt.library.portable import Portable
from vtt.maps import pictures, reading

pytestmark = pytest.mark.sweep

PICTURE = Image.radial_gradient("L").resize((48, 24)).convert("RGB")
thorough = settings(max_examples=200)


def read_map(data, name):
    try:
        with TemporaryFile() as file:
            file.write(data)
            found = reading.read(file, name)
            pixels = pictures.decode(found.picture).size if found.picture else None
    except Refused:
        return
    assert all(1 <= reading.whole_squares(n) <= reading.MAX_SIDE for n in found.grid(name, pixels))
    shapes.segments(shapes.read(found.walls))


def read_character(game, data):
    try:
        character, _ = files.read(game, data)
    except Refused:
        return
    again, _ = files.read(game, files.write(game, character))
    assert again.stored() == character.stored()


@thorough
@given(mangled(two_rooms() | {"image": b64encode(encoded(PICTURE)).decode()}))
def test_a_mangled_universal_map_is_read_or_refused(data):
    read_map(data, "rooms.dd2vtt")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@thorough
@given(data=st.data())
def test_a_mangled_picture_is_read_or_refused(kind, data):
    read_map(data.draw(spliced(encoded(PICTURE, kind))), f"yard.{kind}")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@thorough
@given(data=st.data())
def test_a_mangled_character_file_is_refused_or_can_be_saved_again(game, data):
    hero = game.samples[0].cast[0].creature
    file = files.write(game, Portable(name=hero.name, sheet=hero.sheet, player_notes="Owes 5"))
    read_character(game, data.draw(mangled(json.loads(file))))


ACTOR = export(
    owned("Sneak", "skill", rank=2, modifier=1),
    owned("Jolt", "spell", rank=1, castingCost=2),
    owned("Sword", "gear", row=(4, 6, 6, 6, 6, 8, 10), quantity=1, equipped=True),
    monies="12 silver pence",
    provisions={"p1": True},
    notes="<p>Salt</p>",
)


@thorough
@given(mangled(json.loads(ACTOR)))
def test_a_mangled_foundry_actor_is_refused_or_can_be_saved_again(data):
    read_character(GAMES["troika"], data)
