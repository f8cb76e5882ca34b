"""The game in the manual is played at a real table, from the manual's own text."""

import re
import sys
from pathlib import Path

import pytest

from rules import games
from rules.dice import ScriptedChance
from rules.engine import commands
from rules.engine.grids import Point
from tests.rules.machine import RandomPlay
from tests.servers import ROOT
from vtt.play import draft
from vtt.play.audiences import PUBLIC

MANUAL = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
LISTINGS = {
    "today": re.search(r"```python\n(.*?)```", MANUAL, re.S)[1],
    # People have copied this one, so it must run as it was printed.
    "0.1.0": Path(__file__).with_name("brawl-0.1.0.txt").read_text(encoding="utf-8"),
}


@pytest.fixture(params=LISTINGS)
def brawl(request, tmp_path, monkeypatch):
    (tmp_path / "brawl").mkdir()
    (tmp_path / "brawl" / "__init__.py").write_text(LISTINGS[request.param], encoding="utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    games._folders.cache_clear()
    yield games.GAMES["brawl"]
    games._folders.cache_clear()
    del sys.modules["rules.games.brawl"]


def test_it_is_under_150_lines():
    assert LISTINGS["today"].count("\n") < 150


def test_its_interrupt_is_played_from_the_lobby_to_the_prompt(brawl, sit, monkeypatch):
    sitting = sit("brawl")
    nell, thug = sitting.named("Nell").id, sitting.named("Thug").id
    assert "The Alley" in sitting.client(sitting.gm).get("/").text
    assert "50.0%" in sitting.get(sitting.ada, f"character/{nell}/action/punch/").text

    monkeypatch.setattr(draft, "chance", ScriptedChance([1, 6]))
    sitting.send(sitting.ada, "take", character=nell, action="punch")
    sitting.send(sitting.gm, "take", character=thug, action="punch")
    assert "Duck?" in sitting.snapshot(sitting.ada)["panels"]["prompts"]
    sitting.send(sitting.ada, "answer", prompt=sitting.prompts()[0].id, choice="duck")

    sheet = sitting.named("Nell").sheet
    assert (sheet.grit, sheet.nerve) == (6, 0)
    assert "Nell cuts in" in sitting.log(PUBLIC)


def test_it_has_a_fight_and_a_prompt_on_each_of_two_scenes(brawl, sit, monkeypatch):
    sitting = sit("brawl")
    alley, cellar = sitting.scene, sitting.add_scene()
    assert sitting.send(sitting.ben, "create_character", name="Bo").status_code == 204
    sitting.send_to(cellar, sitting.named("Bo"), at=Point(4, 4))
    sitting.do(commands.AddCreatures(creature="Thug", name="Bruiser"), scene=cellar)
    nell, thug, bo, bruiser = (sitting.named(n).id for n in ("Nell", "Thug", "Bo", "Bruiser"))
    sitting.do(commands.Place(character=bruiser, at=Point(5, 4)))
    sitting.do(commands.StartFight(), scene=cellar)

    monkeypatch.setattr(draft, "chance", ScriptedChance([1, 1, 6, 6]))
    for seat, who in (
        (sitting.ada, nell),
        (sitting.ben, bo),
        (sitting.gm, thug),
        (sitting.gm, bruiser),
    ):
        assert sitting.send(seat, "take", character=who, action="punch").status_code == 204
    ((for_nell,), (for_bo,)) = sitting.prompts(alley), sitting.prompts(cellar)
    assert sitting.send(sitting.ben, "answer", prompt=for_bo.id).status_code == 204
    assert sitting.send(sitting.ada, "answer", prompt=for_nell.id, choice="duck").status_code == 204

    sheets = (sitting.named(name).sheet for name in ("Nell", "Bo"))
    assert [(sheet.grit, sheet.nerve) for sheet in sheets] == [(6, 0), (4, 1)]
    assert "Bruiser" not in sitting.log(sitting.ada)
    assert [sitting.situation(scene).state.fight.round for scene in (alley, cellar)] == [2, 2]
    sitting.undo(scene=cellar)
    assert (sitting.named("Bo").sheet.grit, sitting.named("Nell").sheet.nerve) == (6, 0)


def test_it_survives_random_play(brawl):
    RandomPlay.check(brawl, games=3)
