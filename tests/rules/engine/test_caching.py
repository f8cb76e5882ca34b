from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import rules
from rules.engine.caching import cached_property


def test_one_thread_does_not_wait_for_another_that_is_working_a_value_out():
    both_inside = Barrier(2, timeout=10)

    class Game:
        @cached_property
        def content(self):
            both_inside.wait()
            return object()

    game = Game()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: game.content, range(2))
    assert game.content in (first, second)


def test_an_override_may_build_on_the_value_that_it_overrides():
    class Game:
        @cached_property
        def stock(self):
            return ["axe"]

    class Richer(Game):
        @cached_property
        def stock(self):
            return [*super().stock, "rope"]

    game = Richer()
    assert game.stock == game.stock == ["axe", "rope"]


def test_the_rules_use_no_cached_property_that_locks():
    sources = (p for p in Path(rules.__file__).parent.rglob("*.py") if p.name != "caching.py")
    lines = (line for path in sources for line in path.read_text("utf-8").splitlines())
    assert [line for line in lines if "functools" in line and "cached_property" in line] == []
