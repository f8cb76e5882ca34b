"""A paused action goes on after whatever changed while it waited."""

import msgspec
import pytest
from msgspec.structs import replace

from rules.engine import commands as c
from rules.engine import runner
from rules.engine.changes import Change, plain
from rules.engine.errors import OutOfStep, Refused
from rules.engine.grids import Point
from rules.engine.pauses import Pause
from rules.engine.play import Play
from rules.engine.state import CustomAction
from rules.engine.tape import Patched
from tests.rules.engine.skirmish import Sheet, Tool
from tests.rules.harness import Table

OWN = "own_000000000001"


def store(table):
    """Take the pauses through JSON, as a restart does, and return their size."""
    text = msgspec.json.encode(table.pauses)
    table.pauses = msgspec.json.decode(text, type=list[Pause])
    return len(text)


def set_value(table, character, path, value):
    table.do(c.SetValue(character=character, path=path, value=str(value)))


def health(table):
    return {key: each.sheet.health for key, each in table.state.characters.items()}


def leave(table, character):
    """Send a character away, and return the command that brings them back."""
    arrival = c.Arrive(newcomers=(plain(table[character]),), at=table[character].at)
    table.do(c.Depart(characters=(character,)))
    return arrival


@pytest.fixture
def blast(table):
    """Ann, Bo and Cy are each asked whether they duck. Whoever stands loses 1."""
    table.take("ann", "blast", at=(0, 2))


@pytest.fixture
def slow_strike(table):
    """Ann strikes the orc. It waits for a defence, then for real dice, then for review."""
    table.state.options.real_dice = table.state.options.review = True
    table["orc"].sheet.points = 2
    table.take("ann", "strike", target="orc")


def test_edits_between_several_pauses_are_each_kept_once(table, slow_strike):
    answers = [("orc", "pass", {}), ("ann", "typed", {"faces": "5"}), (None, "apply", {})]
    for to, choice, values in answers:
        table.do(c.Adjust(characters=("orc",), change=-1))
        table.do(c.AddRow(character="orc", path="sheet.tools"))
        store(table)
        table.answer(to, choice, **values)
    assert (table.pause, table["orc"].sheet.health) == (None, 10 - 3 - 3)
    assert len({tool.id for tool in table["orc"].sheet.tools}) == 3
    assert (table.log.count("by hand"), table.log.count("Ann strikes")) == (3, 1)


def test_turning_real_dice_and_review_off_leaves_the_open_prompt_good(table, slow_strike):
    table.answer("orc", "pass")
    set_value(table, None, "options.real_dice", "off")
    set_value(table, None, "options.review", "off")
    table.answer("ann", "typed", faces="5")
    assert (table.pause, table["orc"].sheet.health) == (None, 7)


@pytest.mark.parametrize("who", ["ann", "orc"])
def test_it_ends_without_bringing_back_a_removed_actor_or_target(table, hit, who):
    table.do(c.Remove(characters=(who,)))
    table.answer("bo", "pass")
    assert table.pause is None
    assert who not in [*table.state.characters, *table.state.fight.members]


def test_a_removal_between_answers_leaves_the_others_asked(table, blast):
    table.answer("cy", "stand")
    table.do(c.Remove(characters=("bo",)))
    assert table.asked == ["ann"]
    store(table)
    table.answer("ann", "stand")
    assert health(table) == {"ann": 9, "cy": 9, "orc": 10}


def test_a_newcomer_stays_in_the_fight_when_it_ends(table, hit):
    table.do(c.AddCreatures(creature="Rat"))
    table.answer("bo", "pass")
    assert table.situation.combatants[-1].name == "Rat"


def test_a_target_who_left_and_came_back_is_hit_as_they_are_now(table, hit):
    arrival = leave(table, "ann")
    arrival.newcomers[0]["sheet"]["health"] = 6
    table.do(arrival)
    table.answer("bo", "pass")
    assert table["ann"].sheet.health == 3


def test_someone_may_be_away_at_one_pause_and_back_at_the_next(table, blast):
    table.answer("cy", "stand")
    arrival = leave(table, "cy")
    table.answer("bo", "duck")
    assert "cy" not in table.state.characters
    table.do(arrival)
    store(table)
    table.answer("ann", "duck")
    assert health(table) == {"ann": 10, "bo": 10, "cy": 9, "orc": 10}
    assert table.state.fight.members == ["ann", "bo", "orc", "cy"]


def test_the_last_of_the_party_cannot_leave_from_under_it(table, hit):
    with pytest.raises(Refused, match="waiting for Bo"):
        table.do(c.Depart(characters=("ann", "bo", "cy")))


def test_a_house_rule_changed_from_another_scene_counts_from_then_on(table, hit):
    table.state.house.to_hit, table.state.house.extra_damage = 6, 2
    table.answer("bo", "pass")
    assert (table["ann"].sheet.health, table.state.house.to_hit) == (5, 6)


def test_it_adds_to_a_world_that_other_scenes_change_and_passes_each_hour_once(table):
    def go_on():
        answer = runner.Answer(prompt=table.prompts[0].id)
        outcome = runner.run(
            table.game, table.state, table.pauses, answer, chance=table.chance, salt="next"
        )
        table.state, table.pauses = outcome.state, outcome.pauses
        store(table)
        return outcome.elapsed

    table.operate("forage")
    table.state.world.hour += 10
    table.state.world.stores.append(Tool("Net", id="net"))
    assert go_on() == ["hour"]
    net, found = table.state.world.stores
    table.state.world.hour += 10
    table.state.world.stores = [replace(found, name="Staff")]
    assert go_on() == ["hour"]
    world = table.state.world
    assert (net.name, world.hour) == ("Net", 22)
    assert [tool.name for tool in world.stores] == ["Staff", "Stick"]
    assert world.stores[0].id == found.id != world.stores[1].id


@pytest.mark.parametrize(
    "change",
    [c.DeleteAction(key=OWN), c.EditAction(key=OWN, verb="set_value", path="damage", value="1")],
)
def test_a_custom_action_goes_on_as_it_was_declared(table, change):
    changes = {"name": "Smite", "damage": 8}
    table.state.custom_actions = [CustomAction(id=OWN, base="strike", changes=changes)]
    table.state.options.real_dice = table.state.options.review = True
    table.take("ann", OWN, target="orc")
    table.do(change)
    changed = table.state.custom_actions
    table.answer("ann", "typed", faces="5")
    table.answer(None, "apply")
    assert (table["orc"].sheet.health, table.state.custom_actions) == (2, changed)


@pytest.fixture
def walking(table, ready, turn_of):
    """The orc is walking west along row 4, and Cy may trip it at x = 2, 1 and 0."""
    table["orc"].at = Point(5, 4)
    table.do(c.DrawWall(points=((20, 0), (20, 9))))
    ready("cy", when="moves", response="trip")
    turn_of("orc")
    table.do(c.Drag(character="orc", path=(Point(0, 4),)))


def test_a_wall_drawn_behind_a_mover_does_not_undo_the_steps_taken(table, walking):
    table.do(c.DrawWall(points=((4, 0), (4, 9))))
    table.answer("cy", "later")
    table.do(c.EraseWalls(points=((20, 1),)))
    store(table)
    table.answer("cy", "pass")
    assert table["orc"].at == Point(0, 4)
    assert table.state.scene.walls == "MULTILINESTRING ((4 0, 4 9))"


def test_a_wall_drawn_ahead_stops_the_mover(table, walking):
    table.do(c.DrawWall(points=((1, 4), (1, 9))))
    table.answer("cy", "later")
    assert table["orc"].at == Point(1, 4)
    table.answer("cy", "pass")
    assert table["orc"].at == Point(1, 4)
    assert "the way is barred" in table.log


def test_a_wall_that_is_drawn_and_erased_again_stops_nobody(table, walking):
    table.do(c.DrawWall(points=((1, 4), (1, 9))))
    table.answer("cy", "later")
    table.do(c.EraseWalls(points=((1, 8),)))
    store(table)
    table.answer("cy", "pass")
    assert table["orc"].at == Point(0, 4)


def test_a_wall_that_sheltered_someone_still_did_once_it_is_erased(table):
    table.do(c.DrawWall(points=((0, 3), (9, 3))))
    table.take("ann", "blast", at=(0, 2))
    assert table.asked == ["ann", "bo"]
    table.do(c.EraseWalls(points=((8, 3),)))
    table.answer("ann", "stand")
    store(table)
    table.answer("bo", "stand")
    assert health(table) == {"ann": 9, "bo": 9, "cy": 10, "orc": 10}
    assert table.state.scene.walls == ""


def test_an_answer_is_checked_against_the_walls_as_they_are_now(table, slow_strike):
    table.answer("orc", "dodge")
    table.do(c.DrawWall(points=((3, 0), (3, 9))))
    with pytest.raises(Refused, match="no clear line"):
        table.answer("orc", "ok", to=(4, 1))
    table.answer("orc", "ok", to=(2, 3))
    assert table["orc"].at == Point(2, 3)


def test_its_size_does_not_grow_with_the_walls_fog_and_drawings(table):
    def size_with(lines):
        scene = Table(table.game)
        scene.add("Ann", Sheet(), (1, 1))
        for n in range(lines):
            points = ((10, n / 4), (12, n / 4), (14, n / 3))
            scene.do(c.DrawWall(points=points))
            scene.do(c.Sketch(points=points))
            scene.do(c.PaintFog(reveal=True, brush="stroke", points=points))
        scene.salts = iter("ab")
        scene.take("ann", "blast", at=(1, 1))
        return store(scene)

    assert size_with(30) == size_with(1)


def test_it_holds_no_copy_of_the_fog_that_is_painted_meanwhile(table, hit):
    before = store(table)
    table.do(c.PaintFog(reveal=True, brush="stroke", points=((3, 3), (9, 5), (4, 9))))
    assert store(table) - before < 100 < len(table.state.scene.revealed)
    table.answer("bo", "pass")
    assert len(table.state.scene.layers.fog) == 1


@pytest.mark.parametrize("option", ["real_dice", "review"])
def test_a_roll_may_be_reworded_while_its_action_waits(table, ready, turn_of, monkeypatch, option):
    ready("bo", when="hits_ally", response="intercept")
    turn_of("orc")
    setattr(table.state.options, option, True)
    table.take("orc", "strike", target="ann", dice=[5] * (option == "review"))
    roll = Play.roll
    monkeypatch.setattr(
        Play, "roll", lambda play, dice, label, *rest: roll(play, dice, "Swing", *rest)
    )
    table.answer(table.asked[0], dice=[5] * (option == "real_dice"))
    table.answer("bo", "pass")
    assert table["ann"].sheet.health == 7
    assert [told.roll.label for event in table.events for told in event.rolls] == ["Swing"]


def test_a_patch_that_no_longer_fits_the_sheet_is_out_of_step(table, hit):
    patch = Patched((Change(("characters", "ann", "sheet", "health"), 10, "ten"),))
    table.pauses = [replace(table.pause, tape=(*table.pause.tape, patch))]
    with pytest.raises(OutOfStep):
        table.answer("bo", "pass")


def test_one_with_nothing_to_replay_ends_at_any_answer(table, hit):
    table.pauses = [Pause(id="upgraded", prompts=table.prompts)]
    table.answer("bo", "now")
    assert (table.pauses, table["ann"].sheet.health) == ([], 10)
