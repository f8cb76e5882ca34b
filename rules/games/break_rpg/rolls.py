"""The d20: Bonuses and Penalties, Advantage, Attacks, Checks and Contests."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules import dice
from rules.engine import conditions
from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone, sum_of
from rules.engine.inputs import Choice, Option, Values, options_of
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.statuses import Rolls
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Aptitude
from rules.games.break_rpg.types import Character, Play, Situation
from rules.games.break_rpg.values import first_label


class Edge(Labelled):
    NEITHER = "neither", "Neither"
    ADVANTAGE = "advantage", "Advantage"
    DISADVANTAGE = "disadvantage", "Disadvantage"


class Degree(Labelled):
    SUCCESS = "success", "Success, or a hit"
    FAILURE = "failure", "Failure, or a miss"
    CRITICAL_SUCCESS = "critical_success", "Critical success"
    CRITICAL_FAILURE = "critical_failure", "Critical failure of an Attack"


HITS = (Degree.SUCCESS, Degree.CRITICAL_SUCCESS)
VERDICTS = {
    Degree.CRITICAL_FAILURE: "a critical failure!",
    Degree.FAILURE: "a miss.",
    Degree.SUCCESS: "a hit.",
    Degree.CRITICAL_SUCCESS: "a critical hit!",
}
MINOR, MAJOR = 2, 4
SUCCESS, CRITICAL_MARGIN = 21, 10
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
    Choice(name="edge", label="Advantage", options=options_of(Edge), advanced=True),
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
    kinds: tuple[str, ...]
    against: Sequence[Character]
    scores: list[Modifier]
    """These always add up in full."""
    shifts: list[Modifier] = field(default_factory=list)
    """Minor and Major Bonuses and Penalties."""
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)

    def helped(self, table: Situation) -> "Odds":
        """Count conditions and Assists. Of several opponents, the most distracted counts."""
        self.scores += conditions.modifiers(table, self.by, *self.kinds, against=self.rival)
        if self.against and table.active is self.by:
            distracted = [mark.other for mark in self.by.marked(Status.OPENING)]
            openings = max(distracted.count(each.id) for each in self.against)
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

    @property
    def rival(self) -> Character | None:
        return next(iter(self.against), None)

    @property
    def notation(self) -> str:
        return {1: "2d20kh1", 0: "d20", -1: "2d20kl1"}[self.edge]

    @property
    def bonus(self) -> int:
        return sum_of(self.modifiers)

    def roll(self, play: Play) -> Steps[Roll]:
        label = f"{self.label} with {self.edge_note}" if self.edge else self.label
        roll = yield from play.roll(self.notation, label, self.by, self.modifiers)
        conditions.use_up(play, self.by, *self.kinds, against=self.rival)
        if not play.in_fight:
            conditions.end(play, self.by, Status.HELPED)  # No turn will end it.
        return roll

    def facts(self) -> Iterator[Fact]:
        yield from (Fact.of(modifier, self.by) for modifier in self.modifiers)
        if self.edge:
            yield Fact("Roll twice", self.edge_note)

    def outlook(self, table: Situation, label: str = "") -> Iterator[Fact]:
        yield from self.facts()
        yield self.check_chance(table, label or f"If the GM asks for a {self.label}")

    def attack_chance(self, label: str, rating: int, *degrees: Degree) -> Fact:
        bonus = self.bonus
        chance = dice.chance_that(
            lambda face: judge(face, face + bonus, rating) in degrees, self.notation
        )
        return Fact.chance(label, chance, self.by, *self.against)

    def check_chance(
        self, table: Situation, label: str, rivals: Sequence["Odds"] = (), needed: int = SUCCESS
    ) -> Fact:
        mine, *theirs = (f"{each.notation}{each.bonus:+}" for each in (self, *rivals))
        chance = dice.chance_to_beat(
            mine, theirs, by=1 - table.house.ties_to_actor, at_least=needed
        )
        return Fact.chance(label, chance, self.by, *(rival.by for rival in rivals))


def aptitude_input(default: Aptitude, name: str = "aptitude", label: str = "Aptitude") -> Choice:
    return Choice(name=name, label=label, options=options_of(Aptitude), default=default.value)


def attack_odds(table: Situation, actor: Character, *against: Character) -> Odds:
    score = Modifier("Attack Bonus", actor.sheet.attack_bonus)
    odds = Odds("Attack", actor, (Rolls.ANY, Rolls.ATTACK), against, [score]).helped(table)
    if actor.has(Status.BROKEN_ARM, Status.SEVERED):
        odds.shifts.append(Modifier("injured arm", -MINOR))
    if actor.has(Status.BLINDED):
        odds.disadvantages.append(Status.BLINDED.label)
    for target in against if table.house.exposed_advantage else ():
        beside = [Status.PRONE] if table.board.adjacent(actor, target) else []
        if exposed := first_label(target, Status.BLINDED, *beside):
            odds.advantages.append(f"{exposed} target")
    return odds


def judge(face: int, total: int, rating: int) -> Degree:
    """How an Attack roll comes out."""
    if face == 20 or (face != 1 and total >= rating + CRITICAL_MARGIN):
        return Degree.CRITICAL_SUCCESS
    if face == 1 or total <= rating - CRITICAL_MARGIN:
        return Degree.CRITICAL_FAILURE
    return Degree.SUCCESS if total >= rating else Degree.FAILURE


def check_odds(table: Situation, actor: Character, aptitude: Aptitude, *against: Character) -> Odds:
    score = Modifier(aptitude.label, actor.sheet.aptitudes[aptitude])
    return Odds(f"{aptitude.label} Check", actor, (Rolls.ANY,), against, [score]).helped(table)


def check(
    play: Play, odds: Odds, rivals: Sequence[Odds] = (), needed: int = SUCCESS
) -> Steps[tuple[Degree, Roll]]:
    """With rivals it is a Contest, and the roll must also beat each of theirs."""
    roll = yield from odds.roll(play)
    if roll.total < needed:
        play.tell(f"{odds.by} fails the {odds.label}.", roll, tone=Tone.FAILURE)
        return Degree.FAILURE, roll
    critical = roll.total >= needed + CRITICAL_MARGIN
    how = " with a critical success" if critical else ""
    play.tell(f"{odds.by} passes the {odds.label}{how}.", roll, tone=Tone.SUCCESS)
    if rivals and not (yield from _beats(play, odds.by, roll, rivals)):
        return Degree.FAILURE, roll
    return Degree.CRITICAL_SUCCESS if critical else Degree.SUCCESS, roll


def _beats(play: Play, actor: Character, mine: Roll, rivals: Sequence[Odds]) -> Steps[bool]:
    theirs = []
    for rival in rivals:
        theirs.append((yield from rival.roll(play)))
    best, strongest = max(zip(theirs, rivals, strict=True), key=lambda pair: pair[0].total)
    won = mine.total + play.house.ties_to_actor > best.total
    resist = f"{', '.join(str(r.by) for r in rivals)} {'resist' if rivals[1:] else 'resists'}"
    told = f"{resist}, and {actor if won else strongest.by} wins the Contest."
    play.tell(told, *theirs, tone=Tone.SUCCESS if won else Tone.FAILURE)
    return won
