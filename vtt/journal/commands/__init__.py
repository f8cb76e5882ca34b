"""What a seat can ask of the journal."""

from vtt.journal.commands import pages, sharing, tables  # noqa: F401
