"""Initiative, and the passing of turns and rounds."""

from collections.abc import Sequence

from rules.engine import timers
from rules.engine.events import Roll, Tone
from rules.engine.prompts import Steps
from rules.games.world_saga import movement, rolls, status, tolerances
from rules.games.world_saga.local import Turn
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.terms import Is, Skill
from rules.games.world_saga.types import Character, Play, Situation


def enter_order(play: Play, entrants: Sequence[Character]) -> Steps[None]:
    """Give these a place among those yet to act, unless they have acted this round."""
    order = play.local.order
    yield from _roll_initiative(play, entrants)

    def rank(who: Character) -> tuple[int, bool]:
        return order.initiative.get(who.id, 0), who.in_party

    for who in entrants:
        # While the dice were awaited, they may have left, or left and come back with a place.
        if who.gone or who.id in (*order.waiting, *order.done):
            continue
        waiting = map(play.character, order.waiting)
        slower = (n for n, other in enumerate(waiting) if rank(other) < rank(who))
        order.waiting.insert(next(slower, len(order.waiting)), who.id)


def _roll_initiative(play: Play, entrants: Sequence[Character]) -> Steps[None]:
    """Whoever is down goes last, without a roll."""
    initiative = play.local.order.initiative
    seen: list[Roll] = []
    unseen: list[Roll] = []
    for who in (each for each in entrants if not each.gone):
        if status.down(who):
            initiative[who.id] = 0
        elif play.house.combat.reroll_initiative or not initiative.get(who.id):
            reflexes = rolls.modifiers(play, Trial(who, Skill.REFLEXES))
            roll = yield from play.roll("d20", "Initiative", who, reflexes)
            if who.gone:
                continue
            initiative[who.id] = roll.total
            # The die and the total together would give a foe's Reflexes away.
            (seen if who.sheet_known and not play.state.conceals(who) else unseen).append(roll)
    if seen:
        play.tell("Initiative.", *seen, tone=Tone.MINOR)
    if unseen:
        play.tell("The foes' initiative.", *unseen, tone=Tone.MINOR, secret=True)


def leave_order(play: Play, who: Character) -> None:
    """A turn that they have had stays among those done, in case they come back this round."""
    local = play.local
    local.order.unqueue(who.id)
    local.order.initiative.pop(who.id, None)
    if play.active is who:
        local.turn = Turn()
    local.turn.clear_of = [each for each in local.turn.clear_of if each != who.id]
    status.let_go(play, who)


def begin_round(play: Play) -> Steps[None]:
    order = play.local.order
    order.delaying = [
        c.id for c in play.combatants if c.id in order.delaying and not status.down(c)
    ]
    order.done, order.waiting = [], []
    play.tell(f"Round {play.fight.round}.", tone=Tone.ROUND)
    yield from enter_order(play, [c for c in play.combatants if c.id not in order.delaying])


def next_turn(play: Play) -> Steps[None]:
    """At most one new round begins, so that a field of the fallen cannot loop."""
    if not (yield from next_in_round(play)):
        timers.tick(play, timers.ROUND)
        play.fight.round += 1
        yield from begin_round(play)
        yield from next_in_round(play)


def next_in_round(play: Play) -> Steps[bool]:
    order = play.local.order
    while order.waiting:
        if (who := play.find(order.waiting.pop(0))) is None:
            continue
        order.done.append(who.id)
        play.local.turn = Turn()
        if not status.down(who):
            play.tell(f"{who}'s turn.", tone=Tone.TURN)
        timers.begin_turn(play, who)
        if not status.down(who):
            status.give_in(play, who)
        yield from tolerances.linger(play, who)
        if play.active is who and not status.down(who):
            return True
        timers.finish_turn(play)
    return False


def end_turn(play: Play) -> Steps[None]:
    who = play.active
    if who and who.id in play.local.order.delaying:
        play.fight.active = None  # A delayed turn has not ended, so nothing runs out.
    elif who and not status.out_of_sight(play, who):
        status.lift(play, who, Is.HIDDEN)
    timers.finish_turn(play)
    yield from next_turn(play)


def what_is_left(table: Situation, who: Character) -> list[str]:
    turn, left = table.local.turn, []
    if turn.over or status.down(who):
        return []
    if turn.spent < 2:
        left.append(
            "a Move" if turn.acted else "an action" if turn.spent else "a Move and an action"
        )
    if movement.under_way(table, who):
        left.append(f"{table.board.scale.show(movement.stride_left(table, who))} of the Stride")
    return left
