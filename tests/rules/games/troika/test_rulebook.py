import re

from rules.games.troika.weapons import DAMAGE_ROWS
from tests.shared_files import shared_file


def test_every_damage_row_matches_the_rulebook():
    rulebook = shared_file("rulebooks", "troika", "core.md").read_text(encoding="utf-8")
    printed = {}
    for line in re.findall(r"^\| [A-Z].*\| \d+ \|.*$", rulebook, re.MULTILINE):
        name, *damage, two_hands, pierces = (cell.strip() for cell in line.split("|")[1:-1])
        key = name.removesuffix(" (ranged)").lower().replace(" ", "_")
        if key != "weapon":
            printed[key] = (tuple(map(int, damage)), bool(two_hands), bool(pierces))
    ours = {
        name: (row.damage, row.hands == 2, row.pierces == 1) for name, row in DAMAGE_ROWS.items()
    }
    assert ours == printed
