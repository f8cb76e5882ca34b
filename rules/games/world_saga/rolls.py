"""The d20 Test: target numbers, typed modifiers, degrees, and who wins when two roll."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rules.engine.events import Modifier, Roll, Tone
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.world_saga.sheet import MAX_DAYS
from rules.games.world_saga.terms import DEFENCES, Degree, Is, Skill, Use
from rules.games.world_saga.types import Character, Play, Situation

FACES = range(1, 21)
LADDER = (Degree.WEAK, Degree.SUCCESS, Degree.STRONG, Degree.GREAT)


class Kind(Enum):
    UNTYPED = auto()
    ITEM = auto()
    CONDITION = auto()
    SITUATION = auto()
    FORTUNE = auto()


class Mod(NamedTuple):
    label: str
    value: int
    kind: Kind = Kind.SITUATION


BOONS: dict[str, Kind] = {
    Is.BRACED: Kind.SITUATION,
    Is.SHUFFLING: Kind.SITUATION,
    Is.DEFLECTING: Kind.SITUATION,
    Is.MERRY: Kind.CONDITION,
    Is.OPENING: Kind.SITUATION,
    Is.WELL_FED: Kind.UNTYPED,
    Is.INDIGESTION: Kind.UNTYPED,
    Is.REMEDY: Kind.UNTYPED,
    Is.WORSENED: Kind.UNTYPED,
}
"""Conditions whose level is a modifier to the rolls that their subject names."""
FOR_ONE_ROLL = (Is.OPENING, Is.WELL_FED, Is.INDIGESTION, Is.REMEDY, Is.WORSENED)


@dataclass(frozen=True)
class Trial:
    """A roll that is about to be made."""

    who: Character
    skill: Skill
    mods: Sequence[Mod] = ()
    uses: Sequence[Use] = ()
    versus: Character | None = None

    def is_for(self, use: str) -> bool:
        guarding = Use.DEFENCE in self.uses and self.skill in DEFENCES
        return use in self.uses or (use == self.skill and (guarding or use == Use.RESOLVE))


class Score(NamedTuple):
    die: int
    target: int

    @property
    def passed(self) -> bool:
        return self.die <= self.target and self.die != 20

    @property
    def critical(self) -> bool:
        return self.passed and self.die == self.target

    def beats(self, defender: "Score") -> bool:
        """Whether this score, the Attacker's, beats the defender's. The Attacker loses a tie."""
        if self.critical and not defender.critical:
            return True
        return self.die * self.passed > defender.die * defender.passed

    def degree(self, *, critical_raises: bool) -> Degree:
        if not self.passed:
            return Degree.FUMBLE if self.die == 20 else Degree.FAILURE
        if self.die == 1:
            return Degree.COMPLICATION
        return LADDER[min(self.die // 5 + (self.critical and critical_raises), 3)]


class Result(NamedTuple):
    roll: Roll
    score: Score
    degree: Degree

    @property
    def passed(self) -> bool:
        return self.score.passed

    @property
    def tone(self) -> Tone:
        return Tone.SUCCESS if self.passed else Tone.FAILURE

    def __str__(self) -> str:
        degree = Degree.WEAK if self.degree is Degree.COMPLICATION else self.degree
        return f"{degree.label}, and critical" if self.score.critical else degree.label


def stacked(mods: Iterable[Mod]) -> list[Mod]:
    """A type keeps its largest bonus and its largest penalty. Whatever has no type adds up."""
    untyped: list[Mod] = []
    strongest: dict[tuple[Kind, bool], Mod] = {}
    for mod in mods:
        key = (mod.kind, mod.value > 0)
        if mod.kind is Kind.UNTYPED:
            untyped.append(mod)
        elif key not in strongest or abs(mod.value) > abs(strongest[key].value):
            strongest[key] = mod
    return [mod for mod in (*strongest.values(), *untyped) if mod.value]


def _boons(trial: Trial) -> list[Condition]:
    return [
        boon
        for boon in trial.who.conditions
        if boon.key in BOONS
        and trial.is_for(boon.subject)
        and boon.other in (None, trial.versus and trial.versus.id)
    ]


def _from_conditions(table: Situation, trial: Trial) -> Iterator[Mod]:
    who, uses, house = trial.who, trial.uses, table.house.combat
    guarding = any(map(trial.is_for, (Use.BLOCK, Use.DODGE, Use.PARRY)))
    fighting = guarding or Use.BLOW in uses
    for condition, value, applies in (
        (Is.WEARY, -2, True),
        (Is.ENCUMBERED, -2, "agility" in trial.skill.attributes),
        (Is.MOTIVATED, who.level(Is.MOTIVATED), Use.ACTION in uses),
        (Is.DISTRACTED, -who.level(Is.DISTRACTED), Use.ATTACK in uses),
        (Is.EXPOSED, -who.level(Is.EXPOSED), Use.DEFENCE in uses),
        (Is.PRONE, house.prone, fighting),
        (Is.GRAPPLED, house.grappled, guarding),
        (Is.RESTRAINED, house.restrained, fighting),
    ):
        if applies and who.has(condition):
            yield Mod(condition.label, value, Kind.CONDITION)
    for boon in _boons(trial):
        yield Mod(Is(boon.key).label, boon.level, BOONS[boon.key])
    if Use.BLAST in uses and who.has(Is.GREATER_COVER):
        yield Mod(Is.GREATER_COVER.label, 4)
    armour = who.sheet.armour
    if trial.skill is Skill.HARDINESS and armour.wear.works:
        yield Mod("Armour", max(armour.bonus - armour.dents, 0), Kind.ITEM)


def modifiers(table: Situation, trial: Trial) -> list[Modifier]:
    """The Rank and whatever counts on top of it. They add up to the Target Number."""
    counted = stacked([*trial.mods, *_from_conditions(table, trial)])
    rank = Modifier(trial.skill.label, trial.who.sheet.rank(trial.skill))
    return [rank, *(Modifier(mod.label, mod.value) for mod in counted)]


def target_number(table: Situation, trial: Trial) -> int:
    return sum(modifier.value for modifier in modifiers(table, trial))


def roll(play: Play, trial: Trial, *, secret: bool = False) -> Steps[Result]:
    """A secret roll is the GM's to make, even at a table that uses real dice."""
    who, counted = trial.who, modifiers(play, trial)
    used_up = [boon for boon in _boons(trial) if boon.key in FOR_ONE_ROLL]
    label = f"{who}'s {trial.skill.label}" if secret else trial.skill.label
    rolled = yield from play.roll("d20", label, None if secret else who, counted, under=True)
    for boon in used_up:
        who.discard(boon)
    score = Score(rolled.natural, rolled.bonus)
    return Result(rolled, score, score.degree(critical_raises=play.house.tests.critical_raises))


def basic(play: Play, trial: Trial, purpose: str, *, secret: bool = False) -> Steps[Result]:
    """Roll and tell a Basic Test."""
    result = yield from roll(play, trial, secret=secret)
    verdict = "passes" if result.passed else "fails"
    text = f"{trial.who} {verdict} a {trial.skill.label} Test {purpose}."
    play.tell(text, result.roll, tone=result.tone, secret=secret)
    return result


def d6s(
    play: Play, label: str, by: Character | None, flat: int, d6: int
) -> Steps[tuple[int, tuple[Roll, ...]]]:
    """A flat amount plus so many d6, which a negative count takes off, and the roll to show."""
    if not d6:
        return flat, ()
    rolled = yield from play.roll(f"{abs(d6)}d6", label, by)
    total = min(max(rolled.total, 0), MAX_DAYS)  # A GM's review can shift it to anything.
    return flat + (total if d6 > 0 else -total), (rolled,)


def chance(target: int, against: int | None = None) -> Fraction:
    """Of passing a Test, or of winning it as the Attacker."""
    if against is None:
        return Fraction(sum(Score(die, target).passed for die in FACES), 20)
    pairs = product(FACES, FACES)
    return Fraction(sum(Score(a, target).beats(Score(d, against)) for a, d in pairs), 400)
