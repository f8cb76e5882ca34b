"""Whatever ships has an icon, and the sprite holds every one."""

import gzip
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec import Struct

from rules.engine import icons, packs
from rules.engine.abilities import Ability
from rules.engine.errors import Refused
from rules.games import GAMES

SPRITE = Path(__file__).parents[3] / "vtt/static/icons/sprite.svg"


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


def abilities_in(value):
    if isinstance(value, Ability):
        yield value
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            yield from abilities_in(getattr(value, name))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from abilities_in(each)


def test_whatever_a_game_ships_has_an_icon(game):
    faces = ("creature", "background", "calling", "hero")
    things = [
        *game.originals.values(),
        *game.conditions,
        *game.entry_kinds.values(),
        *(entry for entry in game.content if entry.kind in faces),
        *(role.creature for sample in game.samples for role in sample.cast),
        *(
            each
            for entry in game.content
            for each in abilities_in(entry.value)
            if each.does_something
        ),
    ]
    assert [getattr(each, "name", each) for each in things if each.icon not in icons.KEYS] == []


def test_the_creatures_of_the_sample_adventures_have_icons():
    paths = Path(icons.__file__).parents[1].glob("games/*/adventures/*/pack.json")
    entries = [packs.parse(path.read_bytes()).entries for path in paths]
    named = {each.get("icon") for kinds in entries for each in kinds.get("creature", ())}
    assert named
    assert named <= icons.KEYS


def test_the_sprite_holds_just_the_listed_icons():
    symbols = ElementTree.parse(SPRITE).getroot()
    listed = [(key, group) for group, members in icons.GROUPS.items() for key in members]
    assert [(each.get("id"), each.get("data-group")) for each in symbols] == listed
    assert len(listed) == len(icons.KEYS)
    assert gzip.decompress(SPRITE.with_suffix(".svg.gz").read_bytes()) == SPRITE.read_bytes()
    assert {icons.ATTACK, icons.SPELL, icons.REACTION, icons.CONDITION} <= icons.KEYS


def loaded(creature):
    game, heading = GAMES["troika"], {"format": packs.FORMAT, "version": 1, "name": "Dogs"}
    data = heading | {"game": "troika", "entries": {"creature": [{"name": "Rex"} | creature]}}
    [entry] = packs.load(game, [packs.parse(json.dumps(data).encode())], game.content)
    return entry


@pytest.mark.parametrize("typed", ["wolf-head", " Wolf head ", "game-icons:wolf-head"])
def test_a_pack_names_an_icon_as_people_type_it(typed):
    assert loaded({"icon": typed}).icon == "wolf-head"


@pytest.mark.parametrize("creature", [{"icon": "wolf"}, {"abilities": [{"icon": "wolf"}]}])
def test_an_unknown_icon_in_a_pack_is_named_with_those_like_it(creature):
    with pytest.raises(Refused, match=r"“Rex”: There is no icon “wolf”. Did you mean “wolf-head”"):
        loaded(creature)
