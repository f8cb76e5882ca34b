import gzip
import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from django.db import connections
from django.db.utils import ConnectionHandler

from tests.cluster.services import PASSWORD
from tests.vtt.sitting import Sitting
from vtt.hosting.databases import database
from vtt.hosting.storage import DATABASE_FILE

RELEASE = Path(__file__).with_name("v0_1_0")


@cache
def expected(kind):
    return json.loads(gzip.decompress((RELEASE / kind / "expected.json.gz").read_bytes()))


def unpack(name, folder):
    with ZipFile(RELEASE / name) as packed:
        packed.extractall(folder)
    return folder


@contextmanager
def connected(folder, url=""):
    """This thread uses another database for a while."""
    config = database(url, folder / DATABASE_FILE, connections=1)
    if url:
        config["PASSWORD"] = PASSWORD
        del config["OPTIONS"]["pool"]
    usual, other = connections["default"], ConnectionHandler({"default": config})["default"]
    connections["default"] = other
    try:
        yield
    finally:
        other.close()
        connections["default"] = usual


class Upgraded(Sitting):
    """The people who were already at a table."""

    def __init__(self, table, shown, *, imported):
        self.table, self.shown, self.imported = table, shown, imported
        self.gm, self.spectators = table.gm_seat, table.spectator_seat
        self.ada = table.seats.get(name="Ada")
