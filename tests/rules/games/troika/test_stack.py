from collections import Counter

import pytest

from rules.engine.commands import AddCreatures, Adjust, EndFight, EndTurn, OpenSample, Remove
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.runner import Abandon
from rules.games.troika import GAME
from rules.games.troika.conditions import Status
from rules.games.troika.stack import END_OF_ROUND, ENEMY, HENCHMAN
from tests.playing import invariant
from tests.rules.games.troika.support import Troika, hero, orc
from tests.rules.machine import RandomPlay

FULL = {"ann": 2, ENEMY: 3, END_OF_ROUND: 1}


def test_the_bag_holds_two_a_character_one_a_henchman_and_the_enemies_initiative(table):
    table.add("Porter", orc(), (4, 4))
    table.add("Imp", orc(initiative=2), (9, 9), foe=True)
    table.start_fight()
    assert Counter(table.stack.bag) == {"ann": 2, HENCHMAN: 1, ENEMY: 5, END_OF_ROUND: 1}


def test_the_optional_cap_is_twice_the_characters_tokens(table):
    table["orc"].sheet.initiative = 9
    table.state.house.cap_enemy_tokens = True
    table.start_fight()
    assert table.stack.bag.count(ENEMY) == 4


def test_the_sample_opens_with_nothing_drawn_and_a_draw_button():
    table = Troika(GAME)
    table.do(OpenSample(sample="last-tram"))
    assert (table.stack.hand, table.stack.spent, table.acting) == (None, [], [])
    assert [(c.id, c.label, c.primary) for c in GAME.controls(table.situation)] == [
        ("draw", "Draw", True),
        ("fall", "Fall", False),
    ]


def test_a_drawn_token_is_announced_and_gives_its_owner_the_turn(table):
    table.turn("ann")
    assert table.acting == ["ann"]
    assert (table.events[-1].tone, table.events[-1].about) == (Tone.DRAW, ("ann",))


def test_draw_ends_the_turn_in_progress(table):
    table.turn("ann")
    table.draw(ENEMY)
    assert (table.acting, table.stack.spent) == (["orc"], ["ann"])


def test_an_enemy_token_is_any_enemys_until_one_uses_it(table):
    table.add("Imp", orc(), (9, 9), foe=True)
    table.turn(ENEMY)
    assert table.acting == ["orc", "imp"]
    table.take("imp", "move", path=(9, 8))
    assert table.acting == ["imp"]
    table.draw(ENEMY)
    assert table.acting == ["orc", "imp"]


def test_a_henchman_token_goes_to_any_henchman(table):
    table.add("Porter", orc(), (1, 1))
    table.add("Cook", orc(), (2, 2))
    table.turn(HENCHMAN)
    assert table.acting == ["porter", "cook"]


def test_the_table_can_draw_by_itself_after_each_turn(table):
    table.turn("ann")
    table.state.house.draw_by_itself = True
    table.take("ann", "move", path=(5, 12), dice=[table.face_for(ENEMY)])
    assert table.acting == ["orc"]


def test_drawing_by_itself_stops_when_nobody_can_act(table):
    table["ann"].sheet.stamina = table["orc"].sheet.stamina = -1
    table.state.house.draw_by_itself = True
    table.start_fight(dice=[1])
    assert table.state.fight.round == 2


def test_delay_puts_the_token_back(table):
    table.turn("ann")
    table.take("ann", "delay")
    assert (Counter(table.stack.bag), table.acting) == (FULL, [])


def test_the_token_of_someone_who_cannot_act_is_passed_over(table):
    table.start_fight()
    table.mark("ann", Status.UNCONSCIOUS)
    table.draw("ann", dice=[2])
    assert (table.acting, table.stack.spent) == (["orc"], ["ann"])


def test_a_dead_enemys_tokens_leave_only_at_end_of_round(table):
    table.add("Imp", orc(initiative=1), (9, 9), foe=True)
    table.start_fight()
    table.do(Adjust(characters=("orc",), change=-31))
    assert table.stack.bag.count(ENEMY) == 4
    table.draw(END_OF_ROUND)
    assert table.stack.bag.count(ENEMY) == 1


def test_a_latecomer_puts_tokens_in_at_once(table):
    table.turn("ann")
    table.do(AddCreatures(creature="Brass Inspector"))
    assert (table.stack.bag.count(ENEMY), table.acting) == (6, ["ann"])


def test_removing_combatants_moves_nobody_elses_turn_and_an_empty_fight_goes_on(table):
    table.add("Bo", hero(), (1, 1))
    table.turn("ann")
    table.do(Remove(characters=("bo",)))
    assert table.acting == ["ann"]
    assert "bo" not in table.stack.bag
    table.do(Remove(characters=("ann",)))
    table.do(Remove(characters=("orc",)))
    assert (table.stack.bag, table.stack.hand, table.stack.spent) == ([END_OF_ROUND], None, [])
    table.do(EndTurn(), dice=[1])
    assert table.state.fight.round == 2


def test_an_enemy_keeps_the_turn_when_another_is_removed(table):
    table.add("Imp", orc(initiative=1), (9, 9), foe=True)
    table.turn(ENEMY)
    table.do(Remove(characters=("orc",)))
    assert (table.acting, table.stack.bag.count(ENEMY)) == (["imp"], 0)


def test_restarting_the_fight_or_ending_the_round_gives_back_the_starting_tokens(table):
    for token in ("ann", ENEMY, "ann"):
        table.turn(token)
    table.do(EndFight())
    table.start_fight()
    assert Counter(table.stack.bag) == FULL
    for token in (ENEMY, "ann", END_OF_ROUND):
        table.draw(token)
    assert (Counter(table.stack.bag), table.stack.spent, table.state.fight.round) == (FULL, [], 2)


def test_abandoning_end_of_round_leaves_its_token_in_the_bag(table):
    table["orc"].sheet.ranged = "bow"
    table.turn(ENEMY)
    table.take("orc", "aim")
    table.draw(END_OF_ROUND)
    table.do(Abandon())
    assert END_OF_ROUND in table.stack.bag


def test_a_hidden_foe_and_its_tokens_show_players_nothing_until_it_attacks(table):
    def seen():
        items = [item for panel in GAME.panels(table.situation) for item in panel.items]
        return [item for item in items if not item.gm_only]

    table.turn(ENEMY)
    before = seen()
    table.do(AddCreatures(creature="Heron Sharpshooter", name="Zzyzx", hidden=True))
    assert seen() == before
    table.take(table.acting[-1], "move", path=(18, 1))
    assert "Zzyzx" not in table.public_log
    assert "An enemy token is drawn." in table.public_log


def test_the_gm_alone_sees_how_many_enemy_tokens_are_left(table):
    table.turn("ann")
    drawn, bag = GAME.panels(table.situation)
    assert [(item.count, item.gm_only) for item in bag.items] == [(1, False), (3, True), (1, False)]
    assert [(item.character, item.current) for item in drawn.items] == [("ann", True)]


def test_a_step_under_four_metres_is_free_and_four_takes_the_turn(table):
    table.turn("ann")
    table.take("ann", "move", path=(5, 8))
    assert table.acting == ["ann"]
    assert table.reason("ann", "delay") == "The turn has begun"
    table.take("ann", "move", path=(5, 9))
    assert table.acting == []


def test_a_whole_turn_of_moving_has_a_limit(table):
    table.turn("ann")
    with pytest.raises(Refused, match="the most is 12 m"):
        table.take("ann", "move", path=(18, 5))


class Conserving(RandomPlay):
    @invariant
    def tokens_are_conserved(self):
        table = self.sandbox.situation
        stack = table.local.stack
        found = Counter([*stack.bag, *stack.spent, *stack.held.values()])
        found.update(filter(None, [stack.hand]))
        if not table.in_fight:
            assert not found
            return
        put_in = Counter({END_OF_ROUND: 1})
        for contribution in stack.contributions.values():
            put_in[contribution.token] += contribution.count
        assert found == put_in
        assert END_OF_ROUND in stack.bag
        members = set(table.fight.members)
        assert {c.id for c in table.combatants} <= set(stack.contributions) <= members
        assert set(stack.held) <= members


@pytest.mark.slow
@pytest.mark.soak
def test_random_play_conserves_tokens():
    Conserving.check(GAME)
