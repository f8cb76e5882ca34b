"""Drives one command's procedure on a copy of the state, feeding it what is on its tape."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic

import msgspec
from msgspec.structs import replace

from rules.engine import changes, cues, reactions
from rules.engine.commands import Command
from rules.engine.display import Fact
from rules.engine.errors import OutOfStep, Refused
from rules.engine.game import Game
from rules.engine.inputs import Entries, Option
from rules.engine.layers import Layers
from rules.engine.pauses import Pause
from rules.engine.play import Play
from rules.engine.prompts import CheckedQuestion, Prompt, Question, Reply, Steps
from rules.engine.rows import with_ids
from rules.engine.state import H, S, Standing, State, W
from rules.engine.tape import Answered, Patched, Tape


class Driver(Generic[S, W, H]):
    def __init__(self, game: Game[S, W, H], state: State[S, W, H], tape: Tape) -> None:
        self.game = game
        self.tape = tape
        self.original = state
        self.start = _encoded(state)
        self.play = Play(game, self._decoded(self.start, state), tape)
        self.resuming: tuple[Pause, State[S, W, H], Answered | None] | None = None
        self.waiting: dict[str, Question] = {}
        """The questions that the procedure has stopped at, by the ids of their prompts."""
        self.frozen: tuple[cues.Frozen, ...] = ()
        self._touched: set[str] = set()
        """The ids of the characters who differed from the original when it last stopped."""

    def resume(self, pause: Pause, now: State[S, W, H], answer: Answered | None) -> None:
        """Have the replay meet the scene as it is now, and the answer, at the end of the tape."""
        self.resuming = pause, now, answer

    def play_out(self, command: Command, *, attended: bool) -> tuple[Prompt, ...]:
        """Run the command, and return the prompts that it stops at."""
        try:
            prompts = self._drive(self._steps(command), attended=attended)
        except OutOfStep:
            raise
        except Refused as refusal:
            if self.resuming:
                raise OutOfStep from None
            refusal.args = (self.play.state.say(str(refusal), to_gm=False),)
            raise
        if self.resuming:
            raise OutOfStep
        if not prompts:
            self.play.forget_the_gone()
            self._give_ids()
        return prompts

    def forecast(self, prompt_id: str, entries: Entries) -> list[Fact]:
        """What these entries would come to, as the answer to a prompt that it has stopped at."""
        question = self.waiting.get(prompt_id)
        if not isinstance(question, CheckedQuestion):
            return []
        option = next(each for each in question.options if not each.declines)
        return list(question.forecast(self._read(question, option, entries)))

    def _steps(self, command: Command) -> Steps[None]:
        """The command, and then whatever follows from who can be seen after it."""
        play = self.play
        yield from command.perform(play)
        play.settle()
        play.meet(play.present)
        if command.holds_play:
            yield from reactions.answer_happenings(play)
            yield from play.call_up_reserves()

    def result(self, before: State[S, W, H]) -> State[S, W, H]:
        """The state as it will read back from storage, sharing its unchanged characters."""
        state = self._without_the_gone()
        # Comparing a crowd is dear, and `_give_ids` has just compared it with the original.
        suspects = self._touched if before is self.original else state.characters
        changed = {
            key: each
            for key, each in state.characters.items()
            if key in suspects and before.characters.get(key) != each
        }
        try:
            after = self._decoded(_encoded(replace(state, characters=changed)), state)
        except msgspec.ValidationError as error:
            raise Refused(f"That would leave a value out of its bounds: {error}.") from None
        kept = {key: c for key, c in before.characters.items() if key in state.characters}
        after.characters = kept | after.characters
        return after

    def digest(self) -> str:
        return changes.digest(_without_layers(self._without_the_gone()))

    def _decoded(self, text: str, with_layers_of: State[S, W, H]) -> State[S, W, H]:
        state: State[S, W, H] = msgspec.json.decode(text, type=self.game.state_type)
        state.scene.layers = with_layers_of.scene.layers
        return state

    def _without_the_gone(self) -> State[S, W, H]:
        return replace(self.play.state, characters={c.id: c for c in self.play.present})

    def _give_ids(self) -> None:
        state, earlier = self.play.state, self.original
        self._touched = set()
        for key, character in state.characters.items():
            if (was := earlier.characters.get(key)) != character:
                self._touched.add(key)
                if not character.same_but_for_place(was):
                    with_ids(character, self.tape.new_id)
        for name in ("local", "world", "house"):
            if (part := getattr(state, name)) != getattr(earlier, name):
                setattr(state, name, with_ids(part, self.tape.new_id))

    def _drive(self, steps: Steps[None], *, attended: bool) -> tuple[Prompt, ...]:
        try:
            questions = next(steps)
            while True:
                self.play.meet(self.play.present)
                asked = {self.tape.new_id(_shape(each)): each for each in questions}
                replies = self._collect(asked, attended=attended)
                self.waiting = {key: each for key, each in asked.items() if key not in replies}
                if self.waiting:
                    prompts = tuple(self._prompt(key, each) for key, each in self.waiting.items())
                    self.frozen = tuple(cues.frozen(self.play, prompts))
                    return prompts
                questions = steps.send([replies[key] for key in asked])
        except StopIteration:
            return ()

    def _prompt(self, prompt_id: str, question: Question) -> Prompt:
        owner = self.play.find(question.to) if question.about_readied else None
        secret = bool(self.play.in_secret or (owner and owner.readied and owner.readied.secret))
        return Prompt.of(prompt_id, question, secret=secret)

    def _collect(self, asked: Mapping[str, Question], *, attended: bool) -> dict[str, Reply]:
        replies: dict[str, Reply] = {}
        while True:
            waiting = {}
            for key, question in asked.items():
                if key in replies:
                    continue
                if reply := self._unprompted(question, attended=attended):
                    replies[key] = reply
                else:
                    waiting[key] = question
            if not waiting:
                return replies
            self._give_ids()
            if self.resuming and self.tape.at_end:
                self._catch_up(*self.resuming)
            if self.tape.at_end:
                return replies
            if answer := self._next_answer(waiting):
                replies[answer.prompt] = self._answered(waiting[answer.prompt], answer)

    def _next_answer(self, waiting: Collection[str]) -> Answered | None:
        """Take a patch, an answer or both off the tape.

        They come off together, so that no standing answer in the patch displaces a person's own.
        """
        patch = self.tape.upcoming
        if isinstance(patch, Patched):
            self.tape.advance()
            self._patch(patch.changes)
        answer = self.tape.upcoming
        if isinstance(answer, Answered) and answer.prompt in waiting:
            self.tape.advance()
            return answer
        if not isinstance(patch, Patched):
            raise OutOfStep
        return None

    def _catch_up(self, pause: Pause, now: State[S, W, H], answer: Answered | None) -> None:
        """Check that the replay came to where it paused, and put what is new on the tape."""
        if self.digest() != pause.digest:
            raise OutOfStep
        self.resuming = None
        self.play.forget_what_was_told()
        if made := tuple(changes.diff(self._without_the_gone(), now)):
            self.tape.entries.append(Patched(made))
        if answer:
            self.tape.entries.append(answer)

    def _patch(self, made: Sequence[changes.Change]) -> None:
        """Change the state under the procedure, which keeps hold of anyone who has left."""
        state = self.play.state
        data = changes.plain(self._without_the_gone())
        changes.apply(data, made)
        try:
            patched = msgspec.convert(data, self.game.state_type, str_keys=True)
        except msgspec.ValidationError:
            raise OutOfStep from None
        for key, character in state.characters.items():
            character.gone = key not in patched.characters
        patched.characters = state.characters | patched.characters
        changes.overwrite(state, patched)

    def _standing(self, question: Question) -> dict[str, Standing]:
        return (self.play.find(question.to) or self.play.state).standing

    def _unprompted(self, question: Question, *, attended: bool) -> Reply | None:
        """The reply to a question that needs nobody."""
        if not attended or question.has_lapsed(self.play.state):
            return self._default(question, {})
        standing = None if question.again else self._standing(question).get(question.topic)
        if standing and (option := question.offers(standing.choice)):
            try:
                return self._checked(question, option, {})
            except Refused:
                return None  # It needs something typed in, so it is asked after all.
        return None

    def _answered(self, question: Question, answer: Answered) -> Reply:
        option = question.fallback if answer.choice is None else question.offers(answer.choice)
        if option is None:
            raise Refused("That answer is not on offer.")
        if answer.always and question.topic and not option.goes_back:
            standing = Standing(option.value, option.label, question.topic_label)
            self._standing(question)[str(question.topic)] = standing
        if answer.choice is None:
            return self._default(question, answer.entries)
        return self._checked(question, option, answer.entries)

    def _default(self, question: Question, given: Entries) -> Reply:
        """A skipped prompt must close, even if its default has become impossible meanwhile."""
        try:
            return self._checked(question, question.fallback, given)
        except Refused:
            return self._read(question, question.way_out or question.fallback, {})

    def _checked(self, question: Question, option: Option, given: Entries) -> Reply:
        reply = self._read(question, option, given)
        if isinstance(question, CheckedQuestion) and not option.declines:
            list(question.forecast(reply))
        return reply

    def _read(self, question: Question, option: Option, given: Entries) -> Reply:
        inputs = () if option.declines else question.inputs
        entries = {field.name: given.get(field.name, field.prefilled) for field in inputs}
        asked = self.play.state.characters.get(question.to or "")
        return Reply(option.value, self.play.read(inputs, entries, asked), entries)


def _without_layers(state: State[S, W, H]) -> State[S, W, H]:
    return replace(state, scene=replace(state.scene, layers=Layers()))


def _encoded(state: State[S, W, H]) -> str:
    return msgspec.json.encode(_without_layers(state)).decode()


def _shape(question: Question) -> str:
    """Part of a prompt's id, so that an old answer cannot fit a different question."""
    parts = [option.value for option in question.options] + [each.name for each in question.inputs]
    return "/".join([question.to or "", *parts])
