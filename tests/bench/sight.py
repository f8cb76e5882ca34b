"""What sight costs: one move through the whole write path, on several boards within one run."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from uuid import uuid4

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
CAVE = SHARED / "maps" / "alchemist-cave-no-image.dd2vtt"
MOVES = 90
START = (36, 28)
GOALS = ((9, 6), (44, 4), (57, 5), (8, 34), (60, 14), (53, 37))


def ratios():
    """By label, each ratio and its target."""
    command = [sys.executable, "-m", "tests.bench.sight", "--json"]
    return _ratios(json.loads(subprocess.check_output(command, cwd=ROOT)))


def _ratios(ms):
    return {
        "a move with sight in the cave / on an open board": (ms["cave"] / ms["open"], 10),
        "a move in the cave with its 40 lights / with none": (ms["lights"] / ms["cave"], 1.5),
        "the same by lantern in the dark": (ms["dark, lights"] / ms["dark"], 1.5),
        "ten times the walls / the cave": (ms["tenfold"] / ms["cave"], 4),
    }


def _roughened(walls):
    """Each wall as a zigzag of ten, so that the party has ten times as many in view too."""
    import numpy as np

    from rules.engine import shapes

    lines = shapes.segments(shapes.read(walls))
    along = lines[:, 1] - lines[:, 0]
    across = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
    shares, bumps = np.linspace(0, 1, 11), np.array([0, *[0.04, -0.04] * 4, 0.04, 0])
    points = lines[:, :1] + along[:, None] * shares[:, None] + across[:, None] * bumps[:, None]
    return shapes.walls(shapes.polylines(points.tolist()))


def _mover(owner, cave, walls, lights=(), lighting="bright"):
    """A table with six in the party and six foes, and a function that makes its next move."""
    from msgspec.structs import replace

    from rules.engine import commands as rules
    from rules.engine.grids import Point
    from rules.engine.lights import Lighting
    from rules.engine.paths import approach
    from rules.engine.transfers import held_by
    from rules.games import GAMES
    from vtt.play import commands, loading
    from vtt.play.commands.scenes import AddScene, Send
    from vtt.play.setup import open_table
    from vtt.play.writing import changing

    table = open_table(owner, "Bench", "troika")
    gm, adding = table.gm_seat, AddScene(columns=65, rows=39)
    scene = adding.key
    commands.submit(gm, uuid4(), adding)
    with changing(table.id) as draft:
        for n in range(6):
            draft.run(rules.CreateCharacter(name=f"Hero {n}"))
        heroes = tuple(draft.situation().state.characters)
        doors = tuple(replace(door, open=True) for door in cave.doors)
        layout = rules.LayOutMap(
            walls=walls, doors=doors if walls else (), lights=lights, lighting=Lighting(lighting)
        )
        draft.run(layout, scene)
    commands.submit(gm, uuid4(), Send(characters=heroes, to=scene, at=Point(*START)))
    foes = rules.AddCreatures(creature=GAMES["troika"].bestiary[0].name, count=6)
    commands.submit(gm, uuid4(), foes, scene)
    situation = loading.current(table.id, scene).situation(scene)
    party = situation.party
    for hero in [each for each in party if held_by(situation.game, each)][:3]:
        lantern = next(iter(held_by(situation.game, hero)))  # Some backgrounds come with none.
        shining = rules.SetValue(character=hero.id, path=f"sheet.{lantern}.light", value="6")
        commands.submit(gm, uuid4(), shining, scene)
        commands.submit(gm, uuid4(), rules.LightItem(character=hero.id, item=lantern), scene)
    goals = zip(party, GOALS, strict=True)
    ways = [approach(situation.footing(hero), Point(*goal), []) for hero, goal in goals]

    def move(n):
        """One step each in turn, as they scatter into the unexplored."""
        step, who = divmod(n, len(party))
        drag = rules.Drag(character=party[who].id, path=(ways[who][step],))
        began = time.perf_counter()
        commands.submit(gm, uuid4(), drag, scene)
        return (time.perf_counter() - began) * 1000

    return move


def measure():
    """The median milliseconds of a move on each board."""
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DATABASE_URL="", REDIS_URL="")
    import django

    django.setup()
    from django.conf import settings
    from django.core.management import call_command

    from vtt.accounts.models import User
    from vtt.maps import reading

    call_command("migrate", verbosity=0)
    settings.COMMANDS_PER_WINDOW = 10 * MOVES
    owner = User.objects.create(username="bench")
    with CAVE.open("rb") as file:
        cave = reading.read(file, CAVE.name)
    boards = {
        "open": ("",),
        "cave": (cave.walls,),
        "tenfold": (_roughened(cave.walls),),
        "lights": (cave.walls, cave.lights),
        "dark": (cave.walls, (), "dark"),
        "dark, lights": (cave.walls, cave.lights, "dark"),
    }
    movers = {name: _mover(owner, cave, *board) for name, board in boards.items()}
    rounds = [{name: move(n) for name, move in movers.items()} for n in range(MOVES)]
    return {name: median(each[name] for each in rounds) for name in boards}


if __name__ == "__main__":
    if not CAVE.exists():
        sys.exit(f"This needs {CAVE}.")
    ms = measure()
    if "--json" in sys.argv:
        print(json.dumps(ms))
    else:
        print(", ".join(f"{name} {each:.1f} ms" for name, each in ms.items()))
        for label, (ratio, target) in _ratios(ms).items():
            print(f"{label}: {ratio:.2f} (at most {target})")
