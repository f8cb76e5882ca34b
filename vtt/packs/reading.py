"""A pack's file: `pack.json` alone, or a zip of it and the pictures that it names."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import IO

from rules.engine import packs
from rules.engine.content import AnyEntry
from rules.engine.errors import Refused
from rules.engine.packs import Pack
from vtt.journal.readers.zipped import Zipped
from vtt.maps import pictures, portraits
from vtt.maps.reading import MEGABYTE

MANIFEST = "pack.json"
MAX_BYTES = 200 * MEGABYTE
MAX_MANIFEST_BYTES = 16 * MEGABYTE
MAX_PICTURE_BYTES = 32 * MEGABYTE


@dataclass(frozen=True)
class PackFile:
    pack: Pack
    zipped: Zipped | None = None
    folder: str = ""
    """Where in the zip `pack.json` is, since people zip a folder as often as its files."""

    def read(self, name: str, most: int) -> bytes:
        """One of the files that the pack names."""
        members = self.zipped.members if self.zipped else {}
        wanted = (self.folder + name.replace("\\", "/").removeprefix("./")).casefold()
        path = next((each for each in members if each.casefold() == wanted), None)
        if self.zipped is None or path is None:
            raise Refused(f"There is no file “{name}” in a zip with {MANIFEST}.")
        return self.zipped.read(path, most)

    def with_portrait(self, entry: AnyEntry, made: dict[str, bytes]) -> AnyEntry:
        """The entry with the key of its picture, which is encoded afresh and put in `made`."""
        if not entry.picture:
            return entry
        if entry.picture not in made:
            data = self.read(entry.picture, MAX_PICTURE_BYTES)
            made[entry.picture] = pictures.portrait(BytesIO(data))
        return replace(entry, picture=portraits.key_of(made[entry.picture]))


def opened(file: IO[bytes]) -> PackFile:
    file.seek(0)
    data = file.read(MAX_MANIFEST_BYTES + 1)
    if not data.startswith(b"PK"):
        if len(data) > MAX_MANIFEST_BYTES:
            raise Refused(f"A pack’s JSON is at most {MAX_MANIFEST_BYTES // MEGABYTE} MB.")
        return PackFile(packs.parse(data))
    zipped = Zipped(file)
    found = [each for each in zipped.members if each.rpartition("/")[2].casefold() == MANIFEST]
    if len(found) != 1:
        raise Refused(f"That zip is not a pack: it should hold one file called {MANIFEST}.")
    pack = packs.parse(zipped.read(found[0], MAX_MANIFEST_BYTES))
    return PackFile(pack, zipped, found[0][: -len(MANIFEST)])
