"""Notes on the log where the party was and whom it could see, for recaps to be built from."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from rules.engine import naming
from rules.engine.state import Side
from vtt.play.loaded import LoadedTable
from vtt.play.log import Addressed
from vtt.play.seen import Surroundings

MOST_NAMES = 20


def note(lines: Sequence[Addressed], table: LoadedTable) -> None:
    """Of one commit's lines, the last that the party witnessed on each scene takes the note."""
    last = {line.entry.scene_key: line.entry for line in lines if line.witnesses}
    for key in last.keys() & set(table.index.party_scenes):
        last[key].surroundings = msgspec.to_builtins(_seen_on(table, key))


def _seen_on(table: LoadedTable, key: str) -> Surroundings:
    situation = table.situation(key)
    state, fight = situation.state, situation.state.fight
    fighting = set(fight.members if fight else ())
    npcs = [c for c in situation.present if c.side is Side.NPC and not state.conceals(c)]
    foes = [c for c in situation.present if c.is_foe and c.id in fighting and not state.conceals(c)]
    return Surroundings(
        place=state.scene.name if state.scene.name_told else "",
        people=tuple(each.name for each in npcs[:MOST_NAMES]),
        round=fight.round if fight else None,
        foes=tuple(Counter(naming.split(each.name)[0] for each in foes).most_common(MOST_NAMES)),
        foes_down=sum(map(table.game.is_down, foes)),
    )
