"""What a seat can ask of the library."""

from vtt.library.commands import bestiary, encounters, entries  # noqa: F401
