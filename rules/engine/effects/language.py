"""What an action does, as data with no functions in it. The same forms edit it in every game.

A field made with `one_of` holds a key from one of the lists in the game's `Vocabulary`.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.icons import Icon
from rules.engine.labels import Labelled
from rules.engine.layout import Adds, AnyBut, Folded, HiddenIf
from rules.engine.lights import DarkSight, Shines
from rules.engine.rows import Row
from rules.engine.statuses import FightClock, Rolls, Span


class Words(StrEnum):
    """The lists that a game supplies."""

    CONDITIONS = "conditions"
    SPANS = "spans"
    CLOCKS = "clocks"
    DOINGS = "doings"
    ROLLS = "rolls"
    EFFORTS = "efforts"
    POOLS = "pools"
    HARMS = "harms"
    TESTS = "tests"
    RESULTS = "results"
    CREATURES = "creatures"
    REQUIREMENTS = "requirements"
    SPECIALS = "specials"


def one_of(words: Words, title: str, *, blank: str = "") -> Meta:
    """With `blank`, which labels that choice, the field may be left empty."""
    return Meta(title=title, max_length=100, extra={"words": words, "blank": blank})


def formula(title: str, description: str | None = None) -> Meta:
    """A number, or dice with fields of the sheet, such as `2d6+@skill`."""
    return Meta(title=title, description=description, max_length=100, extra={"is_formula": True})


class Who(Labelled):
    ACTOR = "actor", "The actor"
    TARGET = "target", "The target"
    ALLIES = "allies", "The actor and their allies"


class Verdict(Labelled):
    """The results that every game has. It may have more."""

    SUCCESS = "success", "Success, or a hit"
    FAILURE = "failure", "Failure, or a miss"


MORE, EFFECT, NEED = Folded(), Adds("an effect"), Adds("a requirement")
UNCOUNTED = (Span.OPEN, Span.FIGHT)
SELDOM_COUNTED = tuple(each for each in Span if each not in (*UNCOUNTED, Span.ROUNDS))

Whom = Annotated[Who, Meta(title="Who")]
Amount = Annotated[str, formula("Amount")]
Named = Annotated[str, one_of(Words.CONDITIONS, "Condition", blank="One of your own")]
OwnName = Annotated[str, Meta(title="Its name", max_length=40), HiddenIf(condition=AnyBut(""))]
Lasts = Annotated[str, one_of(Words.SPANS, "Lasts")]
Count = Annotated[str, formula("How many")]
Duration = Annotated[Count, HiddenIf(lasts=UNCOUNTED), HiddenIf(lasts=SELDOM_COUNTED, count=("1",))]
Prose = Annotated[
    str,
    Meta(title="The log says", description="{actor} and {target} become names.", max_length=500),
]


# Requirements


class Has(Row, frozen=True, tag="has"):
    condition: Named = ""
    name: OwnName = ""


class Lacks(Has, frozen=True, tag="lacks"):
    pass


class AtLeast(Row, frozen=True, tag="at_least"):
    value: Annotated[str, formula("Their number", "A field of whoever must meet this.")] = "0"
    least: Annotated[str, formula("Is at least")] = "1"


class Meets(Row, frozen=True, tag="meets"):
    """One of the game's own requirements."""

    rule: Annotated[str, one_of(Words.REQUIREMENTS, "Requirement")] = ""


Need = Has | Lacks | AtLeast | Meets


# Rolls


class NoRoll(Struct, frozen=True, tag="none"):
    """The outcomes follow the action's own rolls or, if it makes none, it succeeds."""


class GameTest(Struct, frozen=True, tag="test"):
    test: Annotated[str, one_of(Words.TESTS, "Test")] = ""
    against: Annotated[str, one_of(Words.TESTS, "Opposed by", blank="Nothing"), MORE] = ""
    modifier: Annotated[str, formula("Modifier"), MORE] = ""
    difficulty: Annotated[str, formula("Difficulty", "Empty for the game's usual one."), MORE] = ""


class DiceRoll(Struct, frozen=True, tag="dice"):
    dice: Annotated[str, formula("Roll")] = "d20"
    against: Annotated[
        str, formula("To reach", "A number, or dice for the other side, as in d20+@target.skill.")
    ] = "10"
    under: Annotated[bool, Meta(title="Roll that or under instead")] = False


# Effects


class Harm(Row, frozen=True, tag="harm"):
    amount: Amount = "1"
    kind: Annotated[str, one_of(Words.HARMS, "Kind")] = ""
    who: Whom = Who.TARGET


class Heal(Row, frozen=True, tag="heal"):
    amount: Amount = "1"
    pool: Annotated[str, one_of(Words.POOLS, "Pool")] = ""
    who: Whom = Who.TARGET


class GiveCondition(Row, frozen=True, tag="condition"):
    condition: Named = ""
    name: OwnName = ""
    level: Annotated[str, formula("Level"), MORE] = ""
    who: Whom = Who.TARGET
    lasts: Lasts = Span.USUAL.value
    count: Duration = "1"
    forbids: Annotated[str, one_of(Words.DOINGS, "It also forbids", blank="Nothing"), MORE] = ""
    secret: Annotated[bool, Meta(title="Known only to the GM"), MORE] = False
    icon: Annotated[Icon, MORE] = ""
    light: Shines = 0
    dark_sight: DarkSight = 0
    each_turn: Annotated[
        "tuple[Effect, ...]", Meta(title="As each of the bearer's turns starts"), EFFECT, MORE
    ] = ()


class LayZone(Row, frozen=True, tag="zone"):
    """It lies on the place that was aimed at, or else on the one target or the actor."""

    condition: Named = ""
    name: OwnName = ""
    radius: Annotated[str, formula("Radius in squares")] = "1"
    lasts: Lasts = Span.OPEN.value
    count: Duration = "1"
    crossing: Annotated[
        "tuple[Effect, ...]", Meta(title="To whoever walks in or out"), EFFECT, MORE
    ] = ()
    each_turn: Annotated[
        "tuple[Effect, ...]", Meta(title="To whoever starts a turn in it"), EFFECT, MORE
    ] = ()


class EndCondition(Row, frozen=True, tag="end_condition"):
    condition: Named = ""
    name: OwnName = ""
    who: Whom = Who.TARGET


class GiveModifier(Row, frozen=True, tag="modifier"):
    amount: Amount = "1"
    on: Annotated[str, one_of(Words.ROLLS, "On")] = Rolls.ANY.value
    condition: Annotated[Named, MORE] = ""
    name: Annotated[OwnName, MORE] = ""
    who: Whom = Who.TARGET
    lasts: Lasts = Span.THROUGH_TURN.value
    count: Duration = "1"
    once: Annotated[bool, Meta(title="For one roll only"), MORE] = False
    against_target: Annotated[bool, Meta(title="Only against the target"), MORE] = False


class Push(Row, frozen=True, tag="push"):
    squares: Annotated[str, formula("Squares", "A negative number pulls.")] = "1"


class Move(Row, frozen=True, tag="move"):
    """The actor walks the path that they declared, as far as this allows."""

    squares: Annotated[str, formula("Squares")] = "1"


class CancelTheAct(Row, frozen=True, tag="cancel"):
    """Whatever this reacts to goes no further."""


class Summon(Row, frozen=True, tag="summon"):
    creature: Annotated[str, one_of(Words.CREATURES, "Creature")] = ""
    count: Count = "1"
    hostile: Annotated[bool, Meta(title="It is against the actor")] = False


class Tell(Row, frozen=True, tag="tell"):
    says: Prose = ""
    secret: Annotated[bool, Meta(title="Only to the actor and the GM"), MORE] = False
    for_gm: Annotated[bool, Meta(title="Only to the GM"), MORE] = False


class AskTheGM(Row, frozen=True, tag="ask"):
    """Without effects for either answer, the GM answers in words."""

    question: Annotated[str, Meta(title="Question", max_length=300)] = "What happens?"
    yes: Annotated["tuple[Effect, ...]", Meta(title="If yes"), EFFECT] = ()
    no: Annotated["tuple[Effect, ...]", Meta(title="If no"), EFFECT] = ()


class CallForATest(Row, frozen=True, tag="save"):
    who: Whom = Who.TARGET
    roll: Annotated[GameTest | DiceRoll, Meta(title="Roll")] = GameTest()
    purpose: Annotated[
        str, Meta(title="Purpose", description="“to stay upright”", max_length=60), MORE
    ] = ""
    passed: Annotated["tuple[Effect, ...]", Meta(title="If passed"), EFFECT] = ()
    failed: Annotated["tuple[Effect, ...]", Meta(title="If failed"), EFFECT] = ()


class OnlyIf(Row, frozen=True, tag="if"):
    who: Whom = Who.TARGET
    need: Annotated[Need, Meta(title="Requirement")] = AtLeast()
    then: Annotated["tuple[Effect, ...]", Meta(title="Then"), EFFECT] = ()
    otherwise: Annotated["tuple[Effect, ...]", Meta(title="Otherwise"), EFFECT] = ()


class TableRow(Row, frozen=True):
    up_to: Annotated[int, Meta(title="Up to a roll of", ge=-9999, le=9999)] = 1
    says: Prose = ""
    effects: Annotated["tuple[Effect, ...]", Meta(title="Effects"), EFFECT] = ()


class RollOnATable(Row, frozen=True, tag="table"):
    """A roll above every row counts as the highest."""

    dice: Annotated[str, formula("Roll")] = "d6"
    rows: Annotated[tuple[TableRow, ...], Meta(title="Rows"), Adds("a row")] = ()


class Special(Row, frozen=True, tag="special"):
    """One of the game's own small procedures."""

    rule: Annotated[str, one_of(Words.SPECIALS, "Rule")] = ""
    amount: Amount = ""
    who: Whom = Who.TARGET


Effect = (
    Harm
    | Heal
    | GiveCondition
    | EndCondition
    | GiveModifier
    | LayZone
    | Push
    | Move
    | CancelTheAct
    | CallForATest
    | OnlyIf
    | RollOnATable
    | Summon
    | Tell
    | AskTheGM
    | Special
)


# The whole


class Trigger(Labelled):
    ON_MY_TURN = "on_my_turn", "I choose to, on my turn"
    ATTACKED = "attacked", "I am attacked"
    HIT = "hit", "I am hit, before the damage"
    HARMED = "harmed", "I am harmed"
    FELLED = "felled", "I fall"
    I_HIT = "i_hit", "I hit"
    ALLY_ATTACKED = "ally_attacked", "An ally is attacked"
    ALLY_HIT = "ally_hit", "An ally is hit, before the damage"
    FOE_MOVES = "foe_moves", "A foe moves"
    FOE_ARRIVES = "foe_arrives", "A foe comes within my reach"
    FOE_LEAVES = "foe_leaves", "A foe leaves my reach"
    FOE_ACTS = "foe_acts", "A foe acts"
    FOE_CASTS = "foe_casts", "A foe casts"
    TURN_STARTS = "turn_starts", "My turn starts"
    TURN_ENDS = "turn_ends", "My turn ends"


class At(Labelled):
    NOBODY = "nobody", "Whoever it is already about"
    FOE = "foe", "A foe"
    ALLY = "ally", "An ally"
    ALLY_OR_SELF = "ally_or_self", "An ally, or oneself"
    ANYONE = "anyone", "Anyone else"
    AREA = "area", "Everyone in an area"
    AROUND = "around", "Everyone else within reach"
    FOES_AROUND = "foes_around", "Every foe within reach"


BY_DISTANCE = (Trigger.FOE_ARRIVES, Trigger.FOE_LEAVES)
"""The triggers that the aim's reach bears on."""
IF_PICKED = HiddenIf(at=(At.NOBODY, At.AREA, At.AROUND, At.FOES_AROUND))


class Aim(Struct, frozen=True):
    at: Annotated[At, Meta(title="At")] = At.NOBODY
    reach: Annotated[
        str,
        formula("Reach in squares", "Empty for any distance."),
        HiddenIf(at=(At.NOBODY,), trigger=AnyBut(*BY_DISTANCE)),
    ] = "1"
    most: Annotated[str, formula("How many at once"), IF_PICKED, MORE] = "1"
    radius: Annotated[str, formula("Radius in squares"), HiddenIf(at=AnyBut(At.AREA))] = "1"
    only: Annotated[
        tuple[Need, ...], Meta(title="Only those who"), NEED, HiddenIf(at=(At.NOBODY,)), MORE
    ] = ()
    optional: Annotated[bool, Meta(title="A target may be left out"), IF_PICKED, MORE] = False
    through_walls: Annotated[bool, Meta(title="It needs no clear line"), IF_PICKED, MORE] = False


class Cost(Struct, frozen=True):
    takes: Annotated[str, one_of(Words.EFFORTS, "Takes", blank="Nothing more")] = ""
    points: Annotated[int, Meta(title="Points", ge=0, le=999)] = 0
    pool: Annotated[str, one_of(Words.POOLS, "From", blank="Health"), HiddenIf(points=(0,))] = ""
    uses: Annotated[int, Meta(title="Uses", description="0 for no limit.", ge=0, le=99)] = 0
    per: Annotated[str, one_of(Words.CLOCKS, "Each"), HiddenIf(uses=(0,))] = FightClock.ROUND.value


class Outcome(Row, frozen=True):
    result: Annotated[str, one_of(Words.RESULTS, "On")] = Verdict.SUCCESS.value
    effects: Annotated[tuple[Effect, ...], Meta(title="Effects"), EFFECT] = ()
    says: Annotated[Prose, MORE] = ""


class Script(Struct, frozen=True, kw_only=True):
    """On an action that is a procedure, all of this comes on top of what the procedure does."""

    trigger: Annotated[Trigger, Meta(title="When")] = Trigger.ON_MY_TURN
    unasked: Annotated[
        bool, Meta(title="Without asking"), HiddenIf(trigger=(Trigger.ON_MY_TURN,))
    ] = False
    needs: Annotated[tuple[Need, ...], Meta(title="Requirements"), NEED, MORE] = ()
    aim: Annotated[Aim, Meta(title="Target")] = Aim()
    cost: Annotated[Cost, Meta(title="Cost")] = Cost()
    effects: Annotated[tuple[Effect, ...], Meta(title="Effects, whatever the roll"), EFFECT] = ()
    roll: Annotated[NoRoll | GameTest | DiceRoll, Meta(title="Roll")] = NoRoll()
    outcomes: Annotated[
        tuple[Outcome, ...], Meta(title="Outcomes"), Adds("an outcome, such as a hit")
    ] = ()

    def every_effect(self) -> Iterator[Effect]:
        yield from within(self.effects)
        for outcome in self.outcomes:
            yield from within(outcome.effects)


def branches(effect: Effect) -> Sequence[Sequence[Effect]]:
    match effect:
        case AskTheGM():
            return effect.yes, effect.no
        case GiveCondition() if effect.each_turn:
            return [effect.each_turn]
        case LayZone():
            return effect.crossing, effect.each_turn
        case CallForATest():
            return effect.passed, effect.failed
        case OnlyIf():
            return effect.then, effect.otherwise
        case RollOnATable():
            return [row.effects for row in effect.rows]
    return ()


def within(effects: Sequence[Effect]) -> Iterator[Effect]:
    """These effects, and all that are nested in them."""
    for effect in effects:
        yield effect
        for branch in branches(effect):
            yield from within(branch)
