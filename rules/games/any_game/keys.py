"""The keys of a sheet's pools and numbers, where it comes from a file or goes into one."""

from collections.abc import Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from rules.games.any_game.definition import MOST, NumberRule, PoolRule, handle_for
from rules.games.any_game.state import Sheet
from rules.games.any_game.stats import Names, Stats


def read(names: Names, sheet: Sheet) -> Sheet:
    """A person may give a value by its name, and a pool without its size."""
    pools = _by_key(sheet.pools, _keys(names, PoolRule))
    for rule in _sized_pools(names):
        if rule.id in pools:
            size = pools.get(MOST + rule.id, rule.usual if rule.starts_empty else 0)
            pools[MOST + rule.id] = max(size, pools[rule.id])
    return replace(sheet, pools=pools, numbers=_by_key(sheet.numbers, _keys(names, NumberRule)))


def written(names: Names, sheet: Sheet) -> Sheet:
    """As `read` takes it back: with the size of each pool, and nothing of a removed rule."""
    pools, stats = _known(sheet.pools, _keys(names, PoolRule)), Stats(names, sheet)
    for rule in _sized_pools(names):
        if rule.id in pools:
            pools |= {rule.id: stats.points(rule), MOST + rule.id: stats.size(rule)}
    return replace(sheet, pools=pools, numbers=_known(sheet.numbers, _keys(names, NumberRule)))


def unknown(names: Names, sheet: Sheet) -> dict[str, str]:
    """The path of each value that the rules do not show, with any path that may be meant."""
    lists = {"pools": _keys(names, PoolRule), "numbers": _keys(names, NumberRule)}
    spellings = {name: f"{part}.{name}" for part, keys in lists.items() for name in keys}
    return {
        f"{part}.{key}": spellings.get(next(iter(get_close_matches(key, spellings, 1)), ""), "")
        for part, keys in lists.items()
        for key in getattr(sheet, part)
        if key not in keys.values()
    }


def _keys(names: Names, kind: type[PoolRule | NumberRule]) -> dict[str, str]:
    """What a sheet stores each value under, by every name that it goes by."""
    return {
        name: MOST * is_size + rule.id
        for name, (rule, is_size) in names.items()
        if isinstance(rule, kind)
    }


def _sized_pools(names: Names) -> list[PoolRule]:
    """Those whose size each sheet has for itself."""
    rules = dict.fromkeys(rule for rule, _ in names.values())
    return [rule for rule in rules if isinstance(rule, PoolRule) and not rule.size]


def _by_key(values: Mapping[str, int], keys: Mapping[str, str]) -> dict[str, int]:
    stored = set(keys.values())
    return {
        name if name in stored else keys.get(handle_for(name), name): value
        for name, value in values.items()
    }


def _known(values: Mapping[str, int], keys: Mapping[str, str]) -> dict[str, int]:
    return {key: value for key, value in values.items() if key in keys.values()}
