"""A table with some of everything on it, and the ways to move it."""

import json
import warnings
from copy import copy
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import call_command
from PIL import Image

from rules.engine.commands import AddCreatures, AddLight, AddPin, CallNow, EndTurn, Place, Take
from rules.engine.commands.editing import SetValue
from rules.engine.commands.painting import DrawLowWall, PaintTerrain
from rules.engine.commands.scenes import SetScene
from rules.engine.commands.things import AddLabel, AddTrap
from rules.engine.grids import Point
from tests.vtt.jobs.waiting import ended
from tests.vtt.maps.making import encoded, upload
from vtt.audience.commands import EndNight, SetAudience, ShareNight, StartNight, SummariseNight
from vtt.jobs.models import Job
from vtt.journal.commands.pages import AddPage, WritePage
from vtt.journal.commands.sharing import AirPage, ShowPage
from vtt.journal.models import PagePicture
from vtt.journal.pictures import as_webp
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.commands.entries import AddEntry
from vtt.play.commands.seating import AddCoGm
from vtt.play.commands.talk import Note, Say
from vtt.tables.models import Table

WHISPER = "Let us rob the GM"


def furnish(sitting):
    """Ada has a React armed, and is being asked whether to take it."""
    hero, board = sitting.party[0], sitting.situation().board
    picture = encoded(Image.new("RGB", (120, 80), "green"))
    upload(sitting, "forêt.png", picture)
    upload(sitting, "forêt.png", picture, purpose="backdrop", target=board.id)
    upload(sitting, "face.png", picture, purpose="portrait", target=hero.id)
    for each in (
        StartNight(title="Première"),
        AddCoGm(),
        SetValue(character=hero.id, path="name", value="Ægir 竜"),
        SetScene(path="fog", value="sight"),
        AddCreatures(creature=sitting.now.game.bestiary[0].name, name="Zzyzx", hidden=True),
        SaveEncounter(name="The toll"),
        AddEntry(key="abc", kind="creature", name="Toll troll"),
        AddPage(key="abc", name="A letter", folder="Post"),
        WritePage(key="abc", text="Meet at noon"),
        WritePage(key="abc", text="Meet at dawn ![](picture:def) %%or dusk%%"),
        AirPage(key="abc"),
        AddPin(page="abc", x=1, y=1),
        PaintTerrain(kind="water", points=((1, 1), (3, 2))),
        DrawLowWall(points=((1, 4), (3, 4))),
        AddLabel(text="Cellar", x=1, y=2),
        AddTrap(like="pit", x=0.5, y=0.5),
        AddLight(x=2, y=3, colour="#3366ff"),
        ShowPage(key="abc", seats=(sitting.ada.id,)),
        Note(character=hero.id, text="Owes the ferryman"),
        Say(text="/gmroll d20 # Ambush"),
        Say(text="/me pays *[[2d6]]* pence", voice=hero.id),
        SummariseNight(number=1, text="We **paid** the toll."),
        SetAudience(chat=False),
        EndNight(number=1),
        ShareNight(number=1, on=True),
        Place(character=sitting.foes[0].id, at=Point(hero.at.x, hero.at.y + 1)),
    ):
        sitting.do(each)
    PagePicture.objects.create(table=sitting.table, key="def", data=as_webp(picture), size=1)
    sitting.do(AddPage(key="fed", name="Clues"), by=sitting.ada)
    sitting.do(Say(text=WHISPER, to=sitting.ben.id.hex), by=sitting.ada)
    sitting.do(Say(text="Can I trust him?", to=sitting.gm.id.hex), by=sitting.ada)
    for _ in sitting.situation().state.fight.members:
        if sitting.situation().state.fight.active == hero.id:
            break
        sitting.do(EndTurn())
    entries = {"when": ["called"], "response": ["attack"], "words": ["When he blinks"]}
    sitting.do(Take(character=hero.id, action="react", entries=entries), by=sitting.ada)
    sitting.do(CallNow(character=hero.id), by=sitting.ada)
    assert sitting.prompts()
    return sitting


def at(sitting, table):
    """The same people, at another table."""
    moved = copy(sitting)
    moved.table, moved.gm, moved.spectators = table, table.gm_seat, table.spectator_seat
    moved.ada, moved.ben = (table.seats.get(name=name) for name in ("Ada", "Ben Ægir"))
    return moved


def command(*words):
    said = StringIO()
    call_command(*map(str, words), stdout=said)
    return said.getvalue()


def import_on_host(file):
    before = list(Table.objects.values_list("id", flat=True))
    command("import_table", file)
    return Table.objects.exclude(id__in=before).get()


def download(sitting):
    """The page that offers the archive, and the response that holds it."""
    client = sitting.client(sitting.gm)
    page = client.post(f"/tables/{sitting.table.id}/export/").url
    ended(Job.objects.last())
    response = client.get(f"{page}download/")
    with warnings.catch_warnings(action="ignore"):  # This client reads a stream synchronously.
        response.data = b"".join(response)
    return client.get(page), response


def send(client, data):
    """The finished job."""
    begun = client.post("/imports/", {"name": "table.zip", "size": len(data)}).json()
    base, chunk = f"/imports/{begun['key']}/", begun["chunk"]
    for number, start in enumerate(range(0, len(data), chunk)):
        assert client.put(f"{base}{number}/", data[start : start + chunk]).status_code == 204
    assert client.post(base).status_code == 200
    return ended(Job.objects.last())


def unpacked(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(members, name, path, value):
    """With one value changed, in the first row of a file."""
    first, *rest = members[name].splitlines() if name.endswith(".jsonl") else [members[name]]
    holder = row = json.loads(first)
    *parents, last = path.split(".")
    for parent in parents:
        holder = holder[int(parent) if parent.isdigit() else parent]
    holder[last] = value
    return members | {name: b"\n".join([json.dumps(row).encode(), *rest])}
