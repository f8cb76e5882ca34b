"""A real table in the database, with a GM, two players and the public, and no browser."""

import json
import re
from collections import defaultdict
from uuid import uuid4

from django.test import Client

from rules.engine.changes import diff
from rules.games import GAMES
from vtt.play import orders, tabletop, updates
from vtt.play.audiences import PUBLIC, Audience
from vtt.play.orders.base import Order
from vtt.play.orders.rules import to_rules
from vtt.play.orders.seating import Admit, Assign
from vtt.play.writing import changing
from vtt.tables.access import SEAT_COOKIE
from vtt.tables.opening import open_table
from vtt.tables.services import knock


class Post:
    """Stands in for the channel layer, and keeps what each audience was sent."""

    def __init__(self):
        self.frames = defaultdict(list)

    async def group_send(self, group, message):
        for audience, frame in message.get("frames", {}).items():
            self.frames[group, audience].append(json.loads(frame))
        if public := message.get("public"):  # All that spectators' frames are drawn from.
            self.frames[group, PUBLIC.key].append(json.loads(json.dumps(public)))


class Sitting:
    def __init__(self, owner, post, game, sample=0):
        self.post = post
        sample_id = None if sample is None else GAMES[game].samples[sample].id
        self.table = open_table(owner, "Salt & Ash / Тройка", game, sample_id)
        self.gm, self.spectators = self.table.gm_seat, self.table.spectator_seat
        self.ada, self.ben = self.seat("Ada"), self.seat("Ben Ægir")
        for seat, character in zip((self.ada, self.ben), self.party, strict=False):
            self.do(Assign(character=character.id, seat=seat.id.hex), by=seat)

    def seat(self, name):
        with changing(self.table.id):
            seat = knock(self.table, name)
        self.do(Admit(seat=seat.id))
        seat.refresh_from_db()
        return seat

    @property
    def now(self):
        return tabletop.current(self.table.id)

    @property
    def party(self):
        return self.now.situation.party

    @property
    def foes(self):
        return [each for each in self.now.situation.present if not each.in_party]

    def named(self, name):
        return next(each for each in self.now.state.characters.values() if each.name == name)

    @property
    def audiences(self):
        return [Audience.of(self.gm), Audience.of(self.ada), Audience.of(self.ben), PUBLIC]

    def do(self, order, by=None, order_id=None):
        order = order if isinstance(order, Order) else to_rules(order)
        orders.submit(by or self.gm, order_id or uuid4(), order)

    def snapshot(self, audience):
        return json.loads(updates.snapshot(self.table.id, _audience(audience)))

    def frames(self, audience):
        return self.post.frames[f"table.{self.table.id.hex}", _audience(audience).key]

    def log(self, audience):
        return re.sub(r"<[^>]+>", "", "\n".join(self.snapshot(audience)["lines"]))

    def client(self, seat):
        client = Client()
        if seat.user:
            client.force_login(seat.user, "django.contrib.auth.backends.ModelBackend")
        else:
            client.cookies[SEAT_COOKIE] = seat.key
        return client

    def get(self, seat, path="", **query):
        return self.client(seat).get(seat.get_absolute_url() + path, query)

    def send(self, seat, name, /, **form):
        headers = {"Idempotency-Key": uuid4().hex}
        return self.client(seat).post(f"{seat.get_absolute_url()}do/{name}/", form, headers=headers)


def _audience(who):
    return who if isinstance(who, Audience) else Audience.of(who)


class Replica:
    """What a screen holds after applying frames, as `frames.js` and `log.js` do."""

    def __init__(self, snapshot):
        self.sequence = snapshot["sequence"] - 1
        self.parts = {"panels": {}, "data": {}, "tokens": {}}
        self.lines = {}
        self.apply(snapshot)

    def apply(self, frame):
        assert frame["sequence"] == self.sequence + 1
        self.sequence += 1
        for name, held in self.parts.items():
            held |= frame[name]
        self.parts["tokens"] = {key: token for key, token in self.parts["tokens"].items() if token}
        self.lines |= {_key(line): line for line in frame["lines"]}
        self.lines |= {_key(line): line for line in frame["revised"] if _key(line) in self.lines}

    def assert_equals(self, snapshot):
        fresh = Replica(snapshot)
        assert self.sequence == fresh.sequence
        assert list(diff(self.parts, fresh.parts)) == []
        assert list(self.lines.items())[-len(fresh.lines) :] == list(fresh.lines.items())


def _key(line):
    return re.match(r'<li id="([^"]+)"', line)[1]
