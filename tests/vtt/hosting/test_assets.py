"""Static files: versioned, compressed and kept for good, with no step to build them."""

import gzip
import re
import shutil
from xml.etree import ElementTree

import pytest
from django.templatetags.static import static

from rules.engine import icons
from vtt.hosting.assets import sources

GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.mark.parametrize(
    "name", ["js/store.js", "django_htmx/htmx-2.min.js", "css/table.joined.css", "icons/hound.svg"]
)
def test_text_is_compressed_for_those_who_accept_it_and_kept_for_good(client, name):
    plain, packed = client.get(static(name)), client.get(static(name), headers=GZIP)
    assert gzip.decompress(packed.getvalue()) == plain.getvalue()
    assert packed["Cache-Control"] == "max-age=31536000, immutable"
    assert packed["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("prefix", ["/static/", "/static/0123456789ab/"])
def test_a_file_of_another_version_is_todays_and_is_not_kept(client, prefix):
    response = client.get(f"{prefix}js/store.js")
    assert response.getvalue() == (sources.FOLDER / "js/store.js").read_bytes()
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize(
    "name", ["js/none.js", "css/none.joined.css", "css/../js/dom.joined.css", "icons/none.svg"]
)
def test_a_missing_file_is_not_kept(client, db, name):
    response = client.get(static(name))
    assert response.status_code == 404
    assert "Cache-Control" not in response


def test_the_version_follows_what_the_files_hold_and_not_where_they_are(tmp_path, monkeypatch):
    before = sources.version()
    monkeypatch.setattr(sources, "FOLDER", shutil.copytree(sources.FOLDER, tmp_path / "static"))
    assert sources.version() == before
    (sources.FOLDER / "js/board/fog.js").write_text("// Edited")
    assert sources.version() != before


def test_every_import_is_in_a_form_that_is_recognised():
    for path in (sources.FOLDER / "js").rglob("*.js"):
        text = path.read_text(encoding="utf-8")
        written = re.findall(r"^(?:import |export [{*].* from )", text, re.MULTILINE)
        assert len(sources.MODULE_IMPORT.findall(text)) == len(written), path
    assert "vendor/partysocket/ws.js" in sources.imported_by("js/table.js")


def test_a_joined_stylesheet_leaves_nothing_to_fetch_from_the_wrong_folder():
    for path in (sources.FOLDER / "css").rglob("*.css"):
        joined = sources.joined(path.relative_to(sources.FOLDER).as_posix())
        assert path.name == "theme.css" or "url(" not in joined, path


def test_each_icon_is_a_file_of_its_own(client):
    assert sources.outlines().keys() == icons.KEYS
    assert not {"logo", "sprite"} & icons.KEYS
    [symbol] = ElementTree.fromstring(client.get(static("icons/hound.svg")).content)
    assert (symbol.get("id"), symbol[0].get("d")) == ("hound", sources.outlines()["hound"])
