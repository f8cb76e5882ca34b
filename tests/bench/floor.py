"""The floor: a bare `websockets` relay of 300 bytes to 500 sockets, which saves nothing."""

import asyncio
import logging
import sys
from statistics import median

from websockets.asyncio.server import broadcast, serve

from tests.bench.wires import UPDATE, Race, Wire

CROWD = 500
MESSAGE = UPDATE.ljust(300)
RELAYS, SAMPLES = 3, 100


class Listener(Wire):
    def acknowledge(self):
        """The relay would pass it on to everyone."""


async def milliseconds():
    """The best of several relays. One can be a fifth slower, which would flatter every ratio."""
    return min([await _median_of_a_relay() for _ in range(RELAYS)])


async def _median_of_a_relay():
    relay = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, stdout=asyncio.subprocess.PIPE
    )
    wires, times = [], []
    try:
        port = int(await relay.stdout.readline())
        wires = [await Listener.open(port) for _ in range(CROWD)]
        for _ in range(SAMPLES):
            race = Race(wires)
            wires[0].write(MESSAGE)
            times.append(await race.milliseconds())
            await asyncio.sleep(0.01)
        return median(times)
    finally:
        for wire in wires:
            wire.transport.abort()
        relay.kill()
        await relay.wait()


async def _relay():
    everyone = set()

    async def pass_on(socket):
        everyone.add(socket)
        async for message in socket:
            broadcast(everyone, message)

    async with serve(pass_on, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    logging.disable()  # Its clients leave without a goodbye.
    asyncio.run(_relay())
