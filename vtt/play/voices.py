"""Whom a chat message is spoken as, and who may know it."""

from typing import NamedTuple

from rules.engine.errors import Refused
from rules.engine.state import Colour, Side
from vtt.play.cards import colour, initials
from vtt.play.draft import Draft
from vtt.play.models import Character
from vtt.play.seen import UNSEEN, Speech
from vtt.tables.models import Seat

MAX_NAME = 60


class Voice(NamedTuple):
    speech: Speech = Speech()
    scene: str | None = None
    """Where it is heard, unless by the whole table."""
    aside: str = ""
    """Who it really is, for the GM."""


def of_character(draft: Draft, seat: Seat, key: str, addressee: Seat | None) -> Voice:
    if seat.role != Seat.Role.GM and key not in draft.now.characters_of(seat.id):
        raise Refused("Nothing was sent. You can speak only as a character that you play.")
    if member := draft.now.index.party.get(key):
        # The party is no secret, so its scene need not be loaded.
        rows = Character.objects.values_list("data__colour", "data__portrait", "data__icon")
        hue, portrait, icon = rows.get(id=member.row_id)
        return Voice(_speech(member.name, hue or Colour.BLUE, portrait or "", icon or ""))

    scene, character = draft.scene_of(key), draft.character(key)
    speech = _speech(character.name, colour(character), character.portrait, character.icon)
    openly = Voice(speech, scene)
    if addressee and addressee.role == Seat.Role.GM:
        return openly
    if addressee:
        is_met = bool(scene) and scene in draft.now.scenes_of(addressee.id)
    elif not (is_met := scene in draft.now.index.party_scenes):
        raise Refused(
            f"Nothing was sent. None of the party is there to hear {character.name}. "
            "Speak as someone else, or whisper."
        )
    if is_met and not draft.now.state(scene).conceals(character):
        return openly
    return Voice(Speech(name=UNSEEN, initials="?", colour=Side.NPC), scene, character.name)


def named(draft: Draft, seat: Seat, name: str, addressee: Seat | None) -> Voice:
    """A character by name. The GM may also make up someone who has no sheet."""
    party, is_gm = draft.now.index.party, seat.role == Seat.Role.GM
    names = {key: party[key].name for key in (party if is_gm else draft.now.characters_of(seat.id))}
    if is_gm:
        names |= {each.id: each.name for each in draft.situation().present}
    key = next((key for key, each in names.items() if each.casefold() == name.casefold()), "")
    if key or not is_gm:
        return of_character(draft, seat, key, addressee)
    if len(name) > MAX_NAME:
        raise Refused(f"A name holds at most {MAX_NAME} characters.")
    return Voice(_speech(name, Side.NPC))


def _speech(name: str, hue: str, portrait: str = "", icon: str = "") -> Speech:
    return Speech(name=name, initials=initials(name), colour=hue, portrait=portrait, icon=icon)
