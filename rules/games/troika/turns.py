"""Drawing from the Stack, and what happens at End of Round."""

from rules.engine import bosses, conditions, timers
from rules.engine.actions import Timing
from rules.engine.effects import lasting
from rules.engine.events import Tone
from rules.engine.inputs import Option
from rules.engine.prompts import Question, Steps
from rules.engine.statuses import FightClock
from rules.games.troika import harm, oops, rolls, status
from rules.games.troika.conditions import AFFLICTIONS, BREATHLESS, Status
from rules.games.troika.skills import SkillKey
from rules.games.troika.stack import END_OF_ROUND, ENEMY, HENCHMAN, Contribution, Stack
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Play, Situation


def token_of(character: Character) -> str:
    if character.is_foe:
        return ENEMY
    return character.id if status.adventurer(character) else HENCHMAN


def takers(table: Situation, token: str | None) -> list[Character]:
    """Who could take a turn with this token."""
    return [c for c in table.combatants if token_of(c) == token and conditions.can_act(table, c)]


def acting(table: Situation) -> list[Character]:
    """A shared token is anyone's until one of them starts to use it."""
    able = takers(table, table.local.stack.hand)
    return [c for c in able if table.fight.active in (None, c.id)]


def contribution_of(table: Situation, stack: Stack, character: Character) -> Contribution:
    token = token_of(character)
    count = 1 if token == HENCHMAN else character.sheet.initiative
    count += bosses.of(character).extra_turns
    if token == ENEMY and table.house.cap_enemy_tokens:
        count = min(count, stack.room_for_enemies)
    past_help = status.dead(character) or (character.is_foe and status.dying(character))
    return Contribution(token, 0 if past_help else count)


def fill(play: Play) -> None:
    tally = Stack()
    for character in sorted(play.combatants, key=lambda c: c.is_foe):
        tally.add(character.id, contribution_of(play, tally, character))
    play.local.stack.refill(tally.contributions)


def claim(play: Play, character: Character) -> None:
    """Make the token in hand theirs."""
    if play.fight.active != character.id:
        timers.begin_turn(play, character)


def cannot_pay(table: Situation, actor: Character, timing: Timing) -> str | None:
    stack = table.local.stack
    if timing is Timing.REACTION and token_of(actor) not in stack.bag:
        return "No token left in the Stack"
    return "The turn is used" if timing is Timing.TURN and stack.acted else None


def pay(play: Play, act: Act, *, keeps_aim: bool = False) -> None:
    """An action takes the token in hand or, out of turn, one of the actor's from the bag."""
    stack = play.local.stack
    if act.timing is Timing.TURN:
        claim(play, act.actor)
        stack.acted, stack.step_after = True, act.ticked("step_after")
    elif act.timing is Timing.REACTION:
        stack.forfeit(token_of(act.actor))
    if act.timing is not Timing.FREE and not (keeps_aim or play.house.aim_survives):
        conditions.end(play, act.actor, Status.AIMING)


def finish(play: Play) -> Steps[None]:
    """End the turn in progress, if there is one."""
    active = play.active
    coughing = active is not None and active.has(Status.COUGHING)
    play.local.stack.spend()
    timers.finish_turn(play)
    if active and coughing and not active.has(Status.COUGHING):
        yield from oops.gremlins(play, active)


def move_on(play: Play) -> Steps[None]:
    yield from finish(play)
    if play.house.draw_by_itself:
        yield from draw(play)


def draw(play: Play) -> Steps[None]:
    """Draw until someone has the turn or the round ends."""
    yield from finish(play)
    stack = play.local.stack
    while True:
        shared = (ENEMY, HENCHMAN, END_OF_ROUND)
        bag = [each for each in stack.bag if each in shared or play.find(each)]
        stack.foretold = [each for each in stack.foretold if each in bag]
        token = stack.foretold.pop(0) if stack.foretold else play.pick(bag)
        if token != END_OF_ROUND:
            stack.take(token)
            if _hand_over(play, token):
                return
            yield from finish(play)
            continue
        yield from _end_round(play)
        if not (play.house.draw_by_itself and any(takers(play, each) for each in stack.bag)):
            return


def _hand_over(play: Play, token: str) -> bool:
    """Announce a token, and say whether it makes a turn."""
    if token == ENEMY:
        # Never skipped: that it was not would give away an enemy in hiding.
        play.tell("An enemy token is drawn.", tone=Tone.DRAW)
        return True
    able = takers(play, token)
    if token == HENCHMAN:
        idle = "" if able else ", but none can act"
        play.tell(f"A henchman token is drawn{idle}.", tone=Tone.DRAW)
        return bool(able)
    owner = play.character(token)
    play.tell(f"{owner}'s token is drawn.", tone=Tone.DRAW)
    claim(play, owner)
    if reason := status.fallen(owner) or conditions.forbidding(play, owner):
        play.tell(f"{owner} cannot act: {reason}.", tone=Tone.MINOR)
    return not reason


def _end_round(play: Play) -> Steps[None]:
    play.tell("End of Round is drawn.", tone=Tone.DRAW)
    for character in play.present:
        if status.dying(character):
            yield from harm.kill(play, character)
    for character in play.combatants:
        # Nobody gives a shared token to one who cannot act, so they lose their turn here.
        if token_of(character) != character.id and conditions.forbidding(play, character):
            claim(play, character)
            yield from finish(play)
    yield from _keep_or_drop_aims(play)
    fill(play)
    play.fight.round += 1
    yield from pass_round(play)
    play.tell(f"Round {play.fight.round}: the Stack is full again.", tone=Tone.ROUND)


def pass_round(play: Play) -> Steps[None]:
    """What happens once a round, to everyone on the scene."""
    for character in play.present:
        yield from _suffer(play, character)
        if not (play.state.is_fighting(character.id) or status.dead(character)):
            yield from lasting.each_turn(play, character)
    timers.tick(play, FightClock.ROUND)


def _keep_or_drop_aims(play: Play) -> Steps[None]:
    play.settle()
    aiming = [c for c in play.combatants if c.has(Status.AIMING)]
    options = (
        Option("keep", "Keep aiming", "That token stays out of the Stack"),
        Option("drop", "Put it back"),
    )
    replies = yield from play.ask_all(
        [
            Question(
                to=character.id,
                text=f"The round ends and {character} has not fired. Keep the Aim token?",
                options=options,
                default="keep",
                topic=Topic.KEEP_AIMING,
            )
            for character in aiming
        ]
    )
    for character, reply in zip(aiming, replies, strict=True):
        if reply.choice == "keep":
            play.tell(f"{character} keeps aiming.", tone=Tone.MINOR)
        else:
            conditions.end(play, character, Status.AIMING)


def _suffer(play: Play, character: Character) -> Steps[None]:
    for affliction in AFFLICTIONS:
        if character.has(affliction) and not status.dead(character):
            state = f"being {affliction.label.lower()}"
            yield from harm.hurt_by_dice(play, character, "d6", state)
            if not status.dead(character) and (
                yield from rolls.resists(play, character, f"against {state}")
            ):
                conditions.end(play, character, affliction)
    for drowning in [] if status.dead(character) else character.marked(*BREATHLESS)[:1]:
        if drowning.key == Status.DROWNING:
            breathes = yield from rolls.check(play, rolls.skilled(character, SkillKey.SWIM))
        elif breathes := (yield from rolls.resists(play, character, "against drowning")):
            conditions.end(play, character, Status.CHOKING)
        drowning.level = 0 if breathes else drowning.level + 1
        if drowning.level > 0:
            yield from harm.hurt_by_dice(play, character, f"{drowning.level}d6", "drowning")
