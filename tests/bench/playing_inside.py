"""Sets up the tables of `playing.py`. It runs beside a server, through `Host.call`."""

from msgspec.structs import replace

from rules.engine import commands as rules
from rules.engine.grids import Point
from rules.engine.paths import approach
from tests.bench.sight import CAVE, GOALS, START
from tests.cluster.inside import open_table, submit
from vtt.maps import reading
from vtt.play import loading
from vtt.play.commands.scenes import AddScene, Send
from vtt.play.writing import changing
from vtt.tables.models import Table


def open_on_turn(*, beside_a_foe=False, **options):
    """A fight in which the first hero has the turn, and stands in the corner."""
    tickets = open_table(**options)
    hero = tickets.party[0]
    with changing(tickets.table) as draft:
        while not (now := draft.situation()).may_act(now.character(hero)):
            draft.run(rules.Operate(control="draw"), attended=False, silent=True)
        draft.run(rules.Place(character=hero, at=Point(0, 0)))
        if beside_a_foe:
            draft.run(rules.Place(character=tickets.foes[0], at=Point(1, 0)))
        draft.forget_step()
    return tickets


def enter_cave(tickets):
    """The cave's key, and a way for each of the party to a far corner of it."""
    table, adding = Table.objects.get(id=tickets.table), AddScene(columns=65, rows=39)
    submit(table, adding)
    with CAVE.open("rb") as file:
        cave = reading.read(file, CAVE.name)
    doors = tuple(replace(door, open=True) for door in cave.doors)
    with changing(table.id) as draft:
        draft.run(rules.LayOutMap(walls=cave.walls, doors=doors), adding.key)
    submit(table, Send(characters=tuple(tickets.party), to=adding.key, at=Point(*START)))
    scene = loading.current(table.id, adding.key).situation(adding.key)
    submit(table, rules.AddCreatures(creature=scene.game.bestiary[0].name, count=6), adding.key)
    assert scene.board.hides_ground
    ways = (
        approach(scene.footing(scene.character(hero)), Point(*goal), [])
        for hero, goal in zip(tickets.party, GOALS, strict=False)
    )
    return adding.key, [[[step.x, step.y] for step in way] for way in ways]
