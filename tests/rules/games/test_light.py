"""Light and darkness as each game plays them."""

import copy

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import poor_light, vision
from rules.engine.abilities import Ability
from rules.engine.actions import Timing, declare, hindrance
from rules.engine.effects.language import Script
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.items import STASH, Item
from rules.engine.lights import Lighting
from rules.engine.sandbox import Sandbox
from rules.engine.viewpoint import FoesViewpoint
from rules.games import GAMES
from rules.games.open_adventure.talents import Talent
from rules.games.world_saga.status import out_of_sight

PENALTIES = {
    "action_points": (-6, -12),
    "break_rpg": (-2, -4),
    "open_adventure": (-1, -2),
    "troika": (-1, -2),
    "world_saga": (0, -4),
}


class Cellar(Sandbox):
    """A hero with the game's own lantern, unlit, and a foe four squares to the east."""

    def __init__(self, game):
        super().__init__(GAMES[game], SeededChance(1))
        self.run(c.CreateCharacter(name="Hero"))
        self.run(c.AddCreatures(creature=self.game.bestiary[0].name, name="Foe"))
        self.put(self.hero, 2, 5)
        self.put(self.foe, 6, 5)
        entries = (e for kind in self.game.kinds for e in self.game.content.of(kind))
        lantern = next(
            e.value for e in entries if e.name == "Lantern" and isinstance(e.value, Item)
        )
        name = next(name for name, kind in self.game.item_lists.items() if kind is type(lantern))
        getattr(self.hero.sheet, name).insert(0, lantern := copy.deepcopy(lantern))
        lantern.id, lantern.count, self.key = "lamp", 2, f"{name}.lamp"
        self.run(c.SetScene(path="lighting", value="dark"))

    def run(self, command):
        self.do(command, attended=False)

    def put(self, who, x, y):
        self.run(c.Place(character=who.id, at=Point(x, y)))

    def light(self, *, lit=True):
        self.run(c.LightItem(character=self.hero.id, item=self.key, lit=lit))

    @property
    def hero(self):
        return self.situation.party[0]

    @property
    def foe(self):
        return next(each for each in self.situation.present if each.is_foe)

    @property
    def sees_foe(self):
        return not self.state.conceals(self.foe)


@pytest.fixture(params=PENALTIES)
def anywhere(request):
    return Cellar(request.param)


@pytest.fixture
def cellar():
    return Cellar("open_adventure")


def test_the_games_lantern_shows_a_foe_until_it_is_put_out(anywhere):
    assert not anywhere.sees_foe
    anywhere.light()
    assert anywhere.sees_foe
    anywhere.light(lit=False)
    assert not anywhere.sees_foe


def test_an_attack_in_poor_light_has_the_house_penalty_in_its_forecast(anywhere):
    def forecast():
        table, foe, hero = anywhere.situation, anywhere.foe, anywhere.hero
        attack = next(
            a
            for a in table.actions_of(foe)
            if a.attack and not hindrance(table, foe, a, Timing.FREE)
        )
        act = declare(table, foe, attack, {"target": [hero.id]}, Timing.FREE)
        return " ".join(str(each) for each in attack.forecast(table, act))

    dim, dark = PENALTIES[anywhere.game.id]
    anywhere.put(anywhere.foe, 3, 5)
    anywhere.run(c.StartFight())
    for lighting, label, value in (("dim", "Dim light", dim), ("dark", "Darkness", dark)):
        anywhere.run(c.SetScene(path="lighting", value=lighting))
        found = poor_light.modifiers(anywhere.situation, anywhere.foe, anywhere.hero)
        assert sum(each.value for each in found) == value
        assert (label in forecast()) == bool(value)
    anywhere.run(c.AddLight(x=2, y=5))
    assert "Darkness" not in forecast()


def test_lighting_it_in_a_fight_takes_the_minor_action(cellar):
    cellar.run(c.StartFight())
    cellar.light()
    assert cellar.sees_foe
    assert cellar.state.is_fighting(cellar.foe.id)
    cellar.light(lit=False)  # The Major Action is spent as a second Minor one.
    with pytest.raises(Refused, match=r"It is not .* turn"):
        cellar.light()


def test_a_light_is_bright_then_dim_then_gone(cellar):
    cellar.run(c.AddLight(x=10.5, y=10.5, radius=6))
    levels = [vision.lighting_at(cellar.state, Point(x, 10)) for x in (13, 15, 17)]
    assert levels == [Lighting.BRIGHT, Lighting.DIM, Lighting.DARK]


def test_a_wall_casts_a_shadow_even_with_no_fog(cellar):
    cellar.light()
    cellar.run(c.DrawWall(points=((5, 0), (5, 16))))
    assert not cellar.sees_foe


def test_the_dropped_one_of_a_stack_burns_where_it_lies(cellar):
    cellar.light()
    hero = cellar.hero.id
    cellar.run(c.MoveItem(character=hero, source=hero, item=cellar.key, to="ground", count=1))
    cellar.put(cellar.hero, 20, 14)
    assert cellar.sees_foe
    assert vision.lighting_at(cellar.state, cellar.hero) is Lighting.DARK


def test_one_that_goes_into_the_stash_goes_out(cellar):
    cellar.light()
    hero = cellar.hero.id
    cellar.run(c.MoveItem(character=hero, source=hero, item=cellar.key, to=STASH))
    assert not cellar.sees_foe
    assert not cellar.state.stash.items[0].lit


def test_a_hidden_foes_light_does_not_give_it_away(cellar):
    cellar.light()
    hero, foe = cellar.hero.id, cellar.foe.id
    cellar.run(c.MoveItem(source=hero, item=cellar.key, to=foe))
    assert vision.carried(cellar.state)
    cellar.run(c.Hide(characters=(foe,), hidden=True))
    assert not vision.carried(cellar.state)


def test_any_sheet_can_see_in_the_dark(anywhere):
    kind = Talent if anywhere.game.id == "open_adventure" else Ability
    anywhere.hero.sheet.abilities.append(eyes := kind(id="eyes", dark_sight=4))
    anywhere.put(anywhere.foe, 2 + eyes.dark_sight, 5)
    assert anywhere.sees_foe
    assert not poor_light.modifiers(anywhere.situation, anywhere.hero, anywhere.foe)
    anywhere.put(anywhere.foe, 3 + eyes.dark_sight, 5)
    assert not anywhere.sees_foe


def test_bots_find_nobody_in_the_dark_beyond_earshot(cellar):
    def found():
        return FoesViewpoint(cellar.game, cellar.state).knows(cellar.foe, cellar.hero)

    cellar.light()
    cellar.run(c.StartFight())
    cellar.put(cellar.foe, 20, 5)
    assert found()
    cellar.run(c.SetValue(character=cellar.hero.id, path=f"sheet.{cellar.key}.lit", value=""))
    assert not found()


def test_on_a_picture_scene_the_dark_hides_nobody_but_still_hinders(cellar):
    cellar.run(c.SetScene(path="lighting", value="bright"))
    cellar.run(c.ShowAs(picture=True))
    cellar.run(c.SetScene(path="lighting", value="dark"))
    assert cellar.sees_foe
    assert poor_light.hides(cellar.situation, cellar.hero, cellar.foe)
    cellar.light()
    assert not poor_light.hides(cellar.situation, cellar.hero, cellar.foe)


@pytest.mark.parametrize("game", ["troika", "open_adventure"])
def test_the_games_light_spell_lights_the_room(game):
    cellar = Cellar(game)
    spell = cellar.game.content.get(cellar.game.kind("spell"), "Light").value.script
    effects = spell.effects or spell.outcomes[0].effects
    cast = (Talent if game == "open_adventure" else Ability)(
        id="cast", name="Shine", script=Script(effects=effects)
    )
    cellar.hero.sheet.abilities.append(cast)
    action = cellar.game.ability_action(cast, None)
    cellar.run(c.Take(character=cellar.hero.id, action=action.id))
    assert cellar.sees_foe


def test_a_saga_hero_can_hide_only_where_the_light_is_poor():  # L485
    cellar = Cellar("world_saga")
    cellar.light()
    cellar.run(c.StartFight())
    assert not out_of_sight(cellar.situation, cellar.hero)
    cellar.run(c.MoveItem(source=cellar.hero.id, item=cellar.key, to="ground"))
    cellar.put(cellar.hero, 7, 5)
    assert out_of_sight(cellar.situation, cellar.hero)
