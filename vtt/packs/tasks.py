"""The job that loads a pack. All of it is checked before anything is saved."""

from collections import Counter

import msgspec
from msgspec import Struct

from rules.engine import entries, packs
from rules.engine.changes import Plain
from rules.engine.content import Content
from rules.engine.game import AnyGame
from rules.engine.inputs import plain_text
from rules.engine.state import CustomAction
from rules.games import GAMES
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.journal.importing import UploadTask
from vtt.library.commands.base import titled
from vtt.maps import chunks, files, portraits
from vtt.maps.models import Upload
from vtt.packs import commands, reading
from vtt.play import loading
from vtt.play.writing import changing


class Checked(Struct, kw_only=True):
    name: str
    description: str
    entries: list[tuple[str, Plain]]
    actions: list[CustomAction]
    portraits: list[bytes]


class LoadPack(UploadTask, frozen=True, kw_only=True):
    def work(self, progress: Progress) -> Checked:
        upload, game = Upload.objects.get(key=self.key), loading.current(self.table).game
        with chunks.assembled(files.upload_folder(self.table, self.key), upload.size) as file:
            return checked(game, reading.opened(file), progress)

    def finish(self, job: Job) -> str:
        pack = msgspec.convert(job.result, Checked)
        job.result = None
        with changing(self.table) as draft:
            replaced = commands.install(
                draft, pack.name, pack.description, pack.entries, pack.actions
            )
            for portrait in pack.portraits:
                portraits.store(self.table, portrait)
        counts = Counter(kind for kind, _ in pack.entries)
        holds = commands.tally(draft.now.game, counts, len(pack.actions))
        outcome = "takes the place of the earlier one" if replaced else "is loaded"
        return f"{pack.name} {outcome}: {holds}."


def checked(game: AnyGame, file: reading.PackFile, progress: Progress) -> Checked:
    pack, name = file.pack, titled(file.pack.name)
    # What it replaces will be gone, so it cannot lean on that.
    beside = Content(each for each in game.content if each.source.casefold() != name.casefold())
    beside = Content([*GAMES[game.id].content, *beside])
    loaded, written, made = packs.load(game, [pack], beside), [], dict[str, bytes]()
    for done, entry in enumerate(loaded):
        kind = game.kind(entry.kind)
        with packs.blaming(kind.label, entry.name):
            written.append((kind.key, entries.written(kind, file.with_portrait(entry, made))))
        progress(done / len(loaded))
    return Checked(
        name=name,
        description=plain_text(pack.description),
        entries=written,
        actions=packs.actions_of(game.with_content(Content([*beside, *loaded])), pack),
        portraits=list(made.values()),
    )
