import re

from tests.vtt.journal.writing import png, read, unzipped, upload, words, write, zipped
from vtt.journal import limits
from vtt.journal.commands.pages import DeleteFolder, RenameFolder, RenamePage
from vtt.journal.commands.sharing import SharePage
from vtt.journal.models import Page
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.models import Encounter


def links(sitting, seat, key):
    text = read(sitting, seat, key).text.partition("<article")[2]
    found = re.findall(r'<a [^>]*(?:hx-get|to-scene)="([^"]+)"[^>]*>([^<]+)', text)
    return {label: address for address, label in found}


def test_links_lead_to_pages_scenes_creatures_and_encounters(sitting):
    cellar, foe = sitting.add_scene("Cellar"), sitting.foes[0]
    sitting.do(SaveEncounter(name="Ambush"))
    page = write(sitting, "Cellar")
    text = f"[[cellar|a]] [[scene: Cellar|b]] [[{foe.name}|c]] [[Ambush]] [e](Cellar.md) [[None]]"
    assert links(sitting, sitting.gm, write(sitting, "Hall", text)) == {
        "a": f"journal/pages/{page}/",
        "b": cellar,
        "c": f"character/{foe.id}/",
        "Ambush": f"journal/encounters/{Encounter.objects.get().key}/",
        "e": f"journal/pages/{page}/",
    }


def test_a_link_prefers_its_own_folder_and_outlives_a_new_title(sitting):
    first, second = (write(sitting, "Lift", folder=folder) for folder in ("One", "Two"))
    write(sitting, "Lift", folder="Two", by=sitting.ada)
    hall = write(sitting, "Hall", "[[Lift|near]] [[One/Lift|far]] [[Bar]]", folder="Two")
    bar = write(sitting, "Bar")
    for name in ("B", "Bis", "Bistro"):
        sitting.do(RenamePage(key=bar, name=name))
    found = [path.split("/")[2] for path in links(sitting, sitting.gm, hall).values()]
    assert (found, Page.objects.get(key=bar).aliases) == ([second, first, bar], ["Bar"])


def test_pages_are_listed_in_their_folders_which_can_be_renamed_and_deleted(sitting):
    for name, folder in (("Room 10", "Hotel/1"), ("Room 9", " Hotel / 1 "), ("Map", "Hotels")):
        write(sitting, name, folder=folder)
    sitting.do(RenameFolder(folder="Hotel", to="Old/Inn"))
    listed = re.findall(
        r'dir="auto">([^<]+)</(?:a|summary)', sitting.get(sitting.gm, "journal/").text
    )
    assert listed == ["Hotels", "Map", "Old", "Inn", "1", "Room 9", "Room 10"]
    sitting.do(DeleteFolder(folder="Old"))
    assert [page.name for page in Page.objects.all()] == ["Map"]


def test_a_folders_own_pages_lead_it_and_loose_pages_come_last(sitting):
    for name, folder in (("Aside", ""), ("Porter", "Hotel/People"), ("Start here", "Hotel")):
        write(sitting, name, folder=folder)
    listed = re.findall(r'dir="auto">([^<]+)</a', sitting.get(sitting.gm, "journal/").text)
    assert listed == ["Start here", "Porter", "Aside"]


def test_the_party_writes_a_players_page_together_until_it_is_made_private(sitting):
    key = write(sitting, "Clues", "A key", by=sitting.ada)
    assert sitting.send(sitting.ben, "write_page", key=key, text="Two keys").status_code == 204
    assert sitting.frames(sitting.ada)[-1]["changed"] == [f"page-{key}"]
    for command in ("delete_page", "share_page"):
        assert sitting.send(sitting.ben, command, key=key, shared=False).status_code == 403
    sitting.do(SharePage(key=key, shared=False), sitting.ada)
    assert [read(sitting, seat, key).status_code for seat in sitting.seats] == [200, 200, 404]


def test_a_page_that_players_edit_takes_no_secret(sitting):
    key = write(sitting, "Clues", by=sitting.ada)
    refusal = sitting.send(sitting.gm, "write_page", key=key, text="%%Zzyzx%%")
    assert (refusal.status_code, "no secret" in refusal.text) == (422, True)


def test_the_limits_on_pages(sitting, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 1)
    key = write(sitting, "One")
    assert "room for 1 " in sitting.send(sitting.gm, "add_page", key="abc", name="Two").text
    assert "room for 1 " in upload(sitting, "a.md", b"Two").message
    assert sitting.send(sitting.ada, "add_page", key="abc", name="Ours").status_code == 204
    assert "100,000" in sitting.send(sitting.gm, "write_page", key=key, text="a" * 100_001).text


def test_a_vault_comes_in_once_and_goes_out_as_it_came(sit):
    here, there = sit(), sit()
    vault = zipped({"Hotel/A: b?.md": "![[m.png]] [[Bar]] %%Mine%%", "m.png": png((8, 8))})
    for _ in range(2):
        assert upload(here, "vault.zip", vault).result["pictures"] == 1
    page = Page.objects.get()
    assert read(here, here.ada, page.key).status_code == 404
    source = re.search(r'<img src="([^"]+)', read(here, here.gm, page.key).text)[1]
    assert here.client(here.gm).get(source)["Content-Type"] == "image/webp"

    files = unzipped(here.get(here.gm, "journal/download/"))
    assert "Hotel/A b.md" in files
    upload(there, "Journal.zip", zipped(files))
    copy = Page.objects.get(table=there.table)
    assert (copy.name, copy.folder) == ("A: b?", "Hotel")
    assert re.fullmatch(r"!\[\]\(picture:\w+\) \[\[Bar\]\] %%Mine%%", copy.text)


def test_only_a_gm_brings_notes_and_only_an_editor_a_picture(sitting):
    handout, own = write(sitting, "A", shown=True), write(sitting, "B", by=sitting.ada)
    ada, picture = {"seat": sitting.ada}, png((8, 8))
    assert upload(sitting, "a.md", b"a", **ada).status_code == 403
    assert upload(sitting, "a.png", picture, "picture", target=handout, **ada).status_code == 403
    assert upload(sitting, "a.png", picture, "picture", target=own, **ada).status == "done"

    about = {"name": "a.png", "size": 9, "purpose": "picture", "target": own}
    client, base = sitting.client(sitting.ada), sitting.ada.get_absolute_url()
    key = client.post(f"{base}journal/uploads/", about).json()["key"]
    assert client.post(f"{base}uploads/{key}/").status_code == 404


def test_what_is_not_a_picture_of_sane_size_is_refused(sitting, monkeypatch):
    key = write(sitting, "A")
    monkeypatch.setattr(limits, "MAX_PICTURES_BYTES", 0)
    for data, reason in (
        (b"<svg/>", "not a PNG"),
        (png((400, 400))[:60], "cut short"),
        (png((9000, 9000)), "64 megapixels"),
        (png((8, 8)), "MB of pictures"),
    ):
        assert reason in upload(sitting, "a.png", data, "picture", target=key).message


def test_a_search_ignores_case_accents_and_markup(sitting):
    write(sitting, "Бар", "The **Café** opens at dusk.")
    sitting.send(sitting.ada, "say", text="Где БАР?")
    for typed, expected in (('"the cafe" DUSK', "Café opens at dusk"), ("бар", "Где БАР?")):
        assert expected in words(sitting.get(sitting.gm, "journal/", q=typed).text)
    assert "Nothing has those words" in sitting.get(sitting.gm, "journal/", q="cafe dawn").text
