"""The opposed roll at the heart of every attack."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from rules.engine.display import Fact
from rules.engine.events import Modifier, Roll, Tone
from rules.engine.prompts import Steps
from rules.games.troika import inventory, rolls, status
from rules.games.troika.conditions import Status
from rules.games.troika.inventory import Weapon
from rules.games.troika.rolls import DOUBLE_ONE, DOUBLE_SIX, WAYS, Attempt
from rules.games.troika.topics import Topic
from rules.games.troika.types import Character, Play

MAX_COVER = 6


class Outcome(Enum):
    WIN = auto()
    TIE = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    """The outcome for the attacker."""
    attack: int | None = None
    defence: int | None = None
    """What each side's dice came to. An unaware target leaves both out, as nothing is opposed."""

    @property
    def unopposed(self) -> bool:
        return self.defence is None

    def both(self, natural: int) -> bool:
        return self.attack == self.defence == natural

    def turned(self) -> "Result":
        """The same result from the defender's side."""
        opposite = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}
        return Result(opposite.get(self.outcome, Outcome.TIE), self.defence, self.attack)

    @property
    def mighty(self) -> bool:
        return self.attack == DOUBLE_SIX

    @property
    def fumbled(self) -> bool:
        return self.attack == DOUBLE_ONE

    @property
    def openings(self) -> list[Modifier]:
        """What the defender's own lapses add to the Damage Roll."""
        return [
            Modifier("Unaware target", 2 if self.unopposed else 0),
            Modifier("Their Fumble", 1 if self.defence == DOUBLE_ONE else 0),
        ]


@dataclass(frozen=True)
class Exchange:
    attack: Attempt
    defence: Attempt
    unaware: bool = False
    aimed: bool = False
    hits_back: bool = False
    """The defender is attacking too, and so can win by Luck or strike a Mighty Blow."""

    def forecast(self) -> Iterable[Fact]:
        attacker, defender = self.attack.by, self.defence.by
        yield from self.attack.facts()
        if self.aimed:
            yield Fact("Aimed", "best of two rolls")
        if self.unaware:
            miss = (1 - rolls.chance_under(self.attack.total)) ** (2 if self.aimed else 1)
            yield Fact.chance("Roll Under against the unaware", 1 - miss, attacker)
            return
        yield Fact(f"{defender} rolls", f"2d6{self.defence.total:+}", (defender,))
        labels = {Outcome.WIN: "Win", Outcome.TIE: "Tie"}
        if self.hits_back:
            labels[Outcome.LOSS] = "Be hit back"
        for wanted, label in labels.items():
            yield Fact.chance(label, self._chance(wanted), attacker, defender)

    def _chance(self, wanted: Outcome) -> Fraction:
        best_of_two = {n: ways * (ways + 2 * rolls.chance_under(n - 1)) for n, ways in WAYS.items()}
        return sum(
            (
                ways * their_ways
                for mine, ways in (best_of_two if self.aimed else WAYS).items()
                for theirs, their_ways in WAYS.items()
                if self._outcome(mine, theirs, self.attack.total - self.defence.total) is wanted
            ),
            Fraction(),
        )

    def _outcome(self, mine: int, theirs: int, edge: int) -> Outcome:
        """Whatever the totals, a double 1 loses, and a double 6 wins for whoever is attacking."""
        if self.hits_back and mine == theirs and mine in (DOUBLE_ONE, DOUBLE_SIX):
            return Outcome.TIE
        if mine == DOUBLE_ONE or (self.hits_back and theirs == DOUBLE_SIX):
            return Outcome.LOSS
        if mine == DOUBLE_SIX or theirs == DOUBLE_ONE:
            return Outcome.WIN
        lead = mine + edge - theirs
        return Outcome.WIN if lead > 0 else Outcome.LOSS if lead < 0 else Outcome.TIE

    def roll(self, play: Play, opening: str) -> Steps[Result]:
        """Roll it and tell it. `opening` starts the sentence: "Ann shoots at the orc"."""
        for side in (self.attack, self.defence):
            side.by.unmark(Status.UNAWARE)
        tries = []
        for _ in range(2 if self.aimed else 1):
            tries.append((yield from _throw(play, self.attack, under=self.unaware)))
        if self.unaware:
            result = self._unopposed(play, opening, tries)
        else:
            result = yield from self._opposed(play, opening, tries)
        if result.outcome is Outcome.WIN:
            self.attack.tick()
        elif result.outcome is Outcome.LOSS and result.defence not in (None, DOUBLE_ONE):
            self.defence.tick()
        return result

    def _unopposed(self, play: Play, opening: str, tries: list[Roll]) -> Result:
        hit = any(rolls.passes(each.natural, each.bonus) for each in tries)
        ending = "and catches them unaware" if hit else "but fails, though they never saw it coming"
        play.tell(f"{opening}, {ending}.", *tries, tone=Tone.SUCCESS if hit else Tone.FAILURE)
        return Result(Outcome.WIN if hit else Outcome.LOSS)

    def _opposed(self, play: Play, opening: str, tries: list[Roll]) -> Steps[Result]:
        mine = max(tries, key=lambda each: each.natural)
        theirs = yield from _throw(play, self.defence, under=False)
        outcome = self._outcome(mine.natural, theirs.natural, mine.bonus - theirs.bonus)
        result = Result(outcome, mine.natural, theirs.natural)
        tones = {Outcome.WIN: Tone.SUCCESS, Outcome.TIE: Tone.PLAIN, Outcome.LOSS: Tone.FAILURE}
        text = f"{opening}, {mine.total} against {theirs.total}. {self._verdict(result)}"
        play.tell(text, *tries, theirs, tone=tones[outcome])
        if outcome is Outcome.TIE and mine.natural not in (DOUBLE_ONE, DOUBLE_SIX):
            return replace(result, outcome=(yield from self._break_tie(play)))
        return result

    def _verdict(self, result: Result) -> str:
        attacker, defender = self.attack.by, self.defence.by
        if result.outcome is Outcome.TIE:
            if result.mighty:
                return "Double sixes on both sides!"
            return "Both Fumble!" if result.fumbled else "A tie."
        if result.outcome is Outcome.WIN:
            slip = f"{defender} Fumbles! " if result.turned().fumbled else ""
            return slip + ("Double 6: a Mighty Blow!" if result.mighty else f"{attacker} wins.")
        slip = f"{attacker} Fumbles! " if result.fumbled else ""
        if not self.hits_back:
            return f"{slip}A miss."
        how = " with a Mighty Blow" if result.turned().mighty else ""
        return f"{slip}{defender} turns the tables{how}!"

    def _break_tie(self, play: Play) -> Steps[Outcome]:
        attacker, defender = self.attack.by, self.defence.by
        sides = [(attacker, defender, Outcome.WIN)]
        if self.hits_back:
            sides.append((defender, attacker, Outcome.LOSS))
        for hopeful, other, outcome in sides:
            tie = f"{hopeful} has tied with {other}."
            if (
                yield from rolls.offer_luck(
                    play, hopeful, "win the tie", Topic.LUCK_ON_A_TIE, cause=tie
                )
            ):
                return outcome
        return Outcome.TIE


def _throw(play: Play, tried: Attempt, *, under: bool) -> Steps[Roll]:
    return play.roll("2d6", tried.label, tried.by, tried.modifiers, under=under)


def off_guard(target: Character) -> bool:
    overburdened = inventory.load(target.sheet) >= inventory.OVERBURDENED
    return bool(overburdened or target.has(Status.UNAWARE) or status.helpless(target))


def covered(defence: Attempt, declared: int = 0) -> Attempt:
    """With the better of the cover that they are marked with, and what the attacker declares."""
    marked = max(defence.by.level(Status.COVER), defence.by.has(Status.COVER))
    return defence.plus(Status.COVER.label, min(max(declared, marked), MAX_COVER))


def wielding(character: Character, weapon: Weapon) -> Attempt:
    return rolls.skilled(character, weapon.skill)


def best_first(character: Character, weapons: Iterable[Weapon]) -> list[Weapon]:
    """What is in hand before what is packed; then by training, and then by damage."""
    return sorted(
        weapons, key=lambda w: (w.packed, -rolls.rank(character, w.skill), -sum(w.row.damage))
    )


def at_hand(character: Character) -> list[Weapon]:
    """The melee weapons that they can use this instant, best first. There is always one."""
    weapons = best_first(character, inventory.melee_weapons(character.sheet))
    return [weapon for weapon in weapons if not weapon.packed]
