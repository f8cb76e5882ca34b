"""An archive from anywhere. Members are found by the names that we expect, and never unpacked."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, TypeVar
from zipfile import ZipFile, ZipInfo

import msgspec
import shapely
from django.conf import settings

from rules.engine.changes import Plain
from rules.engine.errors import Refused
from rules.games import GAMES
from vtt import zips
from vtt.campaign.archive import layout
from vtt.maps.reading import MEGABYTE, check_size
from vtt.upgrades import archives

R = TypeVar("R", bound=layout.Record)
T = TypeVar("T")

MAX_FILE_BYTES = 4 * MEGABYTE
"""A tile, a portrait or the manifest."""
MAX_RATIO = 250
"""Rows shrink to about a twentieth, and a bomb to a thousandth."""


class Damaged(Refused):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The archive is damaged: {cause[:300].rstrip('.')}.")


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Turns what the zip reader, a decoder or a check of ours raises into a refusal."""
    try:
        yield
    except zips.DAMAGE as error:
        raise Damaged(f"{place} cannot be unpacked ({error})") from None
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Damaged(f"{place}: {error}") from None
    except shapely.errors.ShapelyError as error:
        raise Damaged(f"{place}: a shape cannot be read ({error})") from None


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        check_size(file.seek(0, 2), layout.max_archive_bytes())
        self.zip = zips.open_zip(file)
        self.members = _members(self.zip)
        self._bytes_read = 0
        self._read_up_to: dict[str, int] = {}
        self._size = sum(member.file_size for member in self.members.values())
        self.manifest = self._manifest()
        self._check_sizes()

    @property
    def share_read(self) -> float:
        return min(self._bytes_read / self._size, 1)

    def rows(self, kind: type[R]) -> Iterator[tuple[str, R]]:
        """Each row in today's format, after the words that say where it is."""
        if self.manifest.format == layout.FORMAT:
            yield from self._lines(kind.file, kind)
            return
        try:
            for place, upgraded in self._format_1.rows(kind.file):
                with blaming(place):
                    row = msgspec.json.decode(msgspec.json.encode(upgraded), type=kind)
                yield place, row
        except archives.Malformed as error:
            raise Damaged(str(error)) from None

    @cached_property
    def _format_1(self) -> archives.Format1:
        game = GAMES[self.manifest.game]
        return archives.Format1(lambda name: self._lines(name, Plain), game.to_format_2)

    def _lines(self, name: str, kind: type[T]) -> Iterator[tuple[str, T]]:
        decode, count = msgspec.json.Decoder(kind).decode, 0
        expected = self.manifest.rows.get(name, 0)
        with blaming(name), self._open(name) as file:
            while count <= expected and (line := file.readline(layout.MAX_ROW_BYTES + 1)):
                count += 1
                place = f"{name}, line {count}"
                if len(line) > layout.MAX_ROW_BYTES:
                    raise Refused(f"{place} is over {layout.MAX_ROW_BYTES // MEGABYTE} MB long.")
                with blaming(place):
                    row = decode(line)
                self._note_read(name, file.tell())
                yield place, row
        if count != expected:
            raise Damaged(f"{name} does not have the {expected} lines that the manifest counts")

    def read(self, name: str, most: int = MAX_FILE_BYTES) -> bytes:
        with blaming(name), self._open(name) as file:
            data = file.read(most + 1)
        if len(data) > most:
            raise Refused(f"{name} in the archive is over {most // MEGABYTE} MB.")
        self._note_read(name, len(data))
        return data

    def _note_read(self, name: str, position: int) -> None:
        """An upgrade reads some members more than once."""
        if (further := position - self._read_up_to.get(name, 0)) > 0:
            self._read_up_to[name], self._bytes_read = position, self._bytes_read + further

    def _open(self, name: str) -> IO[bytes]:
        member = self.members.get(name)
        if member is None:
            raise Damaged(f"{name} is missing")
        return zips.open_member(self.zip, member)

    def _manifest(self) -> layout.Manifest:
        text = self.read(layout.MANIFEST)
        try:
            heading = msgspec.json.decode(text, type=layout.Heading)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            raise Refused(f"Its {layout.MANIFEST} is not an Interject table's: {error}.") from None
        if heading.format > layout.FORMAT:
            raise Refused(
                f"The archive is from a newer Interject: it has format {heading.format}, and this "
                f"one reads up to {layout.FORMAT}. Upgrade, then import it again."
            )
        with blaming(layout.MANIFEST):
            return msgspec.json.decode(text, type=layout.Manifest)

    def _check_sizes(self) -> None:
        """`zipfile` never yields more of a member than its stated size, so these sums hold."""
        rows = [each for name, each in self.members.items() if name.endswith(".jsonl")]
        pictures = [each for name, each in self.members.items() if name.startswith("pictures/")]
        for what, members, most in (
            ("history takes", rows, layout.MAX_HISTORY_BYTES),
            ("pictures take", pictures, settings.MAX_PICTURE_BYTES),
        ):
            size = sum(each.file_size for each in members)
            if size > most:
                raise Refused(
                    f"The archive's {what} {-(-size // MEGABYTE):,} MB, "
                    f"and the most here is {most // MEGABYTE:,} MB."
                )
            packed = sum(each.compress_size for each in members)
            if size > max(packed * MAX_RATIO, layout.MAX_ROW_BYTES):
                raise Refused(f"The archive unpacks to over {MAX_RATIO} times its size.")
        if sum(self.manifest.rows.values()) > layout.MAX_ROWS:
            raise Refused(f"The archive has more than {layout.MAX_ROWS:,} rows.")
        if self.manifest.rows.get(layout.SeatRecord.file, 0) > layout.MAX_SEATS:
            raise Refused(f"The archive has more than {layout.MAX_SEATS:,} seats.")


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """By their paths from the manifest, since zipping a folder again puts it on top."""
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    manifests = [name for name in members if PurePosixPath(name).name == layout.MANIFEST]
    if not manifests:
        inner = any(name.lower().endswith(".zip") for name in members)
        hint = " It holds another zip: unpack it and import that one." if inner else ""
        raise Refused(f"That zip is not an Interject table: it has no {layout.MANIFEST}.{hint}")
    if len(manifests) > 1:
        raise Refused(f"That zip has {len(manifests)} manifests. Zip each table by itself.")
    top = manifests[0].removesuffix(layout.MANIFEST)
    return {name.removeprefix(top): each for name, each in members.items() if name.startswith(top)}
