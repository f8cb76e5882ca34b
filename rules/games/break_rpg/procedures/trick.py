"""Combat Trick: cunning in place of an Attack, at a difficulty that the GM sets."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Automation
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput
from rules.engine.prompts import Steps
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.effects import Result, inflict
from rules.games.break_rpg.procedures import base, difficulty
from rules.games.break_rpg.procedures.base import TurnAction, readied_words
from rules.games.break_rpg.repeats import DIMINISHING_RETURNS, Attempt, Ploy, Repeat
from rules.games.break_rpg.rolls import check_odds
from rules.games.break_rpg.sheet import Aptitude, Effect
from rules.games.break_rpg.topics import Topic
from rules.games.break_rpg.types import Act, Character, Play, Situation


class CombatTrick(TurnAction, frozen=True, kw_only=True):
    automation: Automation = Automation.RULING
    effect: Annotated[Effect, Meta(title="Usual effect")] = Effect.PRONE
    aptitude: Annotated[Aptitude, Meta(title="Usual Aptitude")] = Aptitude.DEXTERITY

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        return [
            table.target(actor, table.foes(actor), reach=table.house.trick_reach),
            *Result(self.effect, readied_words(self, actor)).inputs("Intention"),
        ]

    def objection(self, table: Situation, act: Act) -> str | None:
        wordless = act.text("effect") == Effect.WORDS and "words" not in act
        return "Say in words what the Trick should do" if wordless else None

    def forecast(self, table: Situation, act: Act) -> Iterator[Fact]:
        odds = check_odds(table, act.actor, self.aptitude, act.target)
        if _attempt(act).repeated:
            odds.disadvantages.append(DIMINISHING_RETURNS)
        return odds.outlook(table)

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(not any(foe.has(Status.PRONE) for foe in table.foes(actor)[:1]))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, target, trick = act.actor, act.target, _attempt(act)
        proposal = f"{actor} tries a Trick on {target}"
        play.tell(f"{proposal}: {trick.result}.")
        ruling = yield from difficulty.ask(
            play,
            f"{proposal}. What does it take?",
            self.aptitude,
            [*trick.inputs, *base.foils_inputs(act, trick.result)],
            topic=Topic.COMBAT_TRICK,
            note=f"The aim: {trick.result}.",
        )
        repeat = trick.ruled(ruling)
        trick.remember(play, repeat)
        diminished = repeat is Repeat.DIMINISHED
        if repeat is Repeat.USELESS or (diminished and ruling.choice == "works"):
            play.tell(f"{target} has seen that before, and it does not work.", tone=Tone.FAILURE)
            act.report(False, target)
            return
        handicaps = [DIMINISHING_RETURNS] if diminished else []
        if (yield from difficulty.attempt(play, act, ruling, [target], handicaps)):
            inflict(play, actor, target, trick.result)
            base.foil_if_ruled(play, act, ruling, Ploy.TRICK)


def _attempt(act: Act) -> Attempt:
    return Attempt(Ploy.TRICK, act.actor, act.target, Result.read(act))
