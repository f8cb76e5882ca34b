from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command

from vtt.accounts.links import sign_in_url
from vtt.accounts.models import User
from vtt.cli import add_settings_options
from vtt.hosting.addresses import DEFAULT_HOST, DEFAULT_PORT, address
from vtt.hosting.storage import last_address


class Command(BaseCommand):
    help = "Print a fresh single-use link that signs the owner in."

    def add_arguments(self, parser: CommandParser) -> None:
        add_settings_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        base = (
            settings.PUBLIC_URL
            or last_address(settings.DATA_DIR)
            or address(DEFAULT_HOST, DEFAULT_PORT)
        )
        self.stdout.write(f"GM: {sign_in_url(base, User.objects.owner())}")
