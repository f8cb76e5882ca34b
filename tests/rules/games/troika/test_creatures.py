from random import Random

import pytest

from rules.engine.bosses import Boss, Part
from rules.engine.commands import AddCreatures, EndFight, EndTurn, Hide
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.troika import GAME
from rules.games.troika.conditions import Status
from rules.games.troika.kinds import CREATURE
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from tests.rules.games.troika import stock
from tests.rules.games.troika.support import Seeded, hero, use_every_ability

WINS, LOSES = [5, 6, 1, 2], [1, 2, 5, 6]


def become(table, name):
    table["orc"].sheet = GAME.creature(name).sheet


@pytest.mark.parametrize("entry", GAME.content.of(CREATURE), ids=lambda each: each.id)
def test_every_creature_fights_and_each_of_its_specials_fires(entry):
    table = Seeded(Random(entry.id))
    table.add("Ann", hero(skill=1, skills=[], stamina=900, max_stamina=900), (5, 5))
    table.do(AddCreatures(creature=entry.id))
    foe = table.situation.present[-1].id
    assert len(table[foe].sheet.spells) == len(entry.value.spells) + entry.value.random_spells
    table[foe].at, table[foe].sheet.stamina = Point(6, 5), 60
    table.mark("ann", Status.ASLEEP)
    use_every_ability(table, foe)
    table["ann"].conditions = []
    table.start_fight()
    for _ in range(60):
        table.operate("draw")
        if foe in table.acting:
            table.take(foe, "hit")
    assert table.stamina("ann") < 900
    table["ann"].sheet, table["ann"].conditions = hero(skill=99, stamina=900, max_stamina=900), []
    table.do(EndFight())
    for _ in range(90):
        if table.stamina(foe) > 0:
            table.take("ann", "hit")
    assert table.stamina(foe) <= 0
    for ability in (each for each in entry.value.abilities if each.does_something):
        assert f": {ability.name}" in table.log


def test_mien_is_rolled_for_the_gm_alone_when_a_creature_is_first_seen(table):
    table.do(AddCreatures(creature="Troll", hidden=True))
    assert "Mien" not in table.log
    troll = table.situation.present[-1]
    for hidden in (False, True, False):
        table.do(Hide(characters=(troll.id,), hidden=hidden))
    (told,) = [each for each in table.events if "Mien" in each.text]
    assert told.secret
    assert told.text.split()[-1].strip(".") in troll.sheet.mien.lower().split(", ")


def test_dragon_fire_always_hits_and_luck_takes_one_off_the_roll(table):
    become(table, "Dragon")
    table["ann"].sheet.luck = 9
    table.turn(ENEMY)
    table.use("orc", "Dragon-Fire", area=(5, 5))
    table.answer("ann", "test", dice=[2, 2, 4])
    assert table.stamina("ann", "orc") == (20 - 12, 32)
    table.draw(ENEMY)
    with pytest.raises(Refused, match="No uses left this round"):
        table.use("orc", "Dragon-Fire", area=(5, 5))


def test_a_manticores_second_hit_in_a_round_paralyses(table):
    become(table, "Manticore")
    table.turn(ENEMY)
    table.take("orc", "hit", dice=[*WINS, 1])
    table.draw(END_OF_ROUND)
    table.draw(ENEMY)
    table.take("orc", "hit", dice=[*WINS, 1])
    assert not table["ann"].has(Status.PARALYSED)
    table.draw(ENEMY)
    table.take("orc", "hit", dice=[*WINS, 1, 3, 4])
    assert table["ann"].marked(Status.PARALYSED)[0].until.count == 7


def test_an_ekodat_attacks_again_after_a_wound(table):
    become(table, "Ekodat")
    table.take("orc", "hit", dice=[*WINS, 1, *WINS, 3])
    assert table.stamina("ann") == 20 - 4 - 6


def test_a_notule_smothers_even_when_it_wins_as_the_defender(table):
    become(table, "Notule")
    table.take("ann", "hit", dice=[*LOSES, 1])
    assert table["ann"].has(Status.DROWNING)


def test_a_troll_regenerates_and_gets_up_unless_burnt_or_beheaded(table):
    become(table, "Troll")
    table["orc"].sheet.stamina = 2
    table.turn(ENEMY)
    table.take("orc", "move", path=[(7, 5)])
    assert table.stamina("orc") == 3
    table.do(EndTurn())
    table.draw("ann")
    table.take("ann", "hit", dice=[*WINS, 6])
    table.answer(None, "no")
    assert table.stamina("orc") == 1


def test_a_cyclops_knows_the_next_three_tokens(table):
    become(table, "Cyclops")
    table.turn(ENEMY)
    table.take("orc", "move", path=[(7, 5)], dice=[1, 1, 1])
    assert "next tokens: Ann, Ann, enemy" in table.log
    assert "next tokens" not in table.public_log
    drawn = []
    for _ in range(3):
        table.operate("draw")
        drawn.append(table.stack.hand)
    assert drawn == ["ann", "ann", ENEMY]


@pytest.mark.parametrize(("weapon", "damage"), [("Sword", 4), ("Silver Sword", 8)])
def test_silver_does_double_to_the_living_dead(table, weapon, damage):
    become(table, "Living Dead")
    table["ann"].sheet.items = [stock.gear(weapon, ready=True)]
    table.take("ann", "hit", dice=[*WINS, 1])
    assert table.stamina("orc") == 12 - damage


def test_a_silver_arrow_does_double_too(table):
    become(table, "Living Dead")
    table["ann"].sheet.items = [stock.gear("Silver Arrows"), stock.gear("Bow", ready=True)]
    table.take("ann", "shoot", dice=[3, 3, *WINS, 2])
    assert table.stamina("orc") == 12 - 8


def test_a_piscean_eats_a_provision_and_a_separator_takes_stamina_for_good(table):
    table.mark("ann", Status.ASLEEP)
    become(table, "Piscean")
    table.use("orc", "Gobble")
    become(table, "Separator")
    table.use("orc", "Feed", dice=[4])
    sheet = table["ann"].sheet
    assert (sheet.provisions, sheet.stamina, sheet.max_stamina) == (5, 16, 16)


def test_a_boss_stakes_its_extra_turns_and_loses_a_part(table):
    table["orc"].sheet.boss = Boss(extra_turns=2, parts=[Part(name="Tail", health=5)])
    table.turn("ann")
    assert table.stack.bag.count(ENEMY) == 3 + 2
    tail = next(each.id for each in table.situation.present if each.part_of)
    table.take("ann", "hit", target=tail, dice=[*WINS, 2])
    assert (table["orc"].sheet.boss.parts[0].destroyed, table.stamina("orc")) == (True, 30)
