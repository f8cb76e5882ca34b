"""What a Stunt or a Trick does to its victim."""

import math
from dataclasses import dataclass

from rules.engine import conditions, movement
from rules.engine.events import Tone
from rules.engine.inputs import Choice, Option, Text, Values
from rules.engine.statuses import Span
from rules.games.break_rpg import arms
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Carried, Effect
from rules.games.break_rpg.types import Character, Play
from rules.games.break_rpg.values import is_finished

MEANINGS = {
    Effect.PRONE: "Cannot attack or move until they stand",
    Effect.BLINDED: "Attacks at a Disadvantage, and cannot evade",
    Effect.DISARMED: "Drops the weapon in hand",
    Effect.PUSHED: "Driven straight back",
    Effect.SNARED: "Cannot move or evade for a turn",
    Effect.WORDS: "Whatever the words say",
}
MARKS = {
    Effect.PRONE: (Status.PRONE, "knocked Prone"),
    Effect.BLINDED: (Status.BLINDED, "Blinded"),
    Effect.SNARED: (Status.SNARED, "Snared"),
    Effect.WORDS: (Status.HAMPERED, "Hampered: {}"),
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
    if result.effect is Effect.DISARMED:
        disarm(play, victim)
    elif result.effect is Effect.PUSHED:
        squares = math.ceil(play.house.push_feet / play.board.scale.per_square)
        movement.push(play, victim, source, squares)
    else:
        key, told = MARKS[result.effect]
        lingers = key is Status.BLINDED and play.house.long_blindness
        span = Span.THROUGH_TURN if lingers else Span.USUAL
        conditions.add(play, victim, key, source=source, span=span, note=result.words)
        play.tell(f"{victim} is {told.format(result)}.", tone=Tone.HARM)


def disarm(play: Play, victim: Character) -> None:
    weapon = arms.held(victim, Carried.MAIN_HAND) or arms.held(victim, Carried.OFF_HAND)
    if not weapon:
        play.tell(f"{victim} has no weapon to drop.")
        return
    for act in play.acts:
        strikes = act.actor is victim and act.action.attack and "weapon" in act
        if strikes and arms.chosen(play, act) is weapon:
            act.foiled = Effect.DISARMED.label
    arms.drop(play, victim, weapon)
    play.tell(f"{victim} is Disarmed, and drops the {weapon.name}.", tone=Tone.HARM)
