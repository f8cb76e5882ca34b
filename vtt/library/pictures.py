"""A handout's picture is decoded and written again, so no uploaded byte is ever served."""

from io import BytesIO

from PIL import Image, ImageOps

from rules.engine.errors import Refused

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MAX_PIXELS = 25_000_000
LONGEST_SIDE = 1600


def as_webp(data: bytes) -> bytes:
    too_large = Refused(f"That picture has more than {MAX_PIXELS // 10**6} million pixels.")
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Refused("That is not a whole PNG, JPEG, WebP or GIF picture.") from None
    written = BytesIO()
    upright.save(written, "WEBP", quality=85, method=1)
    return written.getvalue()
