"""A marked secret is in no frame or response that a player or the public can get."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from rules.engine import commands
from rules.engine.board import Area
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from rules.engine.slots import Slot
from rules.games import GAMES
from tests.rules.random_play import RULE_SETS, any_request
from tests.vtt.audience.watching import watch_link
from tests.vtt.zoning import lay_zone
from vtt.play.audiences import PUBLIC
from vtt.play.commands.talk import Note, Say
from vtt.play.models import Commit

pytestmark = pytest.mark.sweep

MARK = "Zzyzx"


def pages_for(sitting, seat):
    """Each page that names a character or an action, with the status that it must have."""
    now, is_gm = sitting.now, seat == sitting.gm
    scene, mine = sitting.situation(now.scene_for(seat, None)), now.characters_of(seat.id)
    pages = dict.fromkeys(["", "tray/", "new-character/", "invite/", "journal/"], 200)
    pages |= dict.fromkeys(["add-foes/", "ask-roll/", "settings/"], 200 if is_gm else 403)
    for line in sitting.snapshot(seat)["lines"][-1:]:
        pages[f"log/{line[13:45]}/"] = 200
    for character in (c for each in now.scenes.values() for c in each.characters.values()):
        seen = is_gm or (character.id in scene.state.characters and not character.hidden)
        plays = is_gm or character.id in mine
        pages[f"character/{character.id}/"] = 200 if seen else 404
        for part in ("actions/", "improvise/"):
            pages[f"character/{character.id}/{part}"] = 200 if plays else 403 if seen else 404
    for actor in map(scene.character, mine):
        aimed = [a.id for a in scene.actions.values() if a.attack and a.listed(scene, actor)]
        for path in (f"character/{actor.id}/action/{action}/" for action in aimed[:3]):
            pages |= {path: 200, f"{path}forecast/": 200}
    return pages


def everything_for(sitting, seat):
    """Every frame so far, a fresh snapshot, and the pages."""
    expected, client = pages_for(sitting, seat), sitting.client(seat)
    pages = {path: client.get(seat.get_absolute_url() + path) for path in expected}
    assert {path: page.status_code for path, page in pages.items()} == expected
    texts = [page.text for page in pages.values()]
    texts += [
        sitting.tray(seat, key) for each in sitting.now.scenes.values() for key in each.characters
    ]
    return json.dumps([sitting.frames(seat), sitting.snapshot(seat), texts])


def outsiders_get(sitting):
    history = list(Commit.objects.filter(table=sitting.table).values_list("public", "keyframe"))
    public = json.dumps([sitting.frames(PUBLIC), watch_link(sitting).seek(), history])
    return public + everything_for(sitting, sitting.ben)


@pytest.fixture(params=RULE_SETS, ids=str)
def any_sitting(request, sit):
    return sit(*request.param)


def test_a_hidden_foe_is_nowhere_until_it_appears(any_sitting):
    sitting, random = any_sitting, Random(4)
    sitting.do(
        commands.AddCreatures(creature=sitting.now.game.bestiary[0].name, name=MARK, hidden=True)
    )
    lurker = sitting.named(MARK).id
    sitting.do(
        commands.RollCheck(character=lurker, check=_first_check(sitting, sitting.named(MARK)))
    )
    assert MARK in sitting.log(sitting.gm)
    for _ in range(40):
        request = any_request(sitting.situation(), sitting.prompts(), random)
        may_reveal = (
            commands.Take | commands.Hide | commands.Drag | commands.SetSide | commands.MoveSeveral
        )
        if not (isinstance(request, may_reveal) and lurker in repr(request)):
            with suppress(Refused):
                sitting.do(request)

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
    sitting.do(commands.Remove(characters=(lurker.id,)))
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
    now = sitting.situation()
    return now.game.checks(now, character)[0].id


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
    while prompts := sitting.prompts():
        sitting.do(Answer(prompt=prompts[0].id))
    assert sitting.log(sitting.gm).count(" shows ") >= 3
    assert " shows " not in sitting.log(sitting.ada) + sitting.log(PUBLIC)
    assert not re.search(r'"notation"|class=\\"die', outsiders_get(sitting))


def test_a_secret_zone_reaches_nobody_from_its_making_to_its_clearing(any_sitting):
    sitting = any_sitting
    sent = len(sitting.frames(sitting.ben))
    areas = (Area(sitting.party[1].at, 2), None)
    laid = [lay_zone(sitting, MARK, area, note=MARK, secret=True) for area in areas]
    assert "only you see this" in sitting.snapshot(sitting.gm)["panels"]["zones"]
    assert sitting.get(sitting.gm, "scenes/as-players/").json()["zones"] == []
    got = outsiders_get(sitting) + watch_link(sitting).everything()
    for zone in laid:
        sitting.do(commands.ClearZone(zone=zone))
    assert len(sitting.frames(sitting.ben)) == sent
    got += outsiders_get(sitting)
    assert [secret for secret in (MARK, *laid) if secret in got] == []
