from secrets import token_hex

from rules.engine.changes import plain
from rules.engine.commands import OpenSample
from rules.games import GAMES
from vtt.play.models import Ledger, Scene
from vtt.play.writing import changing
from vtt.tables.models import Table


def furnish(table: Table, sample: str | None = None) -> None:
    """Give a new table its rules state: an empty scene, or the game's sample of that id."""
    state = plain(GAMES[table.game].new_state(token_hex(6)))
    del state["characters"]
    for key, scene in state.pop("scenes").items():
        Scene.objects.create(table=table, key=key, data=scene)
    Ledger.objects.create(table=table, state=state)
    with changing(table.id) as draft:
        if sample:
            draft.run(OpenSample(sample=sample), undoable=False, attended=False)
