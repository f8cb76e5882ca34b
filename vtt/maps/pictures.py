"""Reads an uploaded picture, within limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, NamedTuple

from pi_heif import register_heif_opener
from PIL import Image, ImageOps, UnidentifiedImageError

from rules.engine.errors import Refused


class Format(NamedTuple):
    label: str
    plugin: str
    """Pillow's name for it."""
    accept: str
    """A file input's `accept` value. Windows knows no media type for the newer formats."""


FORMATS = (
    Format("PNG", "PNG", "image/png"),
    Format("JPEG", "JPEG", "image/jpeg"),
    Format("WebP", "WEBP", "image/webp"),
    Format("GIF", "GIF", "image/gif"),
    Format("AVIF", "AVIF", "image/avif,.avif"),
    Format("HEIC", "HEIF", "image/heic,image/heif,.heic,.heif"),
)
FORMATS_IN_WORDS = f"{', '.join(each.label for each in FORMATS[:-1])} or {FORMATS[-1].label}"

MAX_PIXELS = 200_000_000
MAX_PORTRAIT_PIXELS = 64_000_000
MAX_SIDE = 65_500
PORTRAIT_SIDE = 256
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)
"""What the decoders raise for a bad file."""

# Ours are checked before anything is decoded, and Pillow's own is lower than a large map.
Image.MAX_IMAGE_PIXELS = None
register_heif_opener()


def _open(file: IO[bytes]) -> Image.Image:
    file.seek(0)
    return Image.open(file, formats=[each.plugin for each in FORMATS])


def is_picture(data: bytes) -> bool:
    try:
        _open(BytesIO(data))
    except DAMAGE:
        return False
    return True


@contextmanager
def _opened(file: IO[bytes], most: int) -> Iterator[Image.Image]:
    try:
        image = _open(file)
        if image.width * image.height > most or max(image.size) > MAX_SIDE:
            raise Refused(
                f"The picture is {image.width:,} by {image.height:,} pixels. The most is "
                f"{most // 10**6} megapixels, and {MAX_SIDE:,} to a side."
            )
        yield image
    except UnidentifiedImageError:
        raise Refused(f"That is not a {FORMATS_IN_WORDS} picture.") from None
    except DAMAGE:
        raise Refused("The picture is damaged or cut short. Export it again.") from None


def check(file: IO[bytes], most: int = MAX_PIXELS) -> None:
    """Find damage in little memory: by a PNG's checksums, or in a JPEG at an eighth of its size."""
    with _opened(file, most) as image:
        if image.draft(None, (1, 1)):
            image.load()
        else:
            image.verify()


def decode(file: IO[bytes], most: int = MAX_PIXELS) -> Image.Image:
    """Upright, in RGB or RGBA. Of an animation, the first frame."""
    check(file, most)
    with _opened(file, most) as image:
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":
            image = image.point(lambda grey: grey / 257)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image.info.pop("icc_profile", None)
        return image if image.mode == mode else image.convert(mode)


def portrait(file: IO[bytes], most: int = MAX_PORTRAIT_PIXELS) -> bytes:
    """A square from the upper middle, where a face usually is."""
    size = (PORTRAIT_SIDE, PORTRAIT_SIDE)
    return webp(ImageOps.fit(decode(file, most), size, centering=(0.5, 0.25)))


def webp(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=85, method=1)
    return encoded.getvalue()
