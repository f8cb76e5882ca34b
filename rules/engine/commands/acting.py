"""What characters do."""

from collections.abc import Collection
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.engine import reactions, timers
from rules.engine.actions import Timing, declare, timing_for
from rules.engine.commands.base import AboutCharacter, ForCharacter, ForCharacterOrGM, command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Choice, Entries, Flag, Number, Option, Text
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyCharacter


@command("take")
class Take(ForCharacter, frozen=True, kw_only=True):
    action: str
    entries: Entries = {}
    overrule: bool = False
    """The GM waives reach, allowance and whose turn it is."""
    secret: bool = False

    def open_to(self, characters: Collection[str]) -> bool:
        return super().open_to(characters) and not self.overrule and not self.secret

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor = play.character(self.character)
        action = next((each for each in play.actions_of(actor) if each.id == self.action), None)
        if action is None or not action.listed(play, actor):
            raise Refused("That action is not on offer.")
        if action.offered_when:
            raise Refused(f"{action.name}: {action.offered_when}.")
        timing = timing_for(play, actor, action, overruled=self.overrule)
        act = declare(play, actor, action, self.entries, timing, overruled=self.overrule)
        play.label = f"{actor}: {act.describe()}"
        if self.overrule:
            unseen = self.secret or not actor.in_party
            play.tell(f"The GM allows {actor}'s {action.name}.", tone=Tone.MINOR, secret=unseen)
        with play.secretly(actor, when=self.secret):
            carry_out = reactions.cut_in if timing is Timing.REACTION else reactions.perform
            yield from carry_out(play, act)
        yield from play.call_up_reserves(actor)
        yield from play.game.after_action(play, act)


@command("end_turn")
class EndTurn(ForCharacterOrGM, frozen=True, kw_only=True):
    """`character` is whose turn the sender means, so that a late click ends nobody else's."""

    turn: str | None = None
    """`Situation.turn` as the sender saw it, so that two clicks pass one turn."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        if not play.in_fight or (
            self.character and not play.may_act(play.character(self.character))
        ):
            raise Refused("That turn is already over.")
        play.check_turn(self.turn)
        play.label = f"End {play.active}’s turn" if play.active else "Next turn"
        timers.move_on(play)
        yield from play.game.end_turn(play)


@command("hold_ground", internal=True)
class HoldGround(AboutCharacter, frozen=True, kw_only=True):
    """A bot ends a turn in which it found nothing to do, and says so."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        play.tell(f"{play.character(self.character)} stays put.", tone=Tone.MINOR)
        yield from EndTurn(character=self.character).perform(play)


@command("call_now")
class CallNow(ForCharacter, frozen=True, kw_only=True):
    def perform(self, play: AnyPlay) -> Steps[None]:
        if act := (yield from reactions.call_now(play, play.character(self.character))):
            yield from play.game.after_action(play, act)


@command("roll_check")
class RollCheck(ForCharacter, frozen=True, kw_only=True):
    holds_play: ClassVar[bool] = False

    check: str
    modifier: Annotated[int, Meta(ge=-999, le=999)] = 0
    secret: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        if not _on_sheet(play, character, self.check):
            raise Refused("That is not on the sheet.")
        with play.secretly(character, when=self.secret):
            yield from play.game.roll_check(play, character, self.check, self.modifier)


@command("improvise")
class Improvise(ForCharacter, frozen=True, kw_only=True):
    words: str

    def perform(self, play: AnyPlay) -> Steps[None]:
        actor = play.character(self.character)
        words = Text(name="words", label="What you try").read([self.words], overruled=False)
        on_turn = play.may_act(actor)
        play.tell(f"{actor} tries something: “{words}”")
        ruling = yield from play.ruling(
            f"{actor} improvises. What comes of it?",
            check_input(play, actor),
            Number(name="modifier", label="Modifier"),
            *([Flag(name="turn", label="It takes their turn", default=True)] if on_turn else []),
            options=(
                Option("roll", "Roll it"),
                Option("yes", "It works"),
                Option("no", "It fails"),
            ),
            note=f"“{words}”",
            default="roll",
        )
        if ruling.choice == "roll":
            check, modifier = ruling.text("check"), ruling.number("modifier")
            yield from play.game.roll_check(play, actor, check, modifier)
        elif ruling.choice == "yes":
            play.tell(f"It works for {actor}.", tone=Tone.SUCCESS)
        else:
            play.tell(f"It does not work for {actor}.", tone=Tone.FAILURE)
        yield from play.call_up_reserves(actor)
        if on_turn and ruling.flag("turn"):
            yield from play.game.end_turn(play)


def _on_sheet(play: AnyPlay, character: AnyCharacter, check: str) -> bool:
    return any(each.id == check for each in play.game.checks(play, character))


def check_input(play: AnyPlay, character: AnyCharacter) -> Choice:
    checks = play.game.checks(play, character)
    offered = tuple(Option(check.id, check.label, check.value) for check in checks)
    return Choice(name="check", label="Roll", options=offered)
