"""The `interject` command: Django's management commands, and two options that all of them take."""

import os
import sys
from argparse import ArgumentParser
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def add_settings_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        metavar="FOLDER",
        help="where tables are kept (default: INTERJECT_DATA_DIR, or your user data folder)",
    )
    parser.add_argument(
        "--public-url",
        metavar="URL",
        help="the address of a proxy or tunnel in front (default: INTERJECT_PUBLIC_URL)",
    )


def main() -> None:
    # Into a pipe or a file, Windows would write a code page that lacks most of the world's letters.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    # Settings depend on these options, so they are read before Django reads the rest.
    parser = ArgumentParser(prog="interject", add_help=False)
    add_settings_options(parser)
    options, rest = parser.parse_known_args()
    if options.data_dir:
        os.environ["INTERJECT_DATA_DIR"] = options.data_dir
    if options.public_url:
        os.environ["INTERJECT_PUBLIC_URL"] = options.public_url
    # Not a default: a shell set up for another Django project must not redirect this command.
    os.environ["DJANGO_SETTINGS_MODULE"] = "vtt.settings"
    try:
        execute_from_command_line([sys.argv[0], *rest])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
