"""Every game plays by the map."""

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import simulation
from rules.engine.grids import Point
from rules.engine.inputs import Target
from rules.engine.layers import Layers
from rules.engine.sandbox import Sandbox
from rules.engine.state import Readied, When
from rules.games import GAMES


@pytest.fixture(params=list(GAMES))
def split(request):
    """The sample's party down the west side of a wall at x = 3, and its foes down the east."""
    game = GAMES[request.param]
    sandbox = Sandbox(game, SeededChance(1))
    sandbox.do(c.OpenSample(sample=game.samples[0].id), attended=False)
    sandbox.do(c.EndFight(), attended=False)
    sandbox.state.scene.layers, sandbox.state.scene.doors = Layers(), {}
    sandbox.do(c.DrawWall(points=((3, 0), (3, 14))))
    sandbox.do(c.DrawDoor(start=(3, 4), end=(3, 5)))
    for x, in_party in ((2, True), (3, False)):
        side = [each for each in sandbox.situation.present if each.in_party is in_party]
        for y, character in enumerate(side, 4):
            character.at, character.hidden, character.size = Point(x, y), False, 1
    return sandbox


OVER_WALLS = {("world_saga", each) for each in ("fire", "aim", "arc_shot", "reloader")}
"""World Saga's shots, which its chapter allows at a known foe behind an obstacle (L466)."""


def attacks(table, actor):
    return [a for a in table.actions.values() if a.attack and a.listed(table, actor)]


def targets(table, actor, action):
    fields = [field for field in action.inputs(table, actor) if isinstance(field, Target)]
    return {table.character(each).side for field in fields for each in field.available}


def pass_turns_to(sandbox, character):
    for _ in range(200):
        table = sandbox.situation
        if table.may_act(table.character(character)):
            return
        draw = [c.Operate(control=each.id) for each in table.game.controls(table) if each.primary]
        idle = draw and not table.game.acting(table)
        sandbox.do(draw[0] if idle else c.EndTurn(), attended=False)


def test_no_attack_reaches_through_a_wall(split):
    split.do(c.StartFight(), attended=False)
    table = split.situation
    for actor in table.present:
        assert attacks(table, actor)
        direct = [
            each for each in attacks(table, actor) if (table.game.id, each.id) not in OVER_WALLS
        ]
        assert all(targets(table, actor, each) <= {actor.side} for each in direct)


def test_a_foe_who_watches_a_door_strikes_as_it_opens(split):
    split.do(c.StartFight(), attended=False)
    hero, (door,) = split.situation.party[0].id, split.state.scene.doors
    foe = next(each.id for each in split.situation.present if not each.in_party)
    for character in (foe, hero) * 3:  # Time to save up, where an attack must be paid for.
        pass_turns_to(split, character)
    table, sprung = split.situation, []
    for action in attacks(table, table.character(foe)):
        trial = Sandbox(split.game, SeededChance(1), split.state)
        trial.state.characters[foe].readied = Readied(
            words="", when=When.DOOR, door=door, response=action.id
        )
        trial.do(c.UseDoor(character=hero, door=door, open=True))
        sprung += [prompt.question.to for prompt in trial.prompts]
    assert foe in sprung


@pytest.mark.parametrize(
    ("split", "action"),
    [("open_adventure", "break_through"), ("world_saga", "break")],
    indirect=["split"],
)
def test_picking_or_breaking_defeats_the_lock_of_a_door_at_hand(split, action):
    hero, (door,) = split.situation.party[0].id, split.state.scene.doors
    split.do(c.SetDoor(door=door, locked=True))
    for _ in range(60):
        if split.state.scene.doors[door].locked:
            split.do(c.Take(character=hero, action=action), attended=False)
            for control in split.game.controls(split.situation):
                if control.primary:
                    split.do(c.Operate(control=control.id), attended=False)
    split.do(c.UseDoor(character=hero, door=door, open=True))
    assert split.state.scene.doors[door].open


@pytest.mark.slow
def test_bots_find_the_door_and_finish_the_fight_under_fog(split):
    split.do(c.SetScene(path="fog", value="sight"))
    for character in split.situation.present:
        character.at = character.at.shifted(0 if character.in_party else 2, 2)
    (result,) = simulation.fights(split.game, 1, seed=1, state=split.state)
    assert result.finished
