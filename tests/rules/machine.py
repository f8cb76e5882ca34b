"""A state machine that plays any game at random. A game's tests may add invariants of their own."""

import contextlib
from random import Random

import msgspec

from rules.dice import SeededChance
from rules.engine import icons
from rules.engine.actions import declare, timing_for, unavailable
from rules.engine.changes import apply, diff, inverse, plain
from rules.engine.commands import EndTurn, OpenSample
from rules.engine.errors import OutOfStep, Refused
from rules.engine.pauses import Pause
from rules.engine.runner import Answer, forecast
from rules.engine.sandbox import Sandbox
from rules.engine.state import MENTION, Side
from tests.playing import invariant, play, rule
from tests.rules.random_play import any_request

USUAL_NAME = "Brannoch Kettle"
TWO_LINES = 85
"""The characters that two lines of a prompt hold on a screen 390 pixels wide."""


class RandomPlay:
    def __init__(self, game):
        self.game = game

    def begin(self, seed):
        self.sandbox = Sandbox(self.game, SeededChance(seed))
        self.sandbox.do(
            OpenSample(sample=Random(seed).choice(self.game.samples).id), attended=False
        )

    def attempt(self, request):
        """A refusal changes nothing, and the changes of anything else can be taken back exactly."""
        sandbox = self.sandbox
        state, before = sandbox.state, plain(sandbox.state)
        try:
            sandbox.do(request)
        except OutOfStep:
            raise
        except Refused:
            assert plain(sandbox.state) == before
            return
        assert plain(state) == before
        data = plain(sandbox.state)
        assert apply(data, inverse(list(diff(state, sandbox.state)))) == []
        assert data == before
        sandbox.pauses = msgspec.json.decode(msgspec.json.encode(sandbox.pauses), type=list[Pause])

    @rule
    def play_a_little(self, seed):
        random = Random(f"{seed}/{len(self.sandbox.events)}")
        for _ in range(5):
            self.attempt(any_request(self.sandbox.situation, self.sandbox.prompts, random))

    @invariant
    def only_those_on_the_scene_with_a_side_are_in_the_fight(self):
        state = self.sandbox.state
        for member in state.fight.members if state.fight else ():
            assert state.characters[member].side is not Side.NPC

    @invariant
    def nobody_is_in_the_fight_twice_and_the_reserves_are_foes(self):
        if fight := self.sandbox.state.fight:
            listed = [*fight.members, *fight.reserves]
            assert len(listed) == len(set(listed))
            assert all(self.sandbox.state.characters[key].is_foe for key in fight.reserves)

    @invariant
    def the_gm_can_always_move_on(self):
        trial = Sandbox(self.game, SeededChance(0), self.sandbox.state)
        trial.pauses, trial.salts = self.sandbox.pauses, (f"trial{n}" for n in range(999))
        for _ in range(300):
            if not trial.prompts:
                break
            trial.do(Answer(prompt=trial.prompts[0].id))
        assert not trial.prompts
        if trial.situation.in_fight:
            trial.do(EndTurn(), attended=False)

    @invariant
    def the_state_can_be_stored_and_shown(self):
        table = self.sandbox.situation
        game = table.game
        msgspec.json.decode(msgspec.json.encode(table.state), type=game.state_type)
        game.panels(table)
        game.controls(table)
        for character in table.present:
            assert game.pools(table, character)
            assert {each.icon for each in game.badges(table, character)} <= icons.KEYS
        for actor in game.acting(table)[:1] if table.in_fight else table.present[:1]:
            game.turn_note(table, actor)
            for action in table.actions.values():
                action.price(table, actor)
                if action.listed(table, actor) and not unavailable(table, actor, action):
                    with contextlib.suppress(Refused):
                        act = declare(table, actor, action, {}, timing_for(table, actor, action))
                        list(action.forecast(table, act))

    @invariant
    def a_waiting_answer_can_be_forecast(self):
        sandbox = self.sandbox
        for prompt in sandbox.prompts:
            if prompt.has_forecast:
                with contextlib.suppress(Refused):
                    forecast(self.game, sandbox.state, sandbox.pauses, Answer(prompt=prompt.id))

    @invariant
    def a_prompt_takes_two_lines_on_a_phone(self):
        for prompt in self.sandbox.prompts:
            text = MENTION.sub(USUAL_NAME, prompt.question.text)
            assert len(self.sandbox.state.say(text, to_gm=True)) <= TWO_LINES, text

    def finish(self):
        pass

    @classmethod
    def check(cls, game, games=5):
        play(cls(game), games=games, steps=25)
