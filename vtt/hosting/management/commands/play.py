import webbrowser
from collections.abc import Callable
from ipaddress import ip_address
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from rules.games import DEFAULT_GAME, GAMES
from rules.management.games import game_named
from vtt.accounts.links import at_once, sign_in_url
from vtt.accounts.models import User
from vtt.hosting.management.commands import serve
from vtt.hosting.shell import interject_command
from vtt.play.setup import open_sample
from vtt.tables.links import join_url, watch_url
from vtt.tables.models import Table


class Command(serve.Command):
    help = "Serve your tables, and print the links that lead to them."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--game", help=f"the game of a first start's sample fight (default: {DEFAULT_GAME})"
        )
        parser.add_argument("--no-browser", action="store_true", help="only print the GM's link")

    def handle(self, *args: Any, **options: Any) -> None:
        self.game = game_named(options["game"] or DEFAULT_GAME)
        super().handle(*args, **options)

    def prepare(self, base: str, interface: str, port: int, **options: Any) -> Callable[[], None]:
        if options["game"] and Table.objects.exists():
            self.stderr.write("--game is for a first start. The lobby has every game's samples.")
        links = opening_links(base, self.game.id)
        lines = [
            f"Interject keeps its data in {settings.DATA_DIR}. Ctrl-C stops it.",
            *(f"{audience}: {link}" for audience, link in links.items()),
            f"The GM's link works once. For another, run {interject_command('owner_link')}",
        ]
        if ip_address(interface).is_loopback and not settings.PUBLIC_URL:
            lines.append("For other devices on your network, add --host 0.0.0.0.")

        def announce() -> None:
            self.say(*lines)
            if not options["no_browser"]:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=[at_once(links["GM"])], daemon=True).start()

        return announce


def opening_links(base: str, game: str) -> dict[str, str]:
    """The GM's link leads to the lobby or, on a first start, into a new sample fight."""
    owner = User.objects.owner()
    links: dict[str, str | None]
    if not Table.objects.exists():
        sample = open_sample(owner, game, GAMES[game].samples[0].id)
        links = {"GM": sign_in_url(base, owner, sample.gm_seat.get_absolute_url())}
    else:
        links = {"GM": sign_in_url(base, owner)}
    tables = list(Table.objects.filter(closedtable=None)[:2])
    if len(tables) == 1:
        links |= {"Players": join_url(base, tables[0]), "Spectators": watch_url(base, tables[0])}
    return {audience: link for audience, link in links.items() if link}
