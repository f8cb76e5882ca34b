"""The pictures that notes refer to, which are found in their zip or nowhere."""

import base64
import binascii
import posixpath
import re
from collections.abc import Callable, Mapping
from urllib.parse import unquote

from rules.engine.errors import Refused
from vtt.journal import limits
from vtt.journal.readers.notes import Notes

Keep = Callable[[bytes], str]
"""Takes the bytes of a picture's file, and returns its address in a page."""

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".heic", ".heif")
_PICTURE = re.compile(
    r"!\[\[(?P<file>[^\[\]|#\\\n]{1,300})(?:\\?[|#](?P<label>[^\[\]\n]{0,300}))?\]\]"
    r"|!\[(?P<alt>[^\[\]\n]{0,300})\]\((?:<(?P<spaced>[^<>\n]+)>"
    r"|(?P<path>(?:[^()\"\n]|\([^()\n]{0,40}\))+?))(?: \"[^\"\n]{0,300}\")?\)"
)


class Attachments:
    def __init__(self, files: Mapping[str, Callable[[], bytes]], keep: Keep, notes: Notes) -> None:
        self.files = {path.casefold(): read for path, read in files.items()}
        self.keep, self.notes = keep, notes
        self.by_name: dict[str, list[str]] = {}
        for path in sorted(self.files, key=len):
            self.by_name.setdefault(posixpath.basename(path), []).append(path)
        self.addresses: dict[str, str] = {}
        self.missing: set[str] = set()

    def attach(self, text: str, folder: str) -> str:
        """The text, with each picture that could be read under its new address."""

        def attached(found: re.Match[str]) -> str:
            source = (found["file"] or found["spaced"] or found["path"]).strip()
            if found["file"] and not source.lower().endswith(SUFFIXES):
                return found[0]
            is_inline = source.startswith("data:")
            name = "picture" if is_inline else posixpath.basename(unquote(source))
            # In Obsidian, a number after the bar is a width.
            label = re.sub(r"(?:^|\|)[\dx ]*$", "", found["label"] or found["alt"] or "")
            if address := self._address(source, folder, name):
                return f"![{label}]({address})"
            self.missing.add(name)
            return f"![{label}](<{name if is_inline else source}>)"

        return _PICTURE.sub(attached, text)

    def _address(self, source: str, folder: str, name: str) -> str:
        if source.startswith("data:"):
            return self._kept(source, name, lambda: base64.b64decode(source.partition(",")[2]))
        if re.match(r"\w+://|//", source):
            return ""
        wanted = unquote(source).replace("\\", "/").casefold()
        beside = posixpath.normpath(posixpath.join(folder.casefold(), wanted))
        namesakes = self.by_name.get(posixpath.basename(wanted), [])
        likeliest = [beside] if beside in self.files else []
        likeliest += [path for path in namesakes if f"/{path}".endswith(f"/{wanted}")] + namesakes
        return self._kept(likeliest[0], name, self.files[likeliest[0]]) if likeliest else ""

    def _kept(self, path: str, name: str, read: Callable[[], bytes]) -> str:
        if path not in self.addresses:
            if len(self.addresses) == limits.MAX_IMPORTED_PICTURES:
                raise Refused(f"It has over {limits.MAX_IMPORTED_PICTURES:,} pictures.")
            try:
                self.addresses[path] = self.keep(read())
                self.notes.pictures += 1
            except (Refused, binascii.Error) as cause:
                self.addresses[path] = ""
                self.notes.remarks.append(f"{name}: {cause}")
        return self.addresses[path]
