"""The icons that a creature, an action or a condition can name. `icons.yaml` lists them."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import yaml
from msgspec import Meta

from rules.engine.errors import Refused

GROUPS: dict[str, dict[str, str | None]] = yaml.safe_load(
    Path(__file__).with_name("icons.yaml").read_text(encoding="utf-8")
)
"""By group, each icon's key and any more words to find it by."""
KEYS = frozenset(key for group in GROUPS.values() for key in group)

# For what declares no icon of its own.
ATTACK, SPELL, REACTION, ABILITY = "crossed-swords", "magic-swirl", "stopwatch", "sparkles"
CONDITION = "star-swirl"

IconKey = Annotated[str, Meta(max_length=60)]
Icon = Annotated[str, Meta(title="Icon", max_length=60, extra={"is_icon": True})]
"""An editable field that holds a key, or nothing."""


def checked(typed: str) -> str:
    """The key that is meant, as in `wolf-head` or "Wolf head". Nothing is a choice too."""
    key = "-".join(typed.lower().replace("_", " ").split()).removeprefix("game-icons:")
    if not key or key in KEYS:
        return key
    alike = sorted(each for each in KEYS if key in each.split("-"))[:3]
    alike = alike or get_close_matches(key[:60], KEYS)
    advice = f"Did you mean {' or '.join(f'“{each}”' for each in alike)}?"
    raise Refused(f"There is no icon “{typed[:60]}”. {advice if alike else ''}".rstrip())
