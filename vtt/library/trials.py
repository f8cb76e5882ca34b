"""Trying an encounter: bots play it many times, on a copy of a scene, in a subprocess."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from msgspec import Struct

from rules.engine import simulation
from rules.engine.errors import Refused
from rules.engine.simulation import FightResult
from rules.engine.situation import AnySituation, Situation
from rules.engine.state import Side
from vtt.jobs.tasks import Progress, Task
from vtt.library.commands.base import find
from vtt.library.encounters import staged, without_fight
from vtt.library.models import Encounter
from vtt.play import loading

FIGHTS = 200
LONGEST_SECONDS = 180
"""The time limit, after which a large battle is reported on with fewer fights."""
MOST_BARS = 8
Z = 1.96


class Bar(Struct):
    label: str
    count: int
    percent: int


class TrialReport(Struct, kw_only=True):
    fights: int
    unfinished: int
    win: Bar
    low: int
    high: int
    """Wilson's 95% interval for the chance of winning, in percent."""
    mean_rounds: float
    rounds: list[Bar]
    commonest: int
    fallen: list[Bar]


class Trial(Task, frozen=True, kw_only=True):
    outcome_template = "library/trial.html"

    table: UUID
    scene: str
    encounter: str
    """The encounter's key, or empty for the scene as it stands."""
    seed: int

    def situation(self) -> AnySituation:
        scene = loading.current(self.table, self.scene).situation(self.scene)
        if self.encounter:
            saved = Encounter.objects.filter(table=self.table)
            state = staged(find(saved, self.encounter), scene)
        else:
            state = without_fight(scene).state
        standing = {c.side for c in state.characters.values() if not scene.game.is_down(c)}
        if Side.PARTY not in standing:
            raise Refused("Nobody in the party is standing on this scene.")
        if Side.FOE not in standing:
            raise Refused("There is no foe standing to fight.")
        return Situation(scene.game, state)

    def work(self, progress: Progress) -> TrialReport:
        scene, deadline, results = self.situation(), time.monotonic() + LONGEST_SECONDS, []
        for result in simulation.fights(scene.game, FIGHTS, self.seed, scene.state):
            results.append(result)
            left = (deadline - time.monotonic()) / LONGEST_SECONDS
            if left <= 0:
                break
            progress(max(len(results) / FIGHTS, 1 - left))
        return report(results, [each.name for each in scene.party])


def report(results: list[FightResult], party: Sequence[str]) -> TrialReport:
    summary = simulation.summarise(results)
    fights, wins = summary.fights, summary.party_wins

    def bar(label: str, count: int) -> Bar:
        return Bar(label, count, round(100 * count / fights))

    middle = (wins + Z**2 / 2) / (fights + Z**2)
    margin = Z * math.sqrt(wins * (fights - wins) / fights + Z**2 / 4) / (fights + Z**2)
    rounds = [bar(*each) for each in _binned(summary.rounds)]
    # Namesakes share a bar, which counts the fights in which any of them fell.
    fallen = Counter(name for result in results for name in set(result.fallen))
    return TrialReport(
        fights=fights,
        unfinished=fights - summary.finished,
        win=bar("", wins),
        low=round(100 * (middle - margin)),
        high=round(100 * (middle + margin)),
        mean_rounds=sum(n * count for n, count in summary.rounds.items()) / (summary.finished or 1),
        rounds=rounds,
        commonest=max((each.count for each in rounds), default=0),
        fallen=[bar(name, fallen[name]) for name in dict.fromkeys(party)],
    )


def _binned(counts: dict[int, int]) -> list[tuple[str, int]]:
    if not counts:
        return []
    first, last = min(counts), max(counts)
    width = math.ceil((last - first + 1) / MOST_BARS)
    spans = (range(start, start + width) for start in range(first, last + 1, width))
    return [
        (
            f"{span[0]} to {span[-1]}" if width > 1 else str(span[0]),
            sum(counts.get(n, 0) for n in span),
        )
        for span in spans
    ]
