"""Runs a request on one scene, to its end or to a pause. Any process can take a pause up again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

import msgspec
from msgspec import Struct

from rules.dice import Chance, DiceError, ScriptedChance
from rules.engine import folding, pauses
from rules.engine.commands import AskRoll, Command, SumUp
from rules.engine.cues import Cue
from rules.engine.display import Fact
from rules.engine.driver import Driver
from rules.engine.errors import OutOfStep, Refused
from rules.engine.events import Deed, Event, Tone
from rules.engine.game import Game
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import Entries
from rules.engine.pauses import Pause
from rules.engine.state import AnyState, Character, H, S, State, W
from rules.engine.tape import Answered, Drawn, Tape
from rules.engine.vision import Eye

MAX_PAUSES = 60
"""On one scene. Only one holds up play, and the others are rolls that people owe."""


class Answer(Struct, frozen=True, kw_only=True):
    prompt: str
    choice: str | None = None
    """Without one, the prompt is skipped: it takes its default."""
    entries: Entries = {}
    always: bool = False

    def open_to(self, characters: Collection[str], waiting: Sequence[Pause]) -> bool:
        prompts = (prompt for pause in waiting for prompt in pause.prompts)
        return all(p.question.to in characters for p in prompts if p.id == self.prompt)


class Abandon(Struct, frozen=True, kw_only=True):
    """Drop the rest of a paused action, and keep what has happened so far."""

    prompt: str | None = None
    """One of the action's prompts. Without one, it is the action that holds up the scene."""


class Continue(Struct, frozen=True, kw_only=True):
    """Go on with an action whose prompt has lapsed, or drop the roll of someone who has left."""

    pause: str


Request = Command | Answer | Abandon | Continue


@dataclass(frozen=True, kw_only=True)
class Outcome(Generic[S, W, H]):
    state: State[S, W, H]
    """It shares with the earlier state each character who did not change."""
    pauses: Sequence[Pause]
    """All that are open on the scene now."""
    label: str = ""
    """What was done, in a few words for the GM."""
    events: Sequence[Event] = ()
    deeds: Sequence[Deed] = ()
    cues: Sequence[Cue] = ()
    passed: Sequence[Eye] = ()
    departed: Sequence[Character[S]] = ()
    elapsed: Sequence[str] = ()
    passes_time: bool = False
    rolled: bool = False
    sprang: bool = False
    """Whether a trap was set off."""
    result: RollResult | None = None


AnyOutcome = Outcome[Any, Any, Any]


def run(
    game: Game[S, W, H],
    state: State[S, W, H],
    waiting: Sequence[Pause],
    request: Request,
    *,
    chance: Chance,
    salt: str,
    attended: bool = True,
) -> Outcome[S, W, H]:
    """What follows from a request. The state that is passed in is left as it was.

    `salt` must be new each time; ids are made from it. Unattended, prompts take their defaults.
    """
    if isinstance(request, Command):
        attended = _check_turn(request, state, waiting) and attended
        driver = Driver(game, state, Tape(salt, chance))
        return _outcome(driver, request, state, waiting, attended=attended)

    pause = pause_for(request, waiting)
    outcome = _go_on(game, state, waiting, pause, request, chance)
    if not (pause.group and pause.roller) or any(each.id == pause.id for each in outcome.pauses):
        return outcome
    if any(each.is_of(pause.group) for each in outcome.pauses):
        noted = pauses.after_roll(outcome.pauses, pause.group, pause.roller, outcome.result)
        return replace(outcome, pauses=noted)
    summing = SumUp(group=pause.group.with_result(pause.roller, outcome.result))
    summed = run(game, outcome.state, outcome.pauses, summing, chance=chance, salt=salt)
    return replace(outcome, state=summed.state, events=[*outcome.events, *summed.events])


def _go_on(
    game: Game[S, W, H],
    state: State[S, W, H],
    waiting: Sequence[Pause],
    pause: Pause,
    request: Answer | Abandon | Continue,
    chance: Chance,
) -> Outcome[S, W, H]:
    others = [each for each in waiting if each is not pause]
    if pause.roller and pause.roller not in state.characters:
        return Outcome(state=state, pauses=others)
    if isinstance(request, Abandon) or not pause.command:
        text = "The GM moves on." if pause.holds_play else "The GM withdraws a roll that was owed."
        moved_on = Event(text=text, tone=Tone.MINOR, secret=not pause.holds_play)
        return Outcome(state=state, pauses=others, label=moved_on.text, events=[moved_on])
    answer = Answered(**msgspec.structs.asdict(request)) if isinstance(request, Answer) else None
    driver, command = _replay(game, state, pause, answer, chance)
    return _outcome(driver, command, state, others, attended=True, resumed=pause)


def forecast(
    game: Game[S, W, H], state: State[S, W, H], waiting: Sequence[Pause], answer: Answer
) -> list[Fact]:
    """What an answer would come to, or its refusal. Nothing is answered, and no die is rolled."""
    driver, command = _replay(game, state, pause_for(answer, waiting), None, ScriptedChance(()))
    try:
        driver.play_out(command, attended=True)
    except DiceError:
        return []  # A new standing answer has settled the prompt, and the action would roll on.
    return driver.forecast(answer.prompt, answer.entries)


def still_replays(game: Game[S, W, H], state: State[S, W, H], pause: Pause) -> bool:
    """Whether a paused action could go on under these rules. No die is rolled."""
    try:
        driver, command = _replay(game, state, pause, None, ScriptedChance(()))
        driver.play_out(command, attended=True)
    except (DiceError, Refused) as stop:
        return not isinstance(stop, OutOfStep)
    return True


def _replay(
    game: Game[S, W, H], now: State[S, W, H], pause: Pause, answer: Answered | None, chance: Chance
) -> tuple[Driver[S, W, H], Command]:
    try:
        start, command = pause.starting_state(game, now), Command.from_json(pause.command)
    except (msgspec.ValidationError, KeyError):
        raise OutOfStep from None
    driver = Driver(game, start, Tape(pause.id, chance, pause.tape))
    driver.resume(pause, now, answer)
    return driver, command


def pause_for(request: Answer | Abandon | Continue, waiting: Sequence[Pause]) -> Pause:
    """The paused action that a request concerns."""
    for pause in waiting:
        if isinstance(request, Continue):
            if pause.id == request.pause:
                return pause
        elif pause.asks(request.prompt) if request.prompt is not None else pause.holds_play:
            return pause
    is_answer = isinstance(request, Answer)
    raise Refused("That prompt has already been answered." if is_answer else "Nothing is waiting.")


def lapsed(state: AnyState, waiting: Sequence[Pause]) -> list[Continue]:
    """A request for each action that waits for an answer which nobody can give any more."""
    return [Continue(pause=pause.id) for pause in waiting if pause.has_lapsed(state)]


def _check_turn(command: Command, state: AnyState, waiting: Sequence[Pause]) -> bool:
    """Refuse a command that must wait for the scene's action, and say if it may ask questions."""
    if not command.holds_play:
        if len(waiting) >= MAX_PAUSES:
            raise Refused(f"{MAX_PAUSES} rolls are waiting on this scene. Settle some first.")
        return True
    held = pauses.holding(waiting)
    if held and not command.joins_a_pause(state):
        if command.subject and any(p.question.to == command.subject for p in held.prompts):
            raise Refused("Answer the open prompt first.")
        raise Refused(f"The scene is waiting for {' and '.join(held.awaited(state))}.")
    return held is None


def _outcome(
    driver: Driver[S, W, H],
    command: Command,
    before: State[S, W, H],
    others: Sequence[Pause],
    *,
    attended: bool,
    resumed: Pause | None = None,
) -> Outcome[S, W, H]:
    prompts = driver.play_out(command, attended=attended)
    play, after = driver.play, driver.result(before)
    still_open = pauses.after_map_edit(others, before, after)
    if prompts:
        group = command.group if isinstance(command, AskRoll) else None
        still_open.append(
            Pause(
                id=driver.tape.salt,
                holds_play=command.holds_play,
                roller=None if command.holds_play else command.subject,
                group=resumed.group if resumed else group,
                passes_time=play.passes_time,
                start=resumed.start if resumed else driver.start,
                map_edits=(resumed.map_edits if resumed else ()) + pauses.map_edits(before, after),
                command=command.to_json(),
                tape=tuple(driver.tape.entries),
                digest=driver.digest(),
                prompts=prompts,
                frozen=driver.frozen,
            )
        )
    events = folding.fold(play.state, play.events)
    told = [play.label, *(each.text for each in events), *(p.question.text for p in prompts)]
    return Outcome(
        state=after,
        pauses=still_open,
        label=play.state.say(next(filter(None, told), ""), to_gm=True),
        events=events,
        deeds=play.deeds,
        cues=play.cues,
        passed=play.passed,
        departed=play.departed,
        elapsed=play.elapsed,
        passes_time=play.passes_time,
        result=play.result,
        sprang=bool(play.trips.made),
        rolled=any(isinstance(entry, Drawn) for entry in driver.tape.entries),
    )
