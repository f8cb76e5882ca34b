"""What a game says about the rolls that its GM asks for: which there are, and how each is made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from rules.engine.events import Roll
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import AnyInput, Values
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W


@dataclass(frozen=True, kw_only=True)
class Call(Generic[S]):
    """One character's part in what the GM has asked for."""

    who: Character[S]
    skill: str
    """A key of `Asking.skills`, or the id of a check on their sheet."""
    label: str
    modifier: int
    values: Values
    """Those of `Asking.circumstances` and, unless the roll is opposed, of `Asking.difficulty`."""


@dataclass(frozen=True)
class ContestSide:
    """What one side of an opposed roll came to."""

    score: int
    rolls: Sequence[Roll] = ()
    """Those that the log has yet to show."""


@dataclass(frozen=True)
class Contest(Generic[S]):
    first: ContestSide
    second: ContestSide
    winner: Character[S] | None
    reason: str = ""
    """What decided it, if not the scores, such as "on a tie"."""

    @classmethod
    def of_higher(
        cls,
        first: tuple[Character[S], ContestSide],
        second: tuple[Character[S], ContestSide],
        *,
        on_a_tie: Character[S] | None,
    ) -> "Contest[S]":
        (one, ours), (other, theirs) = first, second
        if ours.score == theirs.score:
            return cls(ours, theirs, on_a_tie, "on a tie")
        return cls(ours, theirs, one if ours.score > theirs.score else other)


class Asking(Generic[S, W, H, L]):
    """The defaults serve any game, with the checks on each sheet."""

    modifier_hint = ""
    difficulty: Sequence[AnyInput] = ()
    """What the GM sets for a roll that nobody opposes."""
    circumstances: Sequence[AnyInput] = ()
    """What the GM sets, beside the modifier, for any roll."""
    opposed_rule = "The higher roll wins, and nobody wins a tie."

    def skills(self, table: Situation[S, W, H, L]) -> Mapping[str, str]:
        """The label of all that can be asked for, by key."""
        return {each.id: each.label for c in table.present for each in table.game.checks(table, c)}

    def label(self, table: Situation[S, W, H, L], who: Character[S], skill: str) -> str | None:
        """None if they cannot roll it."""
        return next((c.label for c in table.game.checks(table, who) if c.id == skill), None)

    def terms(self, values: Values) -> Sequence[str]:
        """What the GM has set, in sentences for whoever is asked."""
        return ()

    def roll(self, play: Play[S, W, H, L], call: Call[S]) -> Steps[RollResult]:
        """Make the roll, and tell it."""
        roll = yield from self._from_sheet(play, call)
        return RollResult(detail=str(roll.total) if roll else "")

    def oppose(self, play: Play[S, W, H, L], first: Call[S], second: Call[S]) -> Steps[Contest[S]]:
        """Make both rolls. The engine tells who won."""
        sides = []
        for call in (first, second):
            roll = yield from self._from_sheet(play, call)
            # Under a target, the better roll is the one that is further under.
            score = 0 if roll is None else roll.bonus - roll.total if roll.under else roll.total
            sides.append((call.who, ContestSide(score)))
        return Contest.of_higher(sides[0], sides[1], on_a_tie=None)

    def _from_sheet(self, play: Play[S, W, H, L], call: Call[S]) -> Steps[Roll | None]:
        yield from play.game.roll_check(play, call.who, call.skill, call.modifier)
        told = [each.roll for event in play.events for each in event.rolls]
        return next((each for each in reversed(told) if each.by == call.who.id), None)


class AskingAnyone(Asking[S, W, H, L]):
    """For a game in which anyone can try any skill, whether or not their sheet lists it."""

    def label(self, table: Situation[S, W, H, L], who: Character[S], skill: str) -> str | None:
        return self.skills(table).get(skill) or super().label(table, who, skill)
