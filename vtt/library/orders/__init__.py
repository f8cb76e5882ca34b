"""What a seat can ask of the library."""

from vtt.library.orders import bestiary, encounters, pages  # noqa: F401
