"""What was written over or deleted can be had back, by its owner alone."""

from django.db import connection

from tests.vtt.journal.writing import read, write
from vtt.journal import access, limits, models
from vtt.journal.commands.pages import (
    AddPage,
    DeleteFolder,
    DeletePage,
    RenamePage,
    RestorePage,
    WritePage,
)
from vtt.journal.commands.tables import RollTable
from vtt.journal.models import Page, PageVersion
from vtt.markup.tables import tables_of


def kept():
    return [each.text for each in PageVersion.objects.all()]


def test_typing_keeps_one_version_and_erasing_keeps_another(sitting):
    key = write(sitting, "Clues", "The butler", by=sitting.ada)
    for text in ("The butler did", "The butler did it with a spoon", "x"):
        sitting.do(WritePage(key=key, text=text), sitting.ben)
    assert kept() == ["The butler", "The butler did it with a spoon"]

    version = PageVersion.objects.last().key
    assert version in sitting.get(sitting.ada, f"journal/pages/{key}/versions/").text
    sitting.do(RestorePage(key=version), sitting.ada)
    assert ("with a spoon" in read(sitting, sitting.ben, key).text, kept()[-1]) == (True, "x")


def test_a_deleted_folder_comes_back_page_by_page_and_shown_to_nobody(sitting):
    key = write(sitting, "Lift", "It eats guests", folder="Hotel/Top", shown=True)
    sitting.do(DeleteFolder(folder="Hotel"))
    assert "Deleted pages" in sitting.get(sitting.gm, "journal/").text
    assert "Hotel/Top/Lift" in sitting.get(sitting.gm, "journal/versions/").text
    sitting.do(RestorePage(key=PageVersion.objects.get().key))
    page = Page.objects.get(key=key)
    assert (page.name, page.folder, page.text) == ("Lift", "Hotel/Top", "It eats guests")
    assert read(sitting, sitting.ada, key).status_code == 404
    assert "Lift" not in sitting.get(sitting.gm, "journal/versions/").text


def test_a_player_gets_no_version_of_anothers_page(sitting):
    gone = write(sitting, "Xyzzy", "Xyzzy", shown=True)
    sitting.do(DeletePage(key=gone))
    assert "Deleted pages" not in sitting.get(sitting.ada, "journal/").text
    sitting.do(AddPage(key=gone, name="Bait"), sitting.ada)
    keys = [gone, *(write(sitting, "A", "Xyzzy", by=by, shown=True) for by in (None, sitting.ben))]
    for key in keys[1:]:
        sitting.do(WritePage(key=key, text="Nothing"))

    lists = ["journal/versions/", *(f"journal/pages/{key}/versions/" for key in keys)]
    listed = "".join(sitting.get(sitting.ada, path).text for path in lists)
    assert kept() == ["Xyzzy"] * 3
    for version in PageVersion.objects.all():
        assert version.key not in listed
        assert sitting.get(sitting.ada, f"journal/versions/{version.key}/").status_code == 404
        refusal = sitting.send(sitting.ada, "restore_page", key=version.key)
        assert refusal.text == "That has been deleted."


def test_the_oldest_versions_make_way_but_never_the_gms_for_a_players(sitting, monkeypatch):
    monkeypatch.setattr(limits, "MAX_VERSIONS_OF_A_PAGE", 2)
    monkeypatch.setattr(limits, "MAX_PLAYERS_VERSIONS", 1)
    for seat in (sitting.gm, sitting.ada):
        key = write(sitting, "A", by=seat)
        for letter in "abcd":
            sitting.do(WritePage(key=key, text=letter * 20), seat)
    assert [text[0] for text in kept()] == ["b", "c", "c"]


def test_no_page_is_parsed_while_the_table_is_locked(sitting, monkeypatch):
    text, unlocked, depths = "d2\n1. A\n2. B", len(connection.atomic_blocks), []
    key = write(sitting, "Omens", "A draft", by=sitting.ada)

    def watched(*given):
        depths.append(len(connection.atomic_blocks))
        return tables_of(*given)

    for module in (models, access):
        monkeypatch.setattr(module, "tables_of", watched)
    sitting.do(WritePage(key=key, text=text), sitting.ada)
    sitting.do(RenamePage(key=key, name="Signs"), sitting.ada)
    assert Page.objects.get().tables_named == ["Signs"]
    sitting.do(RollTable(key=key, table=tables_of(text, "Signs")[0].key), sitting.ada)
    sitting.do(RestorePage(key=PageVersion.objects.get().key), sitting.ada)
    assert depths == [unlocked] * 3
