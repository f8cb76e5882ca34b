"""What a script's parts work with while it is read or played."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from rules import dice
from rules.engine import secrecy
from rules.engine.effects import formulas
from rules.engine.effects.language import At, Script, Who
from rules.engine.errors import Unplayable
from rules.engine.events import Modifier, Roll
from rules.engine.prompts import Steps
from rules.engine.situation import Situation
from rules.engine.state import Character, H, L, S, W

if TYPE_CHECKING:
    from rules.engine.actions import Act
    from rules.engine.play import Play

AREAS = (At.AREA, At.AROUND, At.FOES_AROUND)
OF_THE_ACT = ("die", "extra", "harm")
"""Fields that are not the sheet's: the roll's dice and margin, and the harm that set it off."""


@dataclass(frozen=True)
class Result:
    """How a roll came out."""

    key: str
    """One of the vocabulary's results."""
    die: int = 0
    text: str = ""
    """A line that is yet to be told, to which the outcome's own words are added."""
    rolls: Sequence[Roll] = ()
    margin: Callable[[], int] | None = None
    """How far the roll is past what it needs just now, which a reaction can still raise."""


def evaluate(
    table: Situation[S, Any, Any],
    formula: str,
    actor: Character[S],
    target: Character[S] | None = None,
    **of_the_act: int,
) -> dice.Expression:
    number = table.game.vocabulary.number

    def look_up(name: str) -> int:
        if name in OF_THE_ACT:
            return of_the_act.get(name, 0)
        if not name.startswith(formulas.TARGETS):
            return number(table, actor, name)
        return number(table, target, name.removeprefix(formulas.TARGETS)) if target else 0

    def private(cause: str) -> str:
        read = [actor, target] if target and formulas.reads_target(formula) else [actor]
        return secrecy.private_to_all(read, cause)

    return formulas.read(table.board.scale.in_squares(formula), look_up, private)


def shaping_dice(
    table: Situation[S, Any, Any], formula: str, actor: Character[S], target: Character[S] | None
) -> list[Character[S]]:
    """Those whose numbers can be read off the formula's dice."""
    fields = formulas.fields_shaping_dice(table.board.scale.in_squares(formula))
    return _owners(fields, actor, target)


def _owners(
    names: Iterable[str], actor: Character[S], target: Character[S] | None
) -> list[Character[S]]:
    """Those whose sheets these fields of a formula are on."""
    fields = set(names).difference(OF_THE_ACT)
    theirs = {each for each in fields if each.startswith(formulas.TARGETS)}
    return [who for who, read in ((actor, fields - theirs), (target, theirs)) if who and read]


def most(table: Situation[S, Any, Any], formula: str, actor: Character[S]) -> int:
    """The highest that it can come to, for what must be known before any die is rolled."""
    return evaluate(table, formula, actor).bounds[1]


@dataclass
class Context(Generic[S, W, H, L]):
    """One script being played. A game may subclass it to pass notes from effects to procedures."""

    play: "Play[S, W, H, L]"
    act: "Act[S, W, H, L]"
    targets: Sequence[Character[S]]
    script: Script
    die: int = 0
    extra: int = 0
    margin: Callable[[], int] | None = None
    """The `Result.margin` of the script's own roll."""
    rolled: list[Roll] = field(default_factory=list)
    """The dice of amounts, until the line that they belong to shows them."""

    @property
    def actor(self) -> Character[S]:
        return self.act.actor

    @property
    def target(self) -> Character[S]:
        if not self.targets:
            raise Unplayable(f"{self.act.action.name} has no target, and an effect needs one.")
        return self.targets[0]

    @property
    def is_area(self) -> bool:
        """Whether its targets were caught, not picked, so that some may be unknown to the party."""
        return self.script.aim.at in AREAS

    @property
    def named_targets(self) -> Sequence[Character[S]]:
        """Those whom a line can mention without being kept from the players for it."""
        in_the_open = self.is_area and not self.play.about_the_unseen
        return self.play.unconcealed(self.targets) if in_the_open else self.targets

    def about_targets(self) -> AbstractContextManager[None]:
        """What is rolled and told meanwhile is about the present targets alone."""
        return self.play.concerning(self.targets) if self.is_area else nullcontext()

    def whom(self, who: Who) -> list[Character[S]]:
        if who is Who.ALLIES:
            return list(self.play.game.vocabulary.allies(self.play, self.actor))
        named = [self.actor] if who is Who.ACTOR else self.targets
        return [character for character in named if not character.gone]

    def read(self, formula: str, of: Character[S] | None = None) -> dice.Expression:
        """The formula as it stands for the actor, or for someone else who rolls it."""
        moment, target = self.act.moment, next(iter(self.targets), None)
        of_the_act = {"die": self.die, "extra": self.extra, "harm": moment.harm if moment else 0}
        return evaluate(self.play, formula, of or self.actor, target, **of_the_act)

    def shaping_dice(self, formula: str, of: Character[S]) -> list[Character[S]]:
        return shaping_dice(self.play, formula, of, next(iter(self.targets), None))

    def sheets_in(self, *read: str, of: Character[S] | None = None) -> list[Character[S]]:
        """Those whose numbers the formulas read, as they stand for the actor or someone else."""
        fields = (each for formula in read for each in formulas.fields_in(formula))
        return _owners(fields, of or self.actor, next(iter(self.targets), None))

    def adding(self, roller: Character[S], *added: str) -> AbstractContextManager[None]:
        """Meanwhile the roller's rolls count these formulas, and keep their sheets' secrets."""
        return self.play.shaping_rolls(roller, self.sheets_in(*added))

    def amount(self, formula: str, label: str = "") -> Steps[int]:
        """What the formula comes to. Any dice wait in `rolled`."""
        expression = self.read(formula)
        if not expression.terms:
            return expression.constant
        label, shaped_by = label or self.act.action.name, self.shaping_dice(formula, self.actor)
        if formulas.reads_target(formula):
            # The amount is told, so its dice would show what the target's sheet adds to them.
            shaped_by += self.targets[:1]
        roll = yield from self.roll(expression, label, self.actor, shaped_by=shaped_by)
        self.rolled.append(roll)
        return roll.total

    def roll(
        self,
        expression: dice.Expression,
        label: str,
        by: Character[S],
        *modifiers: Modifier,
        shaped_by: Sequence[Character[S]],
    ) -> Steps[Roll]:
        fixed = Modifier("Modifier", expression.constant)
        notation = formulas.dice_of(expression)
        return self.play.roll(notation, label, by, [fixed, *modifiers], shaped_by=shaped_by)

    def shown(self) -> list[Roll]:
        """Take the dice that wait, to show them on a line."""
        rolled, self.rolled = self.rolled, []
        return rolled

    def worded(self, text: str) -> str:
        target = " and ".join(map(str, self.named_targets)) or "nobody"
        return text.replace("{actor}", str(self.actor)).replace("{target}", target)
