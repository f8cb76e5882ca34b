from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from vtt.hosting import locks
from vtt.hosting.storage import make_data_dir


class Command(migrate.Command):
    """Django's `migrate`, one process at a time, and after making the data folder."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        make_data_dir(settings.DATA_DIR)
        with locks.for_database().migrating():
            return super().execute(*args, **options)
