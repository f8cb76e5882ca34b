from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate

from vtt.hosting.storage import make_data_dir


class Command(migrate.Command):
    """Django's `migrate`, after making the data folder, which SQLite will not do."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            make_data_dir(settings.DATA_DIR)
        except OSError as error:
            raise CommandError(
                f"Cannot keep data in {settings.DATA_DIR}: {error.strerror}."
            ) from error
        return super().execute(*args, **options)
