from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import DiceError, ScriptedChance, SeededChance, chance_at_least, parse, roll
from rules.dice.expression import SIGNS

seeded = settings(derandomize=True, database=None, deadline=None)

FRAGMENTS = [*"0126d%!+-*()x −２²\n\u200b", "d6", "d66", "kh", "kl", "dl", "dh", "k", "999999"]
FRAGMENTS += [*"/<>=[]rwf", "ro", "rr", "cs", "[fire]"]
scrambled = st.text() | st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join)


@st.composite
def pools(draw, sides, marks, most=3):
    count = draw(st.integers(1, most))
    selections = ["", "kh1", "kl1", f"k{count}"] + (["dl1", "dh1"] if count > 1 else [])
    parts = (draw(st.sampled_from(options)) for options in (sides, marks, selections))
    return f"{count}d" + "".join(map(str, parts))


def is_valid(text):
    try:
        return bool(parse(text))
    except DiceError:
        return False


comparisons = st.builds("{}{}".format, st.sampled_from(list(SIGNS)), st.integers(0, 4))
rerolls = st.builds("{}{}".format, st.sampled_from(["ro", "rr"]), comparisons)
counts = comparisons.map("cs{}".format)
other_games = st.builds(
    "{}{}{}{}".format,
    pools([2, 3, 4, "F"], ["", "", "!"], most=2),
    st.just("") | rerolls,
    st.just("") | counts,
    st.sampled_from(["", "[Fire x2]"]),
).filter(is_valid)

expressions = st.recursive(
    pools([2, 6, 20, "%"], ["", "!"])
    | pools([1, 66], [""])
    | other_games
    | st.integers(0, 99).map(str),
    lambda inner: st.one_of(
        st.builds("{} {} ({})".format, inner, st.sampled_from(["+", "-", "+-", "--"]), inner),
        st.builds("-({}) × {}".format, inner, st.integers(0, 3)),
        st.builds("({}) / ({})".format, inner, st.sampled_from([2, 3, -2])),
    ),
    max_leaves=5,
)


class Branch(Exception):
    """The roll asked for a die beyond the faces chosen so far."""


class Path(ScriptedChance):
    def die(self, sides):
        if not self.left:
            raise Branch(sides)
        return super().die(sides)


def enumerate_rolls(text, most_dice, faces=(), chance=Fraction(1)):
    """Yield (total, chance) for every way that `text` rolls within `most_dice` dice."""
    try:
        yield roll(text, Path(faces)).total, chance
    except Branch as branch:
        (sides,) = branch.args
        if len(faces) < most_dice:
            for face in range(1, sides + 1):
                yield from enumerate_rolls(text, most_dice, (*faces, face), chance / sides)


@settings(seeded, max_examples=500)
@given(scrambled)
def test_any_text_is_rolled_or_refused_on_one_line(text):
    try:
        line = str(roll(text, SeededChance(0)))
    except DiceError as error:
        line = str(error)
    assert line.isprintable()


@seeded
@given(expressions)
def test_tidy_notation_means_the_same(text):
    assert parse(str(parse(text))) == parse(text)


@seeded
@given(expressions, st.integers())
def test_typing_in_the_dice_of_a_throw_repeats_it(text, seed):
    throw = roll(text, SeededChance(seed))
    assert roll(text, ScriptedChance(die.face for die in throw.dice)) == throw


@seeded
@given(pools([1, 2, 4], [""]), st.integers(-2, 2), pools([3, 66], [""], most=1), st.data())
def test_odds_match_brute_force(first, weight, second, data):
    text = f"{first}*({weight})+{second}-2"
    rolls = list(enumerate_rolls(text, most_dice=5))
    n = data.draw(st.sampled_from([total for total, _ in rolls])) + data.draw(st.integers(0, 1))
    assert chance_at_least(text, n) == sum(chance for total, chance in rolls if total >= n)


@seeded
@given(pools([2, 3], ["!"]), st.integers(1, 3), st.integers(-1, 9))
def test_odds_of_exploding_dice_match_brute_force(pool, weight, n):
    # Brute force cannot finish, so it brackets the answer by the chance it has not explored.
    text = f"{pool}*{weight}-d2"
    rolls = list(enumerate_rolls(text, most_dice=10))
    reached = sum(chance for total, chance in rolls if total >= n)
    missed = sum(chance for total, chance in rolls if total < n)
    assert reached <= chance_at_least(text, n) <= 1 - missed
    assert chance_at_least(f"-({text})", 1 - n) == 1 - chance_at_least(text, n)


@seeded
@given(st.integers(1, 3), st.sampled_from([2, 3, 4]), st.integers(1, 3), st.integers(0, 12))
def test_every_miss_with_exploding_dice_is_counted(count, sides, weight, n):
    # With nothing dropped or subtracted, a miss has few enough dice to list them all.
    text = f"{count}d{sides}!*{weight}"
    rolls = enumerate_rolls(text, most_dice=count + n // sides)
    assert chance_at_least(text, n) == 1 - sum(chance for total, chance in rolls if total < n)


@settings(seeded, max_examples=200)
@given(other_games, st.sampled_from(["{}", "-{}", "{}/2", "(1-{})/2*3", "({}+d2)/(-3)"]), st.data())
def test_odds_of_rerolls_successes_and_division_match_brute_force(pool, shape, data):
    text = shape.format(pool)
    rolls = list(enumerate_rolls(text, most_dice=5))
    n = data.draw(st.sampled_from([total for total, _ in rolls])) + data.draw(st.integers(0, 1))
    reached = sum(chance for total, chance in rolls if total >= n)
    missed = sum(chance for total, chance in rolls if total < n)
    assert reached <= chance_at_least(text, n) <= 1 - missed
