"""Works out a sheet's pools, numbers and derived values."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress

from rules.engine import conditions
from rules.engine.display import Pool
from rules.engine.effects import formulas
from rules.engine.errors import Unplayable
from rules.engine.fields import Field
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from rules.games.any_game.definition import (
    LARGEST,
    MOST,
    ON_FIELD,
    Definition,
    DerivedRule,
    NumberRule,
    PoolRule,
    Stat,
)
from rules.games.any_game.state import Points, Score, Sheet

Names = Mapping[str, tuple[Stat, bool]]
"""What each name in a formula stands for, and whether it is that pool's maximum."""


def names_in(definition: Definition) -> Names:
    """A name of today's comes before an id, and that before a former name."""
    stats = list(definition.stats)
    named = [(name, stat) for stat in stats for name in stat.former]
    named += [(stat.id, stat) for stat in stats] + [(stat.handle, stat) for stat in stats]
    names: dict[str, tuple[Stat, bool]] = {}
    for name, stat in named:
        names[name] = stat, False
        if isinstance(stat, PoolRule):
            names[MOST + name] = stat, True
    return names


def modifiers_on(table: AnySituation, who: AnyCharacter, *, secrets: bool) -> Counter[str]:
    """What their conditions add to each number and derived value, by its id."""
    added = Counter[str]()
    if who.conditions:
        keys = (ON_FIELD + each.id for each in table.game.definition.stats)
        for condition, bonus, value in conditions.bonuses(table, who, *keys):
            if secrets or not condition.secret:
                added[bonus.on.removeprefix(ON_FIELD)] += value
    return added


class Stats:
    """One sheet at one moment. `modifiers` are what conditions add, by the id of a value."""

    def __init__(
        self, names: Names, sheet: Sheet, modifiers: Mapping[str, int] | None = None
    ) -> None:
        self.names, self.sheet, self.modifiers = names, sheet, modifiers or {}
        self._worked_out: dict[str, int] = {}
        self._unmodified: Stats = Stats(names, sheet) if modifiers else self

    def named(self, name: str) -> int:
        """It is 0 once its rule has gone."""
        stat, is_maximum = self.names.get(name, (None, False))
        if isinstance(stat, PoolRule):
            return self.size(stat) if is_maximum else self.points(stat)
        return self.value(stat) if isinstance(stat, NumberRule | DerivedRule) else 0

    def value(self, rule: NumberRule | DerivedRule) -> int:
        if isinstance(rule, NumberRule):
            own = self.sheet.numbers.get(rule.id, rule.usual)
        else:
            own = self._formula(rule.id, rule.value)
        return own + self.modifiers.get(rule.id, 0)

    def size(self, rule: PoolRule) -> int:
        if not rule.size:
            return self.sheet.pools.get(MOST + rule.id, rule.usual)
        return max(self._unmodified._formula(rule.id, rule.size), 0)

    def points(self, rule: PoolRule) -> int:
        size = self.size(rule)
        return min(self.sheet.pools.get(rule.id, 0 if rule.starts_empty else size), size)

    def pool(self, rule: PoolRule) -> Pool:
        most = "" if rule.size else f"pools.{MOST}{rule.id}"
        return Pool(rule.name, f"pools.{rule.id}", self.points(rule), self.size(rule), most)

    def pool_fields(self, rule: PoolRule) -> Iterator[tuple[str, Field, int]]:
        yield rule.id, Field(rule.name, "", Points), self.points(rule)
        if not rule.size:
            yield MOST + rule.id, Field(f"Most {rule.name}", "", Points), self.size(rule)

    def number_field(self, rule: NumberRule) -> tuple[str, Field, int]:
        return rule.id, Field(rule.name, "", Score), self.value(rule)

    def _formula(self, key: str, formula: str) -> int:
        """One that cannot be worked out for this sheet, as by dividing by 0, is 0."""
        if key not in self._worked_out:
            self._worked_out[key] = 0
            with suppress(Unplayable):
                total = formulas.read(formula, self.named).constant
                self._worked_out[key] = max(min(total, LARGEST), -LARGEST)
        return self._worked_out[key]
