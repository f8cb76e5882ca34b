"""Short ways to fill a journal and to read it back."""

import re
from html import unescape
from io import BytesIO
from secrets import token_hex
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from tests.vtt.maps import making
from vtt.journal.commands.pages import AddPage, WritePage
from vtt.journal.commands.sharing import ShowPage


def write(sitting, name, text="", *, folder="", by=None, shown=False):
    key = token_hex(8)
    sitting.do(AddPage(key=key, name=name, folder=folder), by)
    sitting.do(WritePage(key=key, text=text), by)
    if shown:
        sitting.do(ShowPage(key=key, everyone=True))
    return key


def read(sitting, seat, key):
    return sitting.get(seat, f"journal/pages/{key}/")


def words(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


def as_read(html):
    """Rendered paragraphs, as the lines that a browser shows."""
    return words(re.sub(r"</p>\s*", "\n\n", html).replace("<br>", "\n")).removesuffix("\n\n")


def png(size, colour=0):
    data = BytesIO()
    Image.new("1", size, colour).save(data, "PNG")
    return data.getvalue()


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(response):
    with ZipFile(BytesIO(b"".join(response.streaming_content))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def upload(sitting, name, data, purpose="notes", **more):
    return making.upload(sitting, name, data, purpose=purpose, to="journal/uploads/", **more)
