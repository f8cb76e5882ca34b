"""Two machines on a home network: two network namespaces with a cable between them.

Neither is joined to this machine's own network, so a server in one is open to nobody else.
"""

import os
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.cluster.services import program


class Machine:
    def __init__(self, stack, address, *unshare):
        """Its namespaces last until `stack` closes the standard input of the shell in them."""
        self.address = address
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        holder = stack.enter_context(
            subprocess.Popen([*unshare, "sh", "-c", "echo ready; cat"], text=True, **pipes)
        )
        if not holder.stdout.readline():
            _unavailable(holder.stderr.read())
        self.pid = holder.pid
        self.enter = [program("nsenter"), f"--target={self.pid}", "--net"]
        """Put before a command, to run it on this machine."""
        if os.geteuid():
            self.enter += ["--user", "--preserve-credentials"]

    def ip(self, words):
        done = subprocess.run(
            [*self.enter, program("ip"), *words.split()], capture_output=True, text=True
        )
        if done.returncode:
            _unavailable(done.stderr)


def _unavailable(why):
    reason = f"Network namespaces cannot be made here: {why.strip()}"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@contextmanager
def home_network():
    """The host's computer, and a second device."""
    unshare = [program("unshare"), "--net"]
    with ExitStack() as stack:
        as_root = ["--map-root-user"] if os.geteuid() else []
        computer = Machine(stack, "192.168.77.1", *unshare, *as_root)
        phone = Machine(stack, "192.168.77.2", *computer.enter, *unshare)
        computer.ip(f"link add cable type veth peer name cable netns {phone.pid}")
        for machine in (computer, phone):
            machine.ip(f"address add {machine.address}/24 dev cable")
            machine.ip("link set cable up")
            machine.ip("link set lo up")
        computer.ip(f"route add default via {phone.address}")
        yield computer, phone
