"""A real table in the database, with a GM, two players and the public, and no browser."""

import json
import re
from collections import defaultdict
from uuid import UUID, uuid4

from django.test import Client

from rules.engine.changes import diff, plain
from rules.games import GAMES
from tests.pieces import patched
from vtt.play import commands, frames, loading, log
from vtt.play.audiences import PUBLIC, Audience
from vtt.play.commands.scenes import AddScene, Send
from vtt.play.commands.seating import Assign
from vtt.play.commands.undo import Redo, Undo
from vtt.play.models import OFF_SCENE
from vtt.play.setup import open_table
from vtt.play.trays import Pick, Tray, redrawn
from vtt.play.undo.document import document
from vtt.play.view_builder import ViewBuilder
from vtt.play.viewer import Viewer
from vtt.play.writing import changing
from vtt.tables.access import SEAT_COOKIE
from vtt.tables.models import Seat
from vtt.tables.services import admit, knock


class Post:
    """Stands in for the channel layer, and keeps what each audience was sent."""

    def __init__(self):
        self.frames = defaultdict(list)

    async def group_send(self, group, message):
        for audience, frame in message.get("frames", {}).items():
            self.frames[group, audience].append(json.loads(frame))
        if public := message.get("public"):  # All that spectators' frames are drawn from.
            self.frames[group, PUBLIC.key].append(json.loads(public))


class Sitting:
    def __init__(self, owner, post, game, sample=0):
        self.post = post
        sample_id = None if sample is None else GAMES[game].samples[sample].id
        self.table = open_table(owner, "Salt & Ash / Тройка", game, sample_id)
        self.gm, self.spectators = self.table.gm_seat, self.table.spectator_seat
        self.ada, self.ben = self._let_in("Ada", "Ben Ægir")
        if party := self.party:
            with changing(self.table.id) as draft:
                for seat, character in zip((self.ada, self.ben), party, strict=False):
                    Assign(character=character.id, seat=seat.id.hex).apply(draft, seat)

    def _let_in(self, *names):
        """In one commit, since a thousand tests begin with it."""
        with changing(self.table.id):
            seats = [knock(self.table, name) for name in names]
            for seat in seats:
                admit(seat)
        return seats

    def seat(self, name):
        return self._let_in(name)[0]

    @property
    def now(self):
        """The table with every scene loaded."""
        return loading.at_one_revision(
            self.table.id, lambda table: loading.with_scenes(table, OFF_SCENE, *table.index.scenes)
        )

    @property
    def scene(self):
        """The key of the scene that a screen opens on, where the party is."""
        return loading.current(self.table.id).party_scene

    def situation(self, scene=None):
        def read(table):
            key = table.party_scene if scene is None else scene
            return loading.with_scenes(table, key).situation(key)

        return loading.at_one_revision(self.table.id, read)

    @property
    def state(self):
        """All of the rules state on every scene, as plain data."""
        now = self.now
        return plain(document(now, list(now.scenes)))

    def prompts(self, scene=None):
        pauses = self.now.scenes[scene or self.scene].pauses
        return [prompt for pause in pauses for prompt in pause.prompts]

    @property
    def party(self):
        return self.situation().party

    @property
    def foes(self):
        return [each for each in self.situation().present if each.is_foe]

    def named(self, name):
        everyone = (c for scene in self.now.scenes.values() for c in scene.characters.values())
        return next(each for each in everyone if each.name == name)

    @property
    def seats(self):
        return [self.gm, self.ada, self.ben]

    def do(self, command, by=None, command_id=None, scene=None):
        commands.submit(by or self.gm, command_id or uuid4(), command, scene)

    def add_scene(self, name="The cellar", **fields):
        adding = AddScene(name=name, **fields)
        self.do(adding)
        return adding.key

    def send_to(self, scene, *characters, at=None):
        self.do(Send(characters=tuple(each.id for each in characters), to=scene, at=at))

    def undo_buttons(self, by=None, scene=None):
        """What Undo and Redo say on a seat's screen."""
        seat, now = by or self.gm, self.now
        view = ViewBuilder(now, now.scene_for(seat, scene), seat.role == Seat.Role.GM)
        return view.own_parts(Audience.of(seat))["undo"]

    def undo(self, by=None, scene=None, **fields):
        self.do(Undo(step=UUID(self.undo_buttons(by, scene).undo.key), **fields), by, scene=scene)

    def redo(self, by=None, scene=None):
        self.do(Redo(step=UUID(self.undo_buttons(by, scene).redo.key)), by, scene=scene)

    def snapshot(self, seat, scene=None):
        """As a screen reads it, with the scene's parts among the table's."""
        key, frame = frames.snapshot(seat, scene)
        return flattened(json.loads(frame), key)

    def viewer(self, seat, scene=None):
        now = self.now
        return Viewer(now, now.scene_for(seat, scene), seat)

    def tray(self, seat, character, **pick):
        """What a screen is sent that picks this character, on their scene if the seat has that."""
        viewer = self.viewer(seat, loading.scene_of(self.now, character))
        acting = tuple(each.id for each in viewer.acting)
        return redrawn(viewer, Tray(Pick(character=character, acting=acting, **pick))).html

    def frames(self, who):
        """Each as it was sent, with every scene's parts. For the public, its history."""
        return self.post.frames[f"table.{self.table.id.hex}", _audience(who).key]

    def log(self, who):
        audience = _audience(who)
        lines = [log.line(entry, audience.is_gm) for entry in log.page(self.now, audience)]
        return re.sub(r"<[^>]+>", "", "\n".join(frames.Renderer().lines(lines, audience.is_gm)))

    def client(self, seat):
        client = Client()
        if seat.user:
            client.force_login(seat.user, "django.contrib.auth.backends.ModelBackend")
        else:
            client.cookies[SEAT_COOKIE] = seat.key
        return client

    def get(self, seat, path="", on=None, **query):
        headers = {"Interject-Scene": on} if on else {}
        return self.client(seat).get(seat.get_absolute_url() + path, query, headers=headers)

    def send(self, seat, name, /, on=None, **form):
        headers = {"Idempotency-Key": uuid4().hex} | ({"Interject-Scene": on} if on else {})
        return self.client(seat).post(f"{seat.get_absolute_url()}do/{name}/", form, headers=headers)


def _audience(who):
    return who if isinstance(who, Audience) else Audience.of(who)


def flattened(frame, scene):
    own = frame["scenes"].get(scene, {"panels": {}, "data": {}, "tokens": {}})
    return frame | {name: frame.get(name, {}) | parts for name, parts in own.items()}


class Replica:
    """What a screen holds after applying frames, as `connection.js` and `frames.js` do."""

    def __init__(self, sitting, seat, scene=None):
        self.sitting, self.seat, self.scene = sitting, seat, scene
        self.resync()

    def resync(self):
        snapshot = self.sitting.snapshot(self.seat, self.scene)
        self.scene, self.sequence = snapshot["scene"], snapshot["sequence"]
        self.read = len(self.sitting.frames(self.seat))
        self.parts, self.lines = {"panels": {}, "data": {}, "tokens": {}}, {}
        self._apply(snapshot)

    def catch_up(self):
        for frame in self.sitting.frames(self.seat)[self.read :]:
            assert frame["sequence"] == self.sequence + 1
            if frame["refresh"] and self.scene not in frame["scenes"]:
                return self.resync()
            self.sequence, self.read = self.sequence + 1, self.read + 1
            self._apply(flattened(frame, self.scene))
        return None

    def _apply(self, frame):
        for name, held in self.parts.items():
            held |= frame[name]
        self.parts["panels"] = patched(self.parts["panels"], frame.get("pieces", {}))
        self.parts["tokens"] = {key: token for key, token in self.parts["tokens"].items() if token}
        self.lines |= {_key(line): line for line in frame["lines"]}
        self.lines |= {_key(line): line for line in frame["revised"] if _key(line) in self.lines}

    def assert_true_to_the_table(self):
        """Its updates have brought it to where a snapshot would."""
        self.catch_up()
        fresh = Replica(self.sitting, self.seat, self.scene)
        assert (self.scene, self.sequence) == (fresh.scene, fresh.sequence)
        assert list(diff(self.parts, fresh.parts)) == []
        recent = list(self.lines.items())[len(self.lines) - len(fresh.lines) :]
        assert recent == list(fresh.lines.items())


def _key(line):
    return re.match(r'<li id="([^"]+)"', line)[1]
