"""One scene held in memory, for simulations and tests."""

from collections.abc import Sequence
from itertools import count
from typing import Generic

from rules.dice import Chance
from rules.engine import pauses, runner
from rules.engine.cues import Cue
from rules.engine.events import Deed, Event
from rules.engine.game import Game
from rules.engine.pauses import Pause
from rules.engine.prompts import Prompt
from rules.engine.situation import Situation
from rules.engine.state import H, S, State, W


class Sandbox(Generic[S, W, H]):
    def __init__(
        self, game: Game[S, W, H], chance: Chance, state: State[S, W, H] | None = None
    ) -> None:
        self.game = game
        self.chance = chance
        self.state = state or game.new_state("scene")
        self.pauses: Sequence[Pause] = ()
        self.events: list[Event] = []
        self.deeds: list[Deed] = []
        self.cues: list[Cue] = []
        self.salts = map(str, count())

    @property
    def situation(self) -> Situation[S, W, H]:
        return Situation(self.game, self.state)

    @property
    def pause(self) -> Pause | None:
        """The action that holds up the scene."""
        return pauses.holding(self.pauses)

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        return tuple(prompt for pause in self.pauses for prompt in pause.prompts)

    def do(self, request: runner.Request, *, attended: bool = True) -> None:
        self._run(request, attended=attended)
        for follow_up in runner.lapsed(self.state, self.pauses):
            self._run(follow_up, attended=attended)

    def _run(self, request: runner.Request, *, attended: bool) -> None:
        outcome = runner.run(
            self.game,
            self.state,
            self.pauses,
            request,
            chance=self.chance,
            salt=next(self.salts),
            attended=attended,
        )
        self.state, self.pauses = outcome.state, outcome.pauses
        self.events += outcome.events
        self.deeds += outcome.deeds
        self.cues += outcome.cues
