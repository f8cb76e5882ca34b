"""Traps, which are zones: setting one, finding it, setting it off, and making it safe."""

from msgspec.structs import replace

from rules.engine import zones
from rules.engine.board import Area, Zone
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status, tolerances
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Skill, Tolerance
from rules.games.world_saga.types import Character, Play, Situation

SEARCH_SQUARES = 6
MAX_DICE = 99


def subject(side: str, damage: int, d6: int) -> str:
    """What a trap's zone remembers: the side that set it, and its damage."""
    return f"{side} {damage} {min(max(d6, 0), MAX_DICE)}"


def _is_own(trap: Zone, who: Character) -> bool:
    return trap.subject.split()[0] == who.side


def _placed(table: Situation, *keys: Is) -> list[tuple[Zone, Point]]:
    return [(trap, trap.area.at) for trap in zones.of_kind(table, *keys) if trap.area]


def lay(play: Play, maker: Character, at: Point, damage: int, d6: int) -> None:
    remembered, secret = subject(maker.side, damage, d6), not maker.in_party
    zones.add(play, Is.TRAP, Area(at, 0), subject=remembered, secret=secret)


def beside(table: Situation, who: Character) -> Zone | None:
    """The live trap at hand: a known one before any other, and one's own side's last."""
    near = [trap for trap, at in _placed(table, Is.TRAP) if table.board.adjacent(who, at)]
    return min(near, key=lambda trap: (_is_own(trap, who), trap.secret), default=None)


def underfoot(play: Play, mover: Character) -> Steps[bool]:
    """Spring whatever another side has set where they stand, and say whether it caught them."""
    caught = False
    for trap, at in _placed(play, Is.TRAP):
        if not (_is_own(trap, mover) or mover.gone or play.board.vacant(at, [mover])):
            play.expose(mover)
            play.tell(f"{mover} steps on a trap!", tone=Tone.INTERRUPT)
            caught |= yield from spring(play, trap, mover)
    return caught


def spring(play: Play, trap: Zone, victim: Character) -> Steps[bool]:
    zones.clear(play, trap)
    if (yield from rolls.basic(play, Trial(victim, Skill.REFLEXES), "to jump clear")).passed:
        return False
    damage, d6 = map(int, trap.subject.split()[1:])
    amount, shown = yield from rolls.d6s(play, "Trap", None, damage, d6)
    yield from tolerances.harm(play, victim, Tolerance.STAMINA, amount, *shown)
    return True


def jam(play: Play, trap: Zone) -> None:
    zones.update(play, replace(trap, key=Is.JAMMED_TRAP))


def reset(play: Play, jammed: Zone) -> None:
    zones.update(play, replace(jammed, key=Is.TRAP))


def uncover(play: Play, searcher: Character) -> None:
    board, reach = play.board, status.squares(play, SEARCH_SQUARES)
    for trap, at in _placed(play, Is.TRAP, Is.JAMMED_TRAP) if searcher.in_party else ():
        if trap.secret and board.within(searcher, at, reach) and board.clear(searcher, at):
            zones.update(play, replace(trap, secret=False))
            play.tell(f"{searcher} finds a trap.", tone=Tone.SUCCESS)
