"""Scenes that play side by side on one clock, and characters who leave one."""

from rules.engine import runner
from rules.engine.commands import CatchUp, Depart, Operate, Remove, SetValue, StartFight
from rules.engine.play import Play
from rules.games.action_points import GAME
from rules.games.action_points.local import Extent, Terrain, Water
from rules.games.action_points.sheet import Cover, Hiding
from tests.rules.games.action_points.support import alone, duel, rolls, sheet


def sleep(camp, other, dice=()):
    """A night's rest on one scene, followed on the other as the server has it."""
    outcome = runner.run(
        camp.game, camp.state, (), Operate(control="night_rest"), chance=camp.chance, salt="night"
    )
    other.state.world = outcome.state.world
    (span,) = outcome.elapsed
    other.do(CatchUp(span=span), dice=dice, attended=False)


def test_each_scene_has_its_own_turn_order_and_footing():
    first, second = duel(), duel()
    second.state.world = first.state.world
    first.do(SetValue(path="local.ground.terrain", value=Terrain.DEEP_SAND))
    first.end_turn()
    assert (first.state.fight.round, second.state.fight.round) == (2, 1)
    assert second.state.local.ground.terrain is Terrain.SOLID_ROCK
    assert first.state.world == second.state.world


def test_a_rest_takes_in_other_scenes_and_moves_the_clock_once():
    other = alone(sheet(stamina=0, health=50))
    sleep(alone(), other, dice=rolls(10))
    rested = other["ann"].sheet
    assert (rested.stamina, rested.health, other.state.world.minutes) == (200, 50 + 6, 8 * 60)


def test_those_in_a_fight_gain_nothing_from_a_rest_elsewhere():
    fight = duel(sheet(stamina=5, health=50))
    sleep(alone(), fight)
    assert (fight["ann"].sheet.stamina, fight["ann"].sheet.health, fight.turn) == (5, 50, "ann")


def test_whoever_leaves_the_scene_leaves_the_turn_order():
    field = alone()
    field.add("Bo", sheet(), (4, 5))
    field.fight(ann=4, bo=4)
    field.do(Depart(characters=("ann",)))
    assert (field.state.fight.order.scores, field.state.fight.order.done) == ({"bo": 30}, ["ann"])


def test_someone_removed_while_rolling_initiative_gets_no_place():
    field = alone()
    field.add("Bo", sheet(), (4, 5))
    field.state.options.real_dice = True
    field.do(StartFight())
    field.state.options.real_dice = False
    field.do(Remove(characters=("ann",)), dice=rolls(40, 30))
    assert (field.state.fight.order.scores, field.turn) == ({"bo": 30}, "bo")


def test_the_water_and_the_cover_stay_behind_on_the_scene():  # L5, L74
    field = alone()
    field.state.local.water = Water(Extent.SOME)
    field.take("ann", "swim", path=[(3, 5)])
    field["ann"].sheet.hiding = Hiding(40, Cover.FOLIAGE)
    GAME.leave_scene(Play(GAME, field.state, None), ann := field["ann"])
    assert (ann.conditions, ann.sheet.hiding.cover) == ([], Cover.NONE)
