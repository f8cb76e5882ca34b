import re
from pathlib import Path

import pytest

from rules.games.troika.weapons import DAMAGE_ROWS

RULEBOOK = Path(__file__).parents[5] / "shared/rulebooks/troika/core.md"


@pytest.mark.skipif(not RULEBOOK.exists(), reason="the rulebooks are not beside the checkout")
def test_every_damage_row_matches_the_rulebook():
    printed = {}
    for line in re.findall(r"^\| [A-Z].*\| \d+ \|.*$", RULEBOOK.read_text(), re.MULTILINE):
        name, *damage, two_hands, pierces = (cell.strip() for cell in line.split("|")[1:-1])
        key = name.removesuffix(" (ranged)").lower().replace(" ", "_")
        if key != "weapon":
            printed[key] = (tuple(map(int, damage)), bool(two_hands), bool(pierces))
    ours = {
        name: (row.damage, row.hands == 2, row.pierces == 1) for name, row in DAMAGE_ROWS.items()
    }
    assert ours == printed
