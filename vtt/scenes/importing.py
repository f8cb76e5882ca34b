"""The job that turns an upload into a scene, a scene's picture or a portrait."""

from typing import IO

import msgspec
from msgspec import Struct

from rules.engine import shapes
from rules.engine.commands import Command, LayOutMap, SetPicture, SetPortrait, ShowAs
from rules.engine.errors import Refused
from rules.engine.lights import Lighting
from rules.engine.scenery import Backdrop
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.maps import files, pictures, portraits, reading, tiles, uploads
from vtt.maps.models import Picture, Upload
from vtt.play.commands.scenes import name_of
from vtt.play.setup import add_scene
from vtt.play.writing import changing
from vtt.scenes.upload_tasks import UploadTask
from vtt.tables.models import Seat

NAME_UNTOLD = "Players are not told its name until you say so, under Scenes."
AS_PICTURE = "picture"
"""The target of an upload that is to become a picture scene."""


class NewScene(Struct):
    name: str
    columns: int
    rows: int


class Imported(Struct, kw_only=True):
    command: str
    """What puts it on the table, as JSON."""
    size: int
    message: str
    scene: str | None = None
    """The key of the scene that it changes."""
    new_scene: NewScene | None = None
    as_picture: bool = False


class Import(UploadTask, frozen=True, kw_only=True):
    @property
    def folder(self) -> str:
        return files.picture_folder(self.table, self.key)

    def work(self, progress: Progress) -> Imported:
        with self.opened() as (upload, file):
            if upload.purpose != Upload.Purpose.PORTRAIT:
                return self._map(upload, file, progress)
            portrait = pictures.portrait(file)
        files.write(portraits.path(self.table, self.key), portrait)
        command = SetPortrait(character=upload.target, picture=self.key)
        return Imported(command=command.to_json(), size=len(portrait), message="Portrait set.")

    def _map(self, upload: Upload, file: IO[bytes], progress: Progress) -> Imported:
        found = reading.read(file, upload.name)
        pixels, size = self._tile(found.picture, progress) if found.picture else (None, 0)
        columns, rows = found.grid(upload.name, pixels)
        backdrop = pixels and Backdrop(
            picture=self.key, width=pixels[0], height=pixels[1], columns=columns, rows=rows
        )
        if upload.purpose == Upload.Purpose.BACKDROP:
            if backdrop is None:
                raise Refused("That file holds no picture.")
            command = SetPicture(backdrop=backdrop).to_json()
            return Imported(command=command, size=size, message="Picture set.", scene=upload.target)
        scene = NewScene(
            reading.title(upload.name) or "New scene",
            reading.whole_squares(columns),
            reading.whole_squares(rows),
        )
        layout = LayOutMap(
            backdrop=backdrop,
            walls=found.walls,
            doors=found.doors,
            lights=found.lights,
            lighting=found.lighting,
        )
        guessed = not (found.squares or (pixels and reading.squares_named(upload.name, *pixels)))
        as_picture = upload.target == AS_PICTURE
        account = "It is a picture scene." if as_picture else _account(scene, layout, guessed)
        return Imported(
            command=layout.to_json(),
            size=size,
            message=f"{account} {NAME_UNTOLD}",
            new_scene=scene,
            as_picture=as_picture,
        )

    def _tile(self, picture: IO[bytes], progress: Progress) -> tuple[tuple[int, int], int]:
        image, room, size = pictures.decode(picture), uploads.room_left(self.table), 0
        for done, stored in enumerate(tiles.cut(image, self.folder), 1):
            size += stored
            if size > room:
                raise uploads.full()
            progress(min(done / tiles.count(*image.size), 1))
        return image.size, size

    def finish(self, job: Job) -> str:
        imported = msgspec.convert(job.result, Imported)
        with changing(self.table) as draft:
            if imported.size > uploads.room_left(self.table):
                raise uploads.full()
            if imported.size:
                Picture.objects.create(table_id=self.table, key=self.key, size=imported.size)
            command = Command.from_json(imported.command)
            if imported.new_scene:
                add_scene(draft, self.key, **msgspec.structs.asdict(imported.new_scene))
                draft.run(command, self.key)
                if imported.as_picture:
                    draft.run(ShowAs(picture=True), self.key)
                draft.forget_step()
            else:
                if imported.scene is not None:
                    name_of(draft, imported.scene)
                if job.seat and job.seat.role == Seat.Role.PLAYER:
                    draft.player = job.seat.id
                draft.run(command, imported.scene)
        job.result = {"scene": self.key if imported.new_scene else None}
        return imported.message

    def clean_up(self, job: Job) -> None:
        super().clean_up(job)
        if job.status != Job.Status.DONE:
            files.remove(self.folder)


def _account(scene: NewScene, added: LayOutMap, guessed: bool) -> str:
    if guessed:
        return "The grid is a guess. Line it up with the Grid tool."
    walls = len(shapes.segments(shapes.read(added.walls)))
    windows = sum(door.window for door in added.doors)
    built = f", {walls} walls and {len(added.doors) - windows} doors" if walls else ""
    glazed = f" Windows: {windows}. The Walls and doors tool can make them doors." * bool(windows)
    missing = "" if added.backdrop else " The file holds no picture: add one under Scenes."
    unlit = added.lights and added.lighting is Lighting.BRIGHT
    lights = f" Lights: {len(added.lights)}." if added.lights else ""
    lights += " To play by them, make it dim or dark under Scenes." if unlit else ""
    return f"{scene.columns} by {scene.rows} squares{built}.{glazed}{lights}{missing}"
