"""Rebuilds the sprite from `rules/engine/icons.yaml`.

npm install --no-save @iconify-json/game-icons@1.2.4
python -m tools.build_icons node_modules/@iconify-json/game-icons/icons.json
"""

import gzip
import json
import sys
from pathlib import Path

from rules.engine.icons import GROUPS, KEYS

SPRITE = Path(__file__).parents[1] / "vtt/static/icons/sprite.svg"
CREDIT = "Icons from game-icons.net, CC BY 3.0. See sprite-LICENSE.txt."


def build(source: Path) -> None:
    icons = json.loads(source.read_bytes())["icons"]
    if unknown := KEYS - icons.keys():
        sys.exit(f"{source} has no {', '.join(sorted(unknown))}.")
    symbols = (
        f'<symbol id="{key}" data-group="{group}" data-words="{words or ""}" viewBox="0 0 512 512">'
        f"{icons[key]['body']}</symbol>"
        for group, members in GROUPS.items()
        for key, words in members.items()
    )
    lines = ['<svg xmlns="http://www.w3.org/2000/svg">', f"<!-- {CREDIT} -->", *symbols, "</svg>\n"]
    sprite = "\n".join(lines).encode()
    SPRITE.write_bytes(sprite)
    # WhiteNoise serves this one to every browser that accepts it.
    SPRITE.with_suffix(".svg.gz").write_bytes(gzip.compress(sprite, mtime=0))


if __name__ == "__main__":
    build(Path(sys.argv[1]))
