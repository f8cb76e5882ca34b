"""Commands for the host to paste into a terminal, where `interject` may not be on the PATH."""

import platform
import re
import shlex
import shutil
import sysconfig

from django.conf import settings

from vtt.hosting.storage import default_data_dir


def command_line(*words: str) -> str:
    quoted = _quoted_for_windows if platform.system() == "Windows" else shlex.quote
    return " ".join(map(quoted, words))


def _quoted_for_windows(word: str) -> str:
    """`subprocess.list2cmdline` is not for a shell, and leaves < > & and the like bare."""
    return word if re.fullmatch(r"[\w\\/:.-]+", word) else f'"{word}"'


def interject_command(name: str) -> str:
    """A command of this install, on this server's data."""
    program = shutil.which("interject", path=sysconfig.get_path("scripts")) or "interject"
    options = [] if default_data_dir() == settings.DATA_DIR else ["--data-dir", settings.DATA_DIR]
    return command_line(program, name, *map(str, options))
