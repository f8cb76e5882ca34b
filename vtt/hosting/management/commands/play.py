import errno
import webbrowser
from ipaddress import ip_address
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from rules.games import DEFAULT_GAME, GAMES
from rules.management.games import game_named
from vtt.accounts.links import sign_in_url
from vtt.accounts.models import User
from vtt.cli import add_settings_options
from vtt.hosting import addresses
from vtt.hosting.server import serve
from vtt.hosting.storage import save_address
from vtt.tables.links import join_url, watch_url
from vtt.tables.models import Table
from vtt.tables.opening import open_sample


class Command(BaseCommand):
    help = "Serve your tables, and print the links that lead to them."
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
            "--game", help=f"the game of a first start's sample fight (default: {DEFAULT_GAME})"
        )
        parser.add_argument("--no-browser", action="store_true", help="only print the GM's link")
        add_settings_options(parser)

    def handle(
        self, *args: Any, host: str, port: int, game: str | None, no_browser: bool, **options: Any
    ) -> None:
        game_id = game_named(game or DEFAULT_GAME).id
        interface, port = free_port(host, port)
        base = allow_hosts(host, interface, port)

        call_command("migrate", verbosity=0)
        save_address(settings.DATA_DIR, base)
        if game and Table.objects.exists():
            self.stderr.write("--game is for a first start. The lobby has every game's samples.")
        links = opening_links(base, game_id)
        connection.close()

        def announce() -> None:
            self.stdout.write(f"Interject keeps its data in {settings.DATA_DIR}. Ctrl-C stops it.")
            for audience, link in links.items():
                self.stdout.write(f"{audience}: {link}")
            if ip_address(interface).is_loopback and not settings.PUBLIC_URL:
                self.stdout.write("For other devices on your network, add --host 0.0.0.0.")
            self.stdout.flush()
            if not no_browser:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=[links["GM"]], daemon=True).start()

        if not serve(interface, port, announce):
            raise CommandError(f"Port {port} was taken while starting. Choose another with --port.")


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


def opening_links(base: str, game: str) -> dict[str, str | None]:
    """The way into the lobby or, on a first start, into a new sample fight."""
    owner = User.objects.owner()
    if Table.objects.exists():
        return {"GM": sign_in_url(base, owner)}
    table = open_sample(owner, game, GAMES[game].samples[0].id)
    return {
        "GM": sign_in_url(base, owner, table.gm_seat.get_absolute_url()),
        "Players": join_url(base, table),
        "Spectators": watch_url(base, table),
    }
