"""A state machine on the real write path: two scenes, three seats, and the real Undo and Redo."""

from random import Random

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.changes import diff
from rules.engine.errors import OutOfStep, Refused
from rules.games import GAMES
from tests.playing import invariant, play, rule
from tests.rules.random_play import RULE_SETS, any_request, edit, nearby
from tests.vtt.play.watcher import Watcher
from vtt.play import cache, draft
from vtt.play.commands.scenes import PutOnAir, Send
from vtt.play.models import OFF_SCENE


def stroke(random):
    return tuple((random.randint(0, 12), random.randint(0, 12)) for _ in range(2))


class TwoScenes:
    def __init__(self, sit, game, sample):
        self.sit, self.game, self.sample = sit, GAMES[game], sample

    def begin(self, seed):
        draft.chance = SeededChance(seed)
        self.sitting = sitting = self.sit(self.game.id, self.sample)
        self.turns = 0
        self.scenes = [sitting.scene, sitting.add_scene()]
        self.start = sitting.state
        cellar, creature = self.scenes[1], sitting.now.game.bestiary[0].name
        sitting.send_to(cellar, sitting.party[1])
        sitting.do(c.AddCreatures(creature=creature), scene=cellar)
        sitting.do(c.StartFight(), scene=cellar)
        self.watcher = Watcher(sitting, cellar)

    def random(self, seed):
        self.turns += 1
        return Random(f"{seed}/{self.turns}")

    def refused(self, call, *arguments, **options):
        """A refusal must change nothing."""
        before = self.sitting.state
        try:
            call(*arguments, **options)
        except OutOfStep:
            raise
        except Refused:
            assert list(diff(before, self.sitting.state)) == []
            return True
        return False

    def attempt(self, command, seat, scene, random):
        """Now and then take a new step back at once, and then redo it: both must be exact."""
        sitting, before = self.sitting, self.sitting.state
        # A waiting action may go on once someone has left, and Undo must then begin with that.
        concerned = self.scenes if isinstance(command, Send) else [scene]
        held = any(each.holds_play for key in concerned for each in sitting.now.scenes[key].pauses)
        top = sitting.undo_buttons(scene=scene).undo
        if self.refused(sitting.do, command, seat, scene=scene) or held or random.random() < 0.5:
            return
        after, prompts = sitting.state, sitting.prompts(scene)
        if sitting.undo_buttons(scene=scene).undo == top:
            return
        own = seat is not sitting.gm and sitting.undo_buttons(seat, scene).undo
        by = seat if own and random.random() < 0.7 else sitting.gm
        sitting.undo(by, scene, force=True)
        assert list(diff(before, sitting.state)) == []
        sitting.redo(by, scene)
        assert list(diff(after, sitting.state)) == []
        assert sitting.prompts(scene) == prompts

    @rule
    def the_gm_plays(self, seed):
        random, sitting = self.random(seed), self.sitting
        for scene in random.choices(self.scenes, k=4):
            request = any_request(sitting.situation(scene), sitting.prompts(scene), random)
            self.attempt(request, sitting.gm, scene, random)

    @rule
    def the_gm_builds(self, seed):
        random = self.random(seed)
        command = random.choice(
            [
                c.DrawWall(points=stroke(random)),
                c.EraseWalls(points=stroke(random)),
                c.PaintFog(reveal=random.random() < 0.7, brush="stroke", points=stroke(random)),
                PutOnAir(key=random.choice(self.scenes)),
            ]
        )
        self.attempt(command, self.sitting.gm, random.choice(self.scenes), random)

    @rule
    def two_players_edit(self, seed):
        random, sitting = self.random(seed), self.sitting
        for seat in (sitting.ada, sitting.ben):
            now = sitting.now
            members = [now.index.party[key] for key in now.characters_of(seat.id)]
            for member in (each for each in members if each.scene != OFF_SCENE):
                scene = now.situation(member.scene)
                own = scene.character(member.key)
                command = random.choice(
                    [
                        edit(scene, own, random),
                        edit(scene, own, random),
                        c.Drag(character=own.id, path=(nearby(scene, own, random),)),
                        c.Sketch(points=stroke(random)),
                    ]
                )
                self.attempt(command, seat, member.scene, random)

    @rule
    def someone_is_sent(self, seed):
        random, now = self.random(seed), self.sitting.now
        everyone = [key for scene in now.scenes.values() for key in scene.characters]
        if everyone:
            to = random.choice([*self.scenes * 3, OFF_SCENE])
            command = Send(characters=(random.choice(everyone),), to=to)
            self.attempt(command, self.sitting.gm, to or self.scenes[0], random)

    @rule
    def anyone_presses_undo_and_redo(self, seed):
        random, sitting = self.random(seed), self.sitting
        seat, scene = random.choice(sitting.seats), random.choice(self.scenes)
        scene = sitting.now.scene_for(seat, scene)
        for _ in range(random.randint(1, 4)):
            buttons = sitting.undo_buttons(seat, scene)
            if buttons.redo and random.random() < 0.4:
                self.refused(sitting.redo, seat, scene)
            elif buttons.undo:
                self.refused(sitting.undo, seat, scene)

    @invariant
    def every_screen_is_true_and_so_is_what_the_process_keeps(self):
        warm = self.sitting.now
        cache.clear()
        cold = self.sitting.now
        assert (warm.index, warm.scenes) == (cold.index, cold.scenes)
        self.watcher.check()

    def finish(self):
        """Taking back every step, newest first, leads to where it all began."""
        sitting = self.sitting
        while tops := {
            step.ended_at: scene
            for scene in self.scenes
            if (step := sitting.now.scenes[scene].undo.to_undo(None))
        }:
            newest_first = (tops[tick] for tick in sorted(tops, reverse=True))
            assert any(
                not self.refused(sitting.undo, scene=scene, force=True) for scene in newest_first
            )
        assert list(diff(self.start, sitting.state)) == []
        assert not sitting.now.waiting


@pytest.mark.soak
@pytest.mark.slow
@pytest.mark.parametrize(("game", "sample"), RULE_SETS)
def test_random_play_on_two_scenes(sit, game, sample):
    play(TwoScenes(sit, game, sample), games=1, steps=20)
