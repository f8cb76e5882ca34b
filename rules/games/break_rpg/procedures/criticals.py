"""The choices that follow a critical on an Attack roll."""

from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Reply, Steps
from rules.games.break_rpg.effects import Result, inflict
from rules.games.break_rpg.harm import hurt
from rules.games.break_rpg.house import Chooser
from rules.games.break_rpg.procedures.base import ask
from rules.games.break_rpg.repeats import Attempt, Ploy
from rules.games.break_rpg.sheet import Effect
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Character, Play
from rules.games.break_rpg.values import why_down

STUNT = Option("stunt", "Stunt")


def reward(play: Play, attacker: Character, target: Character) -> Steps[Result | None]:
    """The Stunt that the attacker picks, or None for the extra Heart."""
    text = f"A critical hit on {target}! An extra Heart, or a Stunt?"
    heart, stunts = Option("heart", "Extra Heart", declines=True), _stunt_inputs(attacker, target)
    reply = yield from ask(play, attacker, text, [heart, STUNT], stunts, Topic.CRITICAL_HIT)
    return _free_stunt(play, attacker, target, reply) if reply.choice == "stunt" else None


def mishap(play: Play, attacker: Character, target: Character) -> Steps[None]:
    if why_down(attacker):
        return
    chooser = {Chooser.ATTACKER: attacker, Chooser.TARGET: target}.get(play.house.fumble_chooser)
    text = f"A critical failure! Does {attacker} lose a Heart, or suffer a Stunt?"
    options = (Option("heart", "Lose a Heart"), Option("stunt", "Suffer a Stunt"))
    cost = yield from ask(play, chooser, text, options, topic=Topic.CRITICAL_FAILURE)
    if cost.choice == "heart":
        yield from hurt(play, attacker, 1)
        return
    text = f"{attacker} is wide open. Which Stunt does {target} pull off?"
    stunts = _stunt_inputs(target, attacker)
    reply = yield from ask(play, target, text, [STUNT], stunts, Topic.FREE_STUNT)
    play.tell(f"{target} seizes the opening.")
    if stunt := _free_stunt(play, target, attacker, reply):
        inflict(play, target, attacker, stunt)
    else:
        yield from hurt(play, attacker, 1)


def _stunt_inputs(actor: Character, victim: Character) -> tuple[AnyInput, ...]:
    """A free Stunt has no roll, so under Diminishing Returns a repeat cannot work."""
    spent = tuple(
        effect
        for effect in Effect
        if effect is not Effect.WORDS
        and Attempt(Ploy.STUNT, actor, victim, Result(effect)).repeated
    )
    return Result().inputs("Stunt", spent=spent)


def _free_stunt(play: Play, actor: Character, victim: Character, reply: Reply) -> Result | None:
    stunt = Attempt(Ploy.STUNT, actor, victim, Result.read(reply))
    if stunt.repeated:
        play.tell(f"{victim} is wise to that Stunt, so it is a Heart instead.", tone=Tone.MINOR)
        return None
    stunt.remember(play)
    return stunt.result
