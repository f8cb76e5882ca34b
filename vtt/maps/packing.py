"""A text that changes a little at a time, packed whole or as a difference from the one before.

A whole text is gzipped. A difference is a Zstandard frame whose dictionary is the earlier text.
"""

import gzip
import zlib
from io import BytesIO

import zstandard

MAX_BYTES = 64 * 2**20
"""More than any map's text, so that an archive cannot fill the memory."""
LEVEL = 6


class DamagedMap(ValueError):
    """The bytes are damaged, too large once unpacked, or a difference from another text."""


def pack(text: bytes, earlier: bytes | None) -> bytes:
    if earlier is None:
        return gzip.compress(text, 3)
    if text == earlier:
        return b""
    # The window and the hash table must reach over all of the earlier text.
    reach = max((len(earlier) + len(text)).bit_length(), zstandard.WINDOWLOG_MIN)
    parameters = zstandard.ZstdCompressionParameters.from_level(
        LEVEL, window_log=reach, hash_log=min(reach, 22), write_checksum=True
    )
    packer = zstandard.ZstdCompressor(dict_data=_dictionary(earlier), compression_params=parameters)
    return packer.compress(text)


def unpack(packed: bytes, earlier: bytes | None) -> bytes:
    try:
        if earlier is None:
            text = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_BYTES + 1)
            _check_size(len(text))
            return text
        if not packed:
            return earlier
        _check_size(zstandard.frame_content_size(packed))
        return zstandard.ZstdDecompressor(_dictionary(earlier)).decompress(packed)
    except (gzip.BadGzipFile, EOFError, zlib.error, zstandard.ZstdError) as error:
        raise DamagedMap("an explored map is damaged") from error


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DamagedMap("an explored map is too large")


def _dictionary(earlier: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(earlier, dict_type=zstandard.DICT_TYPE_RAWCONTENT)
