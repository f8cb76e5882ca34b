"""Foes that play themselves: for one turn, or until the GM stops them."""

from collections.abc import Iterable
from typing import Annotated
from uuid import uuid4

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import pauses
from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.play import MAX_CHARACTERS
from rules.engine.runner import Request
from rules.engine.state import AnyCharacter
from vtt.play.autoplay import (
    Autoplay,
    BotTurn,
    Pace,
    Work,
    next_to_act,
    next_work,
    without_finished_turn,
)
from vtt.play.commands.base import OnScene, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat

MAX_ROUNDS_ALONE = 10
"""The foes stop after so many rounds in which no person had anything to do."""
SETTINGS = "automatic"
"""What the drawer of switches follows."""


@table_command("play_turn")
class PlayTurn(OnScene, frozen=True, kw_only=True):
    """A bot plays a foe's turn at once, as far as the first prompt for a person."""

    character: str | None = None
    """Without one, it is whichever foe may act."""
    turn: str | None = None
    """`Situation.turn` as the sender saw it, so that two clicks play one turn."""

    def apply(self, draft: Draft, seat: Seat) -> None:
        key, table = draft.scene, draft.situation()
        table.check_turn(self.turn)
        if pauses.holding(draft.open(key).pauses):
            raise Refused("Answer the open prompt first.")
        actor = table.character(self.character) if self.character else next_to_act(table)
        if actor is None or not actor.is_foe or not table.may_act(actor):
            raise Refused("That is not a foe whose turn it is.")
        _take_up(draft, key, actor)
        while draft.now.autoplay_of(key).playing and (work := next_work(*draft.now.bots_on(key))):
            _do(draft, key, work)


@table_command("set_automatic")
class SetAutomatic(OnScene, frozen=True, kw_only=True):
    characters: Annotated[tuple[str, ...], Meta(max_length=MAX_CHARACTERS)] = ()
    """Without any, it is every foe on the scene."""
    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        table, was = draft.situation(), draft.now.autoplay_of(draft.scene)
        if other := next((c for c in map(table.character, self.characters) if not c.is_foe), None):
            raise Refused(f"{other.name} is not a foe. Only foes play themselves.")
        if self.characters:
            others = {key for key in was.exceptions if table.find(key)} - set(self.characters)
            chosen = self.characters if self.on != was.everyone else ()
            now = replace(was, exceptions=tuple(sorted({*others, *chosen})))
        else:
            now = replace(was, everyone=self.on, exceptions=())
        playing = now.playing and table.find(now.playing.character)
        if playing and was.includes(playing) and not now.includes(playing):
            now = replace(now, playing=None)
        draft.set_autoplay(draft.scene, _resumed(draft, now) if self.on else now)
        draft.mark_changed(SETTINGS)


@table_command("stop_automatic")
class StopAutomatic(OnScene, frozen=True, kw_only=True):
    """Hand every foe back to the GM, in mid-turn too, and remember which were automatic."""

    stopped: bool = True

    def apply(self, draft: Draft, seat: Seat) -> None:
        if self.stopped:
            stop(draft, draft.scene)
        else:
            draft.set_autoplay(draft.scene, _resumed(draft, draft.now.autoplay_of(draft.scene)))


@table_command("set_pace")
class SetPace(OnScene, frozen=True, kw_only=True):
    pace: Pace

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.set_autoplay(draft.scene, replace(draft.now.autoplay_of(draft.scene), pace=self.pace))
        draft.mark_changed(SETTINGS)


def _resumed(draft: Draft, autoplay: Autoplay) -> Autoplay:
    fight = draft.open(draft.scene).fight
    return replace(autoplay, stopped=False, attended_round=fight.round if fight else 0)


def stop(draft: Draft, scene: str) -> None:
    was = draft.now.autoplay_of(scene)
    draft.set_autoplay(scene, replace(was, stopped=was.is_used, playing=None))


def act(draft: Draft, scene: str) -> None:
    """Do the one thing that has fallen due."""
    table, autoplay = draft.situation(scene), draft.now.autoplay_of(scene)
    draft.set_autoplay(scene, replace(autoplay, due=None))
    if not (work := next_work(*draft.now.bots_on(scene))):
        return
    try:
        if not autoplay.playing and table.fight.round > autoplay.attended_round + MAX_ROUNDS_ALONE:
            raise Refused(f"Nobody else has had anything to do for {MAX_ROUNDS_ALONE} rounds.")
        if work.actor and not autoplay.playing:
            _take_up(draft, scene, work.actor)
        _do(draft, scene, work)
    except Refused as refusal:
        stop(draft, scene)
        text = f"The foes stop playing themselves. {refusal}"
        draft.tell(Event(text=text, tone=Tone.MINOR, secret=True), scene=scene)


def _take_up(draft: Draft, scene: str, actor: AnyCharacter) -> None:
    table, autoplay = draft.situation(scene), draft.now.autoplay_of(scene)
    if not (autoplay.playing and autoplay.playing.character == actor.id):
        turn = BotTurn(character=actor.id, step=uuid4(), turn=table.turn, shared=not table.active)
        draft.set_autoplay(scene, replace(autoplay, playing=turn))


def _do(draft: Draft, scene: str, work: Work) -> None:
    table, autoplay = draft.situation(scene), draft.now.autoplay_of(scene)
    if (turn := autoplay.playing) and not work.answers:
        draft.continue_step(turn.step, f"{work.actor.name}’s turn" if work.actor else "")
        turn = replace(turn, turn=table.turn, shared=not table.active, requests=turn.requests + 1)
        draft.set_autoplay(scene, replace(autoplay, playing=turn if work.actor else None))
    _run_first(draft, scene, work.ideas)
    draft.set_autoplay(scene, without_finished_turn(*draft.now.bots_on(scene)))


def _run_first(draft: Draft, scene: str, ideas: Iterable[Request]) -> None:
    refusal = Refused("There is nothing that they can do.")
    for idea in ideas:
        try:
            draft.run(idea, scene)
        except Refused as refused:
            refusal = refused
        else:
            return
    raise refusal
