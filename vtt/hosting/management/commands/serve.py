import errno
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import close_old_connections, connection

from vtt.cli import add_settings_options
from vtt.hosting import addresses, locks
from vtt.hosting.health import channel_layer_answers
from vtt.hosting.servers import SERVERS, allow_many_sockets, server_named
from vtt.hosting.shell import interject_command
from vtt.hosting.storage import make_data_dir, save_address


class Command(BaseCommand):
    help = "Serve your tables unattended: no browser, no sample, and no link in the log."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port",
            type=int,
            default=addresses.DEFAULT_PORT,
            help="0 picks a free one (default: %(default)s)",
        )
        parser.add_argument(
            "--host",
            default=addresses.DEFAULT_HOST,
            help="0.0.0.0 opens the server to your home network (default: %(default)s)",
        )
        parser.add_argument(
            "--server",
            type=str.lower,
            choices=SERVERS,
            default=SERVERS[0],
            help="uvicorn is quicker for a large audience (default: %(default)s)",
        )
        add_settings_options(parser)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        serve = server_named(server)
        interface, port = free_port(host, port)
        base = allow_hosts(host, interface, port)
        if not channel_layer_answers():
            raise CommandError("Cannot reach the REDIS_URL. Check its host, port and password.")
        allow_many_sockets()
        make_data_dir(settings.DATA_DIR)
        with locks.for_database().serving():
            call_command("migrate", verbosity=0)
            save_address(settings.DATA_DIR, base)
            announce = self.prepare(base, interface, port, **options)
            # This returns a connection to PostgreSQL's pool. One to SQLite stays open, as it must:
            # SQLite checkpoints whenever its last connection closes.
            close_old_connections()
            if not serve(interface, port, announce):
                raise CommandError(
                    f"Port {port} was taken while starting. Choose another with --port."
                )
            checkpoint()

    def prepare(self, base: str, interface: str, port: int, **options: Any) -> Callable[[], None]:
        """Use the database before the event loop starts. Returns what to do once it has."""
        return lambda: self.say(
            f"Listening on {addresses.address(interface, port)} for {base}",
            f"For a link that signs the owner in, run {interject_command('owner_link')}",
        )

    def say(self, *lines: str) -> None:
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def checkpoint() -> None:
    """Leave all the data in SQLite's main file, which is the one that people copy."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def free_port(host: str, port: int) -> tuple[str, int]:
    try:
        return addresses.try_port(host, port)
    except OverflowError as error:
        raise CommandError(f"There is no port {port}: ports go up to 65535.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with --port."
        else:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise CommandError(message) from error


def allow_hosts(host: str, interface: str, port: int) -> str:
    """Answer to this machine's own names and no others. Returns the address for links."""
    names = addresses.host_names(host, interface)
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *map(addresses.bracketed, names)]
    own = addresses.address(names[0], port)
    if not ip_address(interface).is_loopback:
        settings.NETWORK_URL = own
    return settings.PUBLIC_URL or own
