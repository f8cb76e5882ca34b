"""Roll Versus, which is at the heart of every attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction

from rules import dice
from rules.engine import conditions
from rules.engine.cover import sheltered
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.prompts import Steps
from rules.engine.statuses import Doing, Rolls
from rules.games.troika import rolls, sight
from rules.games.troika.conditions import Status
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, Attempt
from rules.games.troika.topics import Topic
from rules.games.troika.types import Act, Character, Play, Situation

MAX_COVER = 6
BY_THE_MAP = "map"
AVERAGE = 7


class Outcome(Enum):
    WIN = 1
    TIE = 0
    LOSS = -1

    @classmethod
    def of(cls, lead: int) -> "Outcome":
        return cls((lead > 0) - (lead < 0))


TONES = {Outcome.WIN: Tone.SUCCESS, Outcome.TIE: Tone.PLAIN, Outcome.LOSS: Tone.FAILURE}


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    """The outcome for the attacker."""
    attack: int | None = None
    defence: int | None = None
    """What each side's dice came to. An unaware target leaves both out, as nothing is opposed."""

    @classmethod
    def plain_win(cls, *, mighty: bool) -> "Result":
        """One that owes nothing to a lapse of the defender's."""
        return cls(Outcome.WIN, DOUBLE_SIX if mighty else AVERAGE, AVERAGE)

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WIN

    @property
    def unopposed(self) -> bool:
        return self.defence is None

    @property
    def mighty(self) -> bool:
        return self.attack == DOUBLE_SIX

    @property
    def fumbled(self) -> bool:
        return self.attack == DOUBLE_ONE

    @property
    def openings(self) -> list[Modifier]:
        """What the defender's own lapses add to the Damage Roll."""
        fumble = Modifier("Their Fumble", int(self.defence == DOUBLE_ONE))
        return [Modifier("Unaware target", 2 * self.unopposed), fumble]

    def both(self, natural: int) -> bool:
        return self.attack == self.defence == natural

    def turned(self) -> "Result":
        """The same result from the defender's side."""
        return Result(Outcome(-self.outcome.value), self.defence, self.attack)


@dataclass(frozen=True)
class Exchange:
    attack: Attempt
    defence: Attempt
    unaware: bool = False
    aimed: bool = False
    hits_back: bool = False
    """The defender is attacking too, and so can win by Luck or strike a Mighty Blow."""
    cover: int = 0
    """What was declared or is on the map, and so is no secret. The defence already counts it."""

    def forecast(self, table: Situation) -> Iterator[Fact]:
        attacker, defender = self.attack.by, self.defence.by
        yield from self.attack.facts(table)
        if self.aimed:
            yield Fact("Aimed", "best of two rolls")
        if self.unaware:
            miss = (1 - self.attack.chance(table)) ** (1 + self.aimed)
            yield Fact.chance("Roll Under against the unaware", 1 - miss, attacker)
            return
        if self.cover:
            yield Fact(Status.COVER.label, f"{self.cover:+} to their roll")
        yield Fact(f"{defender} rolls", f"2d6{self.defence.total(table):+}", (defender,))
        edge = self.attack.total(table) - self.defence.total(table)
        labels = {Outcome.WIN: "Win", Outcome.TIE: "Tie", Outcome.LOSS: "Be hit back"}
        for wanted, label in list(labels.items())[: 2 + self.hits_back]:
            yield Fact.chance(label, self._chance(wanted, edge), attacker, defender)

    def _chance(self, wanted: Outcome, edge: int) -> Fraction:
        return dice.chance_that(
            lambda theirs, *mine: self._outcome(max(mine), theirs, edge) is wanted,
            *["2d6"] * (2 + self.aimed),
        )

    def _outcome(self, mine: int, theirs: int, edge: int) -> Outcome:
        """Whatever the totals, a double 1 loses, and a double 6 wins for whoever is attacking."""
        if self.hits_back and mine == theirs and mine in (DOUBLE_ONE, DOUBLE_SIX):
            return Outcome.TIE
        if mine == DOUBLE_ONE or (self.hits_back and theirs == DOUBLE_SIX):
            return Outcome.LOSS
        if mine == DOUBLE_SIX or theirs == DOUBLE_ONE:
            return Outcome.WIN
        return Outcome.of(mine + edge - theirs)

    def roll(self, play: Play, opening: str) -> Steps[Result]:
        """Roll it and tell it. `opening` starts the sentence: "Ann shoots at the orc"."""
        tries = [(yield from self.attack.throw(play, under=self.unaware))]
        if self.aimed:
            label, by, same = self.attack.label, self.attack.by, tries[0].modifiers
            tries.append((yield from play.roll("2d6", label, by, same, under=self.unaware)))
        if self.unaware:
            result = Result(Outcome.WIN if any(map(rolls.passes, tries)) else Outcome.LOSS)
            ending = "and catches them unaware" if result.won else "but fails to catch them out"
            play.tell(f"{opening}, {ending}.", *tries, tone=TONES[result.outcome])
        else:
            result = yield from self._opposed(play, opening, tries)
        if result.won:
            self.attack.tick()
        elif result.outcome is Outcome.LOSS and result.defence not in (None, DOUBLE_ONE):
            self.defence.tick()
        for side in (self.attack, self.defence):
            conditions.end(play, side.by, Status.UNAWARE)
        return result

    def _opposed(self, play: Play, opening: str, tries: list[Roll]) -> Steps[Result]:
        mine = max(tries, key=lambda each: each.natural)
        theirs = yield from self.defence.throw(play, under=False)
        outcome = self._outcome(mine.natural, theirs.natural, mine.bonus - theirs.bonus)
        result = Result(outcome, mine.natural, theirs.natural)
        text = f"{opening}, {mine.total} against {theirs.total}. {self._verdict(result)}"
        play.tell(text, *tries, theirs, tone=TONES[outcome])
        if outcome is Outcome.TIE and not (result.mighty or result.fumbled):
            return replace(result, outcome=(yield from self._break_tie(play)))
        return result

    def _verdict(self, result: Result) -> str:
        attacker, defender = self.attack.by, self.defence.by
        if result.outcome is Outcome.TIE:
            if result.mighty:
                return "Double sixes on both sides!"
            return "Both Fumble!" if result.fumbled else "A tie."
        if result.won:
            slip = f"{defender} Fumbles! " if result.turned().fumbled else ""
            return slip + ("Double 6: a Mighty Blow!" if result.mighty else f"{attacker} wins.")
        slip = f"{attacker} Fumbles! " if result.fumbled else ""
        if not self.hits_back:
            return f"{slip}A miss."
        how = " with a Mighty Blow" if result.turned().mighty else ""
        return f"{slip}{defender} turns the tables{how}!"

    def _break_tie(self, play: Play) -> Steps[Outcome]:
        attacker, defender = self.attack.by, self.defence.by
        sides = [(attacker, defender, Outcome.WIN), (defender, attacker, Outcome.LOSS)]
        for hopeful, other, outcome in sides[: 1 + self.hits_back]:
            tie = f"{hopeful} has tied with {other}."
            if (
                yield from rolls.offer_luck(
                    play, hopeful, "to break the tie", Topic.LUCK_ON_A_TIE, tie
                )
            ):
                return outcome
        return Outcome.TIE


def attack(
    table: Situation, act: Act, mine: Attempt, theirs: Attempt, *, melee: bool = False
) -> Exchange:
    """Two attempts as an attack and its defence, with the floor, cover and surprise counted in."""
    actor, target = mine.by, theirs.by
    declared = _cover(table, act, target, melee=melee)
    cover = min(max(declared, target.level(Status.COVER), int(target.has(Status.COVER))), MAX_COVER)
    unaware = act.ticked("unaware")
    return Exchange(
        _physical(mine.counting_as(Rolls.ATTACK, target), theirs),
        _physical(theirs.counting_as(Rolls.DEFENCE, actor), mine).plus(Status.COVER.label, cover),
        cover=declared,
        unaware=unaware or sight.surprises(table, actor, target),
        hits_back=melee
        and not conditions.forbidding(table, target, Doing.ATTACKING, despite=[Status.PACIFIED]),
    )


def _cover(table: Situation, act: Act, target: Character, *, melee: bool) -> int:
    """What the attacker declared or, for a shot, what the map gives."""
    if melee:
        return act.number("cover") if "cover" in act else 0
    if "cover" in act and act.text("cover") != BY_THE_MAP:
        return int(act.text("cover"))
    return table.house.low_wall * sheltered(table.board, target, act.actor)


def _physical(tried: Attempt, opposed_by: Attempt) -> Attempt:
    return replace(tried, bonuses=[*tried.bonuses, rolls.from_the_floor(tried.by, opposed_by.by)])
