"""Read dice notation as people type or paste it, and refuse the rest with a reason."""

from functools import cache, lru_cache
from itertools import accumulate
from typing import Literal

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from rules.dice.errors import DiceError
from rules.dice.expression import Expression, Pool, Term
from rules.dice.limits import MAX_DICE, MAX_LENGTH, MAX_NESTING, MAX_SIDES, MAX_TOTAL

EXAMPLE = "Write dice like 2d6+3, 3d6! or 4d6kh3."

# Not NFKC, which would also turn 2d6² into 2d62.
FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
LOOK_ALIKES = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\u30fc",
    "+": "\ufe62",
    "*": "x\uff38\uff58×✕✖∗",
    " ": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff",
}
PLAIN = FULL_WIDTH | {ord(odd): plain for plain, odds in LOOK_ALIKES.items() for odd in odds}


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read `text`, or raise DiceError. `str()` of the result is the tidy notation."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    plain = text.lower().translate(PLAIN).strip()
    if not plain:
        raise DiceError(f"There is nothing to roll. {EXAMPLE}")
    if max(accumulate((char == "(") - (char == ")") for char in plain)) > MAX_NESTING:
        raise DiceError(f"Brackets are nested too deeply: the limit is {MAX_NESTING}.")
    try:
        expression = _parser().parse(plain)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise DiceError(_explain(plain, error)) from None
    assert isinstance(expression, Expression)
    _check_size(expression)
    return expression


@cache
def _parser() -> Lark:
    return Lark.open("notation.lark", rel_to=__file__, parser="lalr", transformer=_Reader())


def _explain(text: str, error: UnexpectedCharacters | UnexpectedToken) -> str:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        if text.count("(") > text.count(")"):
            return f"A bracket is not closed in {_quote(text)}."
        return f"Something is missing after {_quote(text)}. {EXAMPLE}"
    before, rest = text[: error.pos_in_stream].strip(), text[error.pos_in_stream :]
    if not before:
        return f"Cannot read {_quote(rest)}. {EXAMPLE}"
    advice = EXAMPLE
    if rest[0] in "0123456789d(" and before[-1] in "0123456789%!)":
        dropping = ", or write dl or dh to drop dice" if rest[0] == "d" else ""
        advice = f"Put +, - or * between them{dropping}."
    return f"Cannot read {_quote(rest)} after {_quote(before)}. {advice}"


def _quote(text: str) -> str:
    """Keep a message to one short line, with control characters spelled out."""
    line = " ".join(text.split())
    return repr(line if len(line) <= 40 else f"{line[:20]}…{line[-20:]}")


def _check_size(expression: Expression) -> None:
    if expression.dice_count > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.")
    reach = sum(abs(term.weight) * term.pool.keep * term.pool.sides for term in expression.terms)
    if reach + abs(expression.constant) > MAX_TOTAL:
        raise DiceError(f"That total could be too large: the limit is {MAX_TOTAL:,}.")


def _check_die(count: int, sides: int, explodes: bool) -> None:
    if count == 0:
        raise DiceError("A roll needs at least one die, not 0.")
    if sides == 0:
        raise DiceError("A die needs at least one side. For percentile dice write d% or d100.")
    if sides > MAX_SIDES:
        raise DiceError(f"That die has too many sides: the limit is {MAX_SIDES:,}.")
    if explodes and sides == 1:
        raise DiceError("A d1 would explode for ever.")
    if explodes and sides == 66:
        raise DiceError("A d66 is read as tens and units, so it cannot explode.")


def _selection(count: int, select: str, amount: int) -> tuple[int, Literal["highest", "lowest"]]:
    """Restate any keep or drop as how many dice are kept, and from which end."""
    if select.startswith("k"):
        if not 1 <= amount <= count:
            raise DiceError(f"Cannot keep {amount} of {count}: keep from one die to all of them.")
        return amount, "highest" if select == "kh" else "lowest"
    if amount >= count:
        raise DiceError(f"Cannot drop {amount} of {count}: no dice would be left.")
    return count - amount, "lowest" if select == "dh" else "highest"


@v_args(inline=True)
class _Reader(Transformer[Token, Expression]):
    """Builds the Expression and its tidy notation together: a method for each grammar rule."""

    def number(self, digits: Token) -> Expression:
        value = int(digits)
        if value > MAX_TOTAL:
            raise DiceError(f"That number is too large: the limit is {MAX_TOTAL:,}.")
        return Expression(str(value), constant=value)

    def pool(
        self,
        count_digits: Token | None,
        size: Token,
        explode_before: Token | None,
        select: Token | None,
        amount_digits: Token | None,
        explode_after: Token | None,
    ) -> Expression:
        count = int(count_digits or 1)
        sides = 100 if size == "%" else int(size)
        explodes = bool(explode_before or explode_after)
        _check_die(count, sides, explodes)
        notation = f"{count if count_digits else ''}d{size if size == '%' else sides}"
        if explodes:
            notation += "!"
        pool = Pool(count, sides, keep=count, explodes=explodes)
        if select:
            word, amount = "kh" if select == "k" else str(select), int(amount_digits or 1)
            notation += f"{word}{amount}"
            pool = Pool(count, sides, *_selection(count, word, amount), explodes=explodes)
        return Expression(notation, (Term(1, pool),))

    def brackets(self, inner: Expression) -> Expression:
        return inner.scaled(1, f"({inner})")

    def multiply(self, left: Expression, right: Expression) -> Expression:
        if left.terms and right.terms:
            raise DiceError("Dice can be multiplied by a number, but not by other dice.")
        rolled, fixed = (left, right) if left.terms else (right, left)
        return rolled.scaled(fixed.constant, f"{left}*{right}")

    def negate(self, operand: Expression) -> Expression:
        written = operand.notation
        return operand.scaled(-1, written[1:] if written.startswith("-") else f"-{written}")

    def add(self, left: Expression, right: Expression) -> Expression:
        sign = "" if right.notation.startswith("-") else "+"
        return Expression(
            f"{left}{sign}{right}", left.terms + right.terms, left.constant + right.constant
        )

    def subtract(self, left: Expression, right: Expression) -> Expression:
        return self.add(left, self.negate(right))
