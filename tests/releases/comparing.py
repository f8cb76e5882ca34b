"""Whether rules state is still there, told without the help of the upgrade's own steps."""

import re

from rules.engine.changes import plain

KEY = re.compile(r"[a-z_0-9:/]+|StatBlock|(stunt|trick)/[a-z]+/.*")
MOVED = re.compile(
    r"""action_points\.sheet\.(has_acted|initiative)
    |action_points\.(house\.combat\.still_speed|custom_actions\.changes\.prone)
    |break_rpg\.(sheet\.initiative|house\.injury_table\.name|world\.gone_this_round)
    |break_rpg\.sheet\.abilities\.(use|hearts|effect|reach|targets|cost)
    |open_adventure\.(world\.(challenges\.key|origins|initiative)|conditions\.until\.(of|count))
    |troika\.(sheet\.(dropped|spells\.(leaves|rounds))|world\.stack\.stakes)
    |world_saga\.custom_actions\.changes\.(cost|effort|effects|test|rows|kill\.\w+|on_\w+)
    |world_saga\.conditions\.(other|source|subject)
    |world_saga\.world\.(fed|order|journey\.periods|land\.light|ground|traps)""",
    re.VERBOSE,
)
"""Fields that a game now keeps elsewhere or under another name. Its own tests follow them."""


def lost(old, new, path):
    """The paths of values that are gone or changed. A label may have become a key."""
    if isinstance(old, dict) and isinstance(new, dict):
        if path.endswith(".standing"):
            new = {answer["topic_label"]: answer for answer in new.values()}
        return {p for k, v in old.items() for p in lost(v, new.get(k, ...), f"{path}.{k}")}
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        return {p for pair in zip(old, new, strict=False) for p in lost(*pair, path)}
    is_text = isinstance(old, str) and isinstance(new, str)
    rekeyed = is_text and KEY.fullmatch(new) and not path.endswith((".name", ".notes"))
    return set() if old == new or rekeyed else {path}


def assert_kept(game, old, new):
    missing = [path for path in lost(old, plain(new), game) if not MOVED.fullmatch(path)]
    assert not missing, missing
