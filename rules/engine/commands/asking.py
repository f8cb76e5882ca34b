"""The GM asks for rolls, and opposes two characters. None of it holds up play."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta

from rules.engine import group_rolls
from rules.engine.asking import Call, Contest, ContestSide
from rules.engine.commands.acting import check_input
from rules.engine.commands.base import AboutCharacter, Command, ForSeveral, command
from rules.engine.errors import Refused
from rules.engine.events import Roll, Tone
from rules.engine.group_rolls import GroupRoll
from rules.engine.inputs import AnyInput, Entries, Option, Values
from rules.engine.play import AnyPlay
from rules.engine.prompts import Question, Steps
from rules.engine.state import AnyCharacter

Amount = Annotated[int, Meta(ge=-999, le=999)]
AnyCall = Call[Any]

ANSWERS = (Option("roll", "Roll"), Option("decline", "Decline", declines=True))
RIVALS = "rival_"
"""Begins the names of the entries for the second of two who are opposed."""


@command("ask_roll", internal=True)
class AskRoll(AboutCharacter, frozen=True, kw_only=True):
    """The GM asks one character for a roll, which they make whenever they like."""

    holds_play: ClassVar[bool] = False

    check: str
    """Empty leaves the choice to them."""
    modifier: Amount = 0
    entries: Entries = {}
    secret: bool = False
    group: GroupRoll | None = None

    def perform(self, play: AnyPlay) -> Steps[None]:
        who, asking = play.character(self.character), play.game.asking
        values = _read(play, [*asking.difficulty, *asking.circumstances], self.entries)
        choices: tuple[AnyInput, ...] = ()
        if self.check:
            call = _call(play, who, self.check, self.modifier, values)
        else:
            call = Call(who=who, skill="", label="a roll", modifier=self.modifier, values=values)
            choices = (check_input(play, who),)
        with play.secretly(who, when=self.secret):
            reply = yield from play.ask(_question(play, call, inputs=choices))
            if reply.choice != "roll":
                play.tell(f"{who} declines the roll.", tone=Tone.MINOR)
                return
            skill = self.check or reply.text("check")
            if label := asking.label(play, who, skill):
                play.result = yield from asking.roll(play, replace(call, skill=skill, label=label))
            else:
                play.tell(f"That roll is no longer on {who}'s sheet.", tone=Tone.MINOR)


@command("roll_for", internal=True)
class RollFor(ForSeveral, frozen=True, kw_only=True):
    """The GM rolls for some characters, without asking anyone."""

    holds_play: ClassVar[bool] = False

    check: str
    modifier: Amount = 0
    entries: Entries = {}
    blind: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        asking = play.game.asking
        inputs = [*asking.difficulty, *asking.circumstances]
        calls = [
            _call(play, who, self.check, self.modifier, _read(play, inputs, self.entries))
            for who in self.chosen(play)
        ]
        play.private_dice = True
        group = GroupRoll(id="", label=calls[0].label)
        with _blindly(play, calls, when=self.blind) as rolled:
            for call in rolled:
                group = group.with_result(call.who.id, (yield from asking.roll(play, call)))
            group_rolls.sum_up(play, group)


@command("sum_up", internal=True)
class SumUp(Command, frozen=True, kw_only=True):
    """Follows the last of a group's rolls."""

    holds_play: ClassVar[bool] = False

    group: GroupRoll

    def perform(self, play: AnyPlay) -> Steps[None]:
        group_rolls.sum_up(play, self.group)
        yield from ()


@command("oppose")
class Oppose(AboutCharacter, frozen=True, kw_only=True):
    """`character` is the one who acts, where a game tells that side from the one who resists."""

    holds_play: ClassVar[bool] = False

    check: str
    modifier: Amount = 0
    rival: str
    rival_check: str
    rival_modifier: Amount = 0
    entries: Entries = {}
    blind: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        calls = self._calls(play)
        blind = self.blind or any(play.state.conceals(each.who) for each in calls)
        if not (blind or (yield from _both_agree(play, *calls))):
            return
        with _blindly(play, calls, when=blind) as (first, second):
            contest = yield from play.game.asking.oppose(play, first, second)
            _tell_who_won(play, first, second, contest)

    def _calls(self, play: AnyPlay) -> tuple[AnyCall, AnyCall]:
        if self.rival == self.character:
            raise Refused("Choose two different characters.")
        if not play.find(self.rival):
            raise Refused("The two must be on one scene.")
        theirs = {
            k.removeprefix(RIVALS): v for k, v in self.entries.items() if k.startswith(RIVALS)
        }
        inputs = play.game.asking.circumstances
        first, second = (
            _call(play, play.character(who), check, modifier, _read(play, inputs, entries))
            for who, check, modifier, entries in (
                (self.character, self.check, self.modifier, self.entries),
                (self.rival, self.rival_check, self.rival_modifier, theirs),
            )
        )
        return first, second


def _read(play: AnyPlay, inputs: Sequence[AnyInput], entries: Entries) -> Values:
    return Values(play.read(inputs, entries, None))


def _call(play: AnyPlay, who: AnyCharacter, skill: str, modifier: int, values: Values) -> AnyCall:
    label = play.game.asking.label(play, who, skill)
    if label is None:
        raise Refused(f"{who.name} has no such roll." if skill else f"Choose {who.name}’s roll.")
    return Call(who=who, skill=skill, label=label, modifier=modifier, values=values)


def _question(
    play: AnyPlay, call: AnyCall, *more: str, inputs: tuple[AnyInput, ...] = ()
) -> Question:
    at = f" at {call.modifier:+}" if call.modifier else ""
    return Question(
        to=call.who.id,
        text=f"The GM asks for {call.label}{at}.",
        note=" ".join([*more, *play.game.asking.terms(call.values)]),
        inputs=inputs,
        options=ANSWERS,
        default="roll",
    )


def _both_agree(play: AnyPlay, first: AnyCall, second: AnyCall) -> Steps[bool]:
    """Those of the party are asked to roll. The GM has already spoken for anyone else."""
    asked = [pair for pair in ((first, second), (second, first)) if pair[0].who.in_party]
    replies = yield from play.ask_all(
        [_question(play, own, f"Against {other.who}’s {other.label}.") for own, other in asked]
    )
    declined = [own for (own, _), r in zip(asked, replies, strict=True) if r.choice != "roll"]
    for call in declined:
        play.tell(f"{call.who} declines the opposed roll.", tone=Tone.MINOR)
    for call in (first, second):
        if call.who.gone or not play.game.asking.label(play, call.who, call.skill):
            play.tell("The opposed roll can no longer be made.", tone=Tone.MINOR)
            return False
    return not declined


@contextmanager
def _blindly(play: AnyPlay, calls: Sequence[AnyCall], *, when: bool) -> Iterator[list[AnyCall]]:
    """Copies make a blind roll, since a spent point or a ticked skill would give it away."""
    with play.for_gm_alone(when=when), play.secretly(calls[0].who, when=when):
        yield [replace(each, who=copy.deepcopy(each.who)) if when else each for each in calls]


def _tell_who_won(play: AnyPlay, first: AnyCall, second: AnyCall, contest: Contest[Any]) -> None:
    """A closed sheet's dice and score would give its numbers away, so only the GM sees them."""

    def worded(call: AnyCall, side: ContestSide) -> str:
        return f"{call.who}’s {call.label}" + f" ({side.score})" * call.who.sheet_known

    # In sentences of their own, since the GM's copy repeats any sentence that was cut.
    closed = "".join(
        " " + call.who.private(f"{call.who} scores {side.score}.")
        for call, side in ((first, contest.first), (second, contest.second))
        if not call.who.sheet_known
    )
    rolls: list[Roll] = [*contest.first.rolls, *contest.second.rolls]
    winner, reason = contest.winner, contest.reason and f" {contest.reason}"
    sides = f"{worded(first, contest.first)} against {worded(second, contest.second)}"
    tone = Tone.PLAIN
    if winner and first.who.in_party != second.who.in_party:
        tone = Tone.SUCCESS if winner.in_party else Tone.FAILURE
    play.tell(
        f"{winner or 'Nobody'} wins{reason}: {sides}.{closed}",
        *(msgspec.structs.replace(each, private=True) for each in rolls),
        tone=tone,
        secret=play.about_the_unseen,
    )
