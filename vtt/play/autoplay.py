"""Which foes play themselves on a scene, and what they have to do next.

This is no part of the rules state, so Undo takes back a foe's turn and not the GM's choice.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import IntEnum
from random import Random
from uuid import UUID, uuid4

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import bots
from rules.engine.commands import EndTurn, HoldGround
from rules.engine.pauses import Pause
from rules.engine.runner import Request
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter
from rules.engine.viewpoint import FoesViewpoint

MAX_REQUESTS = 20
"""In one turn. A bot with a free action that it likes would otherwise never end it."""


class Pace(IntEnum):
    """The milliseconds between two things that a foe does."""

    QUICK = 600
    STEADY = 1500
    SLOW = 3000


class BotTurn(Struct, frozen=True, kw_only=True):
    character: str
    step: UUID
    """The undo step that all of it goes into."""
    turn: str
    """`Situation.turn` before its last request."""
    shared: bool
    """Whether others could then still have taken it. Claiming such a turn gives it a new id."""
    requests: int = 0

    def goes_on(self, table: AnySituation) -> bool:
        actor = table.find(self.character)
        if actor is None or not table.may_act(actor):
            return False
        return table.turn == self.turn or (self.shared and table.active is actor)


class Autoplay(Struct, frozen=True, kw_only=True, omit_defaults=True):
    everyone: bool = False
    """Every foe is on automatic, those who come later too."""
    exceptions: tuple[str, ...] = ()
    """The foes for whom the opposite holds."""
    stopped: bool = False
    pace: Pace = Pace.STEADY
    playing: BotTurn | None = None
    attended_round: int = 0
    """The last round in which play waited for a person."""
    due: datetime | None = None

    @property
    def is_used(self) -> bool:
        return self.everyone or bool(self.exceptions)

    def includes(self, character: AnyCharacter) -> bool:
        return character.is_foe and self.everyone != (character.id in self.exceptions)

    def plays(self, character: AnyCharacter) -> bool:
        """Whether it is automatic just now."""
        return self.includes(character) and not self.stopped

    def copied(self) -> "Autoplay":
        """For another table, where a turn in progress must not go on in this one's undo step."""
        return replace(self, playing=self.playing and replace(self.playing, step=uuid4()))

    def status(self, table: AnySituation) -> str:
        if not (self.playing or (self.is_used and any(map(self.includes, table.combatants)))):
            return ""
        return "stopped" if self.stopped and not self.playing else "running"


class Work(Struct, frozen=True):
    """What the bots would do next."""

    ideas: Iterator[Request]
    """The requests to try, best first."""
    actor: AnyCharacter | None = None
    """The foe who takes a turn with it."""
    answers: bool = False


def next_work(autoplay: Autoplay, scene: AnySituation, pause: Pause | None) -> Work | None:
    """None when play waits for a person, or the fight is decided."""
    if not scene.in_fight:
        return None
    table: AnySituation = FoesViewpoint(scene.game, scene.state)
    playing = autoplay.playing
    if pause:
        for prompt in pause.prompts:
            asked = table.find(prompt.question.to)
            if asked and (autoplay.plays(asked) or (playing and playing.character == asked.id)):
                return Work(bots.answers(table, prompt), answers=True)
        return None
    if playing and playing.goes_on(table):
        return _turn_of(table, table.character(playing.character), playing.requests)
    standing = [each for each in table.combatants if not table.game.is_down(each)]
    if len({each.side for each in standing}) < 2:
        return None
    if chosen := next_to_act(table):
        return _turn_of(table, chosen, 0) if autoplay.plays(chosen) else None
    return Work(bots.moving_on(table)) if playing or any(map(autoplay.plays, standing)) else None


def _turn_of(table: AnySituation, actor: AnyCharacter, requests: int) -> Work:
    ideas = bots.turn(table, actor, Random(f"{table.turn}/{requests}"), rulings=False)
    if not requests:
        idle = HoldGround(character=actor.id)
        ideas = (idle if isinstance(idea, EndTurn) else idea for idea in ideas)
    return Work(ideas if requests < MAX_REQUESTS else iter([EndTurn()]), actor)


def without_finished_turn(autoplay: Autoplay, table: AnySituation, pause: Pause | None) -> Autoplay:
    """A bot's turn lasts until it has been handed on, so that it includes the next draw."""
    if autoplay.playing is None or (table.in_fight and (pause or autoplay.playing.goes_on(table))):
        return autoplay
    work = next_work(autoplay, table, pause)
    return autoplay if work and not work.actor else replace(autoplay, playing=None)


def scheduled(
    autoplay: Autoplay, table: AnySituation, pause: Pause | None, now: datetime
) -> Autoplay:
    """With the time of the bots' next work. What people do meanwhile does not put that off."""
    autoplay = without_finished_turn(autoplay, table, pause)
    if (work := next_work(autoplay, table, pause)) is None:
        return replace(
            autoplay, due=None, attended_round=table.fight.round if table.in_fight else 0
        )
    playing = autoplay.playing and table.find(autoplay.playing.character)
    someone_waits = work.answers or (playing and not autoplay.plays(playing))
    delay = timedelta(milliseconds=0 if someone_waits else autoplay.pace)
    return replace(autoplay, due=autoplay.due or now + delay)


def awaits_gm(autoplay: Autoplay, table: AnySituation, pause: Pause | None) -> bool:
    """Whether it is the turn of a foe that no bot is about to play."""
    chosen = None if pause or autoplay.playing else next_to_act(table)
    return chosen is not None and chosen.is_foe and not autoplay.due


def next_to_act(table: AnySituation) -> AnyCharacter | None:
    """A turn that several could take falls to one by lot, so that the GM's own foes get theirs."""
    acting = table.game.acting(table) if table.in_fight else ()
    return Random(table.turn).choice(acting) if acting else None
