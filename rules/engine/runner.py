"""Runs a command to its end or to a pause, and takes it up again in any process.

A pause is stored as the state that the command began from, the command, and a tape. Going on
replays the tape on that state, so no generator is ever kept and no die is ever rolled twice.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic

import msgspec
from msgspec import Struct

from rules.dice import Chance
from rules.engine.changes import plain
from rules.engine.commands import Command
from rules.engine.commands.running import sweep
from rules.engine.errors import OutOfStep, Refused
from rules.engine.events import Deed, Event, Tone
from rules.engine.game import Game
from rules.engine.grids import Footprint
from rules.engine.inputs import Entries, Option
from rules.engine.play import Play
from rules.engine.prompts import Prompt, Question, Reply, Steps
from rules.engine.state import AnyState, H, S, Standing, State, W
from rules.engine.tape import Answered, Edited, Tape, TapeEntry

MAX_EDITS = 500
"""While one action waits. Each is replayed with it, so after these the prompt must come first."""


class Pause(Struct, frozen=True, kw_only=True):
    salt: str
    start: str
    """The state, as JSON text so that no database reorders it."""
    command: str
    tape: tuple[TapeEntry, ...]
    prompts: tuple[Prompt, ...]


class Answer(Struct, frozen=True, kw_only=True):
    prompt: str
    choice: str | None = None
    """Without one, the prompt is skipped: it takes its default."""
    entries: Entries = {}
    always: bool = False

    def open_to(self, characters: Collection[str], pause: Pause | None) -> bool:
        prompts = pause.prompts if pause else ()
        return all(p.question.to in characters for p in prompts if p.id == self.prompt)


class Abandon(Struct, frozen=True):
    """Drop the rest of the paused action, and keep what has happened so far."""


Request = Command | Answer | Abandon


@dataclass(frozen=True)
class Outcome(Generic[S, W, H]):
    state: State[S, W, H]
    pause: Pause | None
    events: Sequence[Event]
    deeds: Sequence[Deed]
    passed: Sequence[Footprint]


AnyOutcome = Outcome[Any, Any, Any]


def run(
    game: Game[S, W, H],
    state: State[S, W, H],
    pause: Pause | None,
    request: Request,
    *,
    chance: Chance,
    salt: str,
    attended: bool = True,
) -> Outcome[S, W, H]:
    """What follows from a request. The state that is passed in is left as it was.

    `salt` must be new each time; ids are made from it. Unattended, prompts take their defaults.
    """
    if isinstance(request, Abandon):
        if pause is None:
            raise Refused("Nothing is waiting.")
        return _Run(game, _dump(state), Tape(salt, chance)).play_out(_Abandoned(), attended=False)
    if pause is None:
        if isinstance(request, Answer):
            raise Refused("That prompt has already been answered.")
        return _Run(game, _dump(state), Tape(salt, chance)).play_out(request, attended=attended)

    tape = Tape(pause.salt, chance, [*pause.tape, _entry(request, state, pause)])
    try:
        resumed = _Run(game, pause.start, tape, left_off=(len(pause.tape), state))
        command = Command.from_json(pause.command)
    except (msgspec.ValidationError, KeyError):
        raise OutOfStep from None
    return resumed.play_out(command, attended=True)


def awaited(state: AnyState, pause: Pause) -> list[str]:
    """Who holds play up, as anyone may know it. The GM stands for every foe."""
    asked = (state.characters.get(prompt.question.to or "") for prompt in pause.prompts)
    return list(dict.fromkeys(c.name if c and c.in_party else "the GM" for c in asked))


def _entry(request: Command | Answer, state: AnyState, pause: Pause) -> TapeEntry:
    if isinstance(request, Answer):
        if not any(prompt.id == request.prompt for prompt in pause.prompts):
            raise Refused("That prompt has already been answered.")
        return Answered(request.prompt, request.choice, request.entries, request.always)
    edits = sum(isinstance(entry, Edited) for entry in pause.tape)
    if not request.joins_a_pause(state) or edits >= MAX_EDITS:
        raise Refused(f"The table is waiting for {' and '.join(awaited(state, pause))}.")
    return Edited(request.to_json())


def _dump(state: AnyState) -> str:
    return msgspec.json.encode(state).decode()


class _Abandoned(Command, frozen=True):
    def perform(self, play: Play[Any, Any, Any]) -> Steps[None]:
        play.tell("The GM moves on.", tone=Tone.MINOR)
        yield from ()


class _Run(Generic[S, W, H]):
    def __init__(
        self,
        game: Game[S, W, H],
        start: str,
        tape: Tape,
        left_off: tuple[int, State[S, W, H]] | None = None,
    ) -> None:
        self.start = start
        self.tape = tape
        self.play = Play(game, msgspec.json.decode(start, type=game.state_type), tape)
        self.left_off = left_off
        """Where on the tape the last run paused, and the state it saved. None once past it."""

    def play_out(self, command: Command, *, attended: bool) -> Outcome[S, W, H]:
        try:
            prompts = self._drive(self._whole(command), attended=attended)
        except OutOfStep:
            raise
        except Refused as refusal:
            if self.left_off:
                raise OutOfStep from None
            raise Refused(self.play.state.say(str(refusal), to_gm=False)) from None
        if self.left_off:
            raise OutOfStep
        pause = Pause(
            salt=self.tape.salt,
            start=self.start,
            command=command.to_json(),
            tape=tuple(self.tape.entries),
            prompts=prompts,
        )
        play = self.play
        return Outcome(play.state, pause if prompts else None, play.events, play.deeds, play.passed)

    def _whole(self, command: Command) -> Steps[None]:
        yield from command.perform(self.play)
        while any(character.gone for character in self.play.state.characters.values()):
            yield from sweep(self.play)

    def _drive(self, steps: Steps[None], *, attended: bool) -> tuple[Prompt, ...]:
        """Run a procedure, and return the prompts that it stops at."""
        try:
            questions = next(steps)
            while True:
                prompts = [Prompt(self.tape.new_id(_shape(each)), each) for each in questions]
                replies = self._collect(prompts, attended=attended)
                if waiting := tuple(prompt for prompt in prompts if prompt.id not in replies):
                    return waiting
                questions = steps.send([replies[prompt.id] for prompt in prompts])
        except StopIteration:
            return ()

    def _collect(self, prompts: Sequence[Prompt], *, attended: bool) -> dict[str, Reply]:
        replies: dict[str, Reply] = {}
        while True:
            waiting = {}
            for prompt in prompts:
                if prompt.id in replies:
                    continue
                if reply := self._unprompted(prompt.question, attended=attended):
                    replies[prompt.id] = reply
                else:
                    waiting[prompt.id] = prompt.question
            if not waiting:
                return replies
            self._catch_up()
            match self.tape.advance():
                case None:
                    return replies
                case Answered() as answer if answer.prompt in waiting:
                    replies[answer.prompt] = self._answered(waiting[answer.prompt], answer)
                case Edited(command):
                    self._interleave(Command.from_json(command))
                case _:
                    raise OutOfStep

    def _catch_up(self) -> None:
        """On reaching the last pause, check that it is as it was saved, and drop what was told."""
        if self.left_off and self.left_off[0] == self.tape.position:
            if plain(self.left_off[1]) != plain(self.play.state):
                raise OutOfStep
            self.left_off = None
            self.play.events.clear()
            self.play.deeds.clear()
            self.play.passed.clear()

    def _interleave(self, command: Command) -> None:
        play = self.play
        around = play.acts, play.in_secret
        play.acts, play.in_secret = [], None
        try:
            self._drive(command.perform(play), attended=False)
        finally:
            play.acts, play.in_secret = around

    def _standing(self, question: Question) -> dict[str, Standing]:
        return (self.play.find(question.to) or self.play.state).standing

    def _unprompted(self, question: Question, *, attended: bool) -> Reply | None:
        """The reply to a question that needs nobody."""
        if not attended or (question.to and not self.play.find(question.to)):
            return self._read(question, question.fallback, {})
        standing = self._standing(question).get(question.topic)
        if standing and (option := question.offers(standing.choice)):
            try:
                return self._read(question, option, {})
            except Refused:
                return None  # It needs something typed in, so it is asked after all.
        return None

    def _answered(self, question: Question, answer: Answered) -> Reply:
        option = question.fallback if answer.choice is None else question.offers(answer.choice)
        if option is None:
            raise Refused("That answer is not on offer.")
        if answer.always and question.topic:
            self._standing(question)[question.topic] = Standing(option.value, option.label)
        return self._read(question, option, answer.entries)

    def _read(self, question: Question, option: Option, given: Entries) -> Reply:
        inputs = () if option.declines else question.inputs
        entries = {field.name: given.get(field.name, field.prefilled) for field in inputs}
        asked = self.play.state.characters.get(question.to or "")
        return Reply(option.value, self.play.read(inputs, entries, asked), entries)


def _shape(question: Question) -> str:
    """Part of a prompt's id, so that an old answer cannot fit a different question."""
    parts = [option.value for option in question.options] + [each.name for each in question.inputs]
    return "/".join([question.to or "", *parts])
