"""Plays an encounter many times with bots, through the real engine."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec import Struct

from rules.dice import SeededChance
from rules.engine import bots
from rules.engine.commands import Hide, OpenSample, SetScene, StartFight
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.lights import Lighting
from rules.engine.sandbox import Sandbox
from rules.engine.scenery import Fog
from rules.engine.state import AnyState, Side

MAX_ROUNDS = 30
MAX_REQUESTS = 3000


class FightResult(Struct, frozen=True, kw_only=True):
    finished: bool
    party_won: bool
    rounds: int
    reactions: int
    actions: dict[str, int]
    fallen: tuple[str, ...]
    """Names of those in the party who were down at the end."""


class Summary(Struct, frozen=True, kw_only=True):
    fights: int
    finished: int
    party_wins: int
    mean_rounds: float
    reactions: int
    actions: dict[str, int]
    rounds: dict[int, int]
    fallen: dict[str, int]


def fights(
    game: AnyGame, count: int, seed: int, state: AnyState | None = None, *, sample: int = 0
) -> Iterator[FightResult]:
    """Fights from a state in which none has begun, or else one of the game's samples."""
    random = Random(seed)
    for _ in range(count):
        sandbox = Sandbox(game, SeededChance(random.getrandbits(64)), state)
        if state is None:
            sandbox.do(OpenSample(sample=game.samples[sample].id), attended=False)
        sandbox.do(SetScene(path="fog", value=Fog.OFF), attended=False)  # Bots do not search.
        if sandbox.situation.board.is_dark:
            sandbox.do(SetScene(path="lighting", value=Lighting.DIM), attended=False)
        for lurker in [c for c in sandbox.situation.present if c.hidden]:
            sandbox.do(Hide(characters=(lurker.id,), hidden=False), attended=False)
        if not sandbox.situation.in_fight:
            sandbox.do(StartFight(), attended=False)
        yield _fight(sandbox, random)


def _fight(sandbox: "Sandbox[Struct, Struct, Struct]", random: Random) -> FightResult:
    for _ in range(MAX_REQUESTS):
        table = sandbox.situation
        standing = {c.side for c in table.combatants if not table.game.is_down(c)}
        if (len(standing) < 2 and not sandbox.pause) or table.fight.round > MAX_ROUNDS:
            break
        for idea in bots.ideas(table, sandbox.prompts, random):
            try:
                sandbox.do(idea)
            except Refused:
                continue
            break
    return FightResult(
        finished=len(standing) < 2,
        party_won=standing == {Side.PARTY},
        rounds=table.fight.round,
        reactions=sum(deed.out_of_turn for deed in sandbox.deeds),
        actions=Counter(deed.action for deed in sandbox.deeds),
        fallen=tuple(c.name for c in table.party if table.game.is_down(c)),
    )


def summarise(results: list[FightResult]) -> Summary:
    finished = [result for result in results if result.finished]
    actions = sum((Counter(result.actions) for result in results), Counter[str]())
    return Summary(
        fights=len(results),
        finished=len(finished),
        party_wins=sum(result.party_won for result in results),
        mean_rounds=round(sum(result.rounds for result in results) / len(results), 2),
        reactions=sum(result.reactions for result in results),
        actions=dict(sorted(actions.items())),
        rounds=dict(sorted(Counter(result.rounds for result in finished).items())),
        fallen=Counter(name for result in results for name in result.fallen),
    )
