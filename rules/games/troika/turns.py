"""Drawing from the Stack, and what happens at End of Round."""

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.inputs import Option
from rules.engine.prompts import Question, Steps
from rules.games.troika import harm, inventory, oops, rolls, status
from rules.games.troika.conditions import AFFLICTIONS, Status
from rules.games.troika.inventory import Weapon
from rules.games.troika.skills import SkillKey
from rules.games.troika.stack import END_OF_ROUND, ENEMY, HENCHMAN, Contribution, Stack
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play, Situation


def token_of(character: Character) -> str:
    if character.is_foe:
        return ENEMY
    return character.id if status.adventurer(character) else HENCHMAN


def takers(table: Situation, token: str | None) -> list[Character]:
    """Who could take a turn with this token."""
    return [c for c in table.combatants if token_of(c) == token and not status.helpless(c)]


def acting(table: Situation) -> list[Character]:
    """A shared token is anyone's until one of them starts to use it."""
    able = takers(table, table.local.stack.hand)
    return [c for c in able if table.fight.active in (None, c.id)]


def contribution_of(table: Situation, stack: Stack, character: Character) -> Contribution:
    token = token_of(character)
    count = 1 if token == HENCHMAN else character.sheet.initiative
    if token == ENEMY and table.house.cap_enemy_tokens:
        count = min(count, stack.room_for_enemies)
    past_help = status.dead(character) or (character.is_foe and status.dying(character))
    return Contribution(token, 0 if past_help else count)


def fill(play: Play) -> None:
    tally = Stack()
    for character in sorted(play.combatants, key=lambda c: c.is_foe):
        tally.add(character.id, contribution_of(play, tally, character))
    play.local.stack.refill(tally.contributions)


def aimed_weapon(table: Situation, character: Character) -> Weapon | None:
    """The weapon that they took Aim with, while it is in hand."""
    in_hand = (each for each in inventory.ranged_weapons(character.sheet) if not each.packed)
    return next((w for w in in_hand if table.local.stack.is_aimed(character.id, w.id)), None)


def claim(play: Play, character: Character) -> None:
    """Make the token in hand theirs."""
    if play.fight.active != character.id:
        timers.begin_turn(play, character)


def finish(play: Play) -> Steps[None]:
    """End the turn in progress, if there is one."""
    active = play.active
    play.local.stack.spend()
    play.fight.active = None
    timers.move_on(play)
    if active:
        ended = timers.tick(play, timers.TURN_END, active)
        if any(condition.key == Status.COUGHING for condition in ended):
            yield from oops.cough_up_gremlins(play, active)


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
        token = play.pick([each for each in stack.bag if each in shared or play.find(each)])
        if token != END_OF_ROUND:
            stack.take(token)
            if _hand_over(play, token):
                return
            stack.spend()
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
    if reason := status.helpless(owner):
        play.tell(f"{owner}'s token is drawn, but they are {reason.lower()}.", tone=Tone.DRAW)
        return False
    play.tell(f"{owner}'s token is drawn.", tone=Tone.DRAW)
    claim(play, owner)
    return True


def _end_round(play: Play) -> Steps[None]:
    play.tell("End of Round is drawn.", tone=Tone.DRAW)
    for character in play.present:
        if status.dying(character):
            yield from harm.kill(play, character)
    yield from _keep_or_drop_aims(play)
    fill(play)
    play.fight.round += 1
    yield from pass_round(play)
    play.tell(f"Round {play.fight.round}: the Stack is full again.", tone=Tone.ROUND)


def pass_round(play: Play) -> Steps[None]:
    """What happens once a round, to everyone on the scene."""
    for character in play.present:
        yield from _suffer(play, character)
    timers.tick(play, timers.ROUND)


def _keep_or_drop_aims(play: Play) -> Steps[None]:
    aiming = [c for c in play.combatants if c.id in play.local.stack.held]
    options = (
        Option("keep", "Keep aiming", "That token stays out of the Stack"),
        Option("drop", "Put it back"),
    )
    replies = yield from play.ask_all(
        [
            Question(
                to=character.id,
                text=f"The round is over and {character} has not fired. Hold on to the Aim token?",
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
            play.local.stack.drop_aim(character.id)
            play.tell(f"{character} stops aiming.", tone=Tone.MINOR)


def _suffer(play: Play, character: Character) -> Steps[None]:
    for affliction in AFFLICTIONS:
        if not character.has(affliction) or status.dead(character):
            continue
        state = affliction.label.lower()
        yield from harm.hurt_by_dice(play, character, "d6", f"being {state}")
        if character.has(affliction) and (
            yield from rolls.resists(play, character, f"being {state}")
        ):
            character.unmark(affliction)
            play.tell(f"{character} is no longer {state}.", tone=Tone.SUCCESS)
    if character.has(Status.DROWNING) and not status.dead(character):
        drowning = character.marked(Status.DROWNING)[0]
        swims = yield from rolls.check(play, rolls.skilled(character, SkillKey.SWIM))
        drowning.level = 0 if swims else drowning.level + 1
        if not swims:
            yield from harm.hurt_by_dice(play, character, f"{drowning.level}d6", "drowning")
