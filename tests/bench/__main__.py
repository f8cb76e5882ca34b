"""`make bench`: real servers over real sockets. Prints each figure beside its target."""

import sys

import uvloop

from tests.bench import floor, measures, visits
from vtt.hosting.servers import allow_many_sockets

GROUPS = measures.GROUPS | {"browser": visits.browser}


async def misses(names):
    base = await floor.milliseconds()
    print(f"floor: {base:.2f} ms to relay {len(floor.MESSAGE)} bytes to {floor.CROWD} sockets")
    missed = 0
    for name in names:
        async for row in GROUPS[name](base):
            missed += not row.holds
            target = "" if row.target is None else f"≤ {row.target:g}"
            figures = f"{row.figure:7.2f} {row.unit:<14} {target:<6}"
            verdict = "ok  " if row.holds else "MISS"
            print(f"{name:<9} {row.measure:<54} {figures} {verdict} {row.detail}", flush=True)
    return missed


if __name__ == "__main__":
    chosen = " ".join(sys.argv[1:]).lower().replace(",", " ").split() or list(GROUPS)
    if unknown := [name for name in chosen if name not in GROUPS]:
        sys.exit(f"There is no group {unknown[0]!r}. Choose from: {', '.join(GROUPS)}.")
    allow_many_sockets()
    if missed := uvloop.run(misses(chosen)):
        sys.exit(f"Targets missed: {missed}")
