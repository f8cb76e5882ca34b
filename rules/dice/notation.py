"""Read dice notation as people type or paste it, and refuse the rest with a reason."""

import re
from functools import cache, lru_cache
from itertools import accumulate

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from rules.dice import pools
from rules.dice.errors import DiceError
from rules.dice.expression import Comparison, Expression, Pool, Quotient, Reroll, Term
from rules.dice.limits import MAX_DICE, MAX_LABEL, MAX_LENGTH, MAX_NESTING, MAX_TOTAL

EXAMPLE = "Write dice like 2d6+3, 3d6! or 4d6kh3."

# Not NFKC, which would also turn 2d6² into 2d62.
FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
LOOK_ALIKES = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\u30fc",
    "+": "\ufe62",
    "*": "x\uff38\uff58×✕✖∗",
    "/": "÷∕⁄",
    ">=": "≥≧",
    "<=": "≤≦",
    " ": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff",
}
PLAIN = FULL_WIDTH | {ord(odd): plain for plain, odds in LOOK_ALIKES.items() for odd in odds}
LABEL = re.compile(r"(\[[^\[\]]*\])")


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read `text`, or raise DiceError. `str()` of the result is the tidy notation."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    parts = enumerate(LABEL.split(text))
    plain = "".join(part if n % 2 else part.lower().translate(PLAIN) for n, part in parts).strip()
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
    elif rest[0] in "<>=":
        advice = "A comparison counts dice, so it stands straight after them, as in 5d10>=7."
    return f"Cannot read {_quote(rest)} after {_quote(before)}. {advice}"


def _quote(text: str) -> str:
    """Keep a message to one short line, with control characters spelled out."""
    line = " ".join(text.split())
    return repr(line if len(line) <= 40 else f"{line[:20]}…{line[-20:]}")


def _check_size(expression: Expression) -> None:
    if expression.dice_count > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.")
    if _reach(expression) > MAX_TOTAL:
        raise DiceError(f"That total could be too large: the limit is {MAX_TOTAL:,}.")


def _reach(expression: Expression) -> int:
    """The largest sum of all its parts, whatever their signs and before any division."""

    def of(dice: Pool | Quotient) -> int:
        return dice.keep * dice.sides if isinstance(dice, Pool) else _reach(dice.dividend)

    return abs(expression.constant) + sum(abs(t.weight) * of(t.dice) for t in expression.terms)


@v_args(inline=True)
class _Reader(Transformer[Token, Expression]):
    """Builds the Expression and its tidy notation together: a method for each grammar rule."""

    def number(self, digits: Token) -> Expression:
        value = int(digits)
        if value > MAX_TOTAL:
            raise DiceError(f"That number is too large: the limit is {MAX_TOTAL:,}.")
        return Expression(str(value), constant=value)

    def pool(self, count: Token | None, size: Token, *options: pools.Option) -> Expression:
        pool, die = pools.build(int(count or 1), str(size), options)
        notation = f"{pool.count if count else ''}{die}"
        return Expression(notation, (Term(1, pool, f"{pool.count}{die}"),))

    def explode(self) -> pools.Explode:
        return pools.Explode()

    def select(self, word: Token, amount: Token | None) -> pools.Select:
        return pools.Select({"k": "kh", "d": "dl"}.get(word, str(word)), int(amount or 1))

    def reroll(self, word: Token, sign: Token | None, number: Token | None) -> Reroll:
        faces = Comparison(str(sign or "="), int(number or 1))
        if word == "r":
            raise DiceError(
                f"Tools disagree on a bare r. Write {Reroll(faces, once=True)} to reroll once, "
                f"or {Reroll(faces, once=False)} to reroll until it stands."
            )
        return Reroll(faces, once=word == "ro")

    def count(self, sign: Token | None, number: Token) -> pools.Count:
        return pools.Count(Comparison(str(sign or "="), int(number)), spelled_out=True)

    def compare(self, sign: Token, number: Token) -> pools.Count:
        return pools.Count(Comparison(str(sign), int(number)), spelled_out=False)

    def label(self, inner: Expression, bracketed: Token) -> Expression:
        words = " ".join(bracketed[1:-1].split())
        if not (0 < len(words) <= MAX_LABEL and words.isprintable()):
            raise DiceError(f"A label is 1 to {MAX_LABEL} letters, as in 1d8[fire].")
        terms = (Term(t.weight, t.dice, f"{t.notation}[{words}]") for t in inner.terms)
        is_one_pool = not inner.notation.startswith("(")
        labelled = tuple(terms) if is_one_pool else inner.terms
        return Expression(f"{inner}[{words}]", labelled, inner.constant)

    def brackets(self, inner: Expression) -> Expression:
        return inner.scaled(1, f"({inner})")

    def multiply(self, left: Expression, right: Expression) -> Expression:
        if left.terms and right.terms:
            raise DiceError("Dice can be multiplied by a number, but not by other dice.")
        rolled, fixed = (left, right) if left.terms else (right, left)
        return rolled.scaled(fixed.constant, f"{left}*{right}")

    def divide(self, left: Expression, right: Expression) -> Expression:
        if right.terms:
            raise DiceError("Dice can be divided by a number, but nothing by dice.")
        if not right.constant:
            raise DiceError("Nothing can be divided by 0.")
        notation = f"{left}/{right}"
        if not left.terms:
            return Expression(notation, constant=left.constant // right.constant)
        dividend = left if right.constant > 0 else self.negate(left)
        return Expression(notation, (Term(1, Quotient(dividend, abs(right.constant)), notation),))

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
