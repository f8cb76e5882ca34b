"""What every action shares: a turn has one Action to spend."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import conditions
from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Flag, Option, Values
from rules.engine.moments import Stepped
from rules.engine.prompts import Question, Reply, Steps
from rules.engine.statuses import Span, Until
from rules.engine.triggers import Happened
from rules.games.break_rpg import economy
from rules.games.break_rpg.economy import Effort
from rules.games.break_rpg.effects import Result
from rules.games.break_rpg.repeats import Ploy
from rules.games.break_rpg.sheet import Effect
from rules.games.break_rpg.types import Act, Action, Character, Play, Situation
from rules.games.break_rpg.values import feet_left, why_down


class TurnAction(Action, frozen=True, kw_only=True):
    takes_action: Annotated[bool, Meta(title="Takes the turn's Action")] = True
    fight_only: bool = True
    readiable: bool = True
    """Whether the action can be the response of a React."""
    effort: str = Effort.ACTION

    def price(self, table: Situation, actor: Character) -> str:
        return "Action" if self.takes_action and table.in_fight else ""

    def unmet(self, table: Situation, actor: Character) -> str | None:
        if self.fight_only and not table.in_fight:
            return "Only in a fight"
        return why_down(actor)

    def unaffordable(self, table: Situation, actor: Character, timing: Timing) -> str | None:
        return economy.lacking(table, actor, self.effort if self.takes_action else "", timing)

    def effort_of(self, act: Act) -> str:
        return self.effort if self.takes_action else ""

    def pay(self, play: Play, act: Act) -> None:
        economy.spend(play, act, self.effort_of(act))
        # A hidden foe cannot leave its mark on a visible one and stay hidden.
        touched = [*act.targets, *act.picked.get("ally", ())]
        if not all(map(play.state.conceals, touched)):
            play.expose(act.actor)

    def take_effect(self, play: Play, act: Act, script: Steps[None]) -> Steps[None]:
        """A React may have taken away what was chosen: a weapon, a hand, a Spell."""
        for field in self.inputs(play, act.actor):
            if (
                type(field) is Choice
                and field.name in act
                and act.text(field.name) not in field.available
            ):
                return self.lose(play, act, "it can no longer be done")
        yield from super().take_effect(play, act, script)

    def lose(self, play: Play, act: Act, reason: str) -> None:
        act.foiled = reason
        act.report(False)
        play.tell(f"{act.actor}'s {self.name} is lost: {reason}.", tone=Tone.FAILURE)


def ask(
    play: Play,
    who: Character | None,
    text: str,
    options: Sequence[Option],
    inputs: Sequence[AnyInput] = (),
    topic: str = "",
    note: str = "",
) -> Steps[Reply]:
    """With nobody named, the GM is asked. The first option is the default."""
    asked = Question(to=who.id if who else None, text=text, options=tuple(options), topic=topic)
    return play.ask(replace(asked, inputs=tuple(inputs), default=options[0].value, note=note))


def unaware_input(table: Situation, actor: Character) -> Flag:
    unseen = actor.hidden or table.state.conceals(actor)
    return Flag(name="unaware", label="Target is unaware", default=unseen, advanced=True)


def foils_inputs(act: Act, result: Result) -> list[Flag]:
    """What the GM is asked about a Stunt or Trick that cuts into another action."""
    if not (moment := act.moment) or isinstance(moment, Happened):
        return []
    # The other effects stop whatever they make impossible, with no need of a ruling.
    foils = result.effect is Effect.WORDS and act.target is moment.actor
    label = f"Success also stops the {moment.act.action.name}"
    return [Flag(name="foils", label=label, default=foils)]


def foil_if_ruled(play: Play, act: Act, ruling: Values, ploy: Ploy) -> None:
    if not (moment := act.moment) or "foils" not in ruling or not ruling.flag("foils"):
        return
    moment.act.foiled = f"foiled by {act.actor}'s {ploy.label}"
    if isinstance(moment, Stepped) and play.active is moment.actor:
        play.local.turn.moved += feet_left(play, moment.actor)  # Or they would just walk on.


def end_of_turn_of(table: Situation, character: Character) -> Until | None:
    """The end of the turn that they are in, or else of their next."""
    turns_to_come = int(table.active is not character)
    return conditions.expiry(table, Span.THROUGH_TURN, character, count=turns_to_come)


def readied_words(action: Action, actor: Character) -> str:
    """What the player said they would do, if this is the response of their React."""
    readied = actor.readied
    return readied.words if readied and readied.response == action.id else ""


def quoted(words: str) -> str:
    return f" “{words}”" if words else ""
