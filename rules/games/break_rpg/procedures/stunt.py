"""Attack Stunt: an Attack with a wager on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.engine.actions import Automation
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import Reply, Steps
from rules.games.break_rpg.effects import Result, inflict
from rules.games.break_rpg.procedures import base, criticals
from rules.games.break_rpg.procedures.attack import Attack
from rules.games.break_rpg.procedures.base import foil_if_ruled, foils_inputs, readied_words
from rules.games.break_rpg.repeats import DIMINISHING_RETURNS, Attempt, Ploy, Repeat
from rules.games.break_rpg.rolls import HITS, Degree
from rules.games.break_rpg.sheet import Effect
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Act, Character, Play, Situation

ACCEPT, COUNTER = Option("accept", "Accept", declines=True), Option("counter", "Counter with these")
PLAIN = Option("plain", "No wager: a plain Attack", declines=True)


@dataclass(frozen=True)
class Wager:
    success: Result
    failure: Result

    @classmethod
    def read(cls, reply: Reply) -> "Wager":
        return cls(Result.read(reply), Result.read(reply, "failure_"))

    @property
    def inputs(self) -> tuple[AnyInput, ...]:
        return (*self.success.inputs("On a hit"), *self.failure.inputs("On a miss", "failure_"))

    def terms(self, act: Act) -> str:
        return (
            f"on a hit, {self.success} for {act.target}; on a miss, {self.failure} for {act.actor}"
        )


class AttackStunt(Attack, frozen=True, kw_only=True):
    automation: Automation = Automation.RULING

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        target, *others = super().inputs(table, actor)
        return [target, *Result(words=readied_words(self, actor)).inputs("On a hit"), *others]

    def objection(self, table: Situation, act: Act) -> str | None:
        if act.text("effect") == Effect.WORDS and "words" not in act:
            return "Say in words what a hit should do"
        return super().objection(table, act)

    def handicaps(self, act: Act) -> list[str]:
        return [DIMINISHING_RETURNS] if _attempt(act, Result.read(act)).repeated else []

    def appeal(self, table: Situation, actor: Character) -> int:
        return 2

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, target = act.actor, act.target
        ruling = yield from _negotiate(play, act)
        if ruling is None:
            play.tell(f"No wager is agreed, so {actor} makes a plain Attack.", tone=Tone.MINOR)
            yield from super().resolve(play, act)
            return
        if not (weapon := self.weapon_still_fit(play, act)):
            return
        wager = Wager.read(ruling)
        play.tell(f"{actor} wagers on a Stunt: {wager.terms(act)}.")
        odds = self.odds(play, act, weapon)
        if _diminished(act, ruling):
            odds.disadvantages.append(DIMINISHING_RETURNS)
        _attempt(act, wager.success).remember(play)
        degree = yield from self.swing(play, act, weapon, odds)
        if degree is None:
            return
        if degree in HITS:
            yield from self.wound(play, act, weapon, critical=degree is Degree.CRITICAL_SUCCESS)
            inflict(play, actor, target, wager.success)
            foil_if_ruled(play, act, ruling, Ploy.STUNT)
        else:
            inflict(play, target, actor, wager.failure)
            if degree is Degree.CRITICAL_FAILURE:
                yield from criticals.mishap(play, actor, target)
        yield from self.follow_up(play, act, weapon)


def _attempt(act: Act, success: Result) -> Attempt:
    return Attempt(Ploy.STUNT, act.actor, act.target, success)


def _diminished(act: Act, ruling: Reply) -> bool:
    return _attempt(act, Result.read(ruling)).ruled(ruling) is Repeat.DIMINISHED


def _negotiate(play: Play, act: Act) -> Steps[Reply | None]:
    """Trade terms until they are agreed, as the GM last gave them, or either side walks away."""
    success = Result.read(act)
    mirrored = Effect.PRONE if success.effect is Effect.WORDS else success.effect
    proposal = Wager(success, Result(mirrored))
    counters = 0
    while ruling := (yield from _gm_terms(play, act, proposal, countered=counters > 0)):
        offer = Wager.read(ruling)
        if (counters and offer == proposal) or not act.actor.in_party:
            return ruling
        may_counter = counters < play.house.counters
        warning = " It has been tried before, so you roll at a Disadvantage."
        text = "The GM names the terms of your Stunt. Take the wager?"
        note = f"The terms: {offer.terms(act)}.{warning * _diminished(act, ruling)}"
        options, inputs = [ACCEPT, *[COUNTER] * may_counter, PLAIN], offer.inputs * may_counter
        reply = yield from base.ask(play, act.actor, text, options, inputs, Topic.WAGER, note)
        if reply.choice != "counter":
            return ruling if reply.choice == "accept" else None
        proposal, counters = Wager.read(reply), counters + 1
    return None


def _gm_terms(play: Play, act: Act, proposal: Wager, *, countered: bool) -> Steps[Reply | None]:
    reply = yield from play.ruling(
        f"{act.actor} counters. Leave the terms as they are to accept."
        if countered
        else f"{act.actor} proposes a Stunt on {act.target}. Name the risk.",
        *proposal.inputs,
        *_attempt(act, proposal.success).inputs,
        *foils_inputs(act, proposal.success),
        options=(Option("offer", "These terms"), PLAIN),
        default="offer",
        note=f"The terms: {proposal.terms(act)}." if countered else f"The aim: {proposal.success}.",
        topic="" if countered else Topic.STUNT_WAGER,
    )
    if reply.choice == "plain":
        return None
    stunt = _attempt(act, Result.read(reply))
    if stunt.ruled(reply) is Repeat.USELESS:
        stunt.remember(play, Repeat.USELESS)
        return None
    return reply
