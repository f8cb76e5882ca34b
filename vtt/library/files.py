"""A character as a file, to carry from one table to another."""

from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from rules.engine.entries import MAX_NOTES
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.state import Side
from rules.games import GAMES
from vtt.library import portable
from vtt.library.portable import AnyPortable, Portable
from vtt.maps import pictures
from vtt.upgrades import format_2

FORMAT = "interject-character"
VERSION = 2


class _Heading(Struct):
    """What every version of the file begins with."""

    format: object = None
    version: object = None
    game: object = None


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    character: dict[str, Any]
    notes: str | UnsetType = UNSET
    """Notes that do not say whose they are, from version 1 or written by hand."""


def write(game: AnyGame, character: AnyPortable) -> bytes:
    file = _File(game=game.id, character=character.stored())
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def read(game: AnyGame, data: bytes, side: Side = Side.PARTY) -> tuple[AnyPortable, list[str]]:
    """The character in one of our files or one that the game imports, and what it has lost."""
    if pictures.is_picture(data):
        raise Refused("That is a picture, not a character file. A portrait is chosen on the sheet.")
    try:
        text = data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
    except UnicodeDecodeError:
        raise Refused("That file is not a character: it should be JSON, in UTF-8.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        return _foreign(game, data, side, f"That file is damaged or not a character: {error}.")
    if heading.format != FORMAT:
        return _foreign(game, data, side, "That is not an Interject character file.")
    _check(game, heading)
    try:
        file = msgspec.json.decode(text, type=_File, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"That character file is damaged: {error}.") from None
    if file.version == 1:
        format_2.creature(game.to_format_2, file.character)
    character = portable.read(game, file.character)
    if file.notes:
        character = _with_notes(game, character, file.notes, side)
    try:
        character.rewrite_portrait()
    except Refused as refusal:
        character.portrait = b""
        return character, [f"Its portrait is left out. {refusal}"]
    return character, []


def _with_notes(game: AnyGame, character: AnyPortable, notes: str, side: Side) -> AnyPortable:
    """Notes without an owner are the player's in the party, and the GM's on any other side."""
    stored, field = character.stored(), "player_notes" if side is Side.PARTY else "gm_notes"
    return portable.read(game, stored | {field: f"{stored[field]}\n\n{notes}".strip()})


def _check(game: AnyGame, heading: _Heading) -> None:
    if isinstance(heading.version, int) and heading.version > VERSION:
        raise Refused("That file is from a newer Interject. Upgrade this one to import it.")
    if not any(heading.version in (each, str(each)) for each in range(1, VERSION + 1)):
        raise Refused(f"That character file is damaged: its version should be 1 to {VERSION}.")
    if heading.game != game.id:
        other = GAMES.get(str(heading.game))
        theirs = other.name if other else "a game that is not installed"
        raise Refused(f"That character is for {theirs}, and this table plays {game.name}.")


def _foreign(
    game: AnyGame, data: bytes, side: Side, why_not_ours: str
) -> tuple[AnyPortable, list[str]]:
    reasons = [why_not_ours]
    for name, importer in game.importers.items():
        try:
            creature = importer(data)
        except Refused as refusal:
            reasons.append(f"Read as a {name}: {refusal}")
        else:
            found = Portable(name=creature.name, size=creature.size, sheet=creature.sheet)
            found.icon = creature.icon or game.icon_for(creature.sheet)
            notes, remarks = creature.notes[:MAX_NOTES], list(creature.remarks)
            if notes != creature.notes:
                remarks.append(f"Its private notes are cut off at {MAX_NOTES:,} characters.")
            return _with_notes(game, found, notes, side), remarks
    raise Refused(" ".join(reasons))
