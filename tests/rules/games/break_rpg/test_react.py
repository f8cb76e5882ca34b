import pytest

from rules.engine.commands import CallNow, Hide, Mark, SetValue, Take
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.break_rpg import GAME
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Carried, Speed, Weapon
from tests.rules.games.break_rpg.support import Arena, known


def trip(arena, owner, ruling="works", dice=(), **values):
    arena.answer(owner, "now", **values)
    arena.answer(None, ruling, dice=dice)


def seen_by_players(arena):
    """Every public line, the panels less their asides, and all that shows on a token."""
    table = arena.situation
    return (
        [(e.text, e.tone, e.rolls, e.depth) for e in arena.events if not e.secret],
        [
            (item.label, item.detail, item.current, item.spent, item.count)
            for panel in GAME.panels(table)
            for item in panel.items
        ],
        [(c.at, c.hidden, c.conditions, list(GAME.badges(table, c))) for c in table.present],
        [arena.why_not("ann", action) for action in table.actions],
        arena.asked,
    )


def test_a_players_react_is_seen_armed_and_takes_the_action(duel):
    duel.take("ann", "react", when="attacks_me", words="Not today", end_turn=False)
    assert "Attack when a foe attacks me. “Not today”" in duel.public_log
    assert "React" in GAME.panels(duel.situation)[0].items[0].detail
    assert duel.why_not("ann", "attack") == "No Action left this turn"
    assert duel.why_not("ann", "move") is None


def test_a_trip_foils_the_attack_before_it_is_rolled(duel):
    duel.take("ann", "react", when="attacks_me", response="combat_trick")
    duel.take("orc", "attack")
    trip(duel, "ann", "check", [13])
    assert "Orc's Attack is lost: Prone." in duel.public_log
    assert (duel.hearts("ann"), duel["ann"].readied) == (3, None)
    assert [event.tone for event in duel.events].count(Tone.INTERRUPT) == 1
    duel.take("orc", "stand_up")
    assert duel.active == "ann"


def test_after_a_failed_trip_the_attack_goes_on(duel):
    duel.take("ann", "react", when="attacks_me", response="combat_trick")
    duel.take("orc", "attack")
    trip(duel, "ann", "check", [12, 10])
    assert (duel.hearts("ann"), duel["ann"].readied) == (2, None)


@pytest.mark.parametrize("response", ["combat_trick", "attack_stunt", "attack_assist"])
def test_the_response_starts_from_the_readied_words(melee, response):
    melee.take("ann", "react", when="acts", response=response, words="I hook his ankle")
    melee.turn_of("orc")
    melee.take("orc", "defend")
    assert melee.blank("ann", "words").default == "I hook his ankle"


def test_a_move_stops_on_the_square_where_the_react_fires():
    arena = Arena(ann=(5, 5), orc=(8, 4))
    arena.take("ann", "react", when="adjacent", response="combat_trick")
    arena.take("orc", "move", path=(5, 4))
    assert arena["orc"].at == Point(6, 4)
    trip(arena, "ann")
    assert (arena["orc"].at, arena.why_not("orc", "attack")) == (Point(6, 4), "Prone")


def test_a_move_goes_on_after_a_hit_that_does_not_stop_it():
    arena = Arena(ann=(5, 5), orc=(8, 4))
    arena.take("ann", "react")
    arena.take("orc", "move", path=(5, 4))
    arena.answer("ann", "now", dice=[10])
    assert (arena["orc"].at, arena.hearts("orc")) == (Point(5, 4), 2)


def test_someone_entering_a_watched_area_is_tripped():
    arena = Arena(ann=(5, 5), orc=(9, 5))
    arena.take("ann", "react", when="enters", area=(7, 5), radius=0, response="combat_trick")
    arena.take("orc", "move", path=(6, 5))
    trip(arena, "ann")
    assert arena["orc"].at == Point(7, 5)


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("disarmed", "Disarmed"),
        ("pushed", "the target is out of reach"),
        ("words", "foiled by Ann's Trick"),
    ],
)
def test_other_tricks_lose_the_attack_too(duel, effect, reason):
    duel.take("ann", "react", when="attacks_me", response="combat_trick", words="Boo")
    duel.take("orc", "attack")
    trip(duel, "ann", effect=effect)
    assert f"Orc's Attack is lost: {reason}." in duel.public_log


def test_a_blinded_foe_attacks_on_at_a_disadvantage(duel):
    duel.take("ann", "react", when="attacks_me", response="combat_trick")
    duel.take("orc", "attack")
    trip(duel, "ann", dice=[18, 4], effect="blinded")
    assert duel.hearts("ann") == 3


def test_a_stalling_injury_takes_the_interrupted_action_and_no_other(duel):
    duel["orc"].sheet.hearts = 1
    duel.take("ann", "react", when="attacks_me")
    duel.take("orc", "attack")
    duel.answer("ann", "now", dice=[10, 1])
    assert "Orc's Attack is lost: Stalled." in duel.public_log
    assert not duel["orc"].has(Status.STALLED)


def test_a_foe_felled_by_a_react_loses_the_rest_of_its_turn(duel):
    duel["orc"].sheet.mook, duel["orc"].sheet.hearts = True, 1
    duel.take("ann", "react", when="attacks_me")
    duel.take("orc", "attack")
    duel.answer("ann", "now", dice=[10])
    assert (duel.hearts("ann"), duel.active) == (3, "ann")


def test_a_readied_extra_move_escapes_the_blow(duel):
    duel.take("ann", "react", when="attacks_me", response="extra_move")
    duel.take("orc", "attack")
    duel.answer("ann", "now", path=(2, 5))
    assert "Orc's Attack is lost: the target is out of reach." in duel.public_log


@pytest.mark.parametrize(("face", "hearts"), [(11, 3), (12, 2)])
def test_a_readied_defend_can_turn_a_narrow_hit_aside(melee, face, hearts):
    melee.take("ann", "react", when="hits_ally", response="defend")
    melee.turn_of("orc")
    melee.take("orc", "attack", target="bo", dice=[face])
    melee.answer("ann", "now", target="bo")
    assert melee.hearts("bo") == hearts


def test_a_trip_between_the_hit_and_the_damage_stops_the_blow(melee):
    melee.take("ann", "react", when="hits_ally", response="combat_trick")
    melee.turn_of("orc")
    melee.take("orc", "attack", target="bo", dice=[15])
    trip(melee, "ann")
    assert melee.hearts("bo") == 3


def test_a_spell_can_be_the_response(duel):
    duel["ann"].sheet.abilities = known("Ember Dart")
    duel.take("ann", "react", when="acts", response="ability")
    duel.take("orc", "defend")
    duel.answer("ann", "now", dice=[13])
    assert duel.hearts("orc") == 2


def test_several_reacts_resolve_by_initiative_whoever_answers_first(melee):
    for name in ("ann", "bo", "cy"):
        melee.take(name, "react", when="acts")
    melee.take("orc", "defend")
    assert melee.asked == ["ann", "bo", "cy"]
    melee.answer("cy", "now")
    melee.answer("bo", "now")
    melee.answer("ann", "now", dice=[5, 6, 7])
    rolls = [event.rolls[0] for event in melee.events if " attacks " in event.text]
    assert [(told.name, told.roll.natural) for told in rolls] == [("Ann", 5), ("Bo", 6), ("Cy", 7)]


def test_a_later_react_stays_armed_if_an_earlier_one_fells_the_foe(melee):
    melee["orc"].sheet.mook, melee["orc"].sheet.hearts = True, 1
    melee.take("ann", "react", when="acts")
    melee.take("bo", "react", when="acts")
    melee.end_turn()
    melee.take("orc", "defend")
    melee.answer("bo", "now")
    melee.answer("ann", "now", dice=[10])
    assert melee["bo"].readied


def test_a_react_can_interrupt_a_react():
    arena = Arena(ann=(5, 5), imp=(5, 6), orc=(6, 5))
    arena.take("ann", "react", when="attacks_me")
    arena.take("imp", "react", when="attacks_ally", response="combat_trick")
    arena.take("orc", "attack")
    arena.answer("ann", "now")
    trip(arena, "imp", dice=[2, 3])
    assert [(event.text, event.depth) for event in arena.events[-3:]] == [
        ("Ann is knocked Prone.", 2),
        ("Ann's Attack is lost: Prone.", 1),
        ("Orc attacks Ann with Sword: a miss.", 0),
    ]


def test_passing_keeps_it_armed_until_it_lapses_at_the_owners_turn(duel):
    duel.take("ann", "react", when="attacks_me")
    duel.take("orc", "attack")
    duel.answer("ann", "pass", dice=[5])
    assert duel["ann"].readied
    duel.end_turn()
    assert duel["ann"].readied is None
    assert "Ann's readied action lapses." in duel.public_log


def test_a_trigger_in_words_can_be_called_but_not_in_the_owners_turn(duel):
    duel.take("ann", "react", when="called", words="When the bell rings", end_turn=False)
    with pytest.raises(Refused, match="own turn is over"):
        duel.do(CallNow(character="ann"))
    duel.end_turn()
    duel.do(CallNow(character="ann"))
    duel.answer("ann", "now", dice=[10])
    assert duel.hearts("orc") == 2


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("squares", [0, 1, 3])
def test_a_foe_that_reacts_looks_like_one_that_ends_its_turn(hidden, squares):
    reacting, idle = arenas = [Arena(ann=(5, 5), orc=(9, 5), imp=(9, 9)) for _ in range(2)]
    for arena in arenas:
        arena.do(Hide(characters=("orc",), hidden=hidden))
        arena.take("ann", "react", when="acts", response="defend")
        if squares:
            arena.take("orc", "move", path=(9 + squares, 5))
    reacting.take("orc", "react", when="adjacent", watched="ann", words="Ambush")
    idle.end_turn()
    for _ in range(4):  # Past the turn on which it lapses.
        assert seen_by_players(reacting) == seen_by_players(idle)
        for arena in arenas:
            arena.end_turn()
    assert "Orc's readied action lapses." in reacting.log


def test_a_foes_react_that_is_passed_up_leaves_no_trace():
    reacting, idle = (Arena(orc=(6, 5), ann=(5, 5)) for _ in range(2))
    reacting.take("orc", "react", when="attacks_me")
    reacting.take("ann", "attack")
    reacting.answer("orc", "pass", dice=[10])
    idle.end_turn()
    idle.take("ann", "attack", dice=[10])
    assert seen_by_players(reacting) == seen_by_players(idle)


def test_a_foes_react_granted_by_the_gm_is_secret_too(duel):
    duel.do(Take(character="orc", action="react", overrule=True))
    assert duel["orc"].readied
    assert "React" not in duel.public_log


def test_a_foes_react_is_public_once_it_fires():
    arena = Arena(orc=(6, 5), ann=(5, 5))
    arena.take("orc", "react", when="attacks_me", response="combat_trick", words="Sweep the leg")
    assert "Sweep the leg" in GAME.panels(arena.situation)[0].items[0].aside
    arena.take("ann", "attack")
    assert "Sweep the leg" not in arena.public_log
    trip(arena, "orc")
    assert "Orc cuts in as Ann declares Attack on Orc: Combat Trick!" in arena.public_log
    assert "Ann's Attack is lost: Prone." in arena.public_log


def test_a_foe_felled_by_a_called_react_loses_the_rest_of_its_turn(duel):
    duel["orc"].sheet.mook, duel["orc"].sheet.hearts = True, 1
    duel.take("ann", "react", when="called")
    duel.do(CallNow(character="ann"))
    duel.answer("ann", "now", dice=[10])
    assert duel.active == "ann"


def test_a_foe_tripped_in_mid_move_may_stand_but_not_attack():  # L175
    arena = Arena(ann=(5, 5), orc=(8, 4))
    arena["orc"].sheet.speed = Speed.FAST
    arena.take("ann", "react", when="adjacent", response="combat_trick")
    arena.take("orc", "move", path=(6, 4))
    trip(arena, "ann")
    arena.take("orc", "stand_up")
    assert arena.why_not("orc", "attack") == "Tripped"
    assert arena.why_not("orc", "attack_stunt") == "Tripped"
    arena.turn_of("orc")
    assert arena.why_not("orc", "attack") is None


def test_a_stunt_in_words_can_disrupt_the_foe_as_a_trick_can(duel):  # L172, L174
    duel.take("ann", "react", when="attacks_me", response="attack_stunt", words="Pin his sleeve")
    duel.take("orc", "attack")
    duel.answer("ann", "now", effect="words")
    duel.answer(None, "offer")
    duel.answer("ann", "accept", dice=[10])
    assert "Orc's Attack is lost: foiled by Ann's Stunt." in duel.public_log


def test_disarming_does_not_stop_a_bite(duel):  # L174
    duel["orc"].sheet.weapons.append(Weapon("Fangs", Carried.INNATE, id="fangs"))
    duel.take("ann", "react", when="attacks_me", response="combat_trick")
    duel.take("orc", "attack", weapon="fangs")
    trip(duel, "ann", dice=[10], effect="disarmed")
    assert duel.hearts("ann") == 2


def test_a_weapon_knocked_away_cannot_be_stowed(duel):  # L39, L174
    duel.take("ann", "react", when="acts", response="combat_trick")
    duel.take("orc", "stow_weapon")
    trip(duel, "ann", effect="disarmed")
    assert (duel["orc"].sheet.weapons, duel.lying) == ([], ["Sword"])


def test_drawing_a_weapon_can_be_the_response(duel):  # L168, L172
    duel["ann"].sheet.weapons[0].carried = Carried.STOWED
    duel.take("ann", "react", when="acts", response="draw_weapon")
    duel.take("orc", "defend")
    duel.answer("ann", "now")
    assert duel["ann"].sheet.weapons[0].carried is Carried.MAIN_HAND


def test_a_foe_who_stands_up_can_be_reacted_to(duel):  # L171
    duel.do(Mark(characters=("orc",), name=Status.PRONE.label))
    duel.take("ann", "react", when="acts")
    duel.take("orc", "stand_up")
    duel.answer("ann", "now", dice=[2, 10])
    assert (duel.hearts("orc"), duel["orc"].has(Status.PRONE)) == (2, False)


def test_a_mortal_wound_from_a_react_makes_the_interrupted_action_the_last(duel):
    duel["orc"].sheet.hearts = duel["orc"].sheet.injuries = 1
    duel.take("ann", "react", when="attacks_me")
    duel.take("orc", "attack")
    duel.answer("ann", "now", dice=[10, 20, 10])
    duel.end_turn()
    assert (duel.hearts("ann"), duel["orc"].has(Status.DEAD)) == (2, True)


@pytest.mark.parametrize(("ruling", "dice", "hearts"), [("yes", [10], 2), ("no", [], 3)])
def test_away_from_its_trigger_the_gm_says_whether_it_may_fire(duel, ruling, dice, hearts):  # L171
    duel.take("ann", "react", when="enters", area=(9, 9))
    duel.do(CallNow(character="ann"))
    duel.answer("ann", "now")
    duel.answer(None, ruling, dice=dice)
    assert (duel.hearts("orc"), duel["ann"].readied is None) == (hearts, ruling == "yes")


@pytest.mark.parametrize(("effect", "left"), [("pushed", 10), ("words", 0)])
def test_a_move_is_paid_for_as_far_as_it_went_unless_the_gm_ends_it(effect, left):  # L174
    arena = Arena(ann=(5, 5), orc=(7, 4))
    arena.take("ann", "react", when="adjacent", response="combat_trick", words="Halt!")
    arena.take("orc", "move", path=(4, 4))
    trip(arena, "ann", effect=effect)
    assert GAME.turn_note(arena.situation, arena["orc"]) == f"1 Action, {left} ft to move"


def test_someone_tripped_before_their_turn_can_stand_and_attack(duel):
    duel.take("ann", "combat_trick")
    duel.answer(None, "works")
    duel.end_turn()
    duel.take("orc", "stand_up")
    assert duel.why_not("orc", "attack") is None


def test_a_spell_is_lost_if_its_mana_goes_while_a_react_is_asked(duel):
    duel["orc"].sheet.abilities, duel["orc"].sheet.mana = numbered(known("Glare")), 1
    duel.take("ann", "react", when="acts")
    duel.take("orc", "ability")
    duel.do(SetValue(character="orc", path="sheet.mana", value="0"))
    duel.answer("ann", "pass")
    assert "Orc's Glare is lost" in duel.log
