"""A game in a package of its own, as pip leaves it."""

import shutil
import sys

import pytest

from rules import games
from tests.vtt.play.test_sixth_game import LISTINGS
from vtt.play import cache


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(entry, source=LISTINGS["today"]):
        (tmp_path / "alley_brawl.py").write_text(source, encoding="utf-8")
        record = tmp_path / "alley_brawl-1.0.dist-info"
        record.mkdir(exist_ok=True)
        (record / "METADATA").write_text("Name: alley-brawl\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(f"[interject.games]\n{entry}\n")
        monkeypatch.syspath_prepend(tmp_path)
        games._packaged.cache_clear()
        return record

    yield install
    games._packaged.cache_clear()
    sys.modules.pop("alley_brawl", None)


def test_it_is_played_and_its_table_outlasts_an_uninstall(install, sit):
    record = install("brawl = alley_brawl:GAME")
    sitting = sit("brawl")
    assert "The Alley" in sitting.client(sitting.gm).get("/").text
    sitting.send(sitting.ada, "take", character=sitting.named("Nell").id, action="punch")
    played = sitting.state

    shutil.rmtree(record)
    games._packaged.cache_clear()
    cache.clear()
    assert "brawl, is not installed" in sitting.get(sitting.ada).text
    assert "brawl · not installed" in sitting.client(sitting.gm).get("/").text

    install("brawl = alley_brawl:GAME")
    assert sitting.state == played


@pytest.mark.parametrize(
    ("entry", "source", "cause"),
    [
        ("brawl = alley_brawl:GAME", "import no_such_library", "no_such_library"),
        ("brawl = alley_brawl", LISTINGS["today"], "must name a game object"),
        ("fisticuffs = alley_brawl:GAME", LISTINGS["today"], "must be its id, brawl"),
        ("troika = alley_brawl:GAME", LISTINGS["today"], "already called troika"),
    ],
    ids=["broken", "a module", "misnamed", "taken"],
)
def test_a_faulty_one_is_left_out_with_its_cause(install, caplog, entry, source, cause):
    before = dict(games.GAMES)
    install(entry, source)
    assert dict(games.GAMES) == before
    assert cause in caplog.text
