"""The rules that a new table starts with."""

from pathlib import Path

from rules.engine import catalogues
from rules.engine.decoding import strictly
from rules.engine.rows import numbered
from rules.games.any_game.definition import Definition

BLANK_GAME = numbered(strictly(catalogues.read(Path(__file__).with_suffix(".yaml")), Definition))
