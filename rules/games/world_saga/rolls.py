"""The d20 Test: target numbers, typed modifiers, degrees, and who wins when two roll."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rules.dice import chance_that
from rules.engine import conditions, poor_light
from rules.engine.events import Modifier, Roll, Tone, sum_of
from rules.engine.prompts import Steps
from rules.games.world_saga.sheet import MAX_DAYS
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import DEFENCES, Degree, Skill
from rules.games.world_saga.types import Character, Play, Situation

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


KINDS: dict[str, Kind] = {
    **dict.fromkeys((Is.BRACED, Is.SHUFFLING, Is.DEFLECTING), Kind.SITUATION),
    **dict.fromkeys((Is.OPENING, Is.GREATER_COVER), Kind.SITUATION),
    **dict.fromkeys((Is.WELL_FED, Is.INDIGESTION, Is.REMEDY, Is.WORSENED), Kind.UNTYPED),
}
"""The conditions whose modifiers are not of the condition type."""


@dataclass(frozen=True)
class Trial:
    """A roll that is about to be made."""

    who: Character
    skill: Skill
    mods: Sequence[Mod] = ()
    uses: Sequence[Use] = ()
    versus: Character | None = None

    @property
    def guarding(self) -> bool:
        return Use.DEFENCE in self.uses and self.skill in DEFENCES

    @property
    def every_use(self) -> list[str]:
        """With those that follow from its skill."""
        by_name = [self.skill] * (self.guarding or self.skill is Skill.RESOLVE)
        return [Use.ANY, *self.uses, *by_name, *[Use.AGILE] * ("agility" in self.skill.attributes)]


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


def _from_conditions(table: Situation, trial: Trial) -> Iterator[Mod]:
    who, house = trial.who, table.house.combat
    for each, _, value in conditions.bonuses(table, who, *trial.every_use, against=trial.versus):
        label = "Unknown" if each.secret else conditions.label(table, each)
        yield Mod(label, value, KINDS.get(each.key, Kind.CONDITION))
    fighting = trial.guarding or Use.BLOW in trial.uses
    for condition, value, applies in (
        (Is.PRONE, house.prone, fighting),
        (Is.GRAPPLED, house.grappled, trial.guarding),
        (Is.RESTRAINED, house.restrained, fighting),
    ):
        if applies and who.has(condition):
            yield Mod(condition.label, value, Kind.CONDITION)
    if trial.versus and Use.BLOW in trial.uses:
        for gloom in poor_light.modifiers(table, who, trial.versus):
            yield Mod(gloom.label, gloom.value)
    armour = who.sheet.armour
    if trial.skill is Skill.HARDINESS and armour.wear.works:
        yield Mod("Armour", max(armour.bonus - armour.dents, 0), Kind.ITEM)


def modifiers(table: Situation, trial: Trial) -> list[Modifier]:
    """The Rank and whatever counts on top of it. They add up to the Target Number."""
    counted = stacked([*trial.mods, *_from_conditions(table, trial)])
    rank = Modifier(trial.skill.label, trial.who.sheet.rank(trial.skill))
    return [rank, *(Modifier(mod.label, mod.value) for mod in counted)]


def target_number(table: Situation, trial: Trial) -> int:
    return sum_of(modifiers(table, trial))


def roll(play: Play, trial: Trial, *, secret: bool = False) -> Steps[Result]:
    """A secret roll is the GM's to make, even at a table that uses real dice."""
    who, counted = trial.who, modifiers(play, trial)
    label = f"{who}'s {trial.skill.label}" if secret else trial.skill.label
    rolled = yield from play.roll("d20", label, None if secret else who, counted, under=True)
    conditions.use_up(play, who, *trial.every_use, against=trial.versus)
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
        return chance_that(lambda die: Score(die, target).passed, "d20")
    return chance_that(lambda a, d: Score(a, target).beats(Score(d, against)), "d20", "d20")
