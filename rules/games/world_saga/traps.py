"""Traps on the board: finding one, setting it off, and making it safe."""

from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status, tolerances
from rules.games.world_saga.local import Trap
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.terms import Skill, Tolerance
from rules.games.world_saga.types import Character, Play, Situation

SEARCH_SQUARES = 6


def beside(table: Situation, who: Character) -> Trap | None:
    """The live trap at hand: a known one before any other, and one's own side's last."""
    near = [t for t in table.local.traps if not t.dormant and table.board.adjacent(who, t.at)]
    return min(near, key=lambda trap: (trap.side is who.side, not trap.known), default=None)


def underfoot(play: Play, mover: Character) -> Steps[bool]:
    """Spring whatever another side has set where they stand, and say whether it caught them."""
    caught = False
    for trap in list(play.local.traps):
        harmless = trap.dormant or trap.side is mover.side or mover.height
        if not (harmless or mover.gone or play.board.vacant(trap.at, [mover])):
            play.expose(mover)
            play.tell(f"{mover} steps on a trap!", tone=Tone.INTERRUPT)
            caught |= yield from spring(play, trap, mover)
    return caught


def spring(play: Play, trap: Trap, victim: Character) -> Steps[bool]:
    remove(play, trap)
    if (yield from rolls.basic(play, Trial(victim, Skill.REFLEXES), "to jump clear")).passed:
        return False
    amount, shown = yield from rolls.d6s(play, "Trap", None, trap.damage, trap.d6)
    yield from tolerances.harm(play, victim, Tolerance.STAMINA, amount, *shown)
    return True


def remove(play: Play, trap: Trap) -> None:
    play.local.traps = [other for other in play.local.traps if other is not trap]


def uncover(play: Play, searcher: Character) -> None:
    board, reach = play.board, status.squares(play, SEARCH_SQUARES)
    for trap in play.local.traps:
        near = board.within(searcher, trap.at, reach) and board.clear(searcher, trap.at)
        if near and searcher.in_party and trap.side is not searcher.side and not trap.known:
            trap.known = True
            play.tell(f"{searcher} finds a trap.", tone=Tone.SUCCESS)
