"""Diminishing Returns: how a target grows wise to a Stunt or a Trick."""

import re
from dataclasses import dataclass

from rules.engine.inputs import Choice, Values, options_of
from rules.engine.labels import Labelled
from rules.games.break_rpg.effects import Result
from rules.games.break_rpg.sheet import Effect
from rules.games.break_rpg.types import Character, Situation

DIMINISHING_RETURNS = "Diminishing Returns"


class Ploy(Labelled):
    STUNT = "stunt", "Stunt"
    TRICK = "trick", "Trick"


class Repeat(Labelled):
    """The GM's ruling on a Stunt or Trick that the target has seen before."""

    DIMINISHED = "diminished", "Diminishing Returns apply"
    ALTERED = "altered", "It is different enough"
    USELESS = "useless", "It no longer works"


@dataclass(frozen=True)
class Attempt:
    ploy: Ploy
    actor: Character
    target: Character
    result: Result

    @property
    def key(self) -> str:
        """Two attempts are the same if their effects are, or with words alone, their words."""
        effect = self.result.effect
        words = " ".join(re.findall(r"\w+", self.result.words.casefold()))
        return f"{self.ploy}/{effect}/{words if effect is Effect.WORDS else ''}"

    @property
    def own_key(self) -> str:
        """The key that counts against this actor alone."""
        return f"{self.key}/{self.actor.id}"

    @property
    def usual_ruling(self) -> Repeat:
        sheet = self.target.sheet
        if self.own_key in sheet.immune_to:
            return Repeat.USELESS
        return Repeat.DIMINISHED if self.repeated else Repeat.ALTERED

    @property
    def repeated(self) -> bool:
        return any(key in self.target.sheet.wise_to for key in (self.key, self.own_key))

    @property
    def inputs(self) -> list[Choice]:
        """What the GM is asked about a repeat, which `ruled` reads."""
        label = "Tried on this target before"
        choice = Choice(
            name="repeat", label=label, options=options_of(Repeat), default=self.usual_ruling
        )
        return [choice] if self.repeated else []

    def ruled(self, reply: Values) -> Repeat:
        asked = self.repeated and "repeat" in reply
        return Repeat(reply.text("repeat")) if asked else self.usual_ruling

    def remember(self, table: Situation, ruling: Repeat = Repeat.ALTERED) -> None:
        sheet = self.target.sheet
        if not self.repeated:
            sheet.wise_to.append(self.key if table.house.shared_returns else self.own_key)
        if ruling is Repeat.USELESS and self.own_key not in sheet.immune_to:
            sheet.immune_to.append(self.own_key)
