"""What the board acts out: blows, misses, harm, and the acts that an interrupt has frozen."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.prompts import Prompt
from rules.engine.state import AnyCharacter

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay


class Kind(StrEnum):
    HIT = "hit"
    MISS = "miss"
    HARM = "harm"
    INTERRUPT = "interrupt"


class Cue(Struct, frozen=True, kw_only=True):
    """Something that has just happened to a character. No rule reads it."""

    kind: Kind
    on: str
    by: str | None = None
    amount: int = 0
    secret: bool = False


class Frozen(Struct, frozen=True, kw_only=True):
    """An act that stands still while someone else reacts to it, or decides whether to."""

    actor: str
    targets: tuple[str, ...] = ()
    """Whom its attack has yet to hit or miss."""
    secret: bool = False


def show(
    play: "AnyPlay",
    kind: Kind,
    on: AnyCharacter,
    by: AnyCharacter | None = None,
    *,
    amount: int = 0,
    secret: bool = False,
) -> None:
    """It is as secret as a line of the log that mentions them both."""
    unseen = any(play.state.conceals(each) for each in (on, by) if each)
    secret = secret or unseen or play.about_the_unseen or play.in_secret is not None
    play.cues.append(
        Cue(kind=kind, on=on.body_id, by=by.body_id if by else None, amount=amount, secret=secret)
    )


def miss(play: "AnyPlay", attacker: AnyCharacter, target: AnyCharacter) -> None:
    """An attack has failed, or been turned aside. `reactions.strike` shows a hit by itself."""
    show(play, Kind.MISS, target, attacker)


def harm_by_hand(play: "AnyPlay", victim: AnyCharacter, amount: int) -> None:
    """It is as secret as the sheet, unless the game has played it as harm and so shown it."""
    if not any(cue.kind is Kind.HARM and cue.on == victim.body_id for cue in play.cues):
        show(play, Kind.HARM, victim, amount=amount, secret=not victim.sheet_known)


def frozen(play: "AnyPlay", prompts: Sequence[Prompt]) -> Iterator[Frozen]:
    """The acts in progress that wait for someone other than their own actor.

    That a foe is being asked is the GM's secret, since it would tell of a reaction on its sheet.
    """
    asked = [(who, each.secret) for each in prompts if (who := play.find(each.question.to))]
    for depth, act in enumerate(play.acts, 1):
        if reactions := play.acts[depth:]:
            is_open = [not play.state.conceals(each.actor) for each in reactions if each.moment]
        else:
            is_open = [who.in_party and not secret for who, secret in asked if who is not act.actor]
        if is_open:
            settled = [target for target, _, _ in act.results]
            aimed_at = [each for each in act.targets if act.action.attack and each not in settled]
            yield Frozen(
                actor=act.actor.body_id,
                targets=tuple(each.body_id for each in aimed_at),
                secret=not any(is_open) or play.in_secret is not None,
            )
