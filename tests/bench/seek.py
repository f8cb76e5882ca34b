"""What a seek costs in a night of 10,000 events, against one of 1,000.

Each night is 200 commits of random play, copied end to end. Seeks go through the replay link's
own view, to random moments, and alternate between the nights.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from uuid import uuid4

SHORT, LONG = 1_000, 10_000
PLAYED = 200
"""A whole number of keyframe intervals, so that the copies' keyframes fall where they must."""
SEEKS = 150


def ratio():
    short, long = milliseconds()
    return long / short


def milliseconds():
    """The median seek in each night, measured in a process with a throwaway database."""
    done = subprocess.run(
        [sys.executable, "-c", "from tests.bench.seek import measure; measure()"],
        cwd=Path(__file__).parents[2],
        env=os.environ
        | {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": "", "REDIS_URL": ""},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def measure():
    import django

    django.setup()
    from django.conf import settings
    from django.core.cache import cache
    from django.core.management import call_command
    from django.test import Client

    call_command("migrate", verbosity=0)
    settings.COMMANDS_PER_WINDOW = 10**6
    client, random = Client(headers={"host": "localhost"}), Random(1)
    nights = {_night_of(events): [] for events in (SHORT, LONG)}
    spans = {link: client.get(f"{link}timeline/").json() for link in nights}
    for _ in range(SEEKS):
        cache.clear()
        for link, times in nights.items():
            at = random.uniform(spans[link]["starts"], spans[link]["ends"])
            began = time.perf_counter()
            response = client.get(f"{link}seek/", {"at": at})
            times.append(1000 * (time.perf_counter() - began))
            assert response.json()["tokens"]
    print(json.dumps([median(times) for times in nights.values()]))


def _night_of(events):
    from rules.dice import SeededChance
    from rules.engine.errors import Refused
    from rules.games import DEFAULT_GAME, GAMES
    from tests.rules.random_play import any_request
    from vtt.accounts.models import User
    from vtt.audience.models import Night
    from vtt.keys import new_key
    from vtt.play import commands, draft, loading
    from vtt.play.models import Commit, TableState
    from vtt.play.setup import open_sample

    draft.chance, random = SeededChance(1), Random(1)
    table = open_sample(User.objects.owner(), DEFAULT_GAME, GAMES[DEFAULT_GAME].samples[0].id)
    commits = Commit.objects.filter(table=table).order_by("revision")
    scene = loading.current(table.id).on_air
    while commits.count() < PLAYED:
        now = loading.current(table.id, scene)
        prompts = [prompt for pause in now.scenes[scene].pauses for prompt in pause.prompts]
        request = any_request(now.situation(scene), prompts, random)
        with suppress(Refused):
            commands.submit(table.gm_seat, uuid4(), request, scene)

    played = list(commits.values("public", "keyframe"))
    commits.delete()
    start = time.time() - events
    copies = Commit.objects.bulk_create(
        Commit(table=table, revision=index + 1, **played[index % PLAYED]) for index in range(events)
    )
    for copy in copies:
        copy.created_at = datetime.fromtimestamp(start + copy.revision, UTC)
    Commit.objects.bulk_update(copies, ["created_at"], batch_size=200)
    TableState.objects.filter(table=table).update(revision=events)
    night = Night.objects.create(table=table, number=1, first=1, last=events, key=new_key())
    return f"/replay/{night.key}/"


if __name__ == "__main__":
    short, long = milliseconds()
    print(f"{SHORT:,} events: {short:.1f} ms. {LONG:,}: {long:.1f} ms. Ratio: {long / short:.2f}")
