"""Combat Trick: cunning in place of an Attack, at a difficulty that the GM sets."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.engine.actions import Automation
from rules.engine.display import Fact
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Flag
from rules.engine.prompts import Reply, Steps
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.effects import (
    Ploy,
    Repeat,
    Result,
    inflict,
    is_wise_to,
    read_repeat,
    repeat_input,
    wise_up,
)
from rules.games.break_rpg.procedures import difficulty
from rules.games.break_rpg.procedures.base import TurnAction, readied_words
from rules.games.break_rpg.rolls import SUCCESS, check_odds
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
        if is_wise_to(act.target, Ploy.TRICK, Result.read(act)):
            odds.disadvantages.append("Diminishing Returns")
        yield from odds.facts()
        yield Fact.chance(f"If the GM asks for a {odds.label}", odds.chance_of(SUCCESS), act.actor)

    def appeal(self, table: Situation, actor: Character) -> int:
        return int(not any(foe.has(Status.PRONE) for foe in table.foes(actor)[:1]))

    def resolve(self, play: Play, act: Act) -> Steps[None]:
        actor, target, trick = act.actor, act.target, Result.read(act)
        repeated = is_wise_to(target, Ploy.TRICK, trick)
        play.tell(f"{actor} tries a Trick on {target}: {trick}.")
        ruling = yield from self._ruling(play, act, trick, repeated=repeated)
        wise_up(target, Ploy.TRICK, trick)
        repeat = read_repeat(ruling) if repeated else Repeat.ALTERED
        diminished = repeat is Repeat.DIMINISHED
        if repeat is Repeat.USELESS or (diminished and ruling.choice == "works"):
            play.tell(f"{target} has seen that before, and it does not work.", tone=Tone.FAILURE)
            return
        handicaps = ["Diminishing Returns"] if diminished else []
        if (yield from difficulty.attempt(play, actor, ruling, [target], handicaps)):
            inflict(play, actor, target, trick)
            if act.moment and ruling.flag("foils"):
                act.moment.act.foiled = f"foiled by {actor}'s Trick"

    def _ruling(self, play: Play, act: Act, trick: Result, *, repeated: bool) -> Steps[Reply]:
        extras: list[AnyInput] = [repeat_input()] if repeated else []
        if moment := act.moment:
            # The other effects stop whatever they make impossible, with no need of a ruling.
            foils = trick.effect is Effect.WORDS and act.target is moment.actor
            label = f"Success also stops the {moment.act.action.name}"
            extras.append(Flag(name="foils", label=label, default=foils))
        return difficulty.ask(
            play,
            f"{act.actor} tries a Trick on {act.target}: {trick}. What does it take?",
            self.aptitude,
            extras,
            topic=Topic.COMBAT_TRICK,
        )
