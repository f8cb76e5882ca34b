"""Takes titles, comments and cover pictures out of a file, since listeners get all of it.

Where a container points into itself, its tags become padding of the same length.
"""

import re
import zlib
from collections.abc import Callable, Iterator

from rules.engine.errors import Refused

DAMAGED = "That file is damaged, or was cut short."
MAX_PARTS = 500_000
"""More chunks, boxes or pages than a real file of the largest size has."""

_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_OGG_COMMENTS = re.compile(rb"\x03vorbis|OpusTags|[\x04\x84]...", re.DOTALL)
_SEGMENT, _INFO, _TRACKS, _TRACK, _CLUSTER = 0x18538067, 0x1549A966, 0x1654AE6B, 0xAE, 0x1F43B675
_WEBM_TAGS = {0x1254C367, 0x1043A770, 0x1941A469, 0x7BA9, 0x536E}
"""Tags, chapters, attachments, the title, and a track's name."""


def without(data: bytes, content_type: str) -> bytes:
    file = bytearray(data)
    try:
        _drop_id3(file)
        _BLANKERS[content_type](file)
    except (IndexError, ValueError):
        raise Refused(DAMAGED) from None
    return bytes(file)


def _parts() -> Iterator[None]:
    yield from (None for _ in range(MAX_PARTS))
    raise ValueError


def _zero(file: bytearray, start: int, end: int) -> None:
    file[start:end] = bytes(max(min(end, len(file)) - start, 0))


def _drop_id3(file: bytearray) -> None:
    """Taggers put these round any kind of file."""
    for _ in _parts():
        if not file.startswith(b"ID3"):
            break
        size = sum(byte << shift for byte, shift in zip(file[6:10], (21, 14, 7, 0), strict=True))
        del file[: size + (20 if file[5] & 0x10 else 10)]
    if file[-128:-125] == b"TAG":
        del file[-128:]
    if file[-32:-24] == b"APETAGEX":
        header = 32 if file[-9] & 0x80 else 0
        del file[-max(int.from_bytes(file[-20:-16], "little") + header, 32) :]


def _flac(file: bytearray) -> None:
    padding, stream_info, seek_table, is_last, at = 1, 0, 3, 0x80, 4
    for _ in _parts():
        kind, end = file[at], at + 4 + int.from_bytes(file[at + 1 : at + 4])
        if end >= len(file):
            raise ValueError
        if kind & ~is_last not in (stream_info, seek_table):
            file[at] = kind & is_last | padding
            _zero(file, at + 4, end)
        if kind & is_last:
            return
        at = end


def _wave(file: bytearray) -> None:
    at = 12
    for _ in _parts():
        if at + 8 > len(file):
            return
        kind, size = bytes(file[at : at + 4]), int.from_bytes(file[at + 4 : at + 8], "little")
        if kind == b"data" and not size:  # A recorder that never went back to fill it in.
            return
        if kind not in (b"fmt ", b"data", b"fact", b"ds64"):
            file[at : at + 4] = b"JUNK"
            _zero(file, at + 8, at + 8 + size)
        at += 8 + size + size % 2


def _mp4(file: bytearray) -> None:
    at = 0
    for _ in _parts():
        if at + 8 > len(file):
            return
        size, kind, header = int.from_bytes(file[at : at + 4]), bytes(file[at + 4 : at + 8]), 8
        if size == 1:
            size, header = int.from_bytes(file[at + 8 : at + 16]), 16
        end = at + max(size, header) if size else len(file)
        if kind in (b"udta", b"meta", b"uuid", b"free"):
            file[at + 4 : at + 8] = b"free"
            _zero(file, at + header, end)
        at = at + header if kind in (b"moov", b"trak") else end


def _ogg(file: bytearray) -> None:
    """A stream's second packet has its comments. Zeros there say that it has none."""
    at = packet = written = samples = 0
    for _ in _parts():
        if file[at : at + 4] != b"OggS" or at + 27 > len(file):
            break
        samples = max(samples, int.from_bytes(file[at + 6 : at + 14], "little", signed=True))
        if file[at + 5] & 2:  # A stream begins.
            packet = written = 0
        lengths = file[at + 27 : at + 27 + file[at + 26]]
        start = at + 27 + len(lengths)
        end = start + sum(lengths)
        if packet < 2:
            for length in lengths:
                if packet == 1:
                    _blank_comments(file, start, length, written)
                    written += length
                start, packet = start + length, packet + (length < 255)
            file[at + 22 : at + 26] = bytes(4)
            file[at + 22 : at + 26] = _ogg_checksum(file[at:end])
        at = end
    if not samples:
        raise ValueError


def _blank_comments(file: bytearray, start: int, length: int, written: int) -> None:
    signature = None if written else _OGG_COMMENTS.match(file, start, start + length)
    kept = signature[0] if signature else b""
    _zero(file, start + len(kept), start + length)
    if kept == b"\x03vorbis":
        file[start + len(kept) + 8] = 1  # The framing bit, after an empty vendor and an empty list.


def _ogg_checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits of each byte the other way round, and no inversion."""
    crc = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4).translate(_REVERSED_BITS)


def _webm(file: bytearray) -> None:
    at = 0
    for _ in _parts():
        if at + 2 > len(file):
            return
        size_at = at + 9 - file[at].bit_length()
        start = size_at + 9 - file[size_at].bit_length()
        kind, unknown = int.from_bytes(file[at:size_at]), 2 ** (7 * (start - size_at)) - 1
        size = int.from_bytes(file[size_at:start]) & unknown
        if kind in _WEBM_TAGS:
            # A void's id is one byte, so its size takes up the rest of the header.
            width = min(start - at - 1, 8)
            void = start + size - (at + 1 + width)
            _zero(file, at, start + size)
            file[at : at + 1 + width] = b"\xec" + (1 << 7 * width | void).to_bytes(width)
        if kind == _CLUSTER and size == unknown:  # A live recording, whose tags all came first.
            return
        at = start if kind in (_SEGMENT, _INFO, _TRACKS, _TRACK) else start + size


_BLANKERS: dict[str, Callable[[bytearray], None]] = {
    "audio/mpeg": lambda file: None,
    "audio/flac": _flac,
    "audio/wav": _wave,
    "audio/mp4": _mp4,
    "audio/ogg": _ogg,
    "audio/webm": _webm,
}
