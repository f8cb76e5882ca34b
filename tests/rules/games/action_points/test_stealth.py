import pytest

from rules.engine.commands import Drag, DrawWall, SetScene
from rules.engine.grids import Point
from rules.games.action_points import GAME
from rules.games.action_points.sheet import Body, Cover, Hiding, Kit, WindSide
from tests.rules.games.action_points.support import BOW, SWORD, Field, duel, rolls, sheet


def lurker(*arms, stealth=40, **fields):
    """Behind cover, which makes 52 against sight."""
    return sheet(*arms, hiding=Hiding(stealth, Cover.LOCAL), **fields)


def stalk(orc, **options):
    field = duel(sheet(SWORD, BOW), sheet(SWORD), **options)
    orc.ap = field["orc"].sheet.ap
    field["orc"].sheet = orc
    return field


def test_hiding_rolls_stealth_less_encumbrance_and_a_passive_attempt_has_no_roll_or_skill():
    field = duel(sheet(stealth=20, body=Body(stealth=5), kit=Kit(load=40)))
    field.take("ann", "sneak", dice=rolls(30))
    assert (field["ann"].sheet.hiding.stealth, field["ann"].sheet.ap) == (30 + 20 + 5 - 12, 10)
    field.take("ann", "sneak", passive=True)
    assert (field["ann"].sheet.hiding.stealth, field["ann"].sheet.ap) == (5 - 12, 10)  # L3, L4


def test_hiding_in_plain_sight_is_a_social_matter():
    field = duel(sheet(stealth=20, social=7))
    field.take("ann", "sneak", cover=Cover.PLAIN_SIGHT, dice=rolls(30))
    assert field.last_roll.total == 37


def test_each_circumstance_tells_against_its_own_sense():
    field = duel(sheet(body=Body(size=-3)))
    field.state.local.ground.old_house = True
    forecast = field.forecast("ann", "sneak", cover=Cover.FOLIAGE, wind=WindSide.DOWNWIND)
    senses = [forecast[f"Against {sense}"] for sense in ("sight", "sound", "smell", "touch")]
    assert senses == ["+18", "-6", "+12", "-18"]


@pytest.mark.parametrize(("pace", "dc"), [("walk", 54), ("sprint", 36)])
def test_moving_is_louder_the_faster_it_is_and_leaves_localized_cover_behind(pace, dc):
    field = duel(orc_ap=2, apart=3)
    field.take("ann", "sneak", dice=rolls(60))
    field.take("ann", "run", path=[(1, 5)], pace=pace)
    field.take("orc", "notice", sense="sound", dice=rolls(3))
    assert f"DC {dc}." in [event.aside for event in field.events]
    assert field["ann"].sheet.hiding.cover is Cover.NONE


@pytest.mark.parametrize(
    ("facing", "stealth", "spotted"),
    [(0, 26, True), (0, 27, False), (90, 14, True), (90, 15, False), (180, 3, False)],
)
def test_passive_sight_is_free_and_depends_on_where_the_watcher_looks(facing, stealth, spotted):
    field = duel(apart=3, orc_ap=1)
    field["orc"].sheet.footwork.facing = 180 + facing
    field.take("ann", "sneak", dice=rolls(stealth))
    assert ("Orc spots Ann" in field.log, field["orc"].sheet.ap) == (spotted, 1)


def test_an_unnoticed_foe_cannot_be_attacked_until_a_notice_for_2_ap():
    field = stalk(lurker())
    field["ann"].sheet.footwork.facing = 180
    assert field.why_not("ann", "melee") == "Nobody to use it on"
    field.take("ann", "notice", dice=rolls(52))
    assert (field.why_not("ann", "melee"), field["ann"].sheet.ap) == (None, 10)
    assert "Half noticed" not in field.forecast("ann", "melee")


def test_a_failed_notice_leaves_its_margin_as_a_penalty_and_the_best_try_stands():
    field = stalk(lurker())
    field.take("ann", "notice", dice=rolls(45))
    field.take("ann", "notice", dice=rolls(20))
    assert field.forecast("ann", "bow")["Half noticed"] == "-7"
    assert field.state.say(GAME.panels(field.situation)[1].items[0].detail, to_gm=False) == (
        "Noticed by Ann (-7)"
    )


def test_range_tells_against_noticing():
    forecast = stalk(lurker(stealth=9), apart=20, metres=1).forecast("ann", "notice")
    assert (forecast["Range to Orc"], forecast["Chance to notice Orc"]) == ("-12", "46.2%")


def test_an_unseen_attacker_must_be_noticed_before_a_parry_and_is_then_in_plain_view():
    field = stalk(lurker(SWORD), ap=3, orc_ap=5)
    field.end_turn()
    field.take("orc", "melee")
    field.answer("ann", "notice")
    field.answer("ann", "ok", dice=rolls(42))
    field.answer("ann", "parry", dice=rolls(50, 40))
    assert (field["ann"].sheet.health, field["ann"].sheet.ap) == (70, 0)
    assert field["orc"].sheet.hiding is None


def test_an_unseen_attack_is_undefended_without_the_ap_to_both_notice_and_parry():
    field = stalk(lurker(SWORD), ap=2, orc_ap=5)
    field.end_turn()
    field.take("orc", "melee", dice=rolls(36))
    assert (field["ann"].sheet.health, field["ann"].sheet.ap) == (45, 2)


def test_a_watcher_is_offered_nothing_against_a_sneaker_until_noticing_them_out_of_turn():
    field = stalk(lurker(stealth=90), apart=6, orc_ap=4)
    field.take("ann", "watch", when="moves", response="bow")
    field.take("orc", "run", path=[(8, 6)])
    assert field.asked == []
    field.take("ann", "notice", dice=rolls(60))
    field.take("orc", "run", path=[(8, 7)])
    assert field.asked == ["ann"]


def scouting(*, with_lurker):
    field = Field()
    field.add("Ann", sheet(), (2, 5))
    if with_lurker:
        field.add("Orc", lurker(stealth=10), (5, 5), foe=True, hidden=True)
    return field


def test_a_failed_notice_gives_nothing_of_a_hidden_foe_away():
    views = []
    for field in (scouting(with_lurker=True), scouting(with_lurker=False)):
        forecast = field.forecast("ann", "notice")
        field.take("ann", "notice", dice=rolls(21))
        public = [event for event in field.events if not event.secret]
        views.append((forecast, public, GAME.panels(field.situation), field["ann"]))
    assert views[0] == views[1]


def test_a_successful_notice_reveals_a_hidden_foe_only_if_it_is_sneaking():
    field = scouting(with_lurker=True)
    field.add("Imp", sheet(), (4, 5), foe=True, hidden=True)
    field.take("ann", "notice", dice=rolls(22))
    assert (field["orc"].hidden, field["imp"].hidden) == (False, True)


def test_sneaking_can_be_given_up():
    field = duel()
    field.take("ann", "sneak", dice=rolls(50))
    field.take("ann", "step_out")
    assert "Sneaking" not in [each.title for each in GAME.badges(field.situation, field["ann"])]


def test_stopping_and_sneaking_again_for_nothing_shakes_nobody_off():  # L22
    field = duel(orc_ap=6)
    field["orc"].sheet.footwork.facing = 0
    field.take("ann", "sneak", dice=rolls(20))
    field.take("orc", "notice", dice=rolls(50))
    field.take("ann", "step_out")
    field.take("ann", "sneak", passive=True)
    field.end_turn()
    assert field.why_not("orc", "melee") is None


def test_a_passive_attempt_does_not_quiet_a_sprint():  # L7
    field = duel(apart=3)
    field.take("ann", "sneak", dice=rolls(60))
    field.take("ann", "run", path=[(1, 5)], pace="sprint")
    field.take("ann", "sneak", passive=True)
    assert field["ann"].sheet.hiding.noise == 4


@pytest.mark.parametrize(("dice", "found"), [(47, True), (46, False)])
def test_base_stealth_contests_noticing_someone_unseen_who_is_not_sneaking(dice, found):  # L22
    field = Field()
    field.add("Ann", sheet(), (2, 5))
    field.add("Orc", sheet(body=Body(stealth=5)), (5, 5), foe=True)
    field.do(DrawWall(points=((4, 0), (4, 16))))
    field.do(SetScene(path="fog", value="sight"))
    field.take("ann", "notice", sense="sound", dice=rolls(dice))  # -6, against 5 and 36 for a wall
    assert ("Orc" in field.public_log) is found


def test_a_sneaker_who_crosses_a_watchers_view_is_seen_on_the_way():  # L27
    field = duel(apart=3, orc_ap=1)
    field["ann"].sheet.hiding = Hiding(40, Cover.LOCAL)
    field["orc"].sheet.footwork.facing = 180
    field.take("ann", "run", path=[(2, 3), (8, 3)])
    assert "Orc spots Ann" in field.log


def test_a_drag_outside_a_fight_leaves_cover_behind_and_can_be_seen():  # L5, L27
    field = Field()
    field.add("Ann", lurker(), (2, 5))
    field.add("Orc", sheet(), (6, 5), foe=True)
    field.do(Drag(character="ann", path=(Point(3, 5),)))
    hiding = field["ann"].sheet.hiding
    assert (hiding.cover, hiding.noticed) == (Cover.NONE, {"orc": 0})
