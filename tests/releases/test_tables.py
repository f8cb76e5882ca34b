"""Every table that 0.1.0 wrote, against what 0.1.0 showed of it."""

import re
from copy import deepcopy
from hashlib import sha256
from random import Random
from uuid import UUID

import pytest
import shapely
from django.test import Client

from rules.engine import bots
from rules.engine.changes import plain
from rules.engine.commands import EndFight, SetScene
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.naming import split
from rules.engine.rows import numbered
from rules.engine.runner import Answer
from tests.releases.comparing import assert_kept
from tests.vtt.journal.writing import as_read
from tests.vtt.maps.stored import maps_of
from vtt.audience.models import BroadcastSettings
from vtt.jobs.models import Job
from vtt.journal.models import Page, PagePicture
from vtt.journal.pictures import keys_in
from vtt.library import portable
from vtt.library.commands.encounters import DropEncounter
from vtt.library.models import BestiaryEntry, Encounter
from vtt.markup.parsing import parse
from vtt.markup.rendering import Renderer
from vtt.play import history, log
from vtt.play.audiences import PUBLIC, Audience
from vtt.play.commands.pacing import Hold
from vtt.play.models import Character, Scene
from vtt.play.view_builder import ViewBuilder
from vtt.tables.models import Seat

pytestmark = pytest.mark.slow


def walls(drawn):
    return sorted(sorted(wall) for wall in drawn["walls"])


def assert_same_ground(*both):
    areas = (shapely.MultiPolygon([(rings[0], rings[1:]) for rings in each]) for each in both)
    assert shapely.symmetric_difference(*map(shapely.make_valid, areas)).area < 0.01


def assert_same_map(new, old):
    assert walls(new) == walls(old)
    assert sorted(map(str, new["ink"])) == sorted(map(str, old["ink"]))
    assert (new["backdrop"], new["doors"]) == (old["backdrop"], old["doors"])
    for patch, was in zip(new["floor"], old["floor"], strict=True):
        assert patch["ground"] == was["ground"]
        assert_same_ground(patch["polygons"], was["polygons"])
    for name in ("clear", "revealed"):
        assert (new[name] is None) == (old[name] is None)
        assert_same_ground(new[name] or [], old[name] or [])


def players_map(table, scene):
    response = table.get(table.ada, f"art/explored/{table.now.scenes[scene].explored}/")
    return response.json()


def test_characters_keep_their_sheets_places_conditions_players_and_notes(table):
    now, shown = table.now, table.shown
    rows = {row.key: row for row in Character.objects.filter(table=table.table)}
    assert {k: row.name for k, row in rows.items() if row.removed} == shown["removed_characters"]
    assert {k for k, row in rows.items() if not row.removed} == shown["characters"].keys()
    for key, was in shown["characters"].items():
        old, row = dict(was["state"]), rows[key]
        scene = now.scenes[old.pop("scene")]
        character = scene.characters[key]
        assert (row.seat and row.seat.name, row.notes) == (was["owner"], was["notes"])
        assert plain(numbered(deepcopy(character))) == plain(character)
        labels, conditions = now.game.condition_labels, old.pop("conditions")
        names = [each.label or labels[each.key] for each in character.conditions]
        # What was really on the board has become a zone of the scene.
        made = [(z.level, z.secret) for z in scene.board.zones if z.source == key]
        assert all((c["level"], c["secret"]) in made for c in conditions if c["name"] not in names)
        conditions = [each for each in conditions if each["name"] in names]
        assert names == [each["name"] for each in conditions]
        old["conditions"] = [{k: v for k, v in c.items() if k != "name"} for c in conditions]
        assert_kept(table.table.game, old | {"gone": False}, character)


def test_the_fight_the_world_and_the_rules_are_kept(table):
    now, shown = table.now, table.shown
    assert (now.on_air, now.on_hold) == (shown["scene"], shown["on_hold"])
    fights = {key: plain(scene.fight) for key, scene in now.scenes.items() if scene.fight}
    assert list(fights) == ([shown["scene"]] if shown["fight"] else [])
    for fight in fights.values():
        # A rolled turn order now keeps the members sorted.
        before = shown["fight"] | {"members": sorted(shown["fight"]["members"])}
        fight["members"].sort()
        assert {name: fight[name] for name in before} == before
    for part in (now.shared, *(scene.local for scene in now.scenes.values())):
        assert numbered(deepcopy(part)) == part
    shared = plain(now.shared)
    assert shared.pop("progress") == []
    stash = shared.pop("stash")
    assert (stash["items"], stash["coins"]) == ([], 0)
    shared["world"] |= plain(now.scenes[now.on_air].local)
    assert_kept(table.table.game, {name: shown[name] for name in shared}, shared)
    offered = table.situation().actions
    for custom in shown["custom_actions"]:
        assert offered[custom["id"]].name == custom["changes"]["name"]


def test_scenes_keep_their_maps(table):
    now, shown = table.now, table.shown
    assert now.index.scenes.keys() == shown["scenes"].keys()
    removed = Scene.objects.filter(table=table.table, removed=True)
    assert [row.key for row in removed] == shown["removed_scenes"]
    for key, was in shown["scenes"].items():
        board = now.scenes[key].board
        for name in ("name", "columns", "rows", "kind", "lines", "fog", "sight_range"):
            assert plain(getattr(board, name)) == was["state"][name]
        assert plain(board.scale) == was["state"]["scale"] | {"long_unit": "none"}
        assert plain(board.layers.drawings) == was["state"]["drawings"]
        fresh = type(board.layers)().with_walls(board.layers.segments)
        assert fresh.walls == board.layers.walls
        assert_same_map(table.get(table.gm, f"scene/{key}/map/").json(), was["plan"])
    assert_same_map(players_map(table, shown["scene"]), shown["in_play"]["chart"])


def test_a_party_that_returns_knows_what_it_explored_but_not_what_was_covered(table):
    for prompt in table.prompts():
        table.do(Answer(prompt=prompt.id))
    if table.situation().in_fight:
        table.do(EndFight())
    for key, was in table.shown["scenes"].items():
        if not was["on_return"]:
            maps = [row for row in maps_of(table.table.id) if row.scene == key]
            assert maps[-1].ground == (was["last_explored"] or "")
            continue
        for member in table.party:
            table.send_to(key, member, at=Point(*was["on_return"]["party"][member.id]))
        *_, last = (row for row in maps_of(table.table.id) if row.scene == key)
        old = was["on_return"]["explored"]
        grounds = (shapely.from_wkt(each or "POLYGON EMPTY") for each in (last.ground, old))
        assert shapely.symmetric_difference(*grounds).area < 0.2
        assert players_map(table, key)["doors"] == was["on_return"]["chart"]["doors"]


def test_each_line_of_the_log_has_the_same_readers(table):
    now = table.now
    readers = {"GM": Audience.of(table.gm), "public": PUBLIC}
    readers |= {seat.name: Audience.of(seat) for seat in now.players}
    assert readers.keys() == {name for line in table.shown["log"] for name in line}
    for name, who in readers.items():
        lines = [plain(log.line(entry, who.is_gm)) for entry in log.readable(now, who)]
        for roll in (roll for line in lines for roll in line["rolls"]):
            del roll["by"]  # 0.1.0 showed only the roller's name.
            assert not any(die.pop("fate") | die.pop("success") for die in roll["dice"])
        assert all(line.pop("at") for line in lines)
        added = {"scene": "", "speech": None, "surroundings": None, "finds": []}
        assert lines == [line[name] | added for line in table.shown["log"] if name in line]


def as_a_note(page):
    """As a player reads it, in the words of 0.1.0."""
    picture = PagePicture.objects.filter(table=page.table, key__in=keys_in(page.text)).first()
    text = page.open_text.removeprefix(f"![](picture:{picture})")
    return {
        "key": page.key,
        "name": page.name,
        "text": as_read(Renderer().render(parse(text))),
        "picture_key": picture.key if picture else "",
        "picture_sha256": picture and sha256(picture.data).hexdigest(),
        "readers": [seat.name for seat in page.readers.all()],
    }


def test_the_library_is_whole(table):
    shown, game = table.shown["library"], table.now.game
    for name, entries in {} if table.imported else shown["bestiaries"].items():
        kept = BestiaryEntry.objects.kept_by(table.table.seats.get(name=name))
        assert [entry.key for entry in kept] == [entry["key"] for entry in entries]
        for entry, old in zip(kept, entries, strict=True):
            assert_kept(table.table.game, old["data"], portable.read(game, entry.data))
    assert shown["pages"] == [as_a_note(page) for page in Page.objects.filter(table=table.table)]
    saved = list(Encounter.objects.filter(table=table.table).values("key", "name", "foes"))
    assert len(saved) == len(shown["encounters"])
    for new, old in zip(saved, shown["encounters"], strict=True):
        assert (new["key"], new["name"]) == (old["key"], old["name"])
        for pair in zip(old["foes"], new["foes"], strict=True):
            assert_kept(table.table.game, *pair)
        for foe in new["foes"]:
            assert (foe.get("given_number") or 1) == split(foe["name"])[1]
        scene = table.add_scene()
        table.do(DropEncounter(key=new["key"]), scene=scene)
        assert len(table.situation(scene).present) == len(old["foes"])


def test_seats_links_and_jobs_still_work(table):
    shown = table.shown
    if table.imported:
        seated = table.table.seats.filter(status=Seat.Status.SEATED).values_list("name", "role")
        assert list(seated) == [
            (seat["name"], seat["role"]) for seat in shown["seats"] if seat["status"] == "seated"
        ]
    else:
        assert (str(table.table.id), table.table.owner.username) == (shown["id"], shown["owner"])
        seats = table.table.seats.values("id", "name", "role", "status", "key")
        assert plain(list(seats)) == shown["seats"]
        own = [s["key"] for s in shown["seats"] if s["role"] != "spectator" and s["key"]]
        for link in filter(None, [*shown["links"].values(), *(f"/return/{key}/" for key in own)]):
            assert Client().get(link, follow=True).status_code == 200
        jobs = Job.objects.filter(seat__table=table.table)
        assert [str(job.id) for job in jobs] == [job["id"] for job in shown["jobs"]]
        for job in jobs:
            assert job.task.table == table.table.id
            assert table.client(job.seat).get(job.get_absolute_url()).status_code < 300
    for key, was in shown["characters"].items():
        if portrait := was["state"]["portrait"]:
            assert table.get(table.gm, f"art/portrait/{portrait}.webp").status_code == 200
        if was["owner"] == "Ada":
            assert table.get(table.ada, f"character/{key}/").status_code == 200
    for seat in (table.gm, table.ada):
        assert table.snapshot(seat)["scene"] == shown["scene"]


def without_working(recap):
    """0.1.0 wrote "2, 4 → 15" for what is now "2, 4 + 9 = 15"."""
    return re.sub(r"( [+−] \d+| as \S+)? = ", " → ", recap)


def test_replays_seek_to_what_spectators_saw(table):
    settings = BroadcastSettings.objects.filter(table=table.table)
    assert list(settings.values("revision", "back_soon", "chat", "delay")) == table.shown["cues"]
    nights = table.table.nights.order_by("number")
    for night, was in zip(nights, table.shown["nights"], strict=True):
        for name in ("number", "title", "first", "last", "chat"):
            assert getattr(night, name) == was[name]
        if not was["link"]:
            continue
        client, base = Client(), was["link"]
        if table.imported:
            client = table.client(table.gm)
            base = f"{table.gm.get_absolute_url()}nights/{night.number}/"
        assert client.get(f"{base}timeline/").json() == was["replay"]["timeline"]
        recap = client.get(f"{base}recap.md").text
        assert without_working(recap) == without_working(was["replay"]["recap"])
        for seek in was["replay"]["seeks"]:
            frame = client.get(f"{base}seek/", {"at": seek["at"]}).json()
            later = {"height": 0, "icon": "", "mark_icons": []}
            grounded = {key: token | later for key, token in seek["tokens"].items()}
            turn = seek["data"]["turn"] | {"frozen": []}
            assert (frame["tokens"], frame["data"]["turn"]) == (grounded, turn)
            assert len(frame["lines"]) == len(seek["lines"])
            key = frame["data"]["scene"]["explored"]
            unpainted = {"low_walls": [], "terrain": []}
            drawn = client.get(f"{base}art/explored/{key}/").json()
            assert unpainted | drawn == unpainted | seek["chart"]


def test_spectators_see_the_table_as_it_is_now(table):
    now = table.now
    stored = history.seen_at(table.table.id, table.table.commit_set.latest("revision").revision)
    assert plain(stored) == plain(ViewBuilder(now, now.on_air, is_gm=False).play_parts())
    places = {key: (token.name, token.x, token.y) for key, token in stored.tokens.items()}
    was = {key: (t["name"], t["x"], t["y"]) for key, t in table.shown["public_tokens"].items()}
    back = {key for key, each in table.shown["characters"].items() if each["state"]["gone"]}
    assert {key: place for key, place in places.items() if key not in back} == was


def test_a_paused_action_is_handed_to_the_gm(table):
    shown, before = table.shown, table.state
    assert len(table.prompts()) == bool(shown["prompts"])
    assert table.undo_buttons().undo is None
    for prompt in table.prompts():
        text = f"{prompt.question.text} {prompt.question.note}"
        assert text.startswith("Interject was upgraded while this action waited")
        for asked in shown["prompts"]:
            assert f"{shown['characters'][asked['to']]['state']['name']}: “{asked['text']}”" in text
        for old in (each["state"] for each in shown["characters"].values()):
            assert (f"{old['name']} was being removed" in text) == old["gone"]
        assert "was upgraded" in table.snapshot(table.gm)["panels"]["prompts"]
        assert "was upgraded" not in str(table.snapshot(table.ada))
        with pytest.raises(Refused):
            table.do(Answer(prompt=prompt.id), by=table.ada)
        table.do(Answer(prompt=prompt.id, choice="ok"))
    assert (table.prompts(), table.state) == ([], before)


def test_play_goes_on_and_can_be_undone(table):
    table.do(Hold(on=False))
    for prompt in table.prompts():
        table.do(Answer(prompt=prompt.id))
    before, random, lines = table.state, Random(1), table.table.logentry_set.count()
    table.do(SetScene(path="name", value="After the upgrade"))
    first = table.undo_buttons().undo.key
    for _ in range(8):
        if not (situation := table.situation()).in_fight:
            break
        for idea in bots.ideas(situation, table.prompts(), random):
            try:
                table.do(idea)
            except Refused:
                continue
            break
        else:
            pytest.fail("Nothing could be done.")
    assert (table.table.logentry_set.count() > lines) == bool(table.shown["fight"])
    table.undo(back_to=UUID(first), force=True)
    assert table.state == before
