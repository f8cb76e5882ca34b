"""A change to a table in progress, held in memory. `writing.commit` makes it one commit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from secrets import token_hex
from uuid import UUID, uuid4

import msgspec
from django.forms import model_to_dict

from rules import dice
from rules.engine import pauses, runner
from rules.engine.changes import Plain, plain
from rules.engine.commands import CatchUp, Command, Remeasure
from rules.engine.crowds import only_those_needed
from rules.engine.cues import Cue
from rules.engine.errors import Refused
from rules.engine.events import Event
from rules.engine.game import AnyGame
from rules.engine.situation import AnySituation
from rules.engine.state import AnyCharacter, AnyState
from rules.engine.vision import Eye
from vtt.play import content, loading
from vtt.play.autoplay import Autoplay
from vtt.play.loaded import LoadedScene, LoadedTable, Shared
from vtt.play.log import Addressed
from vtt.play.models import OFF_SCENE, LogEntry, TableState
from vtt.play.seen import SoundSeen, Speech
from vtt.play.undo import document
from vtt.play.undo.stack import UndoStack
from vtt.play.undo.steps import NewStep

chance: dice.Chance = dice.SystemChance()


class Draft:
    def __init__(self, row: TableState) -> None:
        self.row = row
        self.row_as_locked = model_to_dict(row, exclude=["table"])
        self.revision = row.revision + 1
        self.before = self.now = self._at_step_start = loading.load_table(row)
        self.scene = self.now.party_scene
        """The scene on the sender's screen."""
        self.player: UUID | None = None
        """The sender's seat, unless a GM or the server itself is acting."""
        self.typing: UUID | None = None
        """Names the spell of typing that this command saves a part of."""
        self.steps: list[NewStep] = []
        self._step: NewStep | None = None
        self.lines: list[tuple[Addressed, NewStep | None]] = []
        self.revised: list[Addressed] = []
        self.cues: dict[str, list[Cue]] = {}
        self.passed: dict[str, list[Eye]] = {}
        self.new_characters: dict[str, Plain] = {}
        """Further columns for each character who is made, such as their seat."""
        self.changed: dict[str, set[UUID]] = {}
        """What has changed outside the rules state, with the players who may read each thing."""
        self.stale = False
        """Set this after writing seats, owners, timers or the table, which are then read again."""

    # Scenes

    def open(self, key: str) -> LoadedScene:
        """Load a scene, so that it can be read or changed."""
        if key not in self.now.scenes:
            scene = loading.load_scene(self.now, key)
            self.before = self.before.with_scene(key, scene)
            self._at_step_start = self._at_step_start.with_scene(key, scene)
            self.now = self.now.with_scene(key, scene)
        return self.now.scenes[key]

    def open_all(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.open(key)

    def situation(self, key: str | None = None) -> AnySituation:
        """The rules' view of a scene, or without a key of the sender's."""
        key = self.scene if key is None else key
        self.open(key)
        return self.now.situation(key)

    def scene_of(self, character: str) -> str:
        self.open(self.scene)
        key = loading.scene_of(self.now, character)
        if key is None:
            raise Refused("That character is no longer at the table.")
        return key

    def character(self, key: str) -> AnyCharacter:
        return self.open(self.scene_of(key)).characters[key]

    def remove_scene(self, key: str, label: str, *, shown_on: str) -> None:
        """Remove a scene, as a step on another one's undo stack."""
        self.open(shown_on)
        self._current_step(label).scenes.append(shown_on)
        self.now = self.now.with_scene(key, replace(self.open(key), removed=True))

    def set_autoplay(self, scene: str, autoplay: Autoplay) -> None:
        self.open(scene)  # Only a loaded scene is scheduled, and compared for updates.
        others = {key: each for key, each in self.now.autoplay.items() if key != scene}
        is_used = msgspec.structs.replace(autoplay, attended_round=0) != Autoplay()
        self.now = replace(self.now, autoplay=others | ({scene: autoplay} if is_used else {}))

    # The rules

    def run(
        self,
        request: runner.Request,
        scene: str | None = None,
        *,
        attended: bool = True,
        silent: bool = False,
    ) -> runner.AnyOutcome:
        """Put a request to the rules of the scene that it concerns, or of the one that is named."""
        key = self._scene_for(request) if scene is None else scene
        scale = self.now.game.scale
        outcome = self._run(key, request, attended=attended, silent=silent)
        if self.now.game.scale != scale:
            for each in dict.fromkeys([*self.now.index.scenes, OFF_SCENE]):
                self._run(each, Remeasure(was=scale), attended=False)
        for span in outcome.elapsed:
            for other in (each for each in self.now.index.party_scenes if each != key):
                self._run(other, CatchUp(span=span), attended=False)
        return outcome

    def add_characters(self, command: Command, scene: str, columns: Sequence[Plain]) -> None:
        """Run a command that makes a character for each set of columns. A player plays theirs."""
        earlier = self.open(scene).characters
        made = [key for key in self.run(command, scene).state.characters if key not in earlier]
        for key, own in zip(made, columns, strict=True):
            self.new_characters[key] = {"seat_id": self.player, **own}

    def settle(self) -> None:
        """Go on with each action whose prompt has lapsed, and finish the last step."""
        for key, scene in self.now.scenes.items():
            for request in runner.lapsed(self.now.state(key), scene.pauses):
                self.run(request, key)
        self._end_step()

    def _scene_for(self, request: runner.Request) -> str:
        if isinstance(request, Command):
            return self.scene_of(request.subject) if request.subject else self.scene
        prompt = getattr(request, "prompt", None)
        return next((each.scene for each in self.now.waiting if prompt in each.asked), self.scene)

    def _run(
        self, key: str, request: runner.Request, *, attended: bool, silent: bool = False
    ) -> runner.AnyOutcome:
        scene = self.open(key)
        state = self.now.state(key)
        if isinstance(request, Command):
            step = self._current_step("")
            step.nature = step.nature if step.label else request.nature(state)
        else:
            step = self._step_that_resumes(request, runner.pause_for(request, scene.pauses))
        given = only_those_needed(self.now.game, state, request)
        outcome = runner.run(
            self.now.game,
            given,
            scene.pauses,
            request,
            chance=chance,
            salt=token_hex(16),
            attended=attended and key != OFF_SCENE,
        )
        if isinstance(request, Command) and outcome.passes_time and attended:
            self._check_clock_is_free(key)
        after = outcome.state
        if given is not state:
            after.characters = state.characters | after.characters
        self._put(key, after, outcome.pauses)

        had, has = ({pause.id for pause in each} for each in (scene.pauses, outcome.pauses))
        step.pauses = (step.pauses - had) | (has - had) | (has & (step.pauses | step.resumed))
        step.rolled |= outcome.rolled or outcome.sprang
        step.label = step.label or outcome.label
        if key not in step.scenes:
            step.scenes.append(key)
        self.passed.setdefault(key, []).extend(outcome.passed)
        self.cues.setdefault(key, []).extend(() if silent else outcome.cues)

        for_table = isinstance(request, Command) and request.concerns_table
        present = {c.id for each in (state, after) for c in each.party} if outcome.events else ()
        for event in () if silent else outcome.events:
            witnesses = [c for c in present if key != OFF_SCENE or c in event.about]
            self._log(event, None if for_table else key, witnesses, step)
        return outcome

    def _check_clock_is_free(self, key: str) -> None:
        """Two steps of time at once would each follow the other, and one night fall twice."""
        for other in {each.scene for each in self.now.waiting} - {key}:
            if any(pause.passes_time for pause in self.open(other).pauses):
                name = self.now.index.scenes[other]
                raise Refused(f"Time is already passing on {name}. Finish that first.")

    def _put(self, key: str, state: AnyState, open_pauses: Collection[pauses.Pause]) -> None:
        scene = replace(
            self.now.scenes[key],
            board=state.scene,
            fight=state.fight,
            local=state.local,
            characters=state.characters,
            pauses=list(open_pauses),
        )
        self.now = replace(self.now.with_scene(key, scene), shared=Shared.of(state))

    # Undo steps

    def tick(self) -> int:
        self.row.undo_clock += 1
        return self.row.undo_clock

    def name_step(self, label: str) -> None:
        """Say what Undo will call this command, where the rules' own words would not do."""
        self._current_step(label)

    def continue_step(self, key: UUID, label: str) -> None:
        """Have what follows join a step that earlier commands may have begun."""
        if self._step is None or self._step.key != key:
            self._end_step()
            scenes = loading.scenes_of_step(key)
            self._step = NewStep(key=key, continues=True, label=label, scenes=scenes)

    def _current_step(self, label: str) -> NewStep:
        if self._step is None:
            self._step = NewStep(label=label, player=self.player)
        return self._step

    def _step_that_resumes(self, request: runner.Request, pause: pauses.Pause) -> NewStep:
        """An action goes on in the step that it began in. A roll that was owed is a new one.

        One that lapses belongs to the step that took its roller away.
        """
        key = next((each.step for each in self.now.waiting if each.key == pause.id), None)
        if self._step and pause.holds_play and pause.id in self._step.pauses:
            key = self._step.key
        lapses = isinstance(request, runner.Continue) and not pause.holds_play
        if not lapses and (self._step is None or self._step.key != key):
            self._end_step()
        if self._step is None and key and pause.holds_play:
            self.continue_step(key, "")
        step = self._current_step("")
        step.resumed.add(pause.id)
        return step

    def _end_step(self) -> None:
        if step := self._step:
            step.changes = document.between(self._at_step_start, self.now)
            step.scenes = [key for key in step.scenes if key != OFF_SCENE] or [self.scene]
            step.note_what_followed(self.now.characters_of(self.player))
            if step.did_something:
                self.open_all(step.scenes)
                if self.typing:
                    step.join_typing(self.typing)
                self.steps.append(step)
        self._step, self._at_step_start = None, self.now

    def forget_step(self) -> None:
        """Make what has been done so far something that cannot be undone."""
        self._step, self._at_step_start = None, self.now

    def restore(self, table: LoadedTable) -> None:
        """Take on the state that an Undo or a Redo leads to, once its steps are marked so."""
        for key, scene in table.scenes.items():
            stored = {pause.id: pause for pause in loading.load_pauses(scene.row_id)}
            going_on = [p for p in scene.pauses if p.id in stored and p.tape == stored[p.id].tape]
            noted = pauses.after_map_edit(going_on, self.now.state(key), table.state(key))
            stored |= {pause.id: pause for pause in noted}
            stack = UndoStack.load(scene.row_id, scene.undo.redo_after)
            scene = replace(scene, pauses=list(stored.values()), undo=stack)
            self.now = self.now.with_scene(key, scene)
        self.now = replace(
            self.now, shared=table.shared, waiting=loading.load_waiting(self.row.table_id)
        )
        self.forget_step()

    def reload_content(self) -> None:
        """Call this after writing a pack or an entry. Players are told only of what they see."""
        self.row.content_version = uuid4()
        before, game = self.now.game, content.game_of(self.row)
        self._check_pauses_replay(game)
        self.now = replace(self.now, game=game)
        is_public = list(before.for_players.content) != list(game.for_players.content)
        readers = [each.id for each in self.now.players if is_public]
        self.mark_changed("compendium", readers=readers)

    def _check_pauses_replay(self, game: AnyGame) -> None:
        """A paused action goes on by a replay, which reads the content as it is by then."""
        for key in {each.scene for each in self.now.waiting}:
            scene, state = self.open(key), self.now.state(key)
            for pause in scene.pauses:
                if runner.still_replays(game, state, pause):
                    continue
                if runner.still_replays(self.now.game, state, pause):
                    raise Refused(
                        f"An action that is waiting on {state.scene.name} depends on that. "
                        "Change it once the prompt is answered."
                    )

    def play_for_all(self, sound: SoundSeen) -> None:
        self.row.sound = msgspec.to_builtins(sound)
        self.open_all([OFF_SCENE, self.now.on_air, *self.now.index.party_scenes])
        self.now = replace(self.now, sound=sound)

    # Drawers

    def mark_changed(self, *names: str, readers: Iterable[UUID] = ()) -> None:
        """Have the GMs and these players fetch again any drawer that follows one of the names."""
        players = set(readers)
        for name in names:
            self.changed.setdefault(name, set()).update(players)

    # The log

    def tell(self, event: Event, *, scene: str | None = None) -> None:
        """Add a line for those on a scene, or without one for the whole table."""
        present = self.situation(scene).party if scene else ()
        self._log(event, scene, [character.id for character in present], None)

    def say(
        self,
        event: Event,
        *,
        readers: Iterable[UUID] = (),
        for_gm: bool = True,
        for_players: bool = True,
        speaker: str = "",
        addressee: str = "",
        speech: Speech | None = None,
        scene: str | None = None,
    ) -> None:
        """Add a line for the whole table or one scene or, if it is secret, for these players."""
        entry = self._entry(event, scene)
        entry.speech = msgspec.to_builtins(speech)
        present = self.situation(scene).party if scene and not event.secret else ()
        entry.speaker, entry.addressee, entry.for_gm = speaker, addressee, for_gm
        entry.for_all_players &= for_players
        self.lines.append((Addressed(entry, set(readers), [c.id for c in present]), None))

    def _log(
        self, event: Event, scene: str | None, witnesses: Collection[str], step: NewStep | None
    ) -> None:
        told = filter(None, map(self.now.player_of, event.confidants))
        saw_it = () if event.secret or scene is None else witnesses
        line = Addressed(self._entry(event, scene), {seat.id for seat in told}, saw_it)
        self.lines.append((line, step))
        if step:
            step.has_lines = True

    def _entry(self, event: Event, scene: str | None) -> LogEntry:
        return LogEntry(
            table_id=self.row.table_id,
            scene_key=scene or "",
            event=plain(event),
            for_gm=True,
            for_all_players=scene is None and not event.secret,
            for_spectators=scene is None and not event.secret,
        )
