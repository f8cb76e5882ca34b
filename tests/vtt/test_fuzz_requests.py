"""Whatever a command or a request holds, it is carried out or refused, and never crashes."""

from contextlib import suppress
from itertools import product
from random import Random
from uuid import UUID

import msgspec
import pytest

from rules.engine.errors import Refused
from tests.vtt import routes
from tests.vtt.mangling import AWKWARD
from tests.vtt.routes import EVERY_COMMAND, URLS, as_form, example, stocked  # noqa: F401
from vtt.play import cache
from vtt.play.commands.reading import from_data
from vtt.play.commands.scenes import RemoveScene
from vtt.play.models import OFF_SCENE

pytestmark = pytest.mark.sweep

ODD_SCENES = ["", " ", "nowhere", "\x00", "Ægir", "../", "a" * 5000, "None"]
# Neither a form nor the socket's decoder lets a lone surrogate through.
ODD_VALUES = [*(each for each in AWKWARD if each != "\ud800"), None, True, [], [[]], {}, "x" * 300]
NOT_FOUND = {
    "sign_in": (302, 404),  # Whoever is signed in goes to the lobby.
    "invitation": (403, 404),
    "line": (200, 404),  # There are no earlier lines.
    "step": (200, 404),  # The preview says that it has been undone.
    "encounter": (422, 404),
}


@pytest.fixture
def table(stocked):  # noqa: F811
    """Ben's character is on a second scene, a foe is on none, and a third scene is removed."""
    cellar, removed = stocked.add_scene(), stocked.add_scene("Removed")
    stocked.characters = [each.id for each in (*stocked.party[:2], *stocked.foes[:2])]
    stocked.send_to(cellar, stocked.party[1])
    stocked.send_to(OFF_SCENE, stocked.foes[0])
    stocked.do(RemoveScene(key=removed))
    stocked.scenes = [stocked.scene, cellar, removed, *ODD_SCENES]
    return stocked


def variations(table, kind, random):
    """A well-formed command about each character, then each field in turn with odd values."""
    for about in table.characters:
        yield msgspec.to_builtins(example(kind, about))
    for field in kind.__struct_fields__:
        for value in ("\x00", *random.sample([*ODD_VALUES, *table.scenes], 3)):
            fields = msgspec.to_builtins(example(kind, random.choice(table.characters)))
            is_list = isinstance(fields[field], list | tuple)
            yield fields | {field: [value] if is_list else value}


def give(table, key, fields, random):
    """As a form or as a socket would, from either seat and any scene."""
    seat = random.choice([table.gm, table.gm, table.gm, table.ada])
    scene = random.choice(table.scenes if random.random() < 0.3 else table.scenes[:2])
    if as_form(example(EVERY_COMMAND[key], "")) is not None and random.random() < 0.5:
        form = {name: v for name, v in fields.items() if v not in (None, [None], {})}
        response = routes.post_command(table, seat, key, form, scene)
        assert response.status_code in (204, 403, 409, 412, 422)
        assert response.status_code != 403 or seat is not table.gm, form
    else:
        with suppress(Refused):
            table.do(from_data(key, fields), by=seat, scene=scene)


def test_every_command_with_odd_fields_is_carried_out_or_refused(table, subtests):
    routes.client_of(table, table.gm)  # Signs in now, or the first rollback would sign the GM out.
    for key, kind in EVERY_COMMAND.items():
        random = Random(key)
        with subtests.test(key), routes.rolled_back():
            for fields in variations(table, kind, random):
                give(table, key, fields, random)
            cache.clear()  # What was stored must load again.
            assert table.snapshot(table.gm)["type"] == "snapshot"


@pytest.mark.parametrize("who", ["gm", "ada"])
def test_an_odd_scene_header_changes_no_pages_status(table, who):
    seat, random = getattr(table, who), Random(1)
    for url, expected in URLS.items():
        if url.startswith("GET {seat}"):
            for scene in (table.scenes[2], *random.sample(ODD_SCENES, 2)):
                response = routes.request(table, seat, url, headers={"Interject-Scene": scene})
                assert response.status_code == expected[who == "ada"], (url, scene)


def test_a_command_for_a_scene_that_is_not_there_lands_on_no_other(table):
    before = table.state
    for scene in filter(None, table.scenes[2:]):
        assert table.send(table.gm, "end_fight", on=scene).status_code == 422
        header = {"Interject-Scene": scene}
        trial = routes.request(table, table.gm, "POST {seat}library/try/", headers=header)
        assert trial.status_code == 422
        assert table.send(table.ada, "say", on=scene, text="Hello").status_code == 204
    assert table.state == before


def test_a_url_that_names_nothing_is_not_found(table):
    for url, name in product(URLS, table.names):
        for odd in ("%00", "竜", "0" * 32, UUID(int=1)) if f"{{{name}}}" in url else ():
            status = routes.request(table, table.gm, url, **{name: odd}).status_code
            assert status in NOT_FOUND.get(name, (404,)), (url, odd)


def test_every_page_is_drawn_for_a_player_with_nobody_on_a_scene(table):
    table.send_to(OFF_SCENE, table.party[0])
    for url, expected in URLS.items():
        if url.startswith("GET {seat}"):
            of_a_scene = any(part in url for part in ("explored", "journal/pins", "thumbnail"))
            of_the_sheet = url.endswith(("{hero}/", "{hero}/edit/"))
            needs_a_scene = of_a_scene or ("{hero}/" in url and not of_the_sheet)
            status = routes.request(table, table.ada, url).status_code
            assert status == (404 if needs_a_scene and expected[1] != 403 else expected[1]), url
