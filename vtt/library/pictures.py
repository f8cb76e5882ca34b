"""A handout's picture is decoded and written again, so no uploaded byte is ever served."""

from io import BytesIO

from vtt.maps import pictures

MAX_PIXELS = 25_000_000
LONGEST_SIDE = 1600


def as_webp(data: bytes) -> bytes:
    image = pictures.decode(BytesIO(data), MAX_PIXELS)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return pictures.webp(image)
