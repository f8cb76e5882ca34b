"""The d20: Bonuses and Penalties, Advantage, Checks and Contests."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.inputs import Choice, Option, Values
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.types import Character, Play, Situation


class Edge(Labelled):
    NEITHER = "neither", "Neither"
    ADVANTAGE = "advantage", "Advantage"
    DISADVANTAGE = "disadvantage", "Disadvantage"


MINOR, MAJOR = 2, 4
SUCCESS, CRITICAL_SUCCESS = 21, 31
SHIFTS = {
    0: "None",
    MINOR: "Minor Bonus",
    MAJOR: "Major Bonus",
    -MINOR: "Minor Penalty",
    -MAJOR: "Major Penalty",
}
CIRCUMSTANCES = (
    Choice(
        name="shift",
        label="Bonus or Penalty",
        options=tuple(Option(str(value), label) for value, label in SHIFTS.items()),
        advanced=True,
    ),
    Choice(
        name="edge",
        label="Advantage",
        options=tuple(Option(each, each.label) for each in Edge),
        advanced=True,
    ),
)


class Boon(Labelled):
    """What a Tactical Assist gives."""

    FEAT = "feat", "The feat as described"
    REACH = "reach", "An Attack at any distance"
    ADVANTAGE = "advantage", "Advantage"


def has_boon(character: Character, boon: Boon) -> bool:
    return any(mark.subject == boon for mark in character.marked(Status.HELPED))


@dataclass
class Odds:
    """A roll that is yet to be made."""

    label: str
    by: Character
    scores: list[Modifier]
    """These always add up in full."""
    shifts: list[Modifier] = field(default_factory=list)
    """Minor and Major Bonuses and Penalties."""
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)

    def helped(self, table: Situation, *against: Character) -> "Odds":
        """Count what allies' Assists give. Of several opponents, the most distracted counts."""
        if against and table.active is self.by:
            distracted = [mark.other for mark in self.by.marked(Status.OPENING)]
            openings = max(distracted.count(each.id) for each in against)
            self.shifts += [Modifier("Attack Assist", MINOR)] * openings
        if has_boon(self.by, Boon.ADVANTAGE):
            self.advantages.append("Tactical Assist")
        return self

    def under(self, circumstances: Values) -> "Odds":
        """Count what was filled in for CIRCUMSTANCES."""
        self.shifts.append(Modifier("circumstances", int(circumstances.text("shift"))))
        match circumstances.text("edge"):
            case Edge.ADVANTAGE:
                self.advantages.append("circumstances")
            case Edge.DISADVANTAGE:
                self.disadvantages.append("circumstances")
        return self

    @property
    def modifiers(self) -> list[Modifier]:
        bonus = min(sum(shift.value for shift in self.shifts if shift.value > 0), MAJOR)
        penalty = max(sum(shift.value for shift in self.shifts if shift.value < 0), -MAJOR)
        net = bonus + penalty
        causes = ", ".join(dict.fromkeys(shift.label for shift in self.shifts if shift.value))
        shift = Modifier(f"{SHIFTS.get(net, 'Penalty' if net < 0 else 'Bonus')} ({causes})", net)
        return [modifier for modifier in (*self.scores, shift) if modifier.value]

    @property
    def edge(self) -> int:
        return bool(self.advantages) - bool(self.disadvantages)

    @property
    def edge_note(self) -> str:
        name = "Advantage" if self.edge > 0 else "Disadvantage"
        causes = self.advantages if self.edge > 0 else self.disadvantages
        return f"{name} ({', '.join(causes)})" if self.edge else ""

    def roll(self, play: Play) -> Steps[Roll]:
        notation = {1: "2d20kh1", 0: "d20", -1: "2d20kl1"}[self.edge]
        label = f"{self.label} with {self.edge_note}" if self.edge else self.label
        if not play.in_fight:
            self.by.unmark(Status.HELPED)  # No turn will end it.
        return play.roll(notation, label, self.by, self.modifiers)

    def chance(self, counts: Callable[[int, int], bool | Fraction]) -> Fraction:
        """The exact chance of an outcome, which is judged from the face and the total."""
        bonus = sum(modifier.value for modifier in self.modifiers)
        ways = sum(
            (20 + self.edge * (2 * face - 21)) * counts(face, face + bonus) for face in range(1, 21)
        )
        return Fraction(ways, 400)

    def chance_of(self, least: int) -> Fraction:
        return self.chance(lambda _, total: total >= least)

    def facts(self) -> Iterator[Fact]:
        yield from (Fact.of(modifier, self.by) for modifier in self.modifiers)
        if self.edge:
            yield Fact("Roll twice", self.edge_note)


def aptitude_input(default: Aptitude, name: str = "aptitude", label: str = "Aptitude") -> Choice:
    offered = tuple(Option(each, each.label) for each in Aptitude)
    return Choice(name=name, label=label, options=offered, default=default.value)


def check_odds(table: Situation, actor: Character, aptitude: Aptitude, *against: Character) -> Odds:
    score = Modifier(aptitude.label, actor.sheet.aptitudes[aptitude])
    return Odds(f"{aptitude.label} Check", actor, [score]).helped(table, *against)


def check(play: Play, odds: Odds) -> Steps[Roll]:
    roll = yield from odds.roll(play)
    if roll.total < SUCCESS:
        play.tell(f"{odds.by} fails the {odds.label}.", roll, tone=Tone.FAILURE)
    else:
        how = " with a critical success" if roll.total >= CRITICAL_SUCCESS else ""
        play.tell(f"{odds.by} passes the {odds.label}{how}.", roll, tone=Tone.SUCCESS)
    return roll


def contest(play: Play, odds: Odds, rivals: Sequence[Odds]) -> Steps[bool]:
    """Whether the actor passes the Check and also beats every rival's roll."""
    mine = yield from check(play, odds)
    if mine.total < SUCCESS:
        return False
    theirs = []
    for rival in rivals:
        theirs.append((yield from rival.roll(play)))
    best, strongest = max(zip(theirs, rivals, strict=True), key=lambda pair: pair[0].total)
    won = mine.total + play.house.ties_to_actor > best.total
    resist = f"{', '.join(str(r.by) for r in rivals)} {'resist' if rivals[1:] else 'resists'}"
    play.tell(
        f"{resist}, and {odds.by if won else strongest.by} wins the Contest.",
        *theirs,
        tone=Tone.SUCCESS if won else Tone.FAILURE,
    )
    return won


def contest_chance(table: Situation, odds: Odds, rivals: Sequence[Odds]) -> Fraction:
    def wins(face: int, total: int) -> Fraction:
        beaten = (1 - rival.chance_of(total + table.house.ties_to_actor) for rival in rivals)
        return math.prod(beaten, start=Fraction(total >= SUCCESS))

    return odds.chance(wins)
