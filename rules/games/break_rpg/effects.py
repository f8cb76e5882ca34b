"""What a Stunt or a Trick does to its victim."""

import math
from dataclasses import dataclass

from rules.engine import timers
from rules.engine.events import Tone
from rules.engine.grids import Footprint
from rules.engine.inputs import Choice, Option, Text, Values
from rules.engine.state import Condition, Until
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Carried, Effect
from rules.games.break_rpg.types import Character, Play
from rules.games.break_rpg.values import is_finished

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


def inflict(play: Play, source: Character, victim: Character, result: Result) -> None:
    if victim.gone or is_finished(victim):
        return
    next_turn = timers.through_next_turn_of(play, victim)
    match result.effect:
        case Effect.PRONE:
            told = _mark(victim, Status.PRONE, result, None, "is knocked Prone")
            if play.active is victim:
                play.local.turn.tripped = True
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
    for act in play.acts:
        if act.actor is victim and act.action.attack and arms.chosen(play, act) is weapon:
            act.foiled = Effect.DISARMED.label
    arms.drop(play, victim, weapon)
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
