"""What painted ground does to one mover's steps. `js/board/terrain.js` reckons in the same way."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from rules.engine.board import Scene
from rules.engine.display import Fact
from rules.engine.grids import SLACK, Placed, Point
from rules.engine.terrain import UNPAINTED, Terrain


class Footing:
    """Ground of which `known` says no is taken to be unpainted, as is all below a flyer."""

    def __init__(
        self,
        board: Scene,
        mover: Placed,
        kinds: Iterable[Terrain] = (),
        known: Callable[[Point], bool] = lambda square: True,
    ) -> None:
        self.board, self.mover, self._known = board, mover, known
        self._keys: dict[Point, str] = {}
        self._kinds = {} if mover.height > 0 else {each.key: each for each in kinds}

    def under(self, at: Point) -> Terrain:
        """A large token goes by its worst square, and swims only if all of them are water."""
        if not self._kinds:
            return UNPAINTED
        span = range(self.mover.size)
        squares = (self._of(at.shifted(dx, dy)) for dx in span for dy in span)
        return max(squares, key=lambda each: (each.cost, not each.swum, each.key))

    def _of(self, square: Point) -> Terrain:
        if square not in self._keys:
            self._keys[square] = self.board.terrain_at(square)
        kind = self._kinds.get(self._keys[square])
        return kind if kind and self._known(square) else UNPAINTED

    @property
    def here(self) -> Terrain:
        return self.under(self.mover.at)

    def crossed(self, steps: Sequence[Point]) -> list[Terrain]:
        return [each for each in dict.fromkeys(map(self.under, steps)) if each.key]

    def tolls(self, steps: Sequence[Point], start: Point | None = None) -> list[float]:
        """What the ground adds to the length of each step."""
        legs = pairwise([start or self.mover.at, *steps])
        return [(self.under(b).cost - 1) * self.board.length(a, [b]) for a, b in legs]

    def cost(self, steps: Sequence[Point], start: Point | None = None) -> float:
        """The distance that the steps count as. They begin where the mover is, or at `start`."""
        return self.board.length(start or self.mover.at, steps) + sum(self.tolls(steps, start))

    def facts(self, steps: Sequence[Point]) -> list[Fact]:
        """The line of a forecast that names the ground, and what the steps count as."""
        if not (crossed := self.crossed(steps)):
            return []
        counts_as = self.board.scale.show(self.cost(steps))
        return [Fact(", ".join(each.label for each in crossed), f"counts as {counts_as}")]

    def needs(self, steps: Sequence[Point]) -> float:
        """Their `cost`, but a lone step needs at most its length, or the slow would be stuck."""
        cost = self.cost(steps)
        return min(cost, self.board.length(self.mover.at, steps)) if len(steps) == 1 else cost

    def shorten(self, steps: Sequence[Point], allowance: float) -> list[Point]:
        """The first steps, as many as the allowance pays for."""
        toll = 0.0
        for count, extra in enumerate(self.tolls(steps)):
            toll += extra
            length = self.board.length(self.mover.at, steps[: count + 1])
            if length + (toll if count else min(toll, 0)) > allowance + SLACK:
                return list(steps[:count])
        return list(steps)

    def to_the_shore(self, steps: Sequence[Point]) -> list[Point]:
        """The steps up to the first that goes into or out of water that is swum, and that one."""
        afloat = self.here.swum
        ends = (n for n, step in enumerate(steps, 1) if self.under(step).swum != afloat)
        return list(steps[: next(ends, len(steps))])
