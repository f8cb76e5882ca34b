"""Builds a campaign through the write path, and weighs it. It runs through `Host.call`."""

from dataclasses import replace

from django.db import connection

from rules.dice import SeededChance
from rules.engine import commands as rules
from rules.engine import shapes
from rules.engine.grids import Point
from rules.games import GAMES
from tests.bench import dungeon
from tests.cluster.inside import open_table, submit
from vtt.play import draft, loading
from vtt.play.commands.scenes import AddScene, Send
from vtt.play.models import OFF_SCENE, PausedAction
from vtt.play.writing import changing
from vtt.tables.models import Table

BESTIARY = GAMES["troika"].bestiary


def open_campaign(scenes, creatures):
    """The sample's fight, a dungeon with six foes, and so many more scenes and creatures.

    Of each further scene's share of the creatures, one is sent off every scene.
    """
    draft.chance = SeededChance(1)  # Every campaign gets the same fifth hero.
    tickets = open_table()
    table = Table.objects.get(id=tickets.table)
    first = _add_dungeon(table, "The dungeon", BESTIARY[0], 6)
    for n in range(scenes):
        key = _add_dungeon(
            table, f"Level {n + 1}", BESTIARY[n % len(BESTIARY)], creatures // scenes
        )
        leaver, *_ = loading.current(table.id, key).scenes[key].characters
        submit(table, Send(characters=(leaver,), to=OFF_SCENE))
    return replace(tickets, scenes=[*tickets.scenes, first])


def _add_dungeon(table, name, creature, count):
    adding = AddScene(name=name, columns=dungeon.COLUMNS, rows=dungeon.ROWS)
    submit(table, adding)
    with changing(table.id) as change:  # No seat may send this: an uploaded map's job does.
        walls = shapes.walls(shapes.polylines(dungeon.walls()))
        change.run(rules.LayOutMap(walls=walls), adding.key)
    submit(table, rules.AddCreatures(creature=creature.name, count=count), adding.key)
    return adding.key


def enter_dungeon(tickets):
    """Each hero comes to the west end of a gallery."""
    table, scene = Table.objects.get(id=tickets.table), tickets.scenes[1]
    for gallery, hero in enumerate(tickets.party):
        start = Point(0, dungeon.row_of_doorways(gallery))
        submit(table, Send(characters=(hero,), to=scene, at=start))


def prompt_bytes(table):
    return len(PausedAction.objects.get(table=table).pause.encode())


def database_bytes():
    """All the pages that SQLite has in use, so that indexes, history and Undo count too."""
    with connection.cursor() as cursor:
        pages, free, size = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size
