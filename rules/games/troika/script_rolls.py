"""The tests that a script can call for, and how each is rolled."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules import dice
from rules.engine.display import Fact
from rules.engine.effects.context import Result, evaluate
from rules.engine.effects.language import GameTest, Verdict, Words
from rules.engine.events import Modifier
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.games.troika import exchange, oops, rolls, sorcery
from rules.games.troika.conditions import OwnRolls
from rules.games.troika.exchange import Outcome
from rules.games.troika.rolls import Attempt
from rules.games.troika.types import Act, Character, Context, Situation

LUCK = "luck"
_GENERAL: dict[str, tuple[str, Callable[[Character], Attempt]]] = {
    LUCK: ("Luck", rolls.luck),
    "skill": ("Skill", lambda who: rolls.attempt(who, "Skill")),
    "melee": ("The weapon in hand", lambda who: rolls.skilled(who, rolls.at_hand(who)[0].skill)),
    "evasion": ("Dodge or Shield", rolls.evading),
    "wrestling": ("Wrestling", rolls.wrestling),
}
TESTS = {key: label for key, (label, _) in _GENERAL.items()}


class Degree(Labelled):
    MIGHTY = "mighty", "A Mighty Blow"
    TIE = "tie", "A tie"
    FUMBLE = "fumble", "A Fumble"


_RESULTS = {Outcome.WIN: Verdict.SUCCESS, Outcome.TIE: Degree.TIE, Outcome.LOSS: Verdict.FAILURE}


@dataclass
class TroikaContext(Context):
    blow: exchange.Result | None = None
    """The exchange that the actor has just won, which tells on the damage."""


def roll(
    context: TroikaContext, test: GameTest, who: Character, rival: Character | None, purpose: str
) -> Steps[Result]:
    """A test with a purpose is called for by an effect. One without is the action's own."""
    play, action = context.play, context.act.action
    modifier = yield from context.amount(test.modifier, "Modifier")
    casting = action.spell and not purpose
    tried = _attempt(play, test.test, who, casting=casting).plus("Modifier", modifier)
    on = f" on {rival}" if rival else ""
    opening = (
        f"{who} tests {tried.label} {purpose}" if purpose else f"{who} tries {action.name}{on}"
    )
    if test.against and rival and action.attack and not purpose:
        attack = exchange.attack(play, context.act, tried, _attempt(play, test.against, rival))
        blow = yield from attack.roll(play, opening)
        context.blow = blow if blow.won else None
        if blow.fumbled and casting:
            yield from oops.roll(play, who, rival)
        degree = Degree.MIGHTY if blow.mighty else Degree.FUMBLE if blow.fumbled else None
        return Result(degree or _RESULTS[blow.outcome], blow.attack or 0)
    if (test.against and rival) or test.difficulty.strip():
        mine = yield from tried.throw(play, under=False)
        if test.against and rival:
            theirs = yield from _attempt(play, test.against, rival).throw(play, under=False)
        else:
            skill = Modifier(
                "Difficulty", (yield from context.amount(test.difficulty, "Difficulty"))
            )
            read = context.sheets_in(test.difficulty)
            theirs = yield from play.roll("2d6", "Against", None, [skill], shaped_by=read)
        outcome = Outcome.of(mine.total - theirs.total)
        if outcome is Outcome.WIN:
            tried.tick()
        text = f"{opening}, {mine.total} against {theirs.total}."
        return Result(_RESULTS[outcome], mine.natural, text, (mine, theirs))
    if casting:
        passed = yield from sorcery.cast_under(play, tried, opening, rival)
    elif test.test == LUCK and purpose:
        passed = yield from rolls.resists(play, who, purpose, modifier)
    else:
        passed = yield from rolls.check(play, tried, purpose or f"for {action.name}")
    return Result(Verdict.SUCCESS if passed else Verdict.FAILURE)


def forecast(table: Situation, act: Act, test: GameTest, rival: Character | None) -> Iterator[Fact]:
    actor, action = act.actor, act.action
    modifier, difficulty = (
        evaluate(table, each, actor, rival) for each in (test.modifier, test.difficulty)
    )
    tried = _attempt(table, test.test, actor, casting=action.spell).plus(
        "Modifier", modifier.constant
    )
    theirs = _attempt(table, test.against, rival) if test.against and rival else None
    if modifier.terms or difficulty.terms:
        return  # The odds depend on dice yet to be rolled.
    if theirs and action.attack:
        yield from exchange.attack(table, act, tried, theirs).forecast(table)
    elif theirs or test.difficulty.strip():
        lead = tried.total(table) - (theirs.total(table) if theirs else difficulty.constant)
        chance = dice.chance_at_least("2d6-2d6", 1 - lead)
        yield from tried.facts(table)
        yield Fact.chance("Win", chance, actor, *([theirs.by] if theirs else []))
    else:
        yield from tried.facts(table, "To succeed")


def _attempt(table: Situation, key: str, who: Character, *, casting: bool = False) -> Attempt:
    key = key or LUCK
    name = table.game.vocabulary.label(Words.TESTS, key)
    tried = _GENERAL[key][1](who) if key in _GENERAL else rolls.skilled(who, name)
    return tried.counting_as(OwnRolls.CASTING) if casting else tried
