"""The two waits that a table may put around a roll: for real dice, and for the GM's review."""

import re
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules import dice
from rules.engine import secrecy
from rules.engine.errors import Cancelled, Refused
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import Number, Option, Text
from rules.engine.prompts import Question, Steps

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay

WIDE = 10**7
FACES_HINT = "Each die's face in order, with a die's further rolls right after it."
FATE = {"-": "1", "−": "1", "0": "2", "+": "3"}


def roll(play: "AnyPlay", blank: Roll) -> Steps[Roll]:
    roller = play.find(blank.by)
    is_secret = play.about_the_unseen or secrecy.betrays_a_sheet(play.state, blank)
    gives_away = roller is not None and roller.in_party and is_secret
    typed = play.state.options.real_dice and not gives_away
    rolled = (yield from _typed_in(play, blank)) if typed else None
    if rolled is None:
        rolled = _with_throw(blank, dice.roll(blank.notation, play.tape.chance(_key(play, blank))))
    if play.state.options.review:
        rolled = yield from _reviewed(play, rolled)
    return rolled


def _key(play: "AnyPlay", blank: Roll) -> str:
    """What names a roll on the tape. Its label is no part of it, and can be reworded freely."""
    return f"{play.acts[-1].action.id if play.acts else ''}/{blank.by or ''}/{blank.notation}"


def _typed_in(play: "AnyPlay", blank: Roll) -> Steps[Roll | None]:
    reply = yield from play.ask(
        Question(
            to=blank.by,
            text=f"Roll {blank.notation} for {blank.label}.",
            inputs=(Text(name="faces", label="Your dice", hint=FACES_HINT),),
            options=(Option("typed", "Use these"), Option("server", "Roll for me", declines=True)),
            topic="real_dice",
            topic_label="Real dice",
        )
    )
    return with_faces(blank, reply.text("faces")) if reply.choice == "typed" else None


def _reviewed(play: "AnyPlay", rolled: Roll) -> Steps[Roll]:
    roller = play.find(rolled.by)
    title = f"{rolled.label} for {roller}" if roller else rolled.label
    reply = yield from play.ruling(
        f"{f'{roller} rolls' if roller else 'Rolled'}: {_worded(rolled)}.",
        Text(name="faces", label="Dice", default=" ".join(die.shown for die in rolled.dice)),
        *(
            Number(name=f"modifier{n}", label=each.label, default=each.value, low=-WIDE, high=WIDE)
            for n, each in enumerate(rolled.modifiers)
        ),
        Number(name="shift", label="Shift the result by"),
        options=(
            Option("apply", "Apply"),
            *([Option("cancel", "Cancel the action", declines=True)] if play.acts else []),
        ),
        default="apply",
        note=rolled.label,
    )
    if reply.choice == "cancel":
        raise Cancelled
    modifiers = [
        Modifier(each.label, reply.number(f"modifier{n}"))
        for n, each in enumerate(rolled.modifiers)
    ]
    if shift := reply.number("shift"):
        modifiers.append(Modifier("GM", shift))
    ruled = replace(with_faces(rolled, reply.text("faces")), modifiers=tuple(modifiers))
    if ruled != rolled:
        play.tell(f"The GM overrules {title}.", tone=Tone.MINOR, aside=f"It was {rolled.total}.")
    return ruled


def _worded(roll: Roll) -> str:
    thrown = f"{roll.notation} came to {roll.natural}"
    if roll.under:
        return f"{thrown}, to roll {roll.bonus} or under"
    return f"{thrown}, and {roll.bonus:+} makes {roll.total}" if roll.bonus else thrown


def with_faces(roll: Roll, text: str) -> Roll:
    if any(pool.fate for pool in dice.parse(roll.notation).pools):
        text = _fate_as_numbers(roll, text)
    if not re.fullmatch(r"[\s,;+/]*(\d{1,6}([\s,;+/]+|$))+", text):
        raise Refused("Give each die's face as a number, with spaces between them.")
    faces = dice.ScriptedChance(map(int, re.findall(r"\d+", text)))
    try:
        throw = dice.roll(roll.notation, faces)
    except dice.DiceError as error:
        raise Refused(str(error)) from None
    if faces.left:
        raise Refused(f"That is {len(faces.left)} more than {roll.notation} needs.")
    return _with_throw(roll, throw)


def _fate_as_numbers(roll: Roll, text: str) -> str:
    """A Fate die is typed as its sign, and thrown as a d3."""
    words = re.findall(r"[-−+]1?|\d+|\w+", text)
    only_fate = all(pool.fate for pool in dice.parse(roll.notation).pools)
    if only_fate and not all(word[0] in FATE for word in words):
        raise Refused("Give each Fate die as -, 0 or +.")
    return " ".join(FATE.get(word[0], word) for word in words)


def _with_throw(roll: Roll, throw: dice.Throw) -> Roll:
    return replace(roll, dice=throw.dice, natural=throw.total)
