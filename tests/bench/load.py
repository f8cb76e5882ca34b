"""Many tables at once. They draw, attack and answer prompts, and every seat follows its tray."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

from tests.bench.rows import Row
from tests.bench.tables import Table, hosting, medians
from tests.bench.wires import ServerError
from tests.cluster.hosts import Cluster

TABLES, EVERY_SECONDS, TURNS = 100, 3, 6


async def load(_floor):
    with hosting() as host:
        async for row in _busy(host, TABLES, target=5):
            yield row


async def cluster(_floor):
    with Cluster() as host:
        async for row in _busy(host, 2 * TABLES, target=None):
            yield row


async def _play(table, start, times, patience=EVERY_SECONDS * 2 / 3):
    for turn in range(TURNS):
        # A table that has fallen behind is timed from when it meant to act.
        due = start + turn * EVERY_SECONDS
        await asyncio.sleep(due - time.perf_counter())
        late = 1000 * max(0, time.perf_counter() - due)
        if table.prompt:
            action = table.post("answer", prompt=table.prompt)
        else:
            action = table.attack(turn // 2) if turn % 2 else table.draw()
        times.append(late + await table.with_trays(action, patience))


async def _try_to_play(table, start, times):
    with suppress(ServerError, TimeoutError):
        async with asyncio.timeout(3 * TURNS * EVERY_SECONDS):
            await _play(table, start, times)


async def _busy(host, count, target):
    first, *tables = [await Table.open(host) for _ in range(1 + count)]
    for table in (first, *tables):
        await table.follow_trays()
    attack = first.undone(lambda: first.with_trays(first.attack(), patience=0.1))
    [quiet] = await medians(attack)
    # The first tray of a turn reads the game's content, once in the life of a process.
    await _play(first, time.perf_counter() - TURNS * EVERY_SECONDS, [], patience=0.1)
    times, random, now = [], Random(1), time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for table in tables:
            tasks.create_task(_try_to_play(table, now + random.uniform(0, EVERY_SECONDS), times))
    missing = count * TURNS - len(times)
    p95 = [*sorted(times), *[inf] * missing][int(0.95 * count * TURNS)]
    measure = f"{count} tables of six, each acting every 3 s: p95"
    yield Row.of(measure, p95, target, quiet, "quiet attack")
    logs = "".join(node.log.read_text() for node in host.nodes)
    errors = Counter(re.findall(r"^[\w.]+Error: .*", logs, re.MULTILINE))
    commonest = "".join(error for error, _ in errors.most_common(1))
    failed = "actions that failed there, or never came"
    yield Row(failed, missing, target and 0, "actions", commonest)
