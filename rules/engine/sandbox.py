"""A table held in memory, for simulations and tests."""

from itertools import count
from typing import Generic

from rules.dice import Chance
from rules.engine.events import Deed, Event
from rules.engine.game import Game
from rules.engine.prompts import Prompt
from rules.engine.runner import Pause, Request, run
from rules.engine.situation import Situation
from rules.engine.state import H, S, State, W


class Sandbox(Generic[S, W, H]):
    def __init__(
        self, game: Game[S, W, H], chance: Chance, state: State[S, W, H] | None = None
    ) -> None:
        self.game = game
        self.chance = chance
        self.state = state or game.new_state("scene")
        self.pause: Pause | None = None
        self.events: list[Event] = []
        self.deeds: list[Deed] = []
        self.salts = map(str, count())

    @property
    def table(self) -> Situation[S, W, H]:
        return Situation(self.game, self.state)

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        return self.pause.prompts if self.pause else ()

    def do(self, request: Request, *, attended: bool = True) -> None:
        outcome = run(
            self.game,
            self.state,
            self.pause,
            request,
            chance=self.chance,
            salt=next(self.salts),
            attended=attended,
        )
        self.state, self.pause = outcome.state, outcome.pause
        self.events += outcome.events
        self.deeds += outcome.deeds
