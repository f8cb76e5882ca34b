"""A table's own actions, made as the form makes them, in every game."""

import pytest

from rules.dice import SeededChance
from rules.engine.commands import (
    CallNow,
    CopyAction,
    DeleteAction,
    EditAction,
    EndFight,
    EndTurn,
    GiveAction,
    OpenSample,
    Place,
    SetValue,
    ShareAction,
    Take,
)
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.runner import Answer
from rules.engine.sandbox import Sandbox
from rules.engine.slots import Slot
from rules.games import GAMES

OWN = "own_000000000001"
READY_AND_ATTACK = {
    "action_points": ("watch", "melee"),
    "break_rpg": ("react", "attack"),
    "open_adventure": ("ready", "attack"),
    "world_saga": ("ready", "strike"),
}


def copied(game, original):
    box = Sandbox(GAMES[game], SeededChance(1))
    box.do(OpenSample(sample=box.game.samples[0].id), attended=False)
    box.do(CopyAction(key=OWN, original=original, name="Ægir’s trick"))
    return box


def edit(box, verb, path, **fields):
    box.do(EditAction(key=OWN, verb=verb, path=path, **fields))
    return box.situation.actions[OWN]


def pass_turns_to(box, character):
    for _ in range(30):
        if box.situation.may_act(box.situation.character(character.id)):
            return
        box.do(EndTurn(), attended=False)
    raise AssertionError(f"{character.name} never gets a turn")


def face_off(game):
    """A hero beside a foe, with a copy of the game's attack."""
    box = copied(game, READY_AND_ATTACK[game][1])
    hero = box.situation.party[0]
    foe = box.situation.foes(hero)[0]
    box.do(Place(character=foe.id, at=hero.at.shifted(1, 0)))
    return box, hero, foe


def ready(box, who, response, when="called"):
    pass_turns_to(box, who)
    entries = {"when": [when], "response": [response], "words": ["When it moves"]}
    action = READY_AND_ATTACK[box.game.id][0]
    box.do(Take(character=who.id, action=action, entries=entries), attended=False)
    if box.game.id == "action_points":
        # There the attack is paid for when it is made.
        box.do(SetValue(character=who.id, path="sheet.ap", value="8"))


@pytest.mark.parametrize("game", READY_AND_ATTACK)
def test_a_custom_action_can_be_readied_and_called(game):
    box, hero, _ = face_off(game)
    ready(box, hero, OWN)
    box.do(CallNow(character=hero.id))
    box.do(Answer(prompt=box.prompts[0].id, choice="now"))
    cut_in = [event.text for event in box.events if event.tone is Tone.INTERRUPT]
    assert cut_in[0] == f"{hero.name} cuts in: Ægir’s trick!"


@pytest.mark.parametrize("game", READY_AND_ATTACK)
def test_a_custom_action_can_be_interrupted(game):
    box, hero, foe = face_off(game)
    ready(box, hero, READY_AND_ATTACK[game][1], when="acts")
    box.do(Take(character=foe.id, action=OWN, entries={"target": [hero.id]}, overrule=True))
    question = box.prompts[0].question
    assert question.to == hero.id
    assert "Ægir’s trick" in question.text
    assert question.offers("now")


def test_a_deleted_action_is_no_longer_offered_or_edited():
    box = copied("troika", "hit")
    box.do(DeleteAction(key=OWN))
    assert OWN not in box.situation.actions
    with pytest.raises(Refused, match="has been deleted"):
        edit(box, "set_value", "bonus", value="1")


def test_effects_are_added_and_changed_inside_an_outcome_row():
    box = copied("world_saga", "strike")
    printed = box.situation.actions["strike"]
    rows = "first.outcomes"
    added = edit(box, "add_row", rows).first.outcomes[-1].id
    action = edit(box, "add_row", f"{rows}.{added}.effects", stock="harm")
    path = f"{rows}.{added}.effects.{action.first.outcomes[-1].effects[0].id}"
    edit(box, "set_value", f"{path}.amount", value=" 7 ")
    effect = Slot.at(edit(box, "set_value", path, value="heal"), path).value
    assert (type(effect).__name__, effect.amount) == ("Heal", "7")
    assert box.situation.actions["strike"] == printed
    edit(box, "remove_row", rows, row=added)
    assert box.state.custom_actions[0].changes == {"name": "Ægir’s trick"}


def test_a_custom_defence_is_offered_beside_the_printed_one():
    box = copied("world_saga", "dodge")
    hero = box.situation.party[0]
    foe = box.situation.foes(hero)[0]
    box.do(Take(character=foe.id, action="strike", entries={"target": [hero.id]}, overrule=True))
    assert box.prompts[0].question.offers(OWN)
    assert box.prompts[0].question.offers("dodge")


def test_an_effect_with_nobody_to_aim_at_is_refused():
    box = copied("world_saga", "shuffle")
    added = edit(box, "add_row", "script.effects", stock="special").script.effects[-1].id
    edit(box, "set_value", f"script.effects.{added}.rule", value="study")
    with pytest.raises(Refused, match="has no target"):
        box.do(Take(character=box.situation.party[0].id, action=OWN, overrule=True), attended=False)


def test_a_copy_of_a_copy_outlives_the_first():
    box = copied("troika", "hit")
    edit(box, "set_value", "bonus", value="2")
    box.do(CopyAction(key="own_000000000002", original=OWN, name="Second"))
    box.do(DeleteAction(key=OWN))
    assert box.situation.actions["own_000000000002"].bonus == 2


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("name", "AIM", "already an action called"),
        ("name", " ", "1 to 60 characters"),
        ("bonus", "1000000", "at most"),
        ("id", "move", "no longer there"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(path, value, reason):
    box = copied("troika", "hit")
    with pytest.raises(Refused, match=reason):
        edit(box, "set_value", path, value=value)


@pytest.mark.parametrize("game", GAMES)
def test_an_action_for_chosen_characters_is_in_no_form_of_anyone_else(game):
    box = Sandbox(GAMES[game], SeededChance(1))
    box.do(OpenSample(sample=box.game.samples[0].id), attended=False)
    # Of each procedure one copy, so that every list of actions would hold some.
    for number, original in enumerate({type(each): each for each in box.game.actions}.values()):
        key = f"own_{number:012}"
        box.do(CopyAction(key=key, original=original.id, name=key, for_everyone=False))
    table = box.situation
    for actor in table.present:
        listed = [each for each in table.actions_of(actor) if each.listed(table, actor)]
        assert listed
        assert "own_0000" not in str([(each.id, each.inputs(table, actor)) for each in listed])


def test_only_whoever_is_given_an_action_can_take_it():
    box, hero, foe = face_off("open_adventure")
    box.do(ShareAction(key=OWN, for_everyone=False))
    box.do(EndFight(), attended=False)
    take = Take(character=hero.id, action=OWN, entries={"target": [foe.id]})
    box.do(GiveAction(key=OWN, character=foe.id, given=True))
    with pytest.raises(Refused, match="not on offer"):
        box.do(take)
    box.do(GiveAction(key=OWN, character=hero.id, given=True))
    box.do(take, attended=False)
    box.do(GiveAction(key=OWN, character=hero.id, given=False))
    with pytest.raises(Refused, match="not on offer"):
        box.do(take)
