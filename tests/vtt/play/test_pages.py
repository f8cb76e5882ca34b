"""The generic pages hold for every game's declarations."""

import re

import pytest

from rules.engine import commands
from rules.games import GAMES

SAMPLES = [(game, n) for game in GAMES for n in range(len(GAMES[game].samples))]


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "sample"), SAMPLES)
def test_every_sheet_tray_and_form_is_drawn_with_names_for_mentions(sit, game, sample):
    sitting = sit(game, sample)
    now, client, base = (
        sitting.situation(),
        sitting.client(sitting.gm),
        sitting.gm.get_absolute_url(),
    )
    actor = sitting.party[0]
    paths = ["", "tray/", "new-character/", "invite/", "add-foes/", "ask-roll/", "settings/"]
    paths += [f"control/{control.id}/" for control in now.game.controls(now)]
    paths += [f"character/{c.id}/{part}" for c in now.present for part in ("", "actions/")]
    assert all(
        f'id="tray-{c.id}"' in sitting.tray(sitting.gm, c.id) for c in now.present if not c.part_of
    )
    paths += [
        f"character/{actor.id}/action/{action.id}/"
        for action in now.game.actions
        if action.listed(now, actor)
    ]
    for path in paths:
        response = client.get(base + path)
        assert response.status_code == 200, path
        assert "\x02" not in response.text, path
    assert "\\u0002" not in str(sitting.snapshot(sitting.gm)).replace("\\x02", "\\u0002")


def test_each_unavailable_action_says_why(sitting):
    tray = sitting.get(sitting.ada, f"character/{sitting.party[0].id}/actions/").text
    assert "what is greyed waits for it" in tray
    sitting.do(commands.EndFight())
    tray = sitting.get(sitting.ada, f"character/{sitting.party[0].id}/actions/").text
    reasons = re.findall(r'class="offer unavailable".*?<small>(.*?)</small>', tray, re.S)
    assert reasons
    assert all(reasons)


def test_an_empty_table_says_what_to_do(sit):
    sitting = sit(sample=None)
    assert "Invite your players" in sitting.get(sitting.gm, "tray/").text
    assert "Make a new character" in sitting.get(sitting.ada, "tray/").text


def test_a_name_stays_as_typed(sitting):
    hero = sitting.party[0].id
    sitting.do(commands.SetValue(character=hero, path="name", value='Ægir "竜" <b>&🐉'))
    assert sitting.snapshot(sitting.ben)["tokens"][hero]["name"] == 'Ægir "竜" <b>&🐉'
    assert (
        "Ægir &quot;竜&quot; &lt;b&gt;&amp;🐉"
        in sitting.get(sitting.ben, f"character/{hero}/").text
    )
