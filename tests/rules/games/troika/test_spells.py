import pytest

from rules.engine import conditions, line
from rules.engine.commands import AddRow, SetValue, ShowAs
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scale import Scale
from rules.games.troika import GAME
from rules.games.troika.conditions import Status
from rules.games.troika.kinds import OOPS, SPELL
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from tests.rules.games.troika import stock
from tests.rules.games.troika.support import Seeded, hero, orc

WORKS, FUMBLE, UNLUCKY, LUCKY = [3, 4], [6, 6], [5, 5], [2, 2]
NO_MECHANIC = {"Animate", "Astral Reach", "Languages", "Natter", "Presence"}


class Middling:
    """One less than the most: no double 1 and no double 6."""

    def randint(self, low, high):
        return max(high - 1, low)


def cast(table, name, dice, **values):
    table["ann"].sheet.spells = stock.spells({name: 2})
    table.take("ann", "cast", dice=dice, **values)


def marks(table, who):
    return [conditions.label(table.situation, each) for each in table[who].conditions]


def duel(**fields):
    table = Seeded(Middling())
    table.add("Ann", hero(stamina=50, max_stamina=50, **fields), (5, 5))
    table.add("Orc", orc(skill=3), (6, 5), foe=True)
    return table


@pytest.mark.parametrize("entry", GAME.content.of(SPELL), ids=lambda each: each.id)
def test_every_spell_is_cast_and_does_something(entry):
    table, spell = duel(skill=9, spells=stock.spells({entry.name: 2})), entry.value
    if entry.name == "Ward":
        table["orc"].sheet.ranged, table["orc"].sheet.skill = "bow", 20
        table.take("orc", "shoot")
        assert "swerves away" in table.log
    else:
        table.take("ann", "cast", target="orc")
        assert table["ann"].sheet.spells[0].ticked
    assert entry.name == "Leech" or table.stamina("ann") <= 50 - spell.cost
    applies = bool(spell.script.effects or spell.damage or spell.key)
    assert applies == (entry.name not in NO_MECHANIC)
    assert applies or entry.description in table.log


@pytest.mark.parametrize("entry", GAME.content.of(OOPS), ids=lambda each: each.id)
def test_every_oops_befalls_and_play_goes_on(entry):
    table = duel(spells=stock.spells({"Jolt": 2}))
    table.chance.first += [*FUMBLE, *divmod(entry.value.number, 10)]
    table.take("ann", "cast")
    assert entry.description in table.log
    table.start_fight()
    table.turn("ann")
    assert not table.prompts


def test_flash_blinds_the_unlucky_within_20_metres(table):
    table.add("Far", orc(), (23, 15), foe=True)
    table["ann"].at = Point(0, 0)
    cast(table, "Flash", [*WORKS, *UNLUCKY, 4])
    assert (table["orc"].conditions[0].until.count, marks(table, "far")) == (4, [])


def test_explode_hurts_less_with_each_6_metres(table):
    table["ann"].at, table["orc"].at = Point(0, 5), Point(12, 5)
    cast(table, "Explode", [*WORKS, 4, 4], area=(23, 5))
    assert table.stamina("ann", "orc") == (20 - 5 - 3, 30 - 10)


def test_ember_needs_a_place_within_12_metres_and_lights_a_fire_there(table):
    with pytest.raises(Refused, match="needs a target or a place"):
        cast(table, "Ember", [])
    with pytest.raises(Refused, match="out of range"):
        cast(table, "Ember", [], area=(18, 5))
    table["orc"].at = Point(9, 5)
    cast(table, "Ember", WORKS, area=(9, 5))
    assert (marks(table, "orc"), marks(table, "ann")) == (["Burning"], [])
    assert [each.area.at for each in table.state.scene.zones] == [Point(9, 5)]


def test_ember_on_a_picture_scene_spares_the_caster(table):
    table.do(ShowAs(picture=True))
    cast(table, "Ember", WORKS, area=(0, line.ROW))
    assert (marks(table, "orc"), marks(table, "ann")) == (["Burning"], [])


def test_the_affixed_take_no_harm(table):
    cast(table, "Affix", WORKS)
    table.take("ann", "hit", dice=[2, 3, 6])
    assert table.stamina("orc") == 30


@pytest.mark.parametrize(("dice", "left"), [([2], 17), ([1, 1], 15)])
def test_mirror_selves_turn_two_blows_in_three(table, dice, left):
    cast(table, "Mirror Selves", WORKS)
    table.take("orc", "hit", dice=[5, 5, 2, 2, *dice])
    assert table.stamina("ann") == left


def test_peace_takes_two_who_then_only_hit_back(table):
    table.add("Imp", orc(), (4, 5), foe=True)
    cast(table, "Peace", [*WORKS, *UNLUCKY, *UNLUCKY], target="orc", targets=["imp"])
    assert [table.reason(each, "hit") for each in ("orc", "imp")] == ["At peace"] * 2
    table.take("ann", "hit", target="orc", dice=[2, 2, 5, 5, 1])
    assert table.stamina("ann") == 20 - 2 - 2


def test_illusion_costs_two_for_each_viewer(table):
    table.add("Imp", orc(), (4, 5), foe=True)
    cast(table, "Illusion", [*WORKS, *UNLUCKY, *LUCKY], target="orc", targets=["imp"])
    assert (table.stamina("ann"), marks(table, "orc"), marks(table, "imp")) == (
        16,
        ["Deceived"],
        [],
    )


def test_undo_costs_double_and_rolls_against_the_first_caster(table):
    table["orc"].sheet.spells = stock.spells({"Ironhand": 1})
    table.take("orc", "cast", dice=WORKS)
    cast(table, "Undo", [5, 5, 4, 4], target="orc")  # 10 + 7 against 8 + 7 + 1
    assert (table.stamina("ann"), marks(table, "orc")) == (20 - 6, [])


@pytest.mark.parametrize(
    ("dice", "raised", "ticked"), [([2, 3], 0, False), ([3, 4], 0, True), ([4, 4], 1, True)]
)
def test_posthumous_vitality_reads_its_chart(table, dice, raised, ticked):
    cast(table, "Posthumous Vitality", dice)
    assert (len(table.situation.present) - 2, table["ann"].sheet.spells[0].ticked) == (
        raised,
        ticked,
    )


def test_poison_takes_4_and_then_1_a_turn_until_luck_ends_it(table):
    cast(table, "Poison", WORKS, target="orc")
    table.answer(None, "yes")
    table.operate("minute", dice=UNLUCKY)
    table.operate("minute", dice=LUCKY)
    assert (table.stamina("orc"), marks(table, "orc")) == (24, [])


def test_a_wall_of_power_hurts_and_stops_a_foe_and_its_shots(table):
    table["orc"].at, table["orc"].sheet.ranged = Point(9, 5), "bow"
    table.turn("ann")
    cast(table, "Wall of Power", WORKS)
    table.draw(ENEMY)
    table.take("orc", "move", path=[(6, 5)], dice=[5])
    table.take("orc", "shoot", dice=[5, 5, 2, 2])
    assert (table["orc"].at, table.stamina("ann", "orc")) == (Point(8, 5), (18, 25))


def test_a_web_holds_those_in_front_for_12_rounds(table):
    table.add("Imp", orc(), (0, 5), foe=True)
    table.turn("ann")
    cast(table, "Web", [*WORKS, *UNLUCKY], target="orc")
    assert (marks(table, "orc"), marks(table, "imp")) == (["Webbed"], [])
    for _ in range(12):
        table.draw(END_OF_ROUND)
    assert (marks(table, "orc"), table.state.scene.zones) == ([], ())


def test_callous_strike_deals_weapon_damage_from_afar(table):
    table["orc"].at = Point(20, 5)
    cast(table, "Callous Strike", [5, 5, 2, 2, 6])
    assert table.stamina("orc") == 22


def test_a_fumbled_exorcism_possesses_the_caster(table):
    cast(table, "Exorcism", [1, 1, 3, 3, 1, 6])
    assert marks(table, "ann") == ["Possessed"]


def test_teleport_moves_the_caster_to_a_known_place(table):
    cast(table, "Teleport", WORKS, area=(20, 12))
    table.answer(None, "yes")
    assert (table["ann"].at, table.stamina("ann")) == (Point(20, 12), 10)


@pytest.mark.parametrize(("dice", "stamina"), [([*WORKS, 1], 20), (FUMBLE, -1)])
def test_a_plasmic_core_pays_for_a_spell_and_makes_an_oops_fatal(table, dice, stamina):
    table["ann"].sheet.items.append(stock.gear("Plasmic Core"))
    cast(table, "Jolt", dice, core=True)
    assert (table.stamina("ann"), len(table["ann"].sheet.items)) == (stamina, 1)


def test_oops_31_turns_weapons_into_flowers(table):
    cast(table, "Jolt", [*FUMBLE, 3, 1])
    assert (table["ann"].sheet.items[0].name, table["orc"].sheet.melee) == ("Flowers", "unarmed")


def test_oops_66_fires_the_spell_each_turn_until_the_caster_is_subdued(table):
    cast(table, "Jolt", [*FUMBLE, 6, 6])
    table.operate("minute", dice=[1, 6])
    assert table.stamina("orc") == 23
    table.mark("ann", Status.UNCONSCIOUS)
    table.operate("wait", hours=1)
    assert marks(table, "ann") == ["Unconscious"]


def test_a_spells_script_can_be_edited(table):
    table["ann"].sheet.spells = stock.spells({"Presence": 2})
    effects = f"sheet.spells.{table.row('ann', 'spells', 'Presence')}.script.effects"
    table.do(AddRow(character="ann", path=effects, stock="harm"))
    harm = table["ann"].sheet.spells[0].script.effects[0].id
    table.do(SetValue(character="ann", path=f"{effects}.{harm}.amount", value="5"))
    table.take("ann", "cast", target="orc", dice=WORKS)
    assert table.stamina("orc") == 25


@pytest.mark.parametrize(("per_square", "squares"), [(2, 10), (1.5, 13), (5, 4)])
def test_flash_reaches_20_metres_whatever_the_size_of_a_square(table, per_square, squares):
    table.state.scene.scale = Scale(per_square, "m")
    table["ann"].at, table["orc"].at = Point(0, 0), Point(squares, 0)
    table.add("Far", orc(), (squares + 1, 0), foe=True)
    cast(table, "Flash", [*WORKS, *UNLUCKY, 4])
    assert (marks(table, "orc"), marks(table, "far")) == (["Blinded"], [])


def test_a_zone_is_measured_in_metres_and_gone_after_an_hour(table):
    table.state.scene.scale = Scale(2, "m")
    cast(table, "Darkness", WORKS, area=(5, 5))
    assert [each.area.radius for each in table.state.scene.zones] == [2]
    table.operate("wait")
    assert not table.state.scene.zones


def test_callous_strike_adds_2_against_the_unaware(table):  # core.md L56
    table.mark("orc", Status.UNAWARE)
    cast(table, "Callous Strike", [*WORKS, 4], target="orc")
    assert table.stamina("orc") == 30 - 8


def test_leech_gains_nothing_from_the_affixed(table):
    table.mark("orc", Status.AFFIXED)
    cast(table, "Leech", [*WORKS, 4, 4], target="orc")
    assert table.stamina("ann", "orc") == (20 - 2, 30)


def test_babble_stops_casting(table):  # L23
    table["orc"].sheet.spells = stock.spells({"Jolt": 1})
    cast(table, "Babble", WORKS, target="orc")
    assert table.reason("orc", "cast") == "Babbling"


def test_a_life_line_shares_a_death(table):
    cast(table, "Life Line", WORKS, target="orc")
    table["orc"].sheet.stamina = 1
    table.operate("fall", target="orc", metres=2, dice=[6])
    assert table.stamina("ann") < 0


def test_the_levitating_neither_fall_nor_feel_an_earthquake(table):
    cast(table, "Levitate", WORKS, target="orc")
    cast(table, "Earthquake", WORKS)
    table.operate("fall", target="orc", metres=10)
    assert (table.stamina("orc"), marks(table, "orc")) == (30, ["Levitating"])


def test_an_illusion_ends_when_its_caster_sleeps(table):
    cast(table, "Illusion", [*WORKS, *UNLUCKY], target="orc")
    assert marks(table, "orc") == ["Deceived"]
    table.mark("ann", Status.ASLEEP)
    table.operate("wait")
    assert marks(table, "orc") == []
