"""A marked secret is in no frame or response that a player or the public can get."""

import json
from contextlib import suppress
from random import Random

import pytest

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.fields import Slot
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.rules.random_play import any_request
from vtt.play.audiences import PUBLIC
from vtt.play.models import Commit
from vtt.play.orders.talk import Note, Say

MARK = "Zzyzx"


def everything_for(sitting, seat):
    """Every frame so far, a fresh snapshot, and each page that names a character or an action."""
    now = sitting.now
    paths = ["", "tray/", "new-character/", "invite/", "add-foes/", "ask-roll/", "settings/"]
    paths += [f"log/{line[13:45]}/" for line in sitting.snapshot(seat)["lines"][-1:]]
    for character in now.state.characters.values():
        paths += [f"character/{character.id}/{part}" for part in ("", "tray/", "improvise/")]
    for mine in now.characters_of(seat):
        aimed = [action.id for action in now.situation.actions.values() if action.attack][:3]
        paths += [
            f"character/{mine}/action/{a}/{part}" for a in aimed for part in ("", "forecast/")
        ]
    pages = [sitting.get(seat, path).text for path in paths]
    return json.dumps([sitting.frames(seat), sitting.snapshot(seat), pages])


def outsiders_get(sitting):
    history = list(Commit.objects.filter(table=sitting.table).values_list("public", "keyframe"))
    public = json.dumps([sitting.frames(PUBLIC), sitting.snapshot(PUBLIC), history])
    return public + everything_for(sitting, sitting.ben)


@pytest.fixture(params=list(GAMES))
def any_sitting(request, sit):
    return sit(request.param)


def test_a_hidden_foe_is_nowhere_until_it_appears(any_sitting):
    sitting, random = any_sitting, Random(4)
    sitting.do(
        commands.AddCreatures(creature=sitting.now.game.bestiary[0].name, name=MARK, hidden=True)
    )
    lurker = sitting.named(MARK).id
    sitting.do(
        commands.RollCheck(character=lurker, check=_first_check(sitting, sitting.named(MARK)))
    )
    for _ in range(40):
        now = sitting.now
        request = any_request(now.situation, now.prompts, random)
        reveals = isinstance(request, commands.Take | commands.Hide | commands.Drag)
        if not (reveals and request.character == lurker):
            with suppress(Refused):
                sitting.do(request)

    assert MARK in sitting.log(sitting.gm)
    got = outsiders_get(sitting)
    assert MARK not in got
    assert lurker not in got


def test_a_hidden_foe_costs_the_players_no_frame_and_changes_no_snapshot(any_sitting):
    sitting = any_sitting
    before, sent = sitting.snapshot(sitting.ben), len(sitting.frames(sitting.ben))
    sitting.do(
        commands.AddCreatures(creature=sitting.now.game.bestiary[0].name, name=MARK, hidden=True)
    )
    lurker = sitting.named(MARK)
    sitting.do(commands.Place(character=lurker.id, at=sitting.party[1].at.shifted(-1, 0)))
    sitting.do(commands.Adjust(characters=(lurker.id,), change=-1))
    sitting.do(commands.Mark(characters=(lurker.id,), name="Soaked"))
    sitting.do(commands.Remove(character=lurker.id))
    assert sitting.snapshot(sitting.ben) | {"now": 0} == before | {"now": 0}
    assert len(sitting.frames(sitting.ben)) == sent


def test_a_foes_sheet_is_closed_until_the_gm_opens_it(any_sitting):
    sitting, foe = any_sitting, any_sitting.foes[0]
    sitting.do(
        commands.SetValue(character=foe.id, path=_a_text_field(Slot.at(foe, "sheet")), value=MARK)
    )
    assert MARK in sitting.get(sitting.gm, f"character/{foe.id}/").text
    assert MARK not in outsiders_get(sitting)

    sitting.do(commands.SetValue(character=foe.id, path="sheet_open", value="on"))
    assert MARK in sitting.get(sitting.ben, f"character/{foe.id}/").text


def test_a_foes_roll_shows_its_dice_but_not_its_modifiers(sitting):
    foe = sitting.foes[0]
    sitting.do(commands.RollCheck(character=foe.id, check=_first_check(sitting, foe), modifier=3))
    seen, known = (_last_roll(sitting, who) for who in (sitting.ben, sitting.gm))
    assert 'class="chip"' in known
    assert 'class="die' in seen
    assert 'class="chip"' not in seen


def test_secret_rolls_whispers_and_notes_stay_between_their_parties(any_sitting):
    sitting, hero = any_sitting, any_sitting.party[0]
    before = sitting.log(sitting.ben)
    check = _first_check(sitting, hero)
    sitting.do(commands.RollCheck(character=hero.id, check=check, secret=True), by=sitting.ada)
    sitting.do(Say(text=f"/gmroll 2d6 # {MARK}"))
    sitting.do(Say(text=f"/gmroll d20 # {MARK}"), by=sitting.ada)
    sitting.do(Say(text=MARK, to=sitting.ada.id.hex))
    sitting.do(Say(text=f"/w gm {MARK}"), by=sitting.ada)
    sitting.do(Note(character=hero.id, text=MARK), by=sitting.ada)

    assert (sitting.log(sitting.gm).count(MARK), sitting.log(sitting.ada).count(MARK)) == (4, 3)
    assert sitting.log(sitting.ben) == before
    assert MARK not in outsiders_get(sitting)


def test_the_gm_does_not_hear_a_whisper_between_players(sitting):
    sitting.do(Say(text=f"/w Ada {MARK}"), by=sitting.ben)
    assert MARK in sitting.log(sitting.ada)
    assert MARK not in everything_for(sitting, sitting.gm)


def _readies(game):
    return [
        action.id
        for action in game.actions
        if action.id in ("react", "ready", "readied_action", "watch")
    ]


@pytest.mark.parametrize("game", [game for game in GAMES if _readies(GAMES[game])])
def test_a_foes_readied_action_is_secret_until_it_fires(sit, game):
    sitting = sit(game)
    foe, entries = sitting.foes[0].id, {"words": [MARK], "when": ["called"]}
    sitting.do(
        commands.Take(
            character=foe, action=_readies(GAMES[game])[0], entries=entries, overrule=True
        )
    )
    assert MARK in json.dumps(sitting.snapshot(sitting.gm))
    assert MARK not in outsiders_get(sitting)
    assert not sitting.snapshot(sitting.ben)["tokens"][foe]["readied"]


def _first_check(sitting, character):
    now = sitting.now
    return now.game.checks(now.situation, character)[0].id


def _last_roll(sitting, seat):
    return [line for line in sitting.snapshot(seat)["lines"] if 'class="rolls"' in line][-1]


def _a_text_field(slot):
    if type(slot.value) is str and not getattr(slot.field.shape, "pattern", None):
        return slot.path
    return next(filter(None, map(_a_text_field, slot.children)), None)


def test_a_secret_attack_and_its_damage_roll_reach_nobody_live_or_in_the_history(sitting):
    (hero, *_), (foe, *_) = sitting.party, sitting.foes
    aim = {"target": [hero.id]}
    sitting.do(
        commands.Take(character=foe.id, action="hit", entries=aim, overrule=True, secret=True)
    )
    while prompts := sitting.now.prompts:
        sitting.do(Answer(prompt=prompts[0].id))
    assert sitting.log(sitting.gm).count(" shows ") >= 3
    assert " shows " not in sitting.log(sitting.ada) + outsiders_get(sitting)
    assert '"notation"' not in outsiders_get(sitting)
