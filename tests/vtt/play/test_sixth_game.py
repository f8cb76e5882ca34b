"""The game in the manual is played at a real table, from the manual's own text."""

import re
import sys

import pytest

from rules import games
from rules.dice import ScriptedChance
from tests.rules.machine import RandomPlay
from tests.servers import ROOT
from vtt.play import writing

MANUAL = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
SOURCE = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]


@pytest.fixture
def brawl(tmp_path, monkeypatch):
    (tmp_path / "brawl").mkdir()
    (tmp_path / "brawl" / "__init__.py").write_text(SOURCE, encoding="utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    games._folders.cache_clear()
    yield games.GAMES["brawl"]
    games._folders.cache_clear()
    del sys.modules["rules.games.brawl"]


def test_it_is_under_150_lines():
    assert SOURCE.count("\n") < 150


def test_its_interrupt_is_played_from_the_lobby_to_the_prompt(brawl, sit, monkeypatch):
    sitting = sit("brawl")
    nell, thug = sitting.named("Nell").id, sitting.named("Thug").id
    assert "The Alley" in sitting.client(sitting.gm).get("/").text
    assert "50.0%" in sitting.get(sitting.ada, f"character/{nell}/action/punch/").text

    monkeypatch.setattr(writing, "chance", ScriptedChance([1, 6]))
    sitting.send(sitting.ada, "Take", character=nell, action="punch")
    sitting.send(sitting.gm, "Take", character=thug, action="punch")
    assert "Duck?" in sitting.snapshot(sitting.ada)["panels"]["prompts"]
    sitting.send(sitting.ada, "Answer", prompt=sitting.now.prompts[0].id, choice="duck")

    sheet = sitting.named("Nell").sheet
    assert (sheet.grit, sheet.nerve) == (6, 0)
    assert "Nell cuts in" in sitting.log(sitting.ben)


def test_it_survives_random_play(brawl):
    RandomPlay.check(brawl, examples=5)
