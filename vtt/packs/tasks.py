"""The job that loads a pack. All of it is checked before anything is saved."""

from collections import Counter

import msgspec
from msgspec import Struct

from rules.engine import entries, packs
from rules.engine.changes import Plain, plain
from rules.engine.commands import SetRules
from rules.engine.content import Content
from rules.engine.inputs import plain_text
from rules.engine.state import CustomAction
from rules.games import GAMES
from vtt.jobs.models import Job
from vtt.jobs.tasks import Progress
from vtt.library.commands.base import titled
from vtt.maps import portraits
from vtt.packs import commands, reading
from vtt.packs.adventure import installing
from vtt.packs.adventure.reading import CheckedAdventure, Reader
from vtt.play import loading
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.writing import changing
from vtt.scenes.upload_tasks import UploadTask


class Checked(Struct, kw_only=True):
    name: str
    description: str
    definition: Plain | None
    entries: list[tuple[str, Plain]]
    actions: list[CustomAction]
    portraits: list[bytes]
    adventure: CheckedAdventure | None


class LoadPack(UploadTask, frozen=True, kw_only=True):
    def work(self, progress: Progress) -> Checked:
        table = loading.current(self.table)
        with self.opened() as (_, file):
            return checked(table, reading.opened(file), self.key, progress)

    def finish(self, job: Job) -> str:
        pack = msgspec.convert(job.result, Checked)
        job.result = None
        with changing(self.table) as draft:
            return install(draft, pack)

    def clean_up(self, job: Job) -> None:
        super().clean_up(job)
        if job.status != Job.Status.DONE:
            installing.discard_maps(self.table, self.key)


def install(draft: Draft, pack: Checked) -> str:
    """Returns what to tell the GM."""
    said = []
    if pack.entries or pack.actions or not (pack.adventure or pack.definition):
        replaced = commands.install(draft, pack.name, pack.description, pack.entries, pack.actions)
        for portrait in pack.portraits:
            portraits.store(draft.now.table.id, portrait)
        counts = Counter(kind for kind, _ in pack.entries)
        holds = commands.tally(draft.now.game, counts, len(pack.actions))
        outcome = "takes the place of the earlier one" if replaced else "is loaded"
        said.append(f"{pack.name} {outcome}: {holds}.")
    if pack.adventure:
        said.append(installing.install(draft, pack.adventure))
    if pack.definition:
        draft.run(SetRules(pack=pack.name, definition=pack.definition))
        said.append(f"The table now plays by the rules of {pack.name}. Undo takes them back.")
    return " ".join(said)


def checked(table: LoadedTable, file: reading.PackFile, key: str, progress: Progress) -> Checked:
    """The keys of an adventure's maps begin with `key`, which must be new."""
    pack, name = file.pack, titled(file.pack.name)
    game = packs.ruled_by(table.game, pack)
    # What it replaces will be gone, so it cannot lean on that.
    beside = Content(each for each in game.content if each.source.casefold() != name.casefold())
    beside = Content([*GAMES[game.id].content, *beside])
    loaded, written, made = packs.load(game, [pack], beside), [], dict[str, bytes]()
    for done, entry in enumerate(loaded):
        kind = game.kind(entry.kind)
        with packs.blaming(kind.label, entry.name):
            written.append((kind.key, entries.written(kind, file.with_portrait(entry, made))))
        progress(done / len(loaded))
    game = game.with_content(Content([*beside, *loaded]))
    return Checked(
        name=name,
        description=plain_text(pack.description),
        definition=plain(packs.definition_of(game, pack)),
        entries=written,
        actions=packs.actions_of(game, pack),
        portraits=list(made.values()),
        adventure=Reader(table, game, file, key).read(progress) if pack.adventure else None,
    )
