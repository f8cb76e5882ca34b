"""What a Stunt or a Trick does to its victim, and how the victim grows wise to it."""

import math
import re
from dataclasses import dataclass

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.grids import Footprint
from rules.engine.inputs import Choice, Option, Text, Values
from rules.engine.labels import Labelled
from rules.engine.state import Condition, Until
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Carried, Effect
from rules.games.break_rpg.types import Character, Play
from rules.games.break_rpg.values import why_down

LONGEST_PUSH = 100
"""In squares, however small a square is."""
MEANINGS = {
    Effect.PRONE: "Cannot attack or move until they stand",
    Effect.BLINDED: "Attacks at a Disadvantage, and cannot evade",
    Effect.DISARMED: "Drops the weapon in hand",
    Effect.PUSHED: "Driven straight back",
    Effect.SNARED: "Cannot move or evade for a turn",
    Effect.WORDS: "Whatever the words say",
}


class Ploy(Labelled):
    STUNT = "stunt", "Stunt"
    TRICK = "trick", "Trick"


@dataclass(frozen=True)
class Result:
    """An effect, and the words that go with it."""

    effect: Effect = Effect.PRONE
    words: str = ""

    @classmethod
    def read(cls, values: Values, prefix: str = "") -> "Result":
        return cls(Effect(values.text(f"{prefix}effect")), values.text(f"{prefix}words"))

    def inputs(
        self, label: str, prefix: str = "", *, spent: tuple[Effect, ...] = ()
    ) -> tuple[Choice, Text]:
        """The blanks that `read` reads, filled in with this result."""
        offered = tuple(
            Option(effect, effect.label, meaning, "Tried before" if effect in spent else "")
            for effect, meaning in MEANINGS.items()
        )
        return (
            Choice(name=f"{prefix}effect", label=label, options=offered, default=self.effect.value),
            Text(
                name=f"{prefix}words", label=f"{label}, in words", default=self.words, optional=True
            ),
        )

    def __str__(self) -> str:
        if not self.words:
            return "whatever the GM describes" if self.effect is Effect.WORDS else self.effect.label
        quoted = f"“{self.words}”"
        return quoted if self.effect is Effect.WORDS else f"{self.effect.label} ({quoted})"

    def key(self, ploy: Ploy) -> str:
        """Two attempts are the same if their effects are, or with words alone, their words."""
        words = " ".join(re.findall(r"\w+", self.words.casefold()))
        return f"{ploy}/{self.effect}/{words if self.effect is Effect.WORDS else ''}"


def is_wise_to(target: Character, ploy: Ploy, result: Result) -> bool:
    return result.key(ploy) in target.sheet.wise_to


def wise_up(target: Character, ploy: Ploy, result: Result) -> None:
    if not is_wise_to(target, ploy, result):
        target.sheet.wise_to.append(result.key(ploy))


class Repeat(Labelled):
    """The GM's ruling on a Stunt or Trick that the target has seen before."""

    DIMINISHED = "diminished", "Diminishing Returns apply"
    ALTERED = "altered", "It is different enough"
    USELESS = "useless", "It no longer works"


def repeat_input() -> Choice:
    offered = tuple(Option(ruling, ruling.label) for ruling in Repeat)
    return Choice(name="repeat", label="Tried on this target before", options=offered)


def read_repeat(ruling: Values) -> Repeat:
    return Repeat(ruling.text("repeat")) if "repeat" in ruling else Repeat.DIMINISHED


def inflict(play: Play, source: Character, victim: Character, result: Result) -> None:
    if victim.gone or why_down(victim):
        return
    next_turn = timers.through_next_turn_of(play, victim)
    match result.effect:
        case Effect.PRONE:
            told = _mark(victim, Status.PRONE, result, None, "is knocked Prone")
        case Effect.BLINDED:
            until = next_turn if play.house.long_blindness else timers.until_turn_of(victim)
            told = _mark(victim, Status.BLINDED, result, until, "is Blinded")
        case Effect.SNARED:
            told = _mark(victim, Status.SNARED, result, next_turn, "is Snared")
        case Effect.WORDS:
            told = _mark(victim, Status.HAMPERED, result, next_turn, f"is Hampered: {result}")
        case Effect.DISARMED:
            told = _disarm(play, victim)
        case Effect.PUSHED:
            told = _push(play, source, victim)
    play.tell(f"{victim} {told}.", tone=Tone.HARM)


def _mark(victim: Character, key: Status, result: Result, until: Until | None, told: str) -> str:
    victim.unmark(key)
    victim.conditions.append(Condition(key=key, note=result.words, until=until))
    return told


def _disarm(play: Play, victim: Character) -> str:
    held = [weapon for weapon in victim.sheet.weapons if weapon.in_hand]
    if not held:
        return "has no weapon to drop"
    weapon = min(held, key=lambda weapon: weapon.carried is Carried.OFF_HAND)
    weapon.carried = Carried.DROPPED
    for act in play.acts:
        if act.actor is victim and act.action.attack:
            act.foiled = Effect.DISARMED.label
    return f"is Disarmed, and drops the {weapon.name}"


def _push(play: Play, source: Character, victim: Character) -> str:
    board, start = play.board, victim.at
    in_the_way = play.standing_near(victim)
    squares = math.ceil(min(play.house.push_feet / board.scale.per_square, LONGEST_PUSH))
    for step in board.route(victim, [board.pushed(victim, source, squares)]):
        if not board.vacant(Footprint(step, victim.size), in_the_way):
            break
        play.step(victim, step)
    if victim.at == start:
        return "is pushed, but has nowhere to go"
    return f"is pushed back {board.scale.show(board.distance(start, victim.at))}"
