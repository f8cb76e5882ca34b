"""Plays every game with version 0.1.0, and keeps what it wrote and what it showed.

This runs only on a checkout of commit 61c57aa, whose code it imports. Copy it to the same place
there, and run `python -m tests.releases.v0_1_0.make`. Keys and times differ from run to run.
"""

# ruff: noqa: E402

import gzip
import hashlib
import json
import os
import re
import subprocess
import sys
from enum import Enum
from html import unescape
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4
from zipfile import ZIP_LZMA, ZipFile

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "vtt.settings"
django.setup()

import msgspec
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from PIL import Image
from rules.engine.commands.retiming import Retime
from vtt.audience.orders import EditNight, EndNight, SetAudience, ShareNight, StartNight
from vtt.library.orders import bestiary, encounters, pages
from vtt.play.orders import seating
from vtt.play.orders.pacing import Hold
from vtt.play.orders.talk import Note, Say
from vtt.play.orders.undo import Undo

from rules.dice import SeededChance
from rules.engine import bots
from rules.engine import commands as c
from rules.engine.commands import building, customising, scenes
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Abandon, Answer
from rules.engine.slots import Slot
from rules.games import GAMES
from tests.cluster.services import Postgres, program
from tests.rules import random_play
from tests.vtt.campaign.keeping import command, download
from tests.vtt.jobs.waiting import until
from tests.vtt.maps.making import encoded, two_rooms, upload
from tests.vtt.sitting import Post, Sitting
from vtt.accounts.models import Invitation, User
from vtt.jobs.models import Job
from vtt.library.models import Beast, Encounter, Page
from vtt.maps.models import Chart
from vtt.play import broadcast, history, log, writing
from vtt.play.audiences import PUBLIC, Audience, line
from vtt.play.models import Character, Commit, Scene
from vtt.tables import links
from vtt.tables.models import Seat
from vtt.tables.services import knock

HERE = Path(__file__).parent
SECRET_KEY = "made-up-key-of-the-0.1.0-test-data-and-of-nothing-else"
PASSWORD = "made-up-password"
READY = {
    "action_points": "watch",
    "break_rpg": "react",
    "open_adventure": "ready",
    "world_saga": "ready",
}
plain = msgspec.to_builtins


def leaves(slot):
    if not (slot.is_rows or isinstance(slot.value, msgspec.Struct)):
        yield slot
    for child in slot.children:
        yield from leaves(child)


def lists(slot):
    if slot.is_rows:
        yield slot
    for child in slot.children:
        yield from lists(child)


def another(value):
    """What to type in order to change a field a little."""
    match value:
        case Enum():
            members = list(type(value))
            return str(members[(members.index(value) + 1) % len(members)].value)
        case bool():
            return "off" if value else "on"
        case int() | float():
            return str(value + 1)
    return f"{value or ''} é<b>".strip()


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Evening(Sitting):
    """One table, played through its orders and its pages."""

    def __init__(self, owner, game, kind, sample=0):
        super().__init__(owner, Post(), game, sample)
        self.game, self.name = game, f"{game}-{kind}"
        self.random = Random(self.name)
        self.do(seating.RenameTable(name=self.name))
        self.hero, self.friend = (each.id for each in self.party[:2])
        self.home = self.now.state.scene
        self.settle()

    def tries(self, order, by=None):
        try:
            self.do(order, by)
        except Refused:
            return False
        return True

    def all(self, *orders, by=None):
        for order in orders:
            self.do(order, by)

    def step(self):
        now = self.now
        assert any(map(self.tries, bots.ideas(now.situation, now.prompts, self.random)))

    def settle(self):
        while self.now.prompts:
            self.step()

    def take(self, who, action, *, overrule=True, **entries):
        entries = {name: [str(value)] for name, value in entries.items()}
        self.do(c.Take(character=who, action=action, entries=entries, overrule=overrule))
        self.settle()

    def set(self, path, value, who=None, by=None):
        self.do(c.SetValue(character=who, path=path, value=str(value)), by)

    def post_file(self, seat, path, data):
        form, headers = {"file": SimpleUploadedFile("file", data)}, {"Idempotency-Key": uuid4().hex}
        response = self.client(seat).post(seat.get_absolute_url() + path, form, headers=headers)
        assert response.status_code == 204, response.content

    def character_file(self, key):
        response = self.get(self.gm, f"library/characters/{key}/")
        assert response.status_code == 200
        return response.getvalue()

    def undo(self):
        self.do(Undo(newest=self.now.undoable.id))

    def gather(self):
        self.all(StartNight(title="Première"), seating.AddCoGm())
        self.co_gm = self.table.seats.get(name="Co-GM")
        leaver = self.seat("Cleo")
        self.do(Say(text="I cannot stay."), by=leaver)
        self.do(seating.RemoveSeat(seat=leaver.id))
        with writing.changing(self.table.id):
            knock(self.table, "Dag <at the door>")
        self.do(Note(character=self.hero, text="Owes the ferryman.\n<b>Twice</b> 竜"), by=self.ada)
        self.do(Note(character=self.friend, text="Is the heir, and hides it."), by=self.ben)
        self.do(Note(character=self.foes[0].id, text="Can be bribed."))

    def talk(self):
        self.all(
            Say(text="Hello <i>all</i> & Тройка {0}"),
            Say(text="Let us rob the GM", to=self.ben.id.hex),
            Say(text="Can I trust him?", to=self.gm.id.hex),
            Say(text="/roll 2d6+1 # For luck"),
            Say(text="/gmroll d20 # Pickpocket"),
            by=self.ada,
        )
        self.do(Say(text="You hear a click.", to=self.ben.id.hex), by=self.co_gm)
        now = self.now.situation
        check = now.game.checks(now, now.character(self.hero))[0].id
        self.do(Say(text="/gmroll 3d6 # Ambush"))
        for secret in (False, True):
            self.do(c.RollCheck(character=self.hero, check=check, secret=secret))
            self.settle()
        self.do(c.Adjust(characters=(self.hero,), change=-1))
        self.settle()
        self.undo()

    def edit_sheets(self):
        self.set("name", "Ægir 竜", self.hero, self.ada)
        self.set("colour", "plum", self.hero, self.ada)
        self.set("sheet_open", "on", self.foes[0].id)
        for rows in list(lists(Slot.at(self.named("Ægir 竜"), "sheet"))):
            where = {"character": self.hero, "path": rows.path}
            stock = list(self.now.game.stock.get(rows.path, ()))
            for name in [*self.random.sample(stock, min(2, len(stock))), ""]:
                self.tries(c.AddRow(stock=name, **where), self.ada)
            self.tries(c.MoveRow(row=len(rows.value), to=0, **where), self.ada)
        for who, seat in ((self.hero, self.ada), (self.friend, self.ben)):
            self.vary(Slot.at(self.now.state.characters[who], "sheet"), 10, who, seat)
        table = self.now.situation
        entries = random_play.fill(table, None, table.game.creation_inputs(table), self.random)
        if not self.tries(c.CreateCharacter(name="Newcomer", entries=entries), self.ben):
            self.do(c.CreateCharacter(name="Newcomer"), self.ben)
        self.settle()

    def vary(self, slot, most, who=None, by=None):
        found = list(leaves(slot))
        for leaf in self.random.sample(found, min(most, len(found))):
            self.tries(c.SetValue(character=who, path=leaf.path, value=another(leaf.value)), by)
            self.settle()

    def edit_rules(self):
        self.vary(Slot.at(self.now.state, "house"), 6)
        for rows in list(lists(Slot.at(self.now.state, "world"))):
            self.all(c.AddRow(path=rows.path), c.AddRow(path=rows.path))
            self.vary(Slot.at(self.now.state, f"{rows.path}.{len(rows.value)}"), 9)
        self.vary(Slot.at(self.now.state, "world"), 4)

    def copy_action(self, original):
        key = f"own_{uuid4().hex[:12]}"
        self.do(customising.CopyAction(key=key, original=original.id, name=f"Own {original.name}"))
        return key

    def customise(self, most):
        """One copy for each class of action, since each class stores other fields."""
        actions = self.now.situation.actions
        kinds = {type(each): each for each in reversed(list(actions.values()))}
        for original in list(kinds.values())[-most:]:
            key = self.copy_action(original)
            found = [each for each in leaves(Slot.at(original, "")) if each.path != "name"]
            for leaf in self.random.sample(found, min(3, len(found))):
                change = {"path": leaf.path, "value": another(leaf.value)}
                self.tries(customising.EditAction(key=key, verb="SetValue", **change))
        if self.game == "world_saga":
            key = self.copy_action(msgspec.structs.replace(actions["trip"], name="Hook"))
            for verb, path, more in (
                ("SetValue", "rows.0.effects.0.name", {"value": "Rattled"}),
                ("SetValue", "rows.1.effects.0.lasts", {"value": "for the fight"}),
                ("SetValue", "rows.3.effects.2.failed.0.name", {"value": "Restrained"}),
                ("AddRow", "rows.4.effects", {"stock": "Lift"}),
                ("SetValue", "rows.4.effects.0.name", {"value": "Hidden"}),
                ("AddRow", "rows.2.effects", {"stock": "Boon"}),
                ("AddRow", "rows.2.effects", {"stock": "Hold"}),
                ("SetValue", "rows.2.effects.3.name", {"value": "Grappled"}),
                ("AddRow", "effects", {"stock": "Mark"}),
            ):
                self.do(customising.EditAction(key=key, verb=verb, path=path, **more))

    def add_scene(self, name):
        self.do(scenes.AddScene(name=name, columns=16, rows=10))
        key = next(key for key, each in self.now.state.scenes.items() if each.name == name)
        self.do(c.AddCreatures(creature=self.now.game.bestiary[0].name, count=2, scene=key))
        return key

    def explore(self):
        """The party sees a cellar and a crypt, and comes back to where it began."""
        places = {each.id: each.at for each in self.party}
        cellar, crypt, lost = map(self.add_scene, ("Cellar", "Crypt", "Lost wing"))
        self.all(
            building.DrawWall(scene=cellar, points=((6, 0), (6, 10))),
            building.DrawWall(scene=cellar, points=((6, 5), (11.37, 5), (11.37, 10))),
            *(building.DrawDoor(scene=cellar, start=(6, y), end=(6, y + 1)) for y in (2, 6, 8)),
            scenes.SetScene(scene=cellar, path="fog", value="sight"),
        )
        doors = sorted(self.now.state.scenes[cellar].doors.items(), key=lambda d: d[1].start.y)
        unlocked, locked, secret = (key for key, _ in doors)
        self.all(
            building.SetDoor(scene=cellar, door=locked, locked=True),
            building.SetDoor(scene=cellar, door=secret, secret=True),
            scenes.BringParty(scene=cellar, at=Point(2, 5)),
            c.Place(character=self.hero, at=Point(5, 2)),
            c.UseDoor(character=self.hero, door=unlocked, open=True),
        )
        self.settle()
        self.do(c.Drag(character=self.hero, path=(Point(6, 2), Point(7, 2))), by=self.ada)
        self.do(building.Sketch(points=((1, 1), (2, 3), (4, 1)), colour="blue"), by=self.ben)
        self.all(
            building.Sketch(points=((12, 8), (15, 9)), colour="red", by_gm=True),
            building.PaintFog(
                scene=crypt, reveal=True, brush="outline", points=((0, 0), (9, 0), (9, 7), (0, 9))
            ),
            scenes.BringParty(scene=crypt, at=Point(2, 2)),
            building.PaintFog(reveal=True, brush="stroke", points=((9, 3), (13, 5))),
            building.PaintFog(reveal=False, brush="stroke", points=((5, 6), (7, 6))),
            scenes.BringParty(scene=self.home, at=places[self.hero]),
            *(c.Place(character=key, at=at) for key, at in places.items()),
            building.PaintFog(scene=cellar, reveal=False, brush="stroke", points=((1, 8), (4, 8))),
            building.PaintFog(
                scene=cellar, reveal=False, brush="outline", points=((8, 0), (16, 0), (16, 5))
            ),
            c.AddCreatures(
                creature=self.now.game.bestiary[0].name, name="Straggler", side="party", scene=crypt
            ),
            scenes.RemoveScene(scene=lost),
            building.Sketch(points=((3, 3), (6, 4), (3, 5)), colour="green", by_gm=True),
        )

    def hang_pictures(self):
        face = encoded(Image.linear_gradient("L").resize((96, 96)).convert("RGB"))
        jobs = [
            upload(self, "forêt.dd2vtt", two_rooms()),
            upload(self, "face.png", face, seat=self.ada, purpose="portrait", target=self.hero),
            upload(self, "broken.png", b"Not a picture"),
        ]
        assert [job.status for job in jobs] == ["done", "done", "failed"]
        key = next(key for key, each in self.now.state.scenes.items() if each.backdrop)
        self.do(scenes.BringParty(scene=key, at=Point(2, 2)))
        self.do(scenes.BringParty(scene=self.home, at=Point(7, 7)))

    def stock_library(self):
        creature = self.now.game.bestiary[-1].name
        self.all(
            c.AddCreatures(creature=creature, name="Zzyzx", hidden=True),
            encounters.SaveEncounter(name="The toll"),
            bestiary.SaveBeast(character=self.foes[0].id),
            pages.AddPage(key="abc", name="A letter"),
            pages.WritePage(key="abc", text="Meet at dawn.\n\n<script>Burn this</script> 竜"),
            pages.ShowPage(key="abc", seats=(self.ada.id,)),
            pages.AddPage(key="def", name="The plot"),
            pages.WritePage(key="def", text="The ferryman did it."),
        )
        picture = encoded(Image.new("RGB", (120, 80), "green"))
        self.post_file(self.gm, "library/pages/abc/picture/", picture)
        self.do(bestiary.CopyBeast(creature=creature), by=self.co_gm)
        key = Beast.objects.kept_by(self.co_gm).get().key
        edit = bestiary.EditBeast(key=key, verb="SetValue", path="name", value="Pet horror")
        self.all(edit, bestiary.AddFoes(creature=key), by=self.co_gm)
        self.post_file(self.ada, "library/characters/", self.character_file(self.friend))
        self.do(c.Remove(character=self.named("Pet horror").id))

    def until(self, done, action):
        for _ in range(200):
            if done():
                return
            action()
        raise AssertionError(f"{self.name} never got there.")

    def set_up_world(self):
        if self.game == "world_saga":
            for store in ("grain", "water", "empty_kegs", "wood", "vegetables"):
                self.set(f"world.stores.{store}", 15)
            self.give_kits()
            self.until(lambda: self.now.state.world.traps, self.lay_trap)
            self.do(c.Operate(control="sojourn"))
            self.take(self.friend, "brew")
            self.do(c.Operate(control="exploration"))
            self.declare()
        elif self.game == "action_points":
            self.until(lambda: any(each.has("Tended") for each in self.party), self.tend)
        elif self.game == "open_adventure":
            for name, secret in (("Rising water", "off"), ("Hidden snare", "on")):
                entries = {"name": [name], "secret": [secret]}
                self.do(c.Operate(control="add_challenge", entries=entries))
        elif self.game == "troika":
            self.set("world.oops.1.number", 22)
            self.set("world.oops.1.name", "It rains small frogs.")

    def give_kits(self):
        for name in self.now.game.stock["sheet.kits"]:
            self.tries(c.AddRow(character=self.friend, path="sheet.kits", stock=name))

    def lay_trap(self):
        self.take(self.friend, "trap", spot="1,12", modifier=9)

    def declare(self):
        for member in self.party:
            self.until(
                lambda key=member.id: self.now.state.world.plans_of(key),
                lambda key=member.id: self.improvise(key, overrule=False),
            )

    def improvise(self, who, *, overrule=True, action=None):
        table = self.now.situation
        actor = table.character(who)
        offered = [each for each in table.actions.values() if each.listed(table, actor)]
        chosen = table.actions[action] if action else self.random.choice(offered)
        entries = random_play.fill(table, actor, chosen.inputs(table, actor), self.random)
        self.tries(c.Take(character=who, action=chosen.id, entries=entries, overrule=overrule))
        self.settle()

    def revive(self):
        game = self.now.game
        for each in self.now.situation.present:
            if game.is_down(each):
                for name in {condition.name for condition in each.conditions}:
                    self.tries(c.Unmark(character=each.id, name=name))
                self.tries(c.Adjust(characters=(each.id,), change=20))
                self.settle()
        if not self.now.state.fight:
            self.do(c.StartFight())
            self.settle()

    def fight(self, steps, *, standing):
        self.revive()
        for _ in range(steps):
            now = self.now
            if not now.state.fight:
                self.revive()
            elif now.prompts and standing:
                answer = random_play.answer(now.situation, now.prompts, self.random)
                self.tries(msgspec.structs.replace(answer, always=self.random.random() < 0.5))
            else:
                self.step()
        self.settle()
        self.revive()

    def leave_marks(self):
        """Conditions from the rules, from the list and from the keyboard."""
        wanted = {
            "action_points": "go_prone sneak tend_wounds",
            "break_rpg": "defend attack_assist tactical_assist combat_trick ability",
            "open_adventure": "grab aid defend harry impede obstruct hide deceive disguise",
            "troika": "aim cast cast cast grapple ward",
            "world_saga": "trip grapple motivate enthuse distract brace riposte hide devise",
        }
        for action in wanted[self.game].split():
            for who in (self.random.choice(self.party), self.random.choice(self.foes)):
                self.improvise(who.id, action=action)
        self.revive()
        if self.game == "open_adventure":
            self.until(
                lambda: self.now.state.world.origins,
                lambda: self.improvise(self.hero, action="harry"),
            )
        if self.game == "world_saga":
            self.until(
                lambda: self.now.state.world.ground,
                lambda: self.improvise(self.random.choice(self.party).id, action="drop"),
            )
        if self.game == "troika":
            self.until(lambda: any(each.has("Ironhand") for each in self.party), self.cast)
        aside = [each for each in self.now.state.characters.values() if each.scene != self.home]
        for number, name in enumerate(self.now.game.conditions):
            who = (aside[number % len(aside)].id,)
            self.do(c.Mark(characters=who, name=name, level=number % 3, rounds=number % 4))
            self.settle()
        self.do(c.Mark(characters=(self.hero,), name="Soaked <to the skin>"), by=self.ada)
        self.do(c.Mark(characters=(self.friend, self.foes[0].id), name="Cursed", level=2, rounds=9))
        row = len(self.now.state.characters[self.friend].conditions) - 1
        self.do(Retime(character=self.friend, row=row, name="Cursed", level=3, count=12))
        self.settle()

    def cast(self):
        self.revive()
        who = self.random.choice(self.party)
        self.do(c.AddRow(character=who.id, path="sheet.spells", stock="Ironhand"))
        self.set(f"sheet.spells.{len(who.sheet.spells)}.rank", 4, who.id)
        self.do(c.Adjust(characters=(who.id,), change=20))
        entries = {"spell": [str(len(who.sheet.spells))], "target": [who.id]}
        self.tries(c.Take(character=who.id, action="cast", entries=entries, overrule=True))
        self.settle()

    def tend(self):
        self.tries(c.Adjust(characters=(self.hero,), change=-2))
        self.settle()
        self.improvise(self.random.choice(self.party).id, action="tend_wounds")

    def aim(self):
        self.step_or_revive()
        self.settle()
        for each in self.now.game.acting(self.now.situation)[:1]:
            self.improvise(each.id, overrule=False, action="aim")

    def answer_for_good(self):
        if asked := [prompt for prompt in self.now.prompts if prompt.question.topic]:
            self.tries(Answer(prompt=asked[0].id, always=True))
            self.settle()
        else:
            self.step_or_revive()

    def ready(self):
        if self.game == "troika":
            self.until(lambda: self.now.state.world.stack.held, self.aim)
            return
        entries = {"area": ["9,7"], "words": ["When he blinks"]}
        triggers = ["called", "enters", "attacks_ally", "adjacent"]
        for each in [*self.party[:3], *self.foes]:
            given = entries | {"when": triggers[:1]}
            take = c.Take(character=each.id, action=READY[self.game], entries=given, overrule=True)
            if triggers and self.tries(take):
                triggers.pop(0)
                self.settle()
        assert any(each.readied for each in self.now.state.characters.values())

    def share(self):
        self.all(
            EndNight(number=1),
            EditNight(number=1, title="Première <1>"),
            ShareNight(number=1, on=True),
            StartNight(),
            SetAudience(back_soon=True),
            Say(text="Said during the break."),
            SetAudience(back_soon=False, chat=False, delay=5),
            Say(text="Said with the chat off."),
            SetAudience(delay=0),
        )

    def pause(self):
        if self.game == "open_adventure":
            now = self.now.situation
            check = now.game.checks(now, now.character(self.hero))[0].id
            self.do(c.RequestRoll(characters=(self.hero, self.friend), check=check, modifier=1))
            self.do(Answer(prompt=self.now.prompts[0].id, choice="roll"), by=self.ada)
            return
        self.until(self.asks_about_an_action, self.step_or_revive)
        self.set("colour", "teal", self.friend, self.ben)
        if self.game == "world_saga":
            asked = {prompt.question.to for prompt in self.now.prompts}
            busy = asked | {self.now.state.fight.active}
            self.do(c.Remove(character=next(f.id for f in self.foes if f.id not in busy)))
            assert any(each.gone for each in self.now.state.characters.values())

    def asks_about_an_action(self):
        now = self.now
        asked = [now.situation.find(prompt.question.to) for prompt in now.prompts]
        return any(each and each.in_party for each in asked) and '"Take"' in now.pause.command

    def step_or_revive(self):
        if not self.now.prompts:
            self.revive()
        self.step()


def play_table(owner, game, kind):
    evening, paused = Evening(owner, game, kind), kind == "paused"
    evening.gather()
    evening.fight(8, standing=False)
    evening.talk()
    evening.do(c.EndFight())
    evening.settle()
    evening.edit_sheets()
    evening.edit_rules()
    if not paused:
        evening.hang_pictures()
    evening.explore()
    evening.stock_library()
    evening.set_up_world()
    if paused:
        evening.do(scenes.SetScene(path="fog", value="sight"))
    evening.fight(15 if paused else 40, standing=not paused)
    if game == "world_saga" and not paused:
        evening.until(lambda: any(x.standing for x in evening.party), evening.answer_for_good)
    evening.share()
    evening.customise(2 if paused else 60)
    if game == "troika":  # Aiming takes turns, in which the marks would wear off.
        evening.ready()
        evening.leave_marks()
    else:
        evening.leave_marks()
        evening.ready()
    if paused:
        evening.pause()
    else:
        evening.set("options.prompt_seconds", 45)
        evening.set("options.real_dice", "on")
        evening.do(c.Place(character=evening.hero, at=Point(1, 1)))
        evening.undo()
    assert evening.now.state.fight
    assert bool(evening.now.prompts) == paused
    return evening


def play_others(owner):
    """Another GM's journey, on hold and with its links off, and a table to delete."""
    guest = User(username="Guest GM")
    guest.set_password(PASSWORD)
    guest.save()
    journey = Evening(guest, "world_saga", "journey", sample=1)
    journey.declare()
    journey.do(c.Operate(control="next_period"))
    journey.settle()
    journey.declare()
    journey.all(
        seating.SetJoinLink(on=False),
        seating.SwitchOffLink(seat=journey.ben.id),
        SetAudience(delay=30),
        Hold(on=True),
    )
    deleted = Evening(owner, "troika", "deleted")
    deleted.gather()
    deleted.talk()
    deleted.share()
    return journey, deleted


def fetched(url, **query):
    response = Client().get(url, query)
    assert response.status_code == 200, (url, response.status_code)
    return response


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def seeks(evening, night):
    base, found = f"/replay/{night.key}/", []
    shown = Commit.objects.filter(table=evening.table, revision__range=(night.first, night.last))
    charted = Chart.objects.filter(table=evening.table).values_list("revision", flat=True)
    revisions = {night.first, night.last, 100, 102, *list(charted)[3::5]}
    for commit in shown.filter(revision__in=revisions).order_by("revision"):
        at = commit.created_at.timestamp() + 0.0001
        frame = fetched(f"{base}seek/", at=at).json()
        art = f"{base}art/chart/{frame['data']['scene']['chart']}/"
        found.append(
            {
                "at": at,
                "revision": commit.revision,
                "tokens": frame["tokens"],
                "data": frame["data"],
                "lines": list(map(text_of, frame["lines"])),
                "chart_url": art,
                "chart": fetched(art).json(),
            }
        )
    return {
        "timeline": fetched(f"{base}timeline/").json(),
        "recap": fetched(f"{base}recap.md").content.decode(),
        "seeks": found,
    }


def chart_in_play(evening):
    now = evening.now
    explored = Chart.objects.filter(table=evening.table, scene=now.state.scene).last().explored
    return {
        "chart": evening.get(evening.ada, f"art/chart/{now.chart}/").json(),
        "explored": gzip.decompress(explored).decode(),
    }


def on_return(evening, scene):
    """What the players would be shown on coming to a scene. It is rolled back."""
    with transaction.atomic():
        if evening.now.pause:
            evening.do(Abandon())
        if evening.now.state.fight:
            evening.do(c.EndFight())
            evening.settle()
        evening.do(scenes.BringParty(scene=scene, at=Point(2, 2)))
        shown = chart_in_play(evening)
        shown["party"] = {each.id: plain(each.at) for each in evening.party}
        transaction.set_rollback(True)
    return shown


def scene_shown(evening, key, state):
    last = Chart.objects.filter(table=evening.table, scene=key).last()
    return {
        "state": state,
        "plan": evening.get(evening.gm, f"scene/{key}/plan/").json(),
        "last_explored": last and gzip.decompress(last.explored).decode(),
        "on_return": on_return(evening, key) if state["covered"] else None,
    }


def library_shown(table):
    beasts = {
        seat.name: list(Beast.objects.kept_by(seat).values("key", "data"))
        for seat in table.seats.filter(role=Seat.Role.GM)
    }
    return {
        "bestiaries": beasts,
        "encounters": list(Encounter.objects.filter(table=table).values("key", "name", "foes")),
        "pages": [
            {
                "key": page.key,
                "name": page.name,
                "text": page.text,
                "picture_key": page.picture_key,
                "picture_sha256": digest(page.picture) if page.picture else None,
                "readers": [seat.name for seat in page.readers.all()],
            }
            for page in Page.objects.filter(table=table)
        ],
    }


def log_shown(table, readers):
    """Each line as each of its readers got it, side by side so that it compresses."""
    lines = {}
    for name, who in readers.items():
        for entry in log.readable(table.id, who):
            lines.setdefault(entry.id, {})[name] = plain(line(entry, who.is_gm))
    return [lines[key] for key in sorted(lines)]


def shown(evening):
    table, now = evening.table, evening.now
    table.refresh_from_db()
    rows = Character.objects.filter(table=table)
    readers = {"GM": Audience.of(evening.gm), "public": PUBLIC}
    readers |= {seat.name: Audience.of(seat) for seat in now.players}
    revision = Commit.objects.filter(table=table).latest("revision").revision
    return {
        "id": str(table.id),
        "game": table.game,
        "owner": table.owner.username,
        "deleted": evening.name.endswith("deleted"),
        "revision": revision,
        "on_hold": now.on_hold,
        "links": {"join": links.join_url("", table), "watch": links.watch_url("", table)},
        "seats": list(table.seats.values("id", "name", "role", "status", "key")),
        "characters": {
            row.key: {"state": row.data, "owner": row.seat and row.seat.name, "notes": row.notes}
            for row in rows.filter(removed=False)
        },
        "removed_characters": {row.key: row.data["name"] for row in rows.filter(removed=True)},
        "scenes": {key: scene_shown(evening, key, s) for key, s in now.data["scenes"].items()},
        "removed_scenes": [row.key for row in Scene.objects.filter(table=table, removed=True)],
        **{name: value for name, value in now.data.items() if name not in ("characters", "scenes")},
        "in_play": chart_in_play(evening),
        "public_tokens": plain(history.seen_at(table.id, revision).tokens),
        "paused_command": now.pause and json.loads(now.pause.command),
        "prompts": [
            {
                "to": prompt.question.to,
                "text": now.state.say(prompt.question.text, to_gm=True),
                "options": [now.state.say(o.label, to_gm=True) for o in prompt.question.options],
            }
            for prompt in now.prompts
        ],
        "log": log_shown(table, readers),
        "library": library_shown(table),
        "cues": list(table.cues.values("revision", "back_soon", "chat", "delay")),
        "nights": [
            {
                **{name: getattr(night, name) for name in ("number", "title", "first", "last")},
                "chat": night.chat,
                "link": night.key and f"/replay/{night.key}/",
                "replay": night.key and seeks(evening, night),
            }
            for night in table.nights.order_by("number")
        ],
        "jobs": list(Job.objects.filter(seat__table=table).values("id", "kind", "status")),
    }


def write_gzip(file, data):
    file.write_bytes(gzip.compress(data, mtime=0))


def play(out):
    settings.ALLOWED_HOSTS.append("testserver")
    settings.ORDERS_PER_WINDOW = 100_000
    broadcast.get_channel_layer, writing.chance = Post, SeededChance(1)
    command("migrate")
    owner, evenings = User.objects.owner(), []
    for game in GAMES:
        for kind in ("fight", "paused"):
            evenings.append(play_table(owner, game, kind))
            print(out.name, evenings[-1].name, flush=True)
        if game == "break_rpg":
            trier = evenings[-2]
            trier.client(trier.gm).post(f"{trier.gm.get_absolute_url()}library/try/")
    journey, deleted = play_others(owner)
    evenings += [journey, deleted]
    download(journey)
    until(lambda: not Job.objects.exclude(heard_at=None).exists(), seconds=600)
    Invitation.issue(note="For a friend")
    expected = {evening.name: shown(evening) for evening in evenings}
    write_gzip(out / "expected.json.gz", msgspec.json.encode(expected))
    if connection.vendor == "sqlite":
        for folder in ("archives", "characters"):
            (out / folder).mkdir(exist_ok=True)
        for evening in evenings:
            file = out / "archives" / f"{evening.name}.zip"
            command("export_table", evening.table.id, file, "--force")
            if evening.name.endswith("fight"):
                file = out / "characters" / f"{evening.game}.json"
                file.write_bytes(evening.character_file(evening.hero))
    deleted.client(deleted.gm).post(f"/tables/{deleted.table.id}/delete/")
    assert owner.tables.exclude(closure=None).count() == 1
    connection.close()


def run(name, variables):
    """Plays in a process of its own, since Django settles on its database as it starts."""
    out = HERE / name
    out.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "secret-key").write_text(SECRET_KEY)
        env = os.environ | variables | {"INTERJECT_DATA_DIR": temporary}
        subprocess.run([sys.executable, "-m", __spec__.name, "play", out], env=env, check=True)
        with ZipFile(out / "data.zip", "w", ZIP_LZMA) as packed:
            for file in sorted(folder.rglob("*")):
                if file.is_file():
                    packed.write(file, file.relative_to(folder))


def on_sqlite():
    run("sqlite", {"DATABASE_URL": ""})


def on_postgresql():
    with Postgres() as server:
        variables = server.variables()
        run("postgresql", variables)
        options = ["--no-owner", "--no-privileges", "--inserts", variables["DATABASE_URL"]]
        dump = subprocess.check_output([program("pg_dump"), *options], env=os.environ | variables)
    # Only psql knows these two commands, and psycopg has to load the dump too.
    dump = re.sub(rb"(?m)^\\(un)?restrict \w+\n", b"", dump)
    write_gzip(HERE / "postgresql" / "dump.sql.gz", dump)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["play", out]:
            play(Path(out))
        case names:
            for name in names or ("sqlite", "postgresql"):
                {"sqlite": on_sqlite, "postgresql": on_postgresql}[name]()
