from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from vtt.hosting import locks
from vtt.hosting.storage import make_data_dir
from vtt.hosting.versions import refuse_later_database


class Command(migrate.Command):
    """Django's `migrate`, one process at a time, and never on a later version's database."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        make_data_dir(settings.DATA_DIR)
        str(settings.SECRET_KEY)  # It loads on first use, and a bad one should stop the start.
        with locks.for_database().migrating():
            refuse_later_database()
            return super().execute(*args, **options)
