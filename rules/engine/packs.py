"""A pack is content as data. One loader reads a game's own and those that a GM brings."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.engine import entries
from rules.engine.changes import Plain
from rules.engine.content import AnyEntry, AnyKind, Content, id_for
from rules.engine.decoding import strictly
from rules.engine.effects.checking import checked
from rules.engine.entries.copies import Copier
from rules.engine.errors import Refused
from rules.engine.state import CustomAction

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

FORMAT = "interject-pack"
VERSION = 1
MAX_ENTRIES = 5000


class Pack(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    format: str
    version: int
    game: str
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    description: Annotated[str, Meta(max_length=2000)] = ""
    rules: dict[str, Any] | None = None
    """The definition of a game that is taught at the table."""
    entries: dict[str, list[dict[str, Any]]] = {}
    """By the key of their kind."""
    actions: list[CustomAction] = []
    adventure: dict[str, Any] | None = None
    """Pages, tables and scenes, of which the rules know nothing."""


class Loaded(Struct, frozen=True, kw_only=True):
    """All that the rules know of a pack, once it has been checked."""

    name: str
    description: str
    definition: Struct | None
    entries: Sequence[AnyEntry]
    actions: Sequence[CustomAction]


class _Heading(Struct):
    """What every version of the file begins with."""

    format: object = None
    version: object = None


def parse(data: bytes) -> Pack:
    try:
        text = data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise Refused(f"That is not an Interject pack: its `format` should be “{FORMAT}”.")
        if isinstance(heading.version, int) and heading.version > VERSION:
            raise Refused("That pack is from a newer Interject. Upgrade this one to load it.")
        if heading.version not in (VERSION, str(VERSION)):
            raise Refused(f"That pack is damaged: its `version` should be {VERSION}.")
        return strictly(msgspec.json.decode(text) | {"version": VERSION}, Pack)
    except UnicodeDecodeError:
        raise Refused("That file is not a pack: it should be JSON, in UTF-8.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        cause = re.sub(r"byte (\d+)", lambda at: _line_at(data, int(at[1])), str(error))
        raise Refused(f"That file is damaged or not a pack: {cause}.") from None


def _line_at(data: bytes, offset: int) -> str:
    breaks = data.removeprefix(codecs.BOM_UTF8).count(b"\n", 0, offset)
    return f"line {breaks + 1}"


def ruled_by(game: "AnyGame", pack: Pack) -> "AnyGame":
    """The game that the pack's entries and actions are for: with its definition, if it has one."""
    _check_game(game, pack)
    if pack.rules is None:
        return game
    with blaming("The rules of", pack.name):
        return game.taught(game.read_definition(pack.rules))


def definition_of(game: "AnyGame", pack: Pack) -> Any:
    """Any definition, checked against the game that it rules once that has its entries."""
    with blaming("The rules of", pack.name):
        return None if pack.rules is None else checked(game, game.definition, references=True)


def whole(game: "AnyGame", pack: Pack) -> Loaded:
    game = ruled_by(game, pack)
    loaded = load(game, [pack], game.content)
    game = game.with_content(Content([*game.content, *loaded]))
    return Loaded(
        name=pack.name,
        description=pack.description,
        definition=definition_of(game, pack),
        entries=loaded,
        actions=actions_of(game, pack),
    )


def load(game: "AnyGame", packs: Sequence[Pack], beside: Content) -> list[AnyEntry]:
    """The entries of packs that may name one another's, and those of the content beside them.

    It refuses them all at the first fault, and names the entry.
    """
    given = list(_given(game, packs))
    by_name = {(kind.key, id_for(str(data.get("name")))): data for _, kind, _, data in given}
    by_id = {(kind.key, str(data["id"])): data for _, kind, _, data in given if "id" in data}

    def lookup(kind: AnyKind, name: str) -> Plain | None:
        data = by_id.get((kind.key, name)) or by_name.get((kind.key, id_for(name)))
        if data is None and (entry := beside.find(kind, name)):
            data = entries.written(kind, entry)
        return data and entries.own_fields(kind, data)

    copier = Copier(game.entry_kinds.values(), lookup)
    found: dict[tuple[str, str], AnyEntry] = {}
    for pack, kind, number, data in given:
        with blaming(kind.label, data.get("name"), number):
            entry = entries.decode(game, kind, data, pack.name, copier)
            if found.setdefault((kind.key, entry.id), entry) is not entry:
                raise Refused(f"Another has the id “{entry.id}”. Give one of them its own `id`.")
    whole = game.with_content(Content([*beside, *found.values()]))
    loaded = []
    for entry in found.values():
        with blaming(game.entry_kinds[entry.kind].label, entry.name):
            loaded.append(entries.check(whole, entry))
            for path, meant in whole.unknown_keys(loaded[-1].value).items():
                hint = f" Did you mean `{meant}`?" if meant else ""
                raise Refused(f"The rules have no `{path[:60]}`.{hint}")
    return loaded


def actions_of(game: "AnyGame", pack: Pack) -> list[CustomAction]:
    """Its custom actions, checked against a game that has its entries."""
    actions = []
    for number, action in enumerate(pack.actions, start=1):
        with blaming("Action", action.changes.get("name"), number):
            actions.append(entries.checked_custom(game, action, references=True))
    return list({each.id: each for each in actions}.values())


def in_folder(folder: Path) -> list[Pack]:
    packs = []
    for path in sorted(folder.glob("*.json")):
        try:
            packs.append(parse(path.read_bytes()))
        except Refused as refusal:
            raise Refused(f"{path.name}: {refusal}") from None
    return packs


@contextmanager
def blaming(what: str, name: object, number: int = 0) -> Iterator[None]:
    which = f"“{name[:60]}”" if isinstance(name, str) and name.strip() else f"number {number}"
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{what} {which}: {refusal}") from None
    except RecursionError:
        raise Refused(f"{what} {which}: It is nested too deeply.") from None


def _check_game(game: "AnyGame", pack: Pack) -> None:
    if id_for(pack.game) not in (id_for(game.id), id_for(game.name)):
        raise Refused(f"That pack is for “{pack.game[:40]}”, and this table plays {game.name}.")


def _given(game: "AnyGame", packs: Sequence[Pack]) -> Iterator[tuple[Pack, AnyKind, int, Plain]]:
    for pack in packs:
        _check_game(game, pack)
        if sum(map(len, pack.entries.values())) > MAX_ENTRIES:
            raise Refused(f"A pack holds at most {MAX_ENTRIES:,} entries.")
        for key, listed in pack.entries.items():
            if key not in game.entry_kinds:
                known = ", ".join(game.entry_kinds)
                raise Refused(f"{game.name} has no kind of entry “{key[:40]}”. It has: {known}.")
            for number, data in enumerate(listed, start=1):
                yield pack, game.entry_kinds[key], number, data
