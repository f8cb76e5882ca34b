"""A game's rules as data. Its titled fields make the Rules editor, and a pack holds it whole."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from rules.engine.content import id_for
from rules.engine.effects.language import (
    EFFECT,
    MORE,
    SELDOM_COUNTED,
    UNCOUNTED,
    Effect,
    Lasts,
    Script,
    Words,
    formula,
    one_of,
)
from rules.engine.fields import kind_key
from rules.engine.icons import Icon
from rules.engine.labels import Labelled
from rules.engine.layout import Adds, AnyBut, HiddenIf, Tab, titled
from rules.engine.rows import Row
from rules.engine.scale import Scale
from rules.engine.statuses import FightClock, Rolls, Span

LARGEST = 99_999
"""Of any number on a sheet, or that follows from one."""
MOST = "max_"
"""Before a pool's name in a formula, it stands for the pool's maximum."""
ON_FIELD, ON_ROLL = "field:", "roll:"
"""Before an id, what a modifier is on."""

SHEET, ROLLS, TURNS = Tab("Sheet"), Tab("Rolls"), Tab("Turns")
CONDITIONS, ACTIONS = Tab("Conditions"), Tab("Actions")


class Clock(Labelled):
    REST = "rest", "rest"


def handle_for(name: str) -> str:
    """What follows `@` in a formula: "Hit Points" is `hit_points`."""
    words = id_for(name).replace("-", "_")
    return f"_{words}" if words[:1].isdigit() else words


class Named(Row, frozen=True, kw_only=True):
    """Its id comes from its first name and never changes, so sheets and scripts store that."""

    name: Annotated[str, Meta(title="Name", min_length=1, max_length=30)] = "New"


class Stat(Named, frozen=True, kw_only=True):
    """Something on a sheet that a formula can use."""

    former: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    """The handles of its earlier names, which formulas on sheets may still hold."""

    @property
    def handle(self) -> str:
        return handle_for(self.name)


class PoolRule(Stat, frozen=True, kw_only=True):
    usual: Annotated[
        int,
        titled("Usual size", "Each sheet can have its own.", 0, LARGEST),
        HiddenIf(size=AnyBut("")),
    ] = 3
    refills: Annotated[str, one_of(Words.CLOCKS, "Resets each", blank="Never")] = Clock.REST.value
    size: Annotated[str, formula("Or its size follows from", "Such as 8+@grit."), MORE] = ""
    starts_empty: Annotated[bool, Meta(title="It starts empty"), MORE] = False


class NumberRule(Stat, frozen=True, kw_only=True):
    usual: Annotated[
        int, titled("Usually", "What a sheet has until it is changed there.", -LARGEST, LARGEST)
    ] = 0


class DerivedRule(Stat, frozen=True, kw_only=True):
    value: Annotated[str, formula("Is", "Such as 10+@dex, or (@strength-10)/2.")] = "0"


class RollRule(Named, frozen=True, kw_only=True):
    dice: Annotated[str, formula("Roll", "Such as d20+@dex, or @pool d10>=7.")] = "d20"
    against: Annotated[
        str, formula("To reach", "Unless an action or the GM says otherwise. It may be empty.")
    ] = "10"
    under: Annotated[bool, Meta(title="Roll that or under instead"), MORE] = False
    critical: Annotated[
        int,
        titled("Critical from", "What the dice alone show on a critical success, or 0.", 0, 999),
        MORE,
    ] = 0


class Allowance(Named, frozen=True, kw_only=True):
    count: Annotated[str, formula("How many", "A number, or a field such as @actions.")] = "1"
    returns: Annotated[str, one_of(Words.CLOCKS, "Back each")] = FightClock.TURN_START.value


class Adjustment(Row, frozen=True, kw_only=True):
    amount: Annotated[int, titled("Amount", None, -999, 999)] = -2
    on: Annotated[str, one_of(Words.ROLLS, "On")] = Rolls.ANY.value
    per_level: Annotated[bool, Meta(title="For each level")] = False


class Ban(Row, frozen=True, kw_only=True):
    doing: Annotated[str, one_of(Words.DOINGS, "Forbids")] = "moving"


class ConditionRule(Named, frozen=True, kw_only=True):
    icon: Icon = ""
    lasts: Lasts = Span.OPEN.value
    count: Annotated[
        int,
        titled("How many", None, 1, 99),
        HiddenIf(lasts=UNCOUNTED),
        HiddenIf(lasts=SELDOM_COUNTED, count=(1,)),
    ] = 1
    modifiers: Annotated[
        tuple[Adjustment, ...], Meta(title="Modifiers", max_length=10), Adds("a modifier")
    ] = ()
    bans: Annotated[
        tuple[Ban, ...], Meta(title="It forbids", max_length=5), Adds("something it forbids")
    ] = ()
    each_turn: Annotated[
        tuple[Effect, ...],
        Meta(title="As each of the bearer's turns starts", max_length=10),
        EFFECT,
        MORE,
    ] = ()
    note: Annotated[str, Meta(title="What else it means", max_length=300), MORE] = ""


class Rolled(Struct, frozen=True, tag="rolled"):
    dice: Annotated[str, formula("Initiative", "The highest goes first.")] = "d20"
    each_round: Annotated[bool, Meta(title="Roll again each round")] = False


class First(Labelled):
    PARTY = "party", "The party"
    FOES = "foe", "The foes"
    DICE = "dice", "A d6 for each side decides, each round"


class BySides(Struct, frozen=True, tag="sides"):
    first: Annotated[First, Meta(title="Who goes first")] = First.PARTY
    choosing: Annotated[bool, Meta(title="A side picks its own order")] = True


class ChosenByTheLastToAct(Struct, frozen=True, tag="chosen"):
    pass


class TokensFromABag(Struct, frozen=True, tag="bag"):
    tokens: Annotated[str, formula("Tokens each", "A number or a field, of at most 20.")] = "2"
    ends_early: Annotated[bool, Meta(title="One more token ends the round")] = True


Order = Rolled | BySides | ChosenByTheLastToAct | TokensFromABag


class Feet(Struct, frozen=True, tag="ft"):
    size: Annotated[float, titled("Feet a square", None, 0.1, 1000)] = 5


class Metres(Struct, frozen=True, tag="m"):
    size: Annotated[float, titled("Metres a square", None, 0.1, 1000)] = 1.5


class Yards(Struct, frozen=True, tag="yd"):
    size: Annotated[float, titled("Yards a square", None, 0.1, 1000)] = 1


class Squares(Struct, frozen=True, tag="sq"):
    size: ClassVar[float] = 1


class Movement(Struct, frozen=True, kw_only=True):
    squares: Annotated[str, formula("Squares", "A number, or a field such as @speed.")] = "6"
    takes: Annotated[
        str, one_of(Words.EFFORTS, "Each move takes", blank="Nothing: it is so far each turn")
    ] = ""


class UsualAttack(Struct, frozen=True, kw_only=True):
    attack: ClassVar[bool] = True
    script: Annotated[Script, Meta(title="Trigger, cost and effects")] = Script()


class Removed(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What was taken out of each list, so that adding its name again brings it back."""

    pools: tuple[PoolRule, ...] = ()
    numbers: tuple[NumberRule, ...] = ()
    derived: tuple[DerivedRule, ...] = ()
    rolls: tuple[RollRule, ...] = ()
    allowances: tuple[Allowance, ...] = ()
    conditions: tuple[ConditionRule, ...] = ()


def _listing(title: str, description: str, most: int, fewest: int = 0) -> Meta:
    return Meta(title=title, description=description, min_length=fewest, max_length=most)


class Definition(Struct, frozen=True, kw_only=True, cache_hash=True):
    pools: Annotated[
        tuple[PoolRule, ...],
        _listing(
            "Pools", "Points to spend or lose. The first is health: at 0, one is down.", 20, 1
        ),
        Adds("a pool"),
        SHEET,
    ]
    numbers: Annotated[
        tuple[NumberRule, ...],
        _listing("Numbers", "Scores and skills, which are typed on each sheet.", 100),
        Adds("a number"),
        SHEET,
    ] = ()
    derived: Annotated[
        tuple[DerivedRule, ...],
        _listing("Derived values", "They are worked out from the others, with no dice.", 40),
        Adds("a derived value"),
        SHEET,
    ] = ()
    rolls: Annotated[
        tuple[RollRule, ...],
        _listing("Rolls", "Each is a button on every sheet, and a test for actions.", 100, 1),
        Adds("a roll"),
        ROLLS,
    ]
    order: Annotated[
        Order,
        Meta(title="Turn order", description="In mid-fight, those who have acted stay done."),
        TURNS,
    ] = Rolled()
    allowances: Annotated[
        tuple[Allowance, ...],
        _listing(
            "What a turn allows", "An action's cost names one. Readying takes the first.", 10, 1
        ),
        Adds("an allowance"),
        TURNS,
    ]
    movement: Annotated[Movement, Meta(title="Movement"), TURNS] = Movement()
    unit: Annotated[
        Feet | Metres | Yards | Squares,
        Meta(title="Unit of distance", description="Every scene follows it."),
        TURNS,
    ] = Feet()
    conditions: Annotated[
        tuple[ConditionRule, ...],
        _listing("Conditions", "They are given by hand, or by an action's effects.", 60),
        Adds("a condition"),
        CONDITIONS,
    ] = ()
    usual_attack: Annotated[
        UsualAttack, Meta(title="The usual attack", description="Everyone has it."), ACTIONS
    ]
    removed: Removed = Removed()

    @property
    def scale(self) -> Scale:
        return Scale(self.unit.size, kind_key(type(self.unit)))

    @property
    def stats(self) -> Iterator[Stat]:
        yield from (*self.pools, *self.numbers, *self.derived)
