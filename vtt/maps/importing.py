"""The job that turns an upload into a scene, a scene's picture or a portrait."""

from typing import IO
from uuid import UUID

import msgspec
from msgspec import Struct

from rules.engine import shapes
from rules.engine.commands import Command
from rules.engine.commands.scenes import AddMap, HangPicture, SetPortrait
from rules.engine.errors import Refused
from rules.engine.scenery import Backdrop
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress, Task
from vtt.maps import chunks, files, pictures, reading, tiles, uploads
from vtt.maps.models import Picture, Upload
from vtt.play.writing import changing


class Imported(Struct, kw_only=True):
    command: str
    """What puts it on the table, as JSON."""
    size: int
    message: str


class Import(Task, frozen=True, kw_only=True):
    table: UUID
    key: str

    @property
    def folder(self) -> str:
        return files.picture_folder(self.table, self.key)

    def work(self, progress: Progress) -> Imported:
        upload = Upload.objects.get(key=self.key)
        with chunks.assembled(files.upload_folder(self.table, self.key), upload.size) as file:
            if upload.purpose != Upload.Purpose.PORTRAIT:
                return self._map(upload, file, progress)
            portrait = pictures.portrait(file)
        files.write(f"{self.folder}/{files.PORTRAIT}", portrait)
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
            hanging = HangPicture(scene=upload.target, backdrop=backdrop)
            return Imported(command=hanging.to_json(), size=size, message="Picture set.")
        adding = AddMap(
            name=reading.title(upload.name),
            columns=reading.whole_squares(columns),
            rows=reading.whole_squares(rows),
            backdrop=backdrop,
            walls=found.walls,
            doors=found.doors,
        )
        guessed = not (found.squares or (pixels and reading.squares_named(upload.name, *pixels)))
        return Imported(command=adding.to_json(), size=size, message=_account(adding, guessed))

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
            draft.run(Command.from_json(imported.command))
        added = draft.now.state.scenes.keys() - draft.before.state.scenes.keys()
        job.result = {"scene": next(iter(added), None)}
        return imported.message

    def clean_up(self, job: Job) -> None:
        Upload.objects.filter(key=self.key).delete()
        if job.status != Job.Status.DONE:
            files.remove(self.folder)


def _account(added: AddMap, guessed: bool) -> str:
    if guessed:
        return "The grid is a guess. Line it up with the Grid tool."
    walls = len(shapes.segments(shapes.read(added.walls)))
    built = f", {walls} walls and {len(added.doors)} doors" if walls else ""
    missing = "" if added.backdrop else " The file holds no picture: add one under Scenes."
    return f"{added.columns} by {added.rows} squares{built}.{missing}"
