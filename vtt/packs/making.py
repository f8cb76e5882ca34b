"""Makes a pack's file from parts of a GM's library."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from rules.engine import entries, packs
from rules.engine.changes import Plain
from rules.engine.content import AnyEntry, Content
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.packs import Pack
from rules.engine.state import CustomAction
from rules.games import GAMES
from vtt.library import copying, portable
from vtt.library.compendium import BESTIARY
from vtt.library.models import BestiaryEntry
from vtt.maps import portraits
from vtt.packs.adventure import writing
from vtt.packs.adventure.writing import Choice
from vtt.packs.commands import tally
from vtt.packs.reading import MANIFEST, MAX_BYTES, MAX_MANIFEST_BYTES
from vtt.play import content
from vtt.play.loaded import LoadedTable
from vtt.play.models import LoadedPack, OwnEntry
from vtt.tables.models import Seat


@dataclass(frozen=True)
class Part:
    """Something that a GM can tick to put in a pack."""

    key: str
    label: str
    entries: Sequence[AnyEntry] = ()
    actions: Sequence[CustomAction] = ()
    portraits: dict[str, bytes] = field(default_factory=dict)
    """Those that the table does not store, by key."""
    definition: Plain | None = None
    is_loaded_pack: bool = False
    description: str = ""


def parts(table: LoadedTable, seat: Seat) -> list[Part]:
    """In the order in which one entry takes another's place."""
    game, customs = table.game, table.shared.custom_actions
    loaded = list(LoadedPack.objects.filter(table=table.table))
    found = [
        Part(
            pack.key,
            pack.name,
            content.of_pack(game, pack),
            [each for each in customs if each.id in pack.actions],
            is_loaded_pack=True,
            description=pack.description,
        )
        for pack in loaded
    ]
    own = [content.of_own(game, row) for row in OwnEntry.objects.filter(table=table.table)]
    for key, kind in game.entry_kinds.items():
        label = f"This table’s own {kind.plural.lower()}"
        found.append(Part(f"own-{key}", label, [each for each in own if each.kind == key]))
    brought = {key for pack in loaded for key in pack.actions}
    made = [each for each in customs if each.id not in brought]
    found += [_bestiary(table, seat), Part("actions", "Custom actions", actions=made)]
    found = [each for each in found if each.entries or each.actions or each.is_loaded_pack]
    if game.definition is not None:
        found.insert(0, Part("rules", "This table’s rules", definition=game.written_definition()))
    return found


def holds(table: LoadedTable, part: Part) -> str:
    if part.definition is not None:
        return "the sheet, rolls, turns and conditions"
    return tally(table.game, Counter(each.kind for each in part.entries), len(part.actions))


def write(
    table: LoadedTable,
    name: str,
    description: str,
    chosen: Sequence[Part],
    adventure: Choice | None,
    file: IO[bytes],
) -> None:
    """It refuses a pack that another table would."""
    game, pictures = table.game, dict[str, bytes]()
    given = {key: webp for part in chosen for key, webp in part.portraits.items()}
    pack = Pack(
        format=packs.FORMAT,
        version=packs.VERSION,
        game=game.id,
        name=name,
        description=description,
        rules=next((each.definition for each in chosen if each.definition), None),
        actions=[each for part in chosen for each in part.actions],
    )
    for entry in Content(each for part in chosen for each in part.entries):
        webp = given.get(entry.picture) or portraits.read(table.table.id, entry.picture)
        path = f"pictures/{entry.picture}.webp" if webp else ""
        pictures |= {path: webp} if webp else {}
        packed = replace(entry, picture=path, value=game.written_entry(entry.value))
        written = entries.written(game.kind(entry.kind), packed)
        pack.entries.setdefault(entry.kind, []).append(written)
    _check(game, pack)
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        for path, webp in pictures.items():
            zipped.writestr(path, webp)
        if adventure:
            pack.adventure = writing.write(table, adventure, zipped)
        manifest = msgspec.json.format(msgspec.json.encode(pack)) + b"\n"
        zipped.writestr(MANIFEST, manifest)
    if file.tell() > MAX_BYTES or len(manifest) > MAX_MANIFEST_BYTES:
        raise Refused("That is more than one pack holds. Make several, with fewer scenes in each.")


def _check(game: AnyGame, pack: Pack) -> None:
    """Without the table's rules, it is for a table that has them."""
    try:
        packs.whole(game.with_content(GAMES[game.id].content), pack)
    except Refused as refusal:
        raise Refused(
            f"With only what is ticked, no other table could load it. {refusal}"
        ) from None


def _bestiary(table: LoadedTable, seat: Seat) -> Part:
    creatures = {}
    for row in BestiaryEntry.objects.kept_by(seat):
        with suppress(Refused):  # The bestiary's own page says what is wrong with it.
            creatures[row.key] = portable.read(table.game, row.data)
    return Part(
        "bestiary",
        BESTIARY,
        [copying.entry_of(each, key) for key, each in creatures.items()],
        portraits={portraits.key_of(each.portrait): each.portrait for each in creatures.values()},
    )
